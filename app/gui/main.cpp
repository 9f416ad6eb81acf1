#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

#include "files/data_folder.h"
#include "gui/document/table_dice.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/theme.h"
#include "gui/window/log.h"
#include "gui/window/main_window.h"
#include "gui/window/ready_signal.h"
#include "wording/language.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

/// Returns the language that is used.
QString declareOptions(QCommandLineParser& parser) {
    QString language =
        installTranslations(qEnvironmentVariable("SHEETWRIGHT_LANGUAGE", QSettings().value("language").toString()));
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"packs", QApplication::translate("Main", "Also look for rule packs in this folder."), "DIR"});
    parser.addOption({"seed", QApplication::translate("Main", "For the dice that the program rolls."), "N"});
    QCommandLineOption quitWhenReady("quit-when-ready");
    quitWhenReady.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOption(quitWhenReady);
    parser.addPositionalArgument("FILE", QApplication::translate("Main", "Character sheets to open."), "[FILE...]");
    return language;
}

/// The help and the version are printed without a display.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    const auto onlyAsks = [](const char* argument) {
        return QStringList{"-h", "-?", "-help", "--help", "--help-all", "-v", "-version", "--version"}.contains(
            argument);
    };
    if (std::any_of(argv, argv + argc, onlyAsks)) return std::make_unique<QCoreApplication>(argc, argv);
    return std::make_unique<QApplication>(argc, argv);
}

int run(const QCommandLineParser& parser, const QString& language) {
    startLog();
    if (parser.isSet("seed")) TableDice::seed(parser.value("seed").toULongLong());
    Theme::prepare();
    Theme::apply(QSettings().value("dark").toBool());
    PackLibrary packs(parser.values("packs"), language);
    // Without the shipped rules there is nothing to show.
    packs.rulebook();
    MainWindow window(packs);
    window.begin(parser.positionalArguments());
    const auto ready = parser.isSet("quit-when-ready") ? std::make_unique<ReadySignal>(window) : nullptr;
    window.show();
    return QApplication::exec();
}

}  // namespace
}  // namespace sheetwright::gui

int main(int argc, char** argv) {
    using namespace sheetwright;
    placeSettings();
    QApplication::setApplicationVersion(SHEETWRIGHT_VERSION);
    QApplication::setDesktopFileName("sheetwright");
    const auto application = gui::makeApplication(argc, argv);
    QCommandLineParser parser;
    const QString language = gui::declareOptions(parser);
    parser.process(*application);
    try {
        return gui::run(parser, language);
    } catch (const std::exception& error) {
        gui::ask(nullptr, QMessageBox::Critical, "Sheetwright", Wording::error(error));
        return 2;
    }
}
