#pragma once

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace sheetwright::cli {

/// While it lives, a console of Windows takes our output as UTF-8. Others do so anyway.
class Utf8Console {
#ifdef Q_OS_WIN
public:
    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    ~Utf8Console() { SetConsoleOutputCP(m_usual); }

private:
    UINT m_usual = GetConsoleOutputCP();
#endif
};

}  // namespace sheetwright::cli
