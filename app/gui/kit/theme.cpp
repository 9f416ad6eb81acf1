#include "gui/kit/theme.h"

#include <QApplication>
#include <QPalette>
#include <QWidget>

#include "gui/kit/icons.h"
#include "gui/kit/lettering.h"
#include "gui/kit/style.h"
#include "print/fonts.h"

namespace sheetwright::gui {
namespace {

constexpr Theme lightTheme{.window = {243, 240, 234},
                           .surface = {255, 254, 252},
                           .text = {33, 30, 28},
                           .muted = {104, 98, 91},
                           .line = {214, 208, 198},
                           .chip = {233, 228, 219},
                           .accent = {138, 36, 36},
                           .onAccent = {255, 255, 255},
                           .selection = {243, 226, 220},
                           .tint = {252, 243, 240},
                           .good = {38, 112, 66},
                           .goodSoft = {220, 239, 224},
                           .open = {138, 84, 0},
                           .openSoft = {251, 236, 200},
                           .bad = {184, 28, 28},
                           .badSoft = {252, 224, 220},
                           .coming = {74, 128, 181},
                           .bar = {43, 35, 34},
                           .onBar = {240, 235, 228},
                           .barMark = {255, 138, 118}};
constexpr Theme darkTheme{.window = {30, 28, 29},
                          .surface = {42, 40, 41},
                          .text = {236, 232, 226},
                          .muted = {172, 166, 158},
                          .line = {72, 68, 68},
                          .chip = {62, 58, 58},
                          .accent = {238, 152, 134},
                          .onAccent = {33, 24, 22},
                          .selection = {82, 56, 53},
                          .tint = {58, 46, 45},
                          .good = {128, 206, 152},
                          .goodSoft = {38, 66, 48},
                          .open = {236, 192, 104},
                          .openSoft = {76, 60, 28},
                          .bad = {255, 140, 132},
                          .badSoft = {86, 42, 40},
                          .coming = {120, 170, 220},
                          .bar = {18, 15, 15},
                          .onBar = {240, 235, 228},
                          .barMark = {255, 138, 118}};

const Theme*& chosen() {
    static const Theme* theme = &lightTheme;
    return theme;
}

QString filled(QString sheet, const Theme& theme) {
    for (const auto& [name, colour] : {std::pair{"@window", theme.window},
                                       {"@text", theme.text},
                                       {"@muted", theme.muted},
                                       {"@chip", theme.chip},
                                       {"@accent", theme.accent},
                                       {"@selection", theme.selection},
                                       {"@good", theme.good},
                                       {"@open", theme.open},
                                       {"@bad", theme.bad}}) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

QFont scaledFont(double factor, bool bold) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

}  // namespace

const Theme& Theme::current() { return *chosen(); }

void Theme::prepare() {
    // All before any text is measured: when Qt is given a font, it forgets all that it knew of the others.
    loadFonts();
    addBuiltInFont("Lato-Italic");
    loadIconFont();
    QApplication::setStyle(new Style);
    // macOS counts 72 points to the inch, and the others 96.
#ifdef Q_OS_MACOS
    constexpr int points = 13;
#else
    constexpr int points = 10;
#endif
    QApplication::setFont(QFont(labelFamily, points));
}

void Theme::apply(bool dark) {
    chosen() = dark ? &darkTheme : &lightTheme;
    const Theme& theme = current();
    QPalette palette(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.muted);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::Highlight, theme.selection);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    QApplication::setPalette(palette);
    for (QWidget* widget : QApplication::allWidgets()) Style::colour(*widget);
}

QString Theme::documentStyle() const {
    return filled(
        "a { color: @text; text-decoration: none; } p { margin: 3px 0; }"
        "h2 { margin: 0; font-family: 'Gentium Plus'; font-size: x-large; }"
        "h3 { color: @accent; font-size: small; text-transform: uppercase; letter-spacing: 0.6px; margin: 11px 0 3px "
        "0; }"
        ".muted { color: @muted; } .change { color: @accent; } .bad { color: @bad; } .good { color: @good; }"
        ".open { color: @open; } .tile { background-color: @window; } .marked { background-color: @selection; }"
        ".ruled { border-bottom: 1px solid @chip; } .link { color: @accent; text-decoration: underline; }"
        ".figure { font-size: large; font-weight: bold; } .caption { font-size: small; color: @muted; }",
        *this);
}

QColor Theme::ink(Tone tone) const {
    return std::array{muted, accent, good, open, bad}.at(static_cast<std::size_t>(tone));
}

QColor Theme::wash(Tone tone) const {
    return std::array{chip, selection, goodSoft, openSoft, badSoft}.at(static_cast<std::size_t>(tone));
}

QFont Theme::smallFont() { return scaledFont(0.9, false); }

QFont Theme::boldFont() { return scaledFont(1, true); }

QFont Theme::headingFont() {
    QFont font = scaledFont(0.83, true);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.6);
    return font;
}

QFont Theme::figureFont() { return Lettering::fontFor(scaledFont(1.4, true), "0"); }

QFont Theme::titleFont() {
    QFont font = scaledFont(1.55, true);
    font.setFamilies({titleFamily});
    return font;
}

}  // namespace sheetwright::gui
