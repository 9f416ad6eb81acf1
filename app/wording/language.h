#pragma once

#include <QString>

namespace sheetwright {

/// Makes the application speak a language, such as "de", or by default the system's. Returns the one in use.
QString installTranslations(const QString& language);

}  // namespace sheetwright
