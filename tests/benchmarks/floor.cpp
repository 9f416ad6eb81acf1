// What Qt itself costs: an empty window or, given a number of pages and a file, a PDF of plain text in our fonts.

#include <QApplication>
#include <QFontDatabase>
#include <QMainWindow>
#include <QPainter>
#include <QPdfWriter>

#include "gui/window/ready_signal.h"

namespace {

void writePdf(int pages, const QString& path) {
    QList<QFont> fonts;
    for (const QString& file : QString(FONT_FILES).split('|')) {
        QFont& font = fonts.emplace_back(
            QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(file)).value(0), 9);
        font.setBold(file.contains("Bold"));
        font.setItalic(file.contains("Italic"));
        font.setStyleStrategy(QFont::PreferNoShaping);
    }
    QPdfWriter writer(path);
    QPainter painter(&writer);
    constexpr int lines = 66;
    for (int line = 0; line < pages * lines; ++line) {
        if (line > 0 && line % lines == 0) writer.newPage();
        painter.setFont(fonts.at(line % fonts.size()));
        painter.drawText(0, ((line % lines) + 1) * writer.height() / lines,
                         QString("Line %1: the quick brown fox jumps over the lazy dog, and a wizard's job is to vex "
                                 "chumps quickly in the fog of DC 15.")
                             .arg(line));
    }
}

}  // namespace

int main(int argc, char** argv) {
    if (argc == 3) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const QGuiApplication application(argc, argv);
        writePdf(QCoreApplication::arguments().at(1).toInt(), QCoreApplication::arguments().at(2));
        return 0;
    }
    const QApplication application(argc, argv);
    QMainWindow window;
    const sheetwright::gui::ReadySignal ready(window);
    window.resize(1280, 720);
    window.show();
    return QApplication::exec();
}
