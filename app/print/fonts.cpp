#include "print/fonts.h"

#include <QFontDatabase>

namespace sheetwright {
namespace {

bool load(const QString& stem) {
    for (const char* style : {"Regular", "Bold", "Italic"})
        QFontDatabase::addApplicationFont(":/fonts/" + stem + "-" + style + ".ttf");
    return true;
}

}  // namespace

void loadLabelFonts() { [[maybe_unused]] static const bool loaded = load("Lato"); }

void loadProseFonts() { [[maybe_unused]] static const bool loaded = load("GentiumPlus"); }

}  // namespace sheetwright
