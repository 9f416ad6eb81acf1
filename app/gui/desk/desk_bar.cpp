#include "gui/desk/desk_bar.h"

#include "gui/kit/icons.h"
#include "gui/kit/widgets.h"
#include "wording/campaigns.h"

namespace sheetwright::gui {

DeskBar::DeskBar(const QList<QAction*>& commands)
    : TopBar({}, commands), m_campaign(barButton("campaigns", tr("Your campaigns"))), m_summary(new ElidedLabel) {
    title().hide();
    m_campaign->setFont(Theme::titleFont());
    m_campaign->setIcon(icon("chevron-down", &Theme::onBar));
    m_campaign->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_campaign->setLayoutDirection(Qt::RightToLeft);
    m_campaign->setPopupMode(QToolButton::InstantPopup);
    m_campaign->setToolTip(m_campaign->accessibleName());
    m_campaign->setMenu(new QMenu(this));
    m_summary->setObjectName("desk-summary");
    m_summary->setFont(Theme::smallFont());
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    content().addWidget(m_campaign);
    content().addSpacing(gap);
    content().addWidget(m_summary, 3);
    addMode("desk-party", tr("Party"), "account-multiple");
    addMode("desk-fight", tr("Fight"), "sword");
    addMode("desk-downtime", tr("Downtime"), "tent");
    addMode("desk-campaign", tr("Campaign"), "flag");
    addMode("desk-homebrew", tr("Homebrew"), "flask");
    addMode("desk-rules", tr("Rules"), "book-open");
    addMode("desk-screen", tr("Screen"), "clipboard-text");
    content().addStretch(2);
    connect(&modes(), &QButtonGroup::idClicked, this, [this](int id) { Q_EMIT modeChosen(static_cast<DeskMode>(id)); });
}

void DeskBar::present(const Campaign& campaign, bool isModified, int characters) {
    constexpr int widestName = 230;
    const QString name =
        m_campaign->fontMetrics().elidedText(CampaignWords::name(campaign), Qt::ElideRight, widestName);
    // The button runs from right to left to have its arrow last, but its words do not.
    m_campaign->setText(QChar(0x202A) + asCaption(name) + (isModified ? " •" : "") + QChar(0x202C));
    const bool isLimited = campaign.highestLevel() < maxLevel;
    m_summary->setText(joinedNonEmpty({tr("%n character(s)", nullptr, characters),
                                       isLimited ? tr("level %1 allowed").arg(campaign.highestLevel()) : QString(),
                                       tr("day %1").arg(campaign.day + 1)}));
}

}  // namespace sheetwright::gui
