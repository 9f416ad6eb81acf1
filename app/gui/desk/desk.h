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
    bool mayClose() { return m_campaign->mayClose(); }
    [[nodiscard]] const Party& party() const { return m_party; }

private:
    Party m_party;
    CampaignPage* m_campaign;
};

}  // namespace sheetwright::gui
