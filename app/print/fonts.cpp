#include "print/fonts.h"

#include <QFontDatabase>

namespace sheetwright {
namespace {

bool load(std::initializer_list<const char*> names) {
    for (const char* name : names) QFontDatabase::addApplicationFont(QString(":/fonts/%1.ttf").arg(name));
    return true;
}

}  // namespace

void loadLabelFonts() {
    [[maybe_unused]] static const bool loaded = load({"Lato-Regular", "Lato-Bold", "Lato-Italic"});
}

void loadTitleFont() { [[maybe_unused]] static const bool loaded = load({"GentiumPlus-Bold"}); }

}  // namespace sheetwright
