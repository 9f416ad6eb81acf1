#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>
#include <QSettings>
#include <future>

#include "gui/common/dialogs.h"
#include "gui/common/theme.h"
#include "gui/play/table_dice.h"
#include "gui/window/log.h"
#include "gui/window/main_window.h"
#include "gui/window/ready_signal.h"
#include "wording/language.h"

int main(int argc, char** argv) {
    using namespace sheetwright;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("sheetwright");
    QApplication::setApplicationName("sheetwright");
    QApplication::setApplicationVersion(SHEETWRIGHT_VERSION);
    QGuiApplication::setDesktopFileName("sheetwright");
    const QString language =
        installTranslations(qEnvironmentVariable("SHEETWRIGHT_LANGUAGE", QSettings().value("language").toString()));
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"packs", QApplication::translate("Main", "Also look for rule packs in this folder."), "DIR"});
    parser.addOption({"seed", QApplication::translate("Main", "For the dice that the program rolls."), "N"});
    QCommandLineOption quitWhenReady("quit-when-ready");
    quitWhenReady.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOption(quitWhenReady);
    parser.addPositionalArgument("FILE", QApplication::translate("Main", "Character sheets to open."), "[FILE...]");
    parser.process(application);
    gui::startLog();
    if (parser.isSet("seed")) gui::TableDice::seed(parser.value("seed").toULongLong());

    try {
        PackLibrary packs(parser.values("packs"), language);

        auto loading = std::async(std::launch::async, [&packs] { packs.rulebook(); });
        gui::Theme::apply(QSettings().value("dark").toBool());
        gui::MainWindow window(packs);
        window.show();
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        loading.get();
        window.begin(parser.positionalArguments());
        const auto ready = parser.isSet(quitWhenReady) ? std::make_unique<gui::ReadySignal>(window) : nullptr;
        window.update();
        return QApplication::exec();
    } catch (const std::exception& error) {
        gui::ask(nullptr, QMessageBox::Critical, "Sheetwright", QString::fromUtf8(error.what()));
        return 2;
    }
}
