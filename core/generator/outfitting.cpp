#include "generator/outfitting.h"

#include <algorithm>

#include "gear/outfit.h"
#include "generator/filling.h"
#include "sheetwright/generator/generator.h"

namespace sheetwright {

std::vector<const Entry*> allowed(const Rulebook& rulebook, const Campaign& campaign, Kind kind) {
    std::vector<const Entry*> entries = rulebook.list(kind);
    std::erase_if(entries, [&](const Entry* entry) { return campaign.bans(*entry); });
    // Names differ from language to language, and the draws must not.
    std::ranges::sort(entries, {}, &Entry::id);
    if (entries.empty()) throw ImpossibleWish(phrase("Core", "the campaign bans every %1").with(idOf(kind)));
    return entries;
}

void assignScores(const Rulebook& rulebook, Character& character, SeededDice& dice, const Entry* secondClass) {
    std::vector<Ability> order = abilityOrder(rulebook.catalog(), character);
    if (secondClass != nullptr && !secondClass->definition().priorities.empty()) {
        const auto needed = std::ranges::find(order, secondClass->definition().priorities.front());
        std::rotate(order.begin(), needed, needed + 1);
    }
    const Entries arrays = rulebook.list(Kind::Array);
    if (arrays.empty()) throw ImpossibleWish(phrase("Core", "these packs have no array of ability scores"));
    const auto scores = Rulebook::scoresOf(*dice.among(arrays));
    ByAbility<int> assigned;
    for (std::size_t rank = 0; rank < order.size(); ++rank) assigned[order[rank]] = scores.at(rank);
    character.abilities = assigned;
}

void equipAtRandom(const Rulebook& rulebook, Character& character, SeededDice& dice) {
    const StartingKit kit = startingKit(Evaluation(rulebook, character));
    TakeStartingKit drawn;
    for (const KitLine& line : kit.lines) {
        std::vector<std::string>& picks = drawn.picks.emplace_back();
        for (const KitItem& item : dice.among(line.alternatives))
            picks.push_back(item.pick(dice.below(std::max<std::size_t>(1, item.candidates.size()))));
    }
    takeKit(rulebook, character, kit, drawn);
    // Whoever would be slowed by the kit leaves the pack at camp.
    const Evaluation laden(rulebook, character);
    for (std::size_t index = 0; index < character.inventory.size(); ++index) {
        const Entry* item = laden.sheet().items[index].item;
        if (laden.sheet().encumbrance > Encumbrance::None && item != nullptr && item->hasTag(tags::pack))
            character.inventory[index].stored = true;
    }
}

}  // namespace sheetwright
