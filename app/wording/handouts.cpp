#include "wording/handouts.h"

#include "sheetwright/campaign/screen.h"

namespace sheetwright {

HandoutPart Handouts::table(const Entry& entry) {
    HandoutPart part{qs(entry.name), qs(entry.summary())};
    const TableFacts table = entry.table().value_or(TableFacts{});
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        const TableRow& row = table.rows[index];
        // Such a table only draws an item.
        if (table.rows.size() == 1 && row.text.empty()) break;
        const int last = index + 1 < table.rows.size() ? table.rows[index + 1].from - 1 : table.die;
        QString label = QString::number(row.from);
        if (last > row.from) label += "–" + QString::number(last);
        if (table.die == 0 && index + 1 == table.rows.size()) label += "+";
        part.rows << QStringList{
            row.label.empty() ? label : qs(row.label),
            (row.dice.count > 0 && !row.label.empty() ? Wording::dice(row.dice) + " · " : QString()) + qs(row.text)};
    }
    return part;
}

HandoutPart Handouts::options(const Entry& activity) {
    const auto price = [](std::optional<int> copper) { return copper ? Wording::price(*copper) : QString(); };
    HandoutPart part{
        qs(activity.name),
        {},
        {tr("Option"), tr("DC"), tr("Loot"), tr("Cost"), tr("Time"), tr("Makes"), tr("Market price"), tr("Lifestyle")}};
    const ActivityFacts facts = activity.activity().value_or(ActivityFacts{});
    for (const ActivityOption& option : facts.options) {
        part.rows << QStringList{qs(option.name),
                                 option.dc ? QString::number(*option.dc) : QString(),
                                 price(option.stakeCopper),
                                 price(option.copper),
                                 option.days ? tr("%n day(s)", nullptr, *option.days) : QString(),
                                 option.batch ? Wording::dice(option.batch->dice, option.batch->bonus) : QString(),
                                 price(option.marketCopper),
                                 option.lifestyle != nullptr ? qs(option.lifestyle->name) : QString()};
    }
    for (qsizetype column = part.columns.size() - 1; column >= 0; --column) {
        if (std::ranges::any_of(part.rows, [&](const QStringList& row) { return !row.at(column).isEmpty(); })) continue;
        part.columns.removeAt(column);
        for (QStringList& row : part.rows) row.removeAt(column);
    }
    return part;
}

QString Handouts::ruling(const Evaluation& reader, const Entry& entry) {
    const auto& rulings = reader.character().campaign.rulings;
    const auto found = rulings.find(referenceTo(entry));
    return found != rulings.end() ? tr("The DM's ruling: %1").arg(qs(found->second)) : QString();
}

HandoutPart Handouts::rule(const Evaluation& reader, const Entry& entry) {
    HandoutPart part = entry.activity() ? options(entry) : table(entry);
    part.text = qs(reader.describe(entry));
    if (entry.spell()) part.text = joinedNonEmpty({Wording::spellFacts(*entry.spell()), part.text}, ". ");
    if (entry.kind == Kind::Item || entry.kind == Kind::MagicItem)
        part.text = joinedNonEmpty({Wording::itemFacts(entry), part.text}, ". ");
    QStringList stock;
    for (const Entry* item : stockOf(entry, reader.rulebook())) stock << qs(item->name);
    part.paragraphs << stock.join(" · ");
    for (const Entry* feature : entry.features) {
        if (!feature->hidden) part.paragraphs << qs(feature->name + ". " + reader.describe(*feature));
    }
    part.paragraphs << qs(entry.banned) << ruling(reader, entry);
    if (reader.character().campaign.bans(entry)) part.paragraphs << tr("Banned in this campaign.");
    part.paragraphs.removeAll(QString());
    return part;
}

}  // namespace sheetwright
