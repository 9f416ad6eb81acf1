#include "print/fonts.h"

#include <QFontDatabase>

namespace sheetwright {

void loadFonts() {
    [[maybe_unused]] static const bool loaded = [] {
        for (const char* name : {"Lato-Regular", "Lato-Bold", "Lato-Italic", "GentiumPlus-Bold"})
            QFontDatabase::addApplicationFont(QString(":/fonts/%1.ttf").arg(name));
        return true;
    }();
}

}  // namespace sheetwright
