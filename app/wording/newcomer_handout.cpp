#include "sheetwright/campaign/party.h"
#include "wording/campaigns.h"
#include "wording/form_words.h"
#include "wording/handouts.h"

namespace sheetwright {
namespace {

QStringList rowOfChange(const Entry& entry, const Evaluation& reader) {
    if (!entry.banned.empty()) return {qs(entry.name), Handouts::tr("Not allowed. %1").arg(qs(entry.banned))};
    // "New rule." tells a newcomer nothing without the rule.
    constexpr std::size_t fewWords = 26;
    const QString rule = qs(entry.line.empty() ? reader.describe(entry) : reader.lineOf(entry));
    return {qs(entry.name),
            joinedNonEmpty({qs(entry.change()), entry.change().size() < fewWords ? rule : QString()}, " ")};
}

QList<QStringList> rowsOfHouseRules(const Campaign& campaign, const Rulebook& rulebook) {
    QList<QStringList> rows;
    for (const Entry* entry : houseRulesOf(campaign, rulebook)) {
        QString rule = entry->banned.empty() ? qs(entry->lastChange()) : Handouts::tr("Not allowed.");
        if (entry->hidden && entry->item()) rule = Handouts::tr("Not to be had.");
        // Such as the multiclass score, which every class has.
        if (!rows.isEmpty() && rows.back().back() == rule) {
            rows.back().front() += ", " + qs(entry->name);
        } else {
            rows << QStringList{qs(entry->name), rule};
        }
    }
    return rows;
}

/// What the published packs add for building a character.
QString homebrewIn(const Campaign& campaign, const Rulebook& rulebook) {
    QStringList kinds;
    for (const Kind kind : {Kind::Race, Kind::Class, Kind::Archetype, Kind::Background, Kind::Feat, Kind::Option,
                            Kind::Spell, Kind::Item}) {
        QStringList names;
        for (const Entry* entry : campaign.published.empty() ? Entries() : rulebook.list(kind)) {
            if (std::ranges::count(campaign.published, entry->packs.front(), &PublishedPack::id) > 0)
                names << qs(entry->name);
        }
        if (!names.isEmpty()) kinds << names.join(", ") + " (" + FormWords::kind(kind) + ")";
    }
    return kinds.join("; ");
}

}  // namespace

QList<HandoutPart> Handouts::campaignParts(const Evaluation& reader) {
    const Campaign& campaign = reader.character().campaign;
    const Rulebook& rulebook = reader.rulebook();
    HandoutPart table{tr("At our table")};
    Award extras = campaign.start;
    extras.level = 0;
    const QString start = tr("Level %1, with the usual starting gear").arg(std::max(1, campaign.start.level));
    const bool hasExtras = extras.copper > 0 || !extras.items.empty() || !extras.gifts.empty();
    table.rows << QStringList{
        tr("You start at"),
        hasExtras ? tr("%1, and also %2").arg(start, CampaignWords::award(extras, rulebook)) : start};
    table.rows << QStringList{
        tr("Levels"),
        joinedNonEmpty(
            {campaign.advancement != Advancement::Either ? CampaignWords::advancement(campaign.advancement) : QString(),
             campaign.levelAllowed > 0 ? tr("up to %1 for now").arg(campaign.highestLevel()) : QString(),
             tr("the highest is %1").arg(campaign.levelCap)},
            "; ")};
    table.rows.back().back() = capitalised(table.rows.back().back());
    if (campaign.awardsOnly)
        table.rows << QStringList{tr("Loot"), tr("Experience, coins and magic come from the DM's awards only.")};
    QStringList banned;
    for (const std::string& reference : campaign.banned) {
        const Entry* entry = rulebook.find(reference);
        banned << qs(entry != nullptr ? entry->name : reference);
    }
    if (!banned.isEmpty()) table.rows << QStringList{tr("Banned"), banned.join(", ")};
    if (reader.character().packs != Character().packs) {
        QStringList packs;
        for (const std::string& id : reader.character().packs) {
            const auto published = std::ranges::find(campaign.published, id, &PublishedPack::id);
            packs << qs(published != campaign.published.end() ? published->name : id);
        }
        table.rows << QStringList{tr("Rule packs"), packs.join(", ")};
    }
    if (const QString ours = homebrewIn(campaign, rulebook); !ours.isEmpty())
        table.rows << QStringList{tr("Our own"), ours};
    for (const Entry* setting : rulebook.list(Kind::Setting)) {
        const int value = settingValue(campaign, *setting);
        const QString factor = setting->defaultValue > 0 ? QString(" ×%1").arg(value) : QString();
        if (value != setting->defaultValue)
            table.rows << QStringList{qs(setting->name) + factor, qs(setting->summary())};
    }
    QList<HandoutPart> parts{table};
    HandoutPart words{tr("House rules")};
    for (const QString& line : qs(campaign.rulesInWords).split('\n')) {
        if (!line.trimmed().isEmpty()) words.paragraphs << line.trimmed();
    }
    words.rows = rowsOfHouseRules(campaign, rulebook);
    if (!words.paragraphs.isEmpty() || !words.rows.isEmpty()) parts << words;
    return parts;
}

Handout Handouts::newcomer(const Evaluation& reader, const Entries& chosen) {
    const Campaign& campaign = reader.character().campaign;
    Handout handout{
        campaign.name.empty() ? tr("For a new player") : tr("Welcome to %1").arg(CampaignWords::name(campaign)),
        campaignParts(reader)};
    const QString caveat = houseRulesOf(campaign, reader.rulebook()).empty()
                               ? QString()
                               : tr("Where the house rules above differ, they count.");
    const auto addChanges = [&](const QString& heading, const Entries& changed) {
        HandoutPart part{heading, changed.empty() ? tr("The book changes nothing here.") : caveat};
        for (const Entry* entry : changed) {
            if (const QStringList row = rowOfChange(*entry, reader); !part.rows.contains(row)) part.rows << row;
        }
        handout.parts << part;
    };
    for (const Entry* entry : chosen)
        addChanges(tr("What the book changes: %1").arg(qs(entry->name)), changesWithin(*entry, reader.rulebook()));
    addChanges(tr("What the book changes for everyone"), changesForAll(reader.rulebook()));
    return handout;
}

}  // namespace sheetwright
