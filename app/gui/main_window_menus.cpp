#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QToolBar>

#include "gui/main_window.h"
#include "gui/theme.h"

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

void MainWindow::makeMenus() {
    QToolBar* tools = addToolBar(tr("Main commands"));
    tools->setObjectName("tools");
    tools->setMovable(false);

    QMenu* file = menuBar()->addMenu(tr("&File"));
    tools->addAction(addCommand(file, "new", tr("&New"), QKeySequence::New, [this] { newCharacter(); }));
    tools->addAction(addCommand(file, "open", tr("&Open…"), QKeySequence::Open, [this] { askToOpen(); }));
    file->addSeparator();
    tools->addAction(addEditorCommand(file, "save", tr("&Save"), QKeySequence::Save,
                                      [this](Editor& editor) { save(editor, false); }));
    addEditorCommand(file, "save-as", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                     [this](Editor& editor) { save(editor, true); });
    tools->addAction(addEditorCommand(file, "export", tr("&Export PDF…"), Qt::CTRL | Qt::Key_E,
                                      [this](Editor& editor) { exportPdf(editor); }));
    file->addSeparator();
    addEditorCommand(file, "close", tr("&Close"), Qt::CTRL | Qt::Key_W,
                     [this](Editor&) { closeTab(m_tabs->currentIndex()); });
    addCommand(file, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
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

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const Step step : allSteps) {
        const auto key = static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(step));
        addEditorCommand(view, "go-to-step", Steps::title(step), Qt::CTRL | key,
                         [step](Editor& editor) { editor.goTo(step); });
    }
    view->addSeparator();
    QAction* dark = addCommand(view, "dark", tr("&Dark Theme"), {}, [] {});
    dark->setCheckable(true);
    dark->setChecked(QSettings().value("dark").toBool());
    connect(dark, &QAction::toggled, this, [](bool on) {
        QSettings().setValue("dark", on);
        Theme::apply(on);
    });

    addCommand(menuBar()->addMenu(tr("&Help")), "about", tr("&About Sheetwright"), {}, [this] {
        QMessageBox::about(this, tr("About Sheetwright"),
                           tr("Sheetwright %1\n\nAn unofficial character builder for D&D 5e (2014) with the Expert "
                              "Rulebook: Players Companion. "
                              "It draws on the System Reference Document 5.1 by Wizards of the Coast (CC BY 4.0).")
                               .arg(SHEETWRIGHT_VERSION));
    });
}

}  // namespace sheetwright::gui
