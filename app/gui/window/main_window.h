#pragma once

#include <QMainWindow>
#include <QTabWidget>
#include <QUndoGroup>

#include "files/pack_library.h"
#include "gui/window/editor.h"

namespace sheetwright::gui {

class Desk;
class Finder;
class StartPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(PackLibrary& packs);
    ~MainWindow() override;

    void newCharacter();
    /// A sheet, PDF, campaign, pack or another program's character; a folder goes to the DM's desk. Shows a message if
    /// it cannot be opened.
    void open(const QString& path);
    /// Opens unsaved work and the files, or else shows the start page.
    void begin(const QStringList& paths = {});
    /// Opens what was unsaved when the program last ended unexpectedly.
    void recoverDrafts();

    [[nodiscard]] Editor* currentEditor() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // main_window.cpp
    [[nodiscard]] Editor* editorAt(int index) const;
    Document& adopt(const Character& character, Origin origin);
    /// It is built when it is first wanted.
    StartPage& startPage();
    Desk& desk();
    /// Whose values the rules are shown with: the open character's, or nobody's.
    Evaluation reader();
    void showReference(const QString& rule = {});
    void showManual();
    void showFinder();
    void addTab(QWidget* page, const QString& title);
    bool mayClose(int index);
    void closeTab(int index);
    void say(const QString& text);
    void refresh();

    // main_window_files.cpp
    void openAsCopy(Character character);
    /// One from the start page: at its first open step or, if it is complete, in Play.
    void openMade(const Character& character);
    /// Throws FileError.
    void openCharacters(const QString& path);
    /// Throws FileError.
    void openPdf(const QString& path);
    void recoverCampaign();
    bool save(Editor& editor, bool askForName);
    /// The open character, or the campaign at the desk.
    void saveCurrent(bool askForName);
    void restoreBackup(Editor& editor);

    // main_window_transfer.cpp
    void importCharacter(const QString& path);
    /// The result opens as a character of its own.
    void convertToCompanion(Editor& editor);
    void exportToFoundry(Editor& editor);
    void copyAsText(Editor& editor);

    // main_window_rules.cpp
    /// Shows why packs were left out, if any were.
    void reportPackFaults();
    void choosePacks(Editor& editor);

    // main_window_campaigns.cpp
    /// The DM's own goes to the desk. A player is offered to join.
    void openCampaign(const QString& path);
    void offerCampaign(const Campaign& campaign, const QString& path);
    void joinCampaign(Editor& editor);
    void join(Editor& editor, const Campaign& campaign, const QString& path);
    void showCampaignHandout(Editor& editor);

    // main_window_menus.cpp
    /// Returns the commands of the start page.
    QList<QAction*> makeMenus();
    void makeFileMenu(QList<QAction*>& starters);
    void makeEditMenu();
    /// Gives these commands their icons, for a bar.
    QList<QAction*> barCommands(const QStringList& names);
    void makeViewMenu(QList<QAction*>& starters);
    QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& run);
    QAction* addEditorCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                              const std::function<void(Editor&)>& run);

    PackLibrary* m_packs;
    QTabWidget* m_tabs;
    QList<QAction*> m_starters;  ///< The commands of the start page.
    StartPage* m_start = nullptr;
    Finder* m_finder = nullptr;
    QUndoGroup m_undo;
    QList<QAction*> m_editorCommands;
    QList<QAction*> m_saveCommands;
};

}  // namespace sheetwright::gui
