#include "gui/desk/desk.h"

#include <QSettings>

#include "files/storage.h"
#include "gui/desk/handout_page.h"
#include "gui/desk/party_page.h"

namespace sheetwright::gui {

Desk::Desk(PackLibrary& packs) : m_party(packs), m_campaignPage(new CampaignPage(packs, m_campaign)) {
    auto* screen = new HandoutPage(
        m_party, "screen", [this] { return Handouts::screen(m_party.evaluate({}).rulebook(), m_party.characters()); });
    screen->addDamageRolls();
    auto* tabs = named(new QTabWidget, "desk-tabs", tr("The DM's desk"));
    tabs->addTab(new PartyPage(m_party), tr("Party check"));
    tabs->addTab(new HandoutPage(m_party, "overview", [this] { return Handouts::party(m_party.characters()); }),
                 tr("Overview"));
    tabs->addTab(m_campaignPage, tr("Campaign"));
    tabs->addTab(screen, tr("DM screen"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 4);
    layout->addWidget(makeNotice());
    layout->addWidget(tabs, 1);
    setFocusProxy(tabs);
    connect(&m_campaign, &CampaignDocument::changed, this, [this] { m_party.setCampaign(m_campaign.campaign()); });
    connect(&m_party, &Party::changed, this, [this] { QSettings().setValue("party", m_party.sources()); });
    m_campaign.resume();
    m_party.add(QSettings().value("party").toStringList());
}

QWidget* Desk::makeNotice() {
    QLabel* text = plainLabel({}, "notice");
    text->setObjectName("campaign-notice");
    QPushButton* reload = button(tr("Load that version"), "reload-campaign");
    QHBoxLayout* layout = sideBySide({text, reload});
    layout->setStretch(0, 1);
    layout->setContentsMargins({});
    auto* notice = new QWidget(this);
    notice->setLayout(layout);
    notice->hide();
    connect(&m_campaign, &CampaignDocument::changed, notice, [this, notice, text, reload] {
        text->setText(m_campaign.trouble());
        reload->setVisible(m_campaign.isOutdated());
        notice->setVisible(!text->text().isEmpty());
    });
    connect(reload, &QPushButton::clicked, this, [this] {
        if (mayClose()) m_campaignPage->open(QString(m_campaign.origin().path));
    });
    return notice;
}

void Desk::recover(const Draft& draft) { m_campaign.recover(loadCampaign(draft.file()), draft.origin()); }

void Desk::add(const QStringList& paths) {
    for (const QString& path : paths) {
        if (kindOf(path) != FileKind::Campaign) {
            m_party.add({path});
        } else if (mayClose()) {
            m_campaignPage->open(path);
        }
    }
}

}  // namespace sheetwright::gui
