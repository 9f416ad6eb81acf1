#include <QActionGroup>
#include <QDesktopServices>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QUrl>

#include "gui/builder/steps.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/icons.h"
#include "gui/kit/theme.h"
#include "gui/print/print_screen.h"
#include "gui/window/log.h"
#include "gui/window/main_window.h"
#include "gui/window/mode_bar.h"
#include "sheetwright/campaign/house_rules.h"

namespace sheetwright::gui {
namespace {

// On macOS, Option with a digit types a character and Command with M minimises. Qt calls its Control key Meta.
#ifdef Q_OS_MACOS
constexpr Qt::Modifier modeModifier = Qt::META;
constexpr Qt::Modifier deskModifier = Qt::META;
#else
constexpr Qt::Modifier modeModifier = Qt::ALT;
constexpr Qt::Modifier deskModifier = Qt::CTRL;
#endif

}  // namespace

QAction* MainWindow::addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& run) {
    QAction* action = menu->addAction(text, keys, this, run);
    action->setObjectName(name);
    return action;
}

QAction* MainWindow::addEditorCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                                      const std::function<void(Editor&)>& run) {
    return m_editorCommands.emplace_back(addCommand(menu, name, text, keys, [this, run] { run(*currentEditor()); }));
}

void MainWindow::makeFileMenu(QList<QAction*>& starters) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    starters << addCommand(file, "new", tr("&New Character"), QKeySequence::New, [this] { newCharacter(); });
    starters << addCommand(file, "open", tr("&Open…"), QKeySequence::Open, [this] {
        for (const QString& path : askForFiles(this, tr("Open"), tr("Characters and campaigns (*.json *.pdf *.dnd5e)")))
            open(path);
    });
    starters << addCommand(file, "import", tr("&Import…"), Qt::CTRL | Qt::Key_I, [this] {
        const QString filter = tr("Characters of Aurora, D&D Beyond or Foundry (*.dnd5e *.json *.txt)");
        for (const QString& path : askForFiles(this, tr("Import a Character"), filter)) importCharacter(path);
    });
    file->addSeparator();
    m_saveCommands << addCommand(file, "save", tr("&Save"), QKeySequence::Save, [this] { saveCurrent(false); });
    m_saveCommands << addCommand(file, "save-as", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                                 [this] { saveCurrent(true); });
    addEditorCommand(file, "duplicate", tr("&Duplicate"), Qt::CTRL | Qt::Key_D,
                     [this](Editor& editor) { openAsCopy(editor.document().character()); });
    addEditorCommand(file, "restore", tr("&Restore an Earlier Save…"), {},
                     [this](Editor& editor) { restoreBackup(editor); });
    file->addSeparator();
    addEditorCommand(file, "export", tr("&Export PDF…"), Qt::CTRL | Qt::Key_E, [this](Editor& editor) {
        say(PrintScreen::exportPdf(editor.document().evaluation(), editor.document().path(), this));
    });
    addEditorCommand(file, "export-foundry", tr("Export for &Foundry…"), {},
                     [this](Editor& editor) { exportToFoundry(editor); });
    addEditorCommand(file, "copy-as-text", tr("Copy as &Text"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                     [this](Editor& editor) { copyAsText(editor); });
    addEditorCommand(file, "print", tr("&Preview and Print"), QKeySequence::Print,
                     [](Editor& editor) { editor.goTo(Mode::Print); });
    file->addSeparator();
    addCommand(file, "close", tr("&Close"), Qt::CTRL | Qt::Key_W, [this] { closeTab(m_tabs->currentIndex()); });
    addCommand(file, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::makeEditMenu() {
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_undo.createUndoAction(this, tr("&Undo"));
    QAction* redo = m_undo.createRedoAction(this, tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    edit->addActions({undo, redo});
    edit->addSeparator();
    addCommand(edit, "search", tr("&Search…"), Qt::CTRL | Qt::Key_K, [this] { showFinder(); });
}

QList<QAction*> MainWindow::barCommands(const QStringList& names) {
    const QHash<QString, std::string_view> icons{{"sheet", "account-card-details"},
                                                 {"search", "magnify"},
                                                 {"undo", "undo"},
                                                 {"redo", "redo"},
                                                 {"save", "content-save"}};
    QList<QAction*> commands;
    for (const QString& name : names) {
        QAction* command = commands.emplace_back(findChild<QAction*>(name));
        command->setIcon(icon(icons.value(name), &Theme::onBar));
        command->setIconVisibleInMenu(false);
        command->setToolTip(
            QString("%1 (%2)").arg(command->iconText(), command->shortcut().toString(QKeySequence::NativeText)));
    }
    return commands;
}

void MainWindow::makeViewMenu(QList<QAction*>& starters) {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const Mode mode : allModes) {
        const QKeySequence keys(modeModifier | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(mode)));
        addEditorCommand(view, "go-to-mode", ModeBar::nameOf(mode), keys,
                         [mode](Editor& editor) { editor.goTo(mode); });
    }
    QMenu* steps = view->addMenu(tr("&Step"));
    for (const Step step : allSteps) {
        const QKeySequence keys(QString("Ctrl+%1").arg(static_cast<int>(step) + 1));
        addEditorCommand(steps, "go-to-step", Steps::title(step), keys, [step](Editor& editor) {
            editor.goToStep(step);
        })->setIconText(tr("Build: %1").arg(Steps::title(step)));
    }
    addEditorCommand(view, "sheet", tr("The &Whole Sheet"), Qt::Key_F6, &Editor::toggleSheet);
    view->addSeparator();
    starters << addCommand(view, "desk", tr("DM's Des&k"), deskModifier | Qt::Key_M, [this] { desk(); });
    starters << addCommand(view, "reference", tr("&Rules Reference"), Qt::Key_F1, [this] { showReference(); });
    view->addSeparator();
    QAction* dark = addCommand(view, "dark", tr("&Dark Theme"), {}, [] {});
    dark->setCheckable(true);
    dark->setChecked(QSettings().value("dark").toBool());
    connect(dark, &QAction::toggled, this, [](bool on) {
        QSettings().setValue("dark", on);
        Theme::apply(on);
    });
    QMenu* languages = view->addMenu(tr("&Language"));
    auto* group = new QActionGroup(languages);
    for (const auto& [code, name] : {std::pair<QString, QString>{"", tr("As the System")},
                                     {"en", "English"},
                                     {"de", "Deutsch"},
                                     {"fr", "Français"}}) {
        QAction* action = group->addAction(addCommand(languages, "language", name, {}, [this, chosen = code] {
            QSettings().setValue("language", chosen);
            ask(this, QMessageBox::Information, tr("Language"),
                tr("The language changes when Sheetwright next starts."));
        }));
        action->setCheckable(true);
        action->setChecked(QSettings().value("language").toString() == code);
    }
}

QList<QAction*> MainWindow::makeMenus() {
    QList<QAction*> starters;
    makeFileMenu(starters);
    makeEditMenu();

    QMenu* character = menuBar()->addMenu(tr("&Character"));
    addEditorCommand(character, "level-up", tr("Level &Up"), Qt::CTRL | Qt::Key_L, &Editor::levelUp);
    addEditorCommand(character, "level-down", tr("Level &Down"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, &Editor::levelDown);
    addEditorCommand(character, "finish", tr("&Finish for Me"), Qt::CTRL | Qt::Key_Return, &Editor::finishForMe);
    character->addSeparator();
    addEditorCommand(character, "join", tr("&Join Campaign…"), {}, [this](Editor& editor) { joinCampaign(editor); });
    addEditorCommand(character, "handout", tr("Campaign &Handout…"), {},
                     [this](Editor& editor) { showCampaignHandout(editor); });
    addEditorCommand(character, "leave", tr("L&eave Campaign"), {},
                     [](Editor& editor) { editor.document().send(tr("Leave the campaign"), LeaveCampaign{}); });
    addEditorCommand(character, "packs", tr("Rule &Packs…"), {}, [this](Editor& editor) { choosePacks(editor); });
    addEditorCommand(character, "convert", tr("&Convert to the Companion…"), {},
                     [this](Editor& editor) { convertToCompanion(editor); });

    makeViewMenu(starters);

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    addCommand(help, "manual", tr("&Manual"), Qt::SHIFT | Qt::Key_F1, [this] { showManual(); });
    addCommand(help, "log", tr("Open the &Log"), {}, [] { QDesktopServices::openUrl(QUrl::fromLocalFile(logPath())); });
    addCommand(help, "about", tr("&About Sheetwright"), {}, [this] {
        QMessageBox::about(
            this, tr("About Sheetwright"),
            tr("Sheetwright %1\n\nAn unofficial character builder for D&D 5e (2014) with the Expert "
               "Rulebook: Players Companion. "
               "It draws on the System Reference Document 5.1 by Wizards of the Coast (CC BY 4.0).")
                    .arg(SHEETWRIGHT_VERSION) +
                "\n\n" + tr("The icons are Material Design Icons, by Austin Andrews and Google (SIL OFL 1.1, CC BY)."));
    });
    return starters;
}

}  // namespace sheetwright::gui
