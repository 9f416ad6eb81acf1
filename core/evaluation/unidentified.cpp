#include "sheetwright/evaluation/unidentified.h"

#include <algorithm>

#include "evaluation/outward_form.h"
#include "sheetwright/character/journal.h"

namespace sheetwright {
namespace {

/// A greataxe is plainly one, but a vial does not show what is in it.
bool showsWhatItIs(const Entry& item) {
    const bool isContainer = item.item() && item.item()->capacity > 0;
    return isContainer || item.hasTag(tags::weapon) || item.hasTag(tags::armor) || item.hasTag(tags::shot);
}

/// How the journal would speak of an unidentified item, and how it does.
struct Disguise {
    std::string trueName;
    std::string trueId;
    std::string givenName;
    std::string givenId;
    Tally charges;
    bool hasKnownTwin = false;  ///< The true name may then be the twin's.
};

std::vector<Disguise> disguisesOf(const Evaluation& character) {
    const std::vector<Possession>& inventory = character.character().inventory;
    Character unveiled;
    std::vector<Disguise> disguises;
    for (std::size_t index = 0; index < inventory.size(); ++index) {
        if (!inventory[index].unidentified || inventory[index].item.empty()) continue;
        Possession& truth = unveiled.inventory.emplace_back(inventory[index]);
        truth.unidentified = false;
        truth.name.clear();
        truth.choices.clear();
        disguises.push_back({.trueName = {},
                             .trueId = amountIdOf(truth),
                             .givenName = character.sheet().items[index].name,
                             .givenId = amountIdOf(inventory[index]),
                             .charges = truth.used});
    }
    if (disguises.empty()) return {};
    const Evaluation named(character.rulebook(), std::move(unveiled));
    const Tally held = amountsOf(character.character());
    for (std::size_t index = 0; index < disguises.size(); ++index) {
        disguises[index].trueName = named.sheet().items[index].name;
        disguises[index].hasKnownTwin = held.contains(disguises[index].trueId);
    }
    return disguises;
}

void putOn(const Disguise& disguise, JournalEntry& entry) {
    if (disguise.hasKnownTwin && !entry.amounts.contains(disguise.givenId)) return;
    if (entry.what == disguise.trueName) entry.what = disguise.givenName;
    if (const auto amount = entry.amounts.extract(disguise.trueId))
        addAmounts(entry.amounts, {{disguise.givenId, amount.mapped()}});
    for (const auto& [resource, spent] : disguise.charges) entry.amounts.erase("charges:" + resource);
}

}  // namespace

Possession outwardFormOf(Possession possession, const Catalog& catalog) {
    if (!possession.unidentified) return possession;
    possession.choices.clear();
    possession.used.clear();
    possession.effects.clear();
    possession.needsAttunement = false;
    // An id that the packs do not know is left in place, so that it is reported.
    const bool hasMagic = catalog.find(Kind::MagicItem, possession.magic) != nullptr;
    if (hasMagic) possession.magic.clear();
    const Entry* base = catalog.find(Kind::Item, possession.item);
    const Entry* entry = base != nullptr ? base : catalog.find(Kind::MagicItem, possession.item);
    if (entry == nullptr || (base != nullptr && showsWhatItIs(*base))) return possession;

    possession.item.clear();
    if (!possession.pounds && entry->item()) possession.pounds = entry->item()->pounds;
    if (possession.name.empty()) possession.name = hasMagic && base != nullptr ? base->name : "?";
    return possession;
}

std::vector<JournalEntry> knownJournal(const Evaluation& character) {
    std::vector<JournalEntry> journal = character.character().journal;
    for (const Disguise& disguise : disguisesOf(character)) {
        for (JournalEntry& entry : journal) putOn(disguise, entry);
    }
    return journal;
}

}  // namespace sheetwright
