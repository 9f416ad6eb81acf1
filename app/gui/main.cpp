#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <future>
#include <iostream>
#include <thread>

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

QString installChosenLanguage() {
    return installTranslations(qEnvironmentVariable("SHEETWRIGHT_LANGUAGE", QSettings().value("language").toString()));
}

/// All that needs no display, so that the packs can be loading before the window is begun. Qt's own options, such as
/// -platform, are still among the arguments, so mistakes are left for run() to report.
PackLibrary readCommandLine(QCommandLineParser& parser, int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString language = installChosenLanguage();
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"packs", QApplication::translate("Main", "Also look for rule packs in this folder."), "DIR"});
    parser.addOption({"seed", QApplication::translate("Main", "For the dice that the program rolls."), "N"});
    QCommandLineOption quitWhenReady("quit-when-ready");
    quitWhenReady.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOption(quitWhenReady);
    parser.addPositionalArgument("FILE", QApplication::translate("Main", "Character sheets to open."), "[FILE...]");
    parser.parse(QCoreApplication::arguments());
    if (parser.isSet("help") || parser.isSet("help-all") || parser.isSet("version")) parser.process(application);
    return PackLibrary(parser.values("packs"), language);
}

int run(QCommandLineParser& parser, PackLibrary& packs, std::future<void>& loading) {
    installChosenLanguage();
    // process() would end the program under the thread that loads the packs.
    if (!parser.parse(QCoreApplication::arguments())) {
        std::cerr << "sheetwright: " << parser.errorText().toStdString() << '\n';
        return EXIT_FAILURE;
    }
    startLog();
    if (parser.isSet("seed")) TableDice::seed(parser.value("seed").toULongLong());

    Theme::prepare();
    MainWindow window(packs);
    if (!parser.positionalArguments().isEmpty()) window.expectCharacter();
    // Styled once it is built, or each widget would be styled again whenever it is put into another.
    Theme::apply(QSettings().value("dark").toBool());
    window.show();
    QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    loading.get();
    window.begin(parser.positionalArguments());
    const auto ready = parser.isSet("quit-when-ready") ? std::make_unique<ReadySignal>(window) : nullptr;
    window.update();
    return QApplication::exec();
}

}  // namespace
}  // namespace sheetwright::gui

int main(int argc, char** argv) {
    using namespace sheetwright;
    QApplication::setOrganizationName("sheetwright");
    QApplication::setApplicationName("sheetwright");
    QApplication::setApplicationVersion(SHEETWRIGHT_VERSION);
    QApplication::setDesktopFileName("sheetwright");
    QCommandLineParser parser;
    PackLibrary packs = gui::readCommandLine(parser, argc, argv);
    // Unlike that of std::async, this future does not wait for the thread to clean up.
    std::packaged_task<void()> load([&packs] { packs.rulebook(); });
    std::future<void> loading = load.get_future();
    const std::jthread loader(std::move(load));
    const QApplication application(argc, argv);
    try {
        return gui::run(parser, packs, loading);
    } catch (const std::exception& error) {
        gui::ask(nullptr, QMessageBox::Critical, "Sheetwright", Wording::error(error));
        return 2;
    }
}
