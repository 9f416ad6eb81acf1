#include "gui/window/campaign_notices.h"

#include "sheetwright/campaign/awards.h"
#include "wording/campaigns.h"

namespace sheetwright::gui {

CampaignNotices::CampaignNotices(Document& document)
    : m_document(&document), m_link(document), m_news(new Notice("campaign-news")), m_awards(new Notice("awards-due")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_news);
    column->addWidget(m_awards);
    connect(&m_link, &CampaignLink::changed, this, [this] {
        compareHomebrew();
        refresh();
    });
    connect(m_document, &Document::changed, this, &CampaignNotices::refresh);
}

void CampaignNotices::compareHomebrew() {
    m_homebrewNews.clear();
    const Character& character = m_document->character();
    const std::optional<Campaign>& campaign = m_link.campaign();
    if (!campaign || campaign->published == character.campaign.published) return;
    PackLibrary& packs = m_document->packs();
    const Rulebook& next = packs.rulebook(inCampaign({}, *campaign).packs, campaign->published);
    QStringList names;
    for (const PublishedPack& pack : character.campaign.published) {
        const PackSource* had = packs.find(pack.id, character.campaign.published);
        const PackSource* now = packs.find(pack.id, campaign->published);
        if (had == nullptr || now == nullptr || !had->bundle || !now->bundle) continue;
        try {
            for (const std::string& reference : differencesBetween(*had->bundle, *now->bundle)) {
                const Entry* entry =
                    next.find(reference) != nullptr ? next.find(reference) : m_document->rulebook().find(reference);
                if (entry != nullptr) names << qs(entry->name);
            }
        } catch (const FormatError& error) {
            qInfo("not compared: %s", error.what());
        }
    }
    constexpr qsizetype mostNames = 8;
    if (!names.isEmpty())
        m_homebrewNews = tr("New, changed or gone: %1")
                             .arg(names.mid(0, mostNames).join(", ") + (names.size() > mostNames ? ", …" : ""));
}

void CampaignNotices::refresh() {
    const std::optional<Campaign>& campaign = m_link.campaign();
    if (!campaign) {
        const bool isGone = m_link.hasLostItsFile();
        m_news->present(
            m_link.trouble(),
            isGone ? QList<RowAction>{{tr("Stop looking for it"), [this] { m_link.forget(); }}} : QList<RowAction>());
        m_awards->present({});
        return;
    }
    const Character& character = m_document->character();
    const std::vector<Award> due = awardsDueTo(character, *campaign);
    const bool bringsALevel = std::ranges::any_of(due, [](const Award& award) { return award.level > 0; });
    QStringList news;
    for (const RuleChange& change : newsFor(character, *campaign, m_document->rulebook())) {
        if (change.type != RuleChange::Type::LevelAllowed || !bringsALevel) news << CampaignWords::ruleChange(change);
    }
    news.removeDuplicates();
    if (!m_homebrewNews.isEmpty() && campaign->published != character.campaign.published) news << m_homebrewNews;
    m_news->present(
        news.isEmpty() ? QString() : tr("News from %1: %2.").arg(CampaignWords::name(*campaign), news.join(". ")),
        {{tr("Update my sheet"), [this] { catchUp(false); }}});
    QStringList notes;
    for (const Award& award : due) notes << qs(award.note);
    const QString reasons = joinedNonEmpty(notes, "; ");
    const QString what = due.empty() ? QString() : CampaignWords::awards(due, m_document->rulebook());
    m_awards->present(due.empty()
                          ? QString()
                          : tr("From your DM: %1").arg(what) + (reasons.isEmpty() ? QString() : " (" + reasons + ")"),
                      {{tr("Take"), [this] { catchUp(true); }}});
}

void CampaignNotices::catchUp(bool takesAwards) {
    const std::optional<Campaign> campaign = m_link.campaign();
    if (!campaign) return;
    if (takesAwards) {
        m_document->send(tr("Take awards"), TakeAwards{*campaign});
        return;
    }
    const Answers before = answersTo(m_document->character());
    const std::string rulesBefore = m_document->character().campaign.rulesInWords;
    const std::size_t problemsBefore = m_document->sheet().problems.size();
    m_document->send(tr("Update the campaign"), JoinCampaign{*campaign});
    const Character& now = m_document->character();
    if (answersTo(now) != before || now.campaign.rulesInWords != rulesBefore ||
        m_document->sheet().problems.size() > problemsBefore)
        Q_EMIT reviewWanted();
}

}  // namespace sheetwright::gui
