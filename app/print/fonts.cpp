#include "print/fonts.h"

#include <QFontDatabase>
#include <QResource>

namespace sheetwright {

int addBuiltInFont(const QString& name) {
    // The fonts are built in unpacked, so this makes no copy.
    return QFontDatabase::addApplicationFontFromData(QResource(":/fonts/" + name + ".ttf").uncompressedData());
}

void loadFonts() {
    [[maybe_unused]] static const bool loaded = [] {
        for (const char* name : {"Lato-Regular", "Lato-Bold", "GentiumPlus-Bold"}) addBuiltInFont(name);
        return true;
    }();
}

}  // namespace sheetwright
