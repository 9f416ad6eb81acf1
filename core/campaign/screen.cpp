#include "sheetwright/campaign/screen.h"

#include <algorithm>

#include "change/change.h"
#include "downtime/checked_plan.h"
#include "evaluation/attacks.h"

namespace sheetwright {
namespace {

Entries taggedItems(const Rulebook& rulebook, const std::string& tag) {
    Entries items = rulebook.list(Kind::MagicItem);
    std::erase_if(items, [&](const Entry* item) { return !item->hasTag(tag); });
    return items;
}

std::string drawItem(Change& roller, const Entries& stock) {
    const auto draw = [&](const Entries& among) {
        return among.at(static_cast<std::size_t>(roller.rollDie(static_cast<int>(among.size()), nullptr)) - 1);
    };
    const Entry* magic = draw(stock);
    const Entries bases = roller.now().basesOf(*magic);
    const Possession unnamed;
    return displayName({.possession = &unnamed, .item = bases.empty() ? nullptr : draw(bases), .magic = magic});
}

}  // namespace

TableUse useOf(const Entry& table) {
    const TableFacts facts = table.table().value_or(TableFacts{});
    if (facts.die > 0) return TableUse::Die;
    if (std::ranges::any_of(facts.rows, [](const TableRow& row) { return row.dice.count > 0; })) return TableUse::Row;
    return std::ranges::any_of(facts.rows, [](const TableRow& row) { return row.from > 0; }) ? TableUse::Check
                                                                                             : TableUse::Reading;
}

Entries stockOf(const Entry& table, const Rulebook& rulebook) {
    if (!table.table() || table.definition().outcomes->size() != 1) return {};
    for (const Outcome& outcome : table.definition().outcomes->front()) {
        if (outcome.does == Outcome::Does::Stock) return taggedItems(rulebook, outcome.tag);
    }
    return {};
}

TableRoll rollOn(const Evaluation& reader, const Entry& table, int setting, const DiceSource& dice) {
    const TableFacts facts = table.table().value_or(TableFacts{});
    Change roller(reader, dice);
    TableRoll roll;
    if (useOf(table) == TableUse::Row) {
        roll.row = std::min(static_cast<std::size_t>(std::max(0, setting)), facts.rows.size() - 1);
        roll.natural = roll.total = roller.roll(DiceSum{facts.rows[roll.row].dice}, &table);
        return roll;
    }
    roll.natural = roller.rollDie(facts.die > 0 ? facts.die : d20Sides, &table);
    roll.total = roll.natural + (facts.die > 0 ? 0 : setting);
    roll.row = rowAt(table, roll.total);
    for (const Outcome& outcome : table.definition().outcomes->at(roll.row)) {
        if (outcome.does != Outcome::Does::Stock) continue;
        Entries stock = taggedItems(reader.rulebook(), outcome.tag);
        std::erase_if(stock, [&](const Entry* item) { return reader.character().campaign.bans(*item); });
        for (int count = outcome.dice ? roller.roll(*outcome.dice, &table) : 1; count > 0 && !stock.empty(); --count)
            roll.items.push_back(drawItem(roller, stock));
    }
    return roll;
}

std::vector<std::size_t> wokenBy(const Characters& party, Noise noise) {
    std::vector<std::size_t> woken;
    for (std::size_t member = 0; member < party.size(); ++member) {
        const Sheet& sheet = party[member].sheet();
        const int needed = sheet.stat(noise == Noise::Whispers ? stats::wakesAtWhisper : stats::wakesAtSpeech);
        const bool hears = noise == Noise::Din || sheet.stat(stats::passivePerception) >= needed;
        if (hears && vitalsOf(party[member]).status == Status::Conscious) woken.push_back(member);
    }
    return woken;
}

std::vector<std::string> usualPanels(const Rulebook& rulebook) {
    std::vector<std::string> panels{std::string(conditionsPanel)};
    for (const Kind kind : {Kind::Topic, Kind::Table}) {
        Entries entries = rulebook.list(kind);
        // By their chapters, so that what belongs together stands together.
        if (kind == Kind::Topic) std::ranges::sort(entries, {}, &Entry::id);
        for (const Entry* entry : entries) {
            if (entry->hasTag(tags::screen)) panels.push_back(referenceTo(*entry));
        }
    }
    return panels;
}

}  // namespace sheetwright
