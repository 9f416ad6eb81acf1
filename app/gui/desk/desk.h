#pragma once

#include <QStackedWidget>
#include <QUndoStack>

#include "gui/desk/desk_bar.h"
#include "gui/desk/desk_model.h"
#include "gui/kit/notice.h"

namespace sheetwright::gui {

class HomebrewPage;

/// The DM's modes, over one campaign and its party at a time.
class Desk : public QWidget {
    Q_OBJECT

public:
    /// The commands go on the bar.
    Desk(PackLibrary& packs, const QList<QAction*>& commands);
    ~Desk() override;

    [[nodiscard]] DeskModel& model() { return m_model; }
    /// Sheets, PDFs, folders, a campaign file or a pack file.
    void add(const QStringList& paths);
    /// Takes up the unsaved campaign in a draft. Throws FileError.
    void recover(const Draft& draft);
    void goTo(DeskMode mode);
    void save(bool askForName);
    /// Asks what is to become of unsaved changes.
    bool mayLeave();
    /// Null in a mode that has no steps to undo.
    [[nodiscard]] QUndoStack* undoStack() const;

Q_SIGNALS:
    void modeChanged();

private:
    QWidget* makePage(DeskMode mode);
    /// Null until that mode has been opened.
    [[nodiscard]] HomebrewPage* homebrewPage() const;
    void remarkOnMissingMonsters();
    void refresh();
    void fillCampaignMenu();
    void openCampaign(const QString& path);
    void turnTo(Table table);
    void forgetCampaign();

    DeskModel m_model;
    DeskBar* m_bar;
    Notice* m_notice;
    QStackedWidget* m_stack;
    std::array<QWidget*, deskModeCount> m_pages{};
};

}  // namespace sheetwright::gui
