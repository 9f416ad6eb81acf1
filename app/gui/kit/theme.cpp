#include "gui/kit/theme.h"

#include <QApplication>
#include <QPalette>

#include "print/fonts.h"

namespace sheetwright::gui {
namespace {

constexpr Theme lightTheme{.window = {243, 240, 234},
                           .surface = {255, 254, 252},
                           .text = {33, 30, 28},
                           .muted = {104, 98, 91},
                           .line = {214, 208, 198},
                           .accent = {138, 36, 36},
                           .onAccent = {255, 255, 255},
                           .selection = {243, 226, 220},
                           .good = {38, 112, 66},
                           .open = {156, 98, 0},
                           .bad = {184, 28, 28}};
constexpr Theme darkTheme{.window = {33, 31, 32},
                          .surface = {43, 41, 42},
                          .text = {236, 232, 226},
                          .muted = {168, 162, 154},
                          .line = {76, 72, 72},
                          .accent = {238, 152, 134},
                          .onAccent = {33, 24, 22},
                          .selection = {82, 56, 53},
                          .good = {120, 200, 146},
                          .open = {232, 184, 92},
                          .bad = {255, 132, 124}};

const Theme*& chosen() {
    static const Theme* theme = &lightTheme;
    return theme;
}

QString filled(QString sheet, const Theme& theme) {
    for (const auto& [name, colour] : {std::pair{"@window", theme.window},
                                       {"@surface", theme.surface},
                                       {"@text", theme.text},
                                       {"@muted", theme.muted},
                                       {"@line", theme.line},
                                       {"@accent", theme.accent},
                                       {"@onAccent", theme.onAccent},
                                       {"@selection", theme.selection},
                                       {"@good", theme.good},
                                       {"@open", theme.open},
                                       {"@bad", theme.bad}}) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

constexpr const char* widgetStyle = R"(
QListView, QTextBrowser, QTableView, QPlainTextEdit { border: 1px solid @line; border-radius: 6px; }
QListView:focus, QTextBrowser:focus, QTableView:focus, QPlainTextEdit:focus, QLineEdit:focus { border-color: @accent; }
QListView#rail { background: transparent; border-color: transparent; }
QListView#rail:focus { border-color: @line; }
QLineEdit { border: 1px solid @line; border-radius: 6px; padding: 4px 6px; }
QPushButton { border: 1px solid @line; border-radius: 6px; padding: 5px 12px; background: @surface; }
QPushButton:hover, QPushButton:checked { background: @selection; }
QPushButton:focus, QPushButton:checked { border-color: @accent; }
QPushButton:disabled { background: transparent; color: @muted; }
QPushButton[primary="true"]:enabled { background: @accent; color: @onAccent; border-color: @accent; font-weight: bold; }
QPushButton[primary="true"]:focus { border-color: @text; }
QToolBar { border: none; spacing: 4px; padding: 2px 6px; }
QLabel[role="title"] { font-size: 15pt; font-weight: bold; }
QLabel[role="heading"] { font-weight: bold; color: @accent; }
QLabel[role="grip"] { background: @selection; border: 1px solid @line; border-radius: 6px; padding: 3px 7px; }
QLabel[role="notice"] { background: @selection; border-radius: 6px; padding: 6px 10px; }
QLabel[role="muted"] { color: @muted; }
QCheckBox::indicator:unchecked { border: 1px solid @muted; border-radius: 2px; background: @surface; }
QToolButton#close-tab { border: none; color: @muted; padding: 0; }
QToolButton#close-tab:hover { color: @accent; }
QTabWidget::pane { border: none; }
QTabBar::tab { padding: 6px 10px; border: none; border-bottom: 2px solid transparent; color: @muted; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QTabBar::tab:focus { background: @selection; }
QScrollBar:vertical { width: 10px; background: transparent; margin: 3px 1px; }
QScrollBar::handle:vertical { background: @line; border-radius: 4px; min-height: 30px; }
QScrollBar::handle:vertical:disabled { background: transparent; }
QScrollBar::handle:vertical:hover { background: @muted; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QAbstractScrollArea { background: @surface; }
QScrollArea, QScrollArea > QWidget > QWidget { background: transparent; }
QProgressBar { border: 1px solid @line; border-radius: 4px; background: @surface; }
QProgressBar::chunk { background: @accent; border-radius: 3px; }
)";

}  // namespace

const Theme& Theme::current() { return *chosen(); }

void Theme::prepare() {
    loadLabelFonts();
    QApplication::setStyle("Fusion");
    QApplication::setFont(QFont(labelFamily, 10));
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
    qobject_cast<QApplication*>(QApplication::instance())->setStyleSheet(filled(widgetStyle, theme));
}

QString Theme::documentStyle() const {
    return filled(
        "a { color: @text; text-decoration: none; } h2 { margin: 0; font-size: large; } p { margin: 3px 0; }"
        "h3 { color: @accent; font-size: medium; margin: 9px 0 2px 0; } .muted { color: @muted; } .change { color: "
        "@accent; }"
        ".bad { color: @bad; } .good { color: @good; } .open { color: @open; } .tile { background-color: @window; }"
        ".link { color: @accent; text-decoration: underline; }"
        ".figure { font-size: large; font-weight: bold; } .caption { font-size: small; color: @muted; }",
        *this);
}

}  // namespace sheetwright::gui
