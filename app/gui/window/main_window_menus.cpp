#include <QActionGroup>
#include <QDesktopServices>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QToolBar>
#include <QUrl>

#include "gui/kit/dialogs.h"
#include "gui/kit/theme.h"
#include "gui/window/log.h"
#include "gui/window/main_window.h"
#include "gui/window/print_dialog.h"
#include "sheetwright/campaign/house_rules.h"

namespace sheetwright::gui {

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

void MainWindow::makeFileMenu(QToolBar& tools, QList<QAction*>& starters) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    starters << addCommand(file, "new", tr("&New Character"), QKeySequence::New, [this] { newCharacter(); });
    starters << addCommand(file, "open", tr("&Open…"), QKeySequence::Open, [this] {
        for (const QString& path : askForFiles(this, tr("Open a Character"), tr("Character sheets (*.json *.pdf)")))
            open(path);
    });
    tools.addActions(starters);
    file->addSeparator();
    tools.addAction(addEditorCommand(file, "save", tr("&Save"), QKeySequence::Save,
                                     [this](Editor& editor) { save(editor, false); }));
    addEditorCommand(file, "save-as", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                     [this](Editor& editor) { save(editor, true); });
    addEditorCommand(file, "duplicate", tr("&Duplicate"), Qt::CTRL | Qt::Key_D,
                     [this](Editor& editor) { openAsCopy(editor.document().character()); });
    addEditorCommand(file, "restore", tr("&Restore an Earlier Save…"), {},
                     [this](Editor& editor) { restoreBackup(editor); });
    file->addSeparator();
    tools.addAction(addEditorCommand(file, "export", tr("&Export PDF…"), Qt::CTRL | Qt::Key_E, [this](Editor& editor) {
        say(PrintDialog::exportPdf(editor.document().evaluation(), editor.document().path(), this));
    }));
    tools.addAction(
        addEditorCommand(file, "print", tr("&Preview and Print…"), QKeySequence::Print, [this](Editor& editor) {
            PrintDialog(editor.document().evaluation(), editor.document().path(), this).exec();
        }));
    file->addSeparator();
    addCommand(file, "close", tr("&Close"), Qt::CTRL | Qt::Key_W, [this] { closeTab(m_tabs->currentIndex()); });
    addCommand(file, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::makeViewMenu(QList<QAction*>& starters) {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const Step step : allSteps) {
        const int number = static_cast<int>(step);
        const QString keys = step > Step::Review ? QString("Alt+%1").arg(number - static_cast<int>(Step::Review))
                                                 : QString("Ctrl+%1").arg(number + 1);
        addEditorCommand(view, "go-to-step", Steps::title(step), QKeySequence(keys),
                         [step](Editor& editor) { editor.goTo(step); });
    }
    addEditorCommand(view, "go-to-sheet", tr("Live Sheet"), Qt::Key_F6, &Editor::focusSheet);
    view->addSeparator();
    starters << addCommand(view, "desk", tr("DM's Des&k"), Qt::CTRL | Qt::Key_M, [this] { desk(); });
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
    QToolBar* tools = addToolBar(tr("Main commands"));
    tools->setObjectName("tools");
    tools->setMovable(false);
    tools->toggleViewAction()->setVisible(false);
    QList<QAction*> starters;
    makeFileMenu(*tools, starters);
    tools->addSeparator();

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_undo.createUndoAction(this, tr("&Undo"));
    QAction* redo = m_undo.createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    edit->addActions({undo, redo});
    tools->addActions({undo, redo});
    tools->addSeparator();

    QMenu* character = menuBar()->addMenu(tr("&Character"));
    tools->addAction(addEditorCommand(character, "level-up", tr("Level &Up"), Qt::CTRL | Qt::Key_L, &Editor::levelUp));
    tools->addAction(addEditorCommand(character, "level-down", tr("Level &Down"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                                      &Editor::levelDown));
    tools->addAction(
        addEditorCommand(character, "finish", tr("&Finish for Me"), Qt::CTRL | Qt::Key_Return, &Editor::finishForMe));
    character->addSeparator();
    addEditorCommand(character, "join", tr("&Join Campaign…"), {}, [this](Editor& editor) { joinCampaign(editor); });
    addEditorCommand(character, "leave", tr("L&eave Campaign"), {},
                     [](Editor& editor) { editor.document().send(tr("Leave the campaign"), LeaveCampaign{}); });
    addEditorCommand(character, "packs", tr("Rule &Packs…"), {}, [this](Editor& editor) { choosePacks(editor); });

    makeViewMenu(starters);
    tools->addSeparator();
    tools->addActions(starters.last(2));

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    addCommand(help, "log", tr("Open the &Log"), {}, [] { QDesktopServices::openUrl(QUrl::fromLocalFile(logPath())); });
    addCommand(help, "about", tr("&About Sheetwright"), {}, [this] {
        QMessageBox::about(this, tr("About Sheetwright"),
                           tr("Sheetwright %1\n\nAn unofficial character builder for D&D 5e (2014) with the Expert "
                              "Rulebook: Players Companion. "
                              "It draws on the System Reference Document 5.1 by Wizards of the Coast (CC BY 4.0).")
                               .arg(SHEETWRIGHT_VERSION));
    });
    return starters;
}

}  // namespace sheetwright::gui
