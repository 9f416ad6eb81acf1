#pragma once

#include <QMainWindow>
#include <QTabWidget>
#include <QUndoGroup>

#include "files/pack_library.h"
#include "gui/editor.h"

namespace sheetwright::gui {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(PackLibrary& packs);
    ~MainWindow() override;

    void newCharacter();
    /// Shows a message if the file cannot be opened.
    void open(const QString& path);
    [[nodiscard]] Editor* currentEditor() const;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    // main_window_menus.cpp
    void makeMenus();
    QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& run);
    QAction* addEditorCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                              const std::function<void(Editor&)>& run);

    [[nodiscard]] Editor* editorAt(int index) const;
    void adopt(Character character, const QString& path);
    void askToOpen();
    bool save(Editor& editor, bool askForName);
    void exportPdf(Editor& editor);
    bool closeTab(int index);
    bool mayDiscard(Editor& editor);
    [[nodiscard]] QString askForTarget(const Document& document, const QString& title, const QString& suffix,
                                       const QStringList& filters, QString* chosenFilter = nullptr);
    /// Runs a file operation, and shows its error if it has one.
    bool attempt(const QString& title, const std::function<void()>& operation);
    void refresh();

    PackLibrary* m_packs;
    QTabWidget* m_tabs;
    QUndoGroup m_undo;
    QList<QAction*> m_editorCommands;
};

}  // namespace sheetwright::gui
