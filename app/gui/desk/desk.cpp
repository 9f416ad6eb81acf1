#include "gui/desk/desk.h"

#include <QFileInfo>
#include <QSettings>

#include "gui/desk/handout_page.h"
#include "gui/desk/party_page.h"

namespace sheetwright::gui {

Desk::Desk(PackLibrary& packs) : m_party(packs), m_campaign(new CampaignPage(packs)) {
    auto* screen = new HandoutPage(
        m_party, "screen", [this] { return Handouts::screen(m_party.evaluate({}).rulebook(), m_party.characters()); });
    screen->addDamageRolls();
    auto* tabs = named(new QTabWidget, "desk-tabs", tr("The DM's desk"));
    tabs->addTab(new PartyPage(m_party), tr("Party check"));
    tabs->addTab(new HandoutPage(m_party, "overview", [this] { return Handouts::party(m_party.characters()); }),
                 tr("Overview"));
    tabs->addTab(m_campaign, tr("Campaign"));
    tabs->addTab(screen, tr("DM screen"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 4);
    layout->addWidget(tabs);
    setFocusProxy(tabs);
    connect(m_campaign, &CampaignPage::changed, this, [this] { m_party.setCampaign(m_campaign->campaign()); });
    connect(&m_party, &Party::changed, this, [this] { QSettings().setValue("party", m_party.sources()); });
    const QString campaign = QSettings().value("campaign").toString();
    if (QFileInfo::exists(campaign)) m_campaign->open(campaign);
    m_party.add(QSettings().value("party").toStringList());
}

void Desk::add(const QStringList& paths) {
    for (const QString& path : paths) {
        if (!path.endsWith(".campaign.json", Qt::CaseInsensitive)) {
            m_party.add({path});
        } else if (mayClose()) {
            m_campaign->open(path);
        }
    }
}

}  // namespace sheetwright::gui
