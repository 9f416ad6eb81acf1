#pragma once

#include <QBoxLayout>

#include "gui/homebrew/entry_commands.h"
#include "gui/homebrew/pack_commands.h"
#include "gui/homebrew/preview_panel.h"
#include "gui/kit/elided_label.h"
#include "gui/kit/notice.h"

namespace sheetwright::gui {

/// The desk's Homebrew mode: a pack's entries, the form of one, and its preview.
class HomebrewPage : public QWidget {
    Q_OBJECT

public:
    explicit HomebrewPage(DeskModel& desk);
    ~HomebrewPage() override;

    [[nodiscard]] PackDocument& document() { return m_document; }
    /// Installs a pack file, and turns to it.
    void install(const QString& file);
    /// Saves. If that fails, it asks whether the changes may be lost.
    bool mayLeave();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeHead();
    QWidget* makeList();
    void turnTo(const QString& key);
    void presentList();
    void presentFocus();
    void presentStanding();
    void followCampaign();

    DeskModel* m_desk;
    PackDocument m_document;
    PackCommands m_packCommands;
    EntryCommands m_entryCommands;
    bool m_showsNumbers = false;
    bool m_isDeskBehind = false;
    QString m_campaignFolder;
    QPushButton* m_pack;
    ElidedLabel* m_standing;
    QPushButton* m_publish;
    Notice* m_notice;
    CardView* m_list;
    QVBoxLayout* m_middle;
    QWidget* m_page = nullptr;
    PreviewPanel* m_preview = nullptr;
};

}  // namespace sheetwright::gui
