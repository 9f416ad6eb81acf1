#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>
#include <QSettings>

#include "gui/main_window.h"
#include "gui/theme.h"

int main(int argc, char** argv) {
    using namespace sheetwright;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("sheetwright");
    QApplication::setApplicationName("sheetwright");
    QApplication::setApplicationVersion(SHEETWRIGHT_VERSION);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"packs", QApplication::translate("Main", "Also look for rule packs in this folder."), "DIR"});
    parser.addPositionalArgument("FILE", QApplication::translate("Main", "Character sheets to open."), "[FILE...]");
    parser.process(application);
    gui::Theme::apply(QSettings().value("dark").toBool());
    try {
        PackLibrary packs(parser.values("packs"));
        gui::MainWindow window(packs);
        window.show();
        for (const QString& path : parser.positionalArguments()) window.open(path);
        if (window.currentEditor() == nullptr) window.newCharacter();
        return QApplication::exec();
    } catch (const std::exception& error) {
        QMessageBox::critical(nullptr, "Sheetwright", "<p>" + QString::fromUtf8(error.what()).toHtmlEscaped());
        return 2;
    }
}
