#pragma once

#include <QTabWidget>

#include "gui/desk/campaign_page.h"
#include "gui/desk/party.h"

namespace sheetwright::gui {

/// The DM's pages, over one party and one campaign, which are remembered.
class Desk : public QWidget {
    Q_OBJECT

public:
    explicit Desk(PackLibrary& packs);

    /// Sheets, PDFs, folders or a campaign file.
    void add(const QStringList& paths);
    /// Takes up the unsaved campaign in a draft. Throws FileError.
    void recover(const Draft& draft);
    bool mayClose() { return m_campaignPage->mayClose(); }
    [[nodiscard]] const Party& party() const { return m_party; }

private:
    QWidget* makeNotice();

    Party m_party;
    CampaignDocument m_campaign;
    CampaignPage* m_campaignPage;
};

}  // namespace sheetwright::gui
