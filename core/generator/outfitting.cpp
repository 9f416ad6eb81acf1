#include "generator/outfitting.h"

#include <algorithm>
#include <utility>

#include "gear/outfit.h"
#include "generator/filling.h"
#include "sheetwright/generator/generator.h"

namespace sheetwright {
namespace {

/// A kit is drawn again while it earns a warning, such as for armor that a second class refuses.
constexpr int mostKitDraws = 8;

std::size_t warningCount(const Rulebook& rulebook, const Character& character) {
    return Evaluation(rulebook, character).sheet().warnings.size();
}

TakeStartingKit drawFrom(const StartingKit& kit, SeededDice& dice) {
    TakeStartingKit drawn;
    for (const KitLine& line : kit.lines) {
        std::vector<std::string>& picks = drawn.picks.emplace_back();
        for (const KitItem& item : dice.among(line.alternatives))
            picks.push_back(item.pick(dice.below(std::max<std::size_t>(1, item.candidates.size()))));
    }
    return drawn;
}

/// All is taken off and put on again one by one, since two items may earn the same warning.
void putAwayWhatIsWarnedOf(const Rulebook& rulebook, Character& character) {
    if (warningCount(rulebook, character) == 0) return;
    const std::vector<Possession> asDrawn = character.inventory;
    for (Possession& possession : character.inventory) {
        possession.equipped = false;
        possession.hand = Hand::Unstated;
    }
    const std::size_t unavoidable = warningCount(rulebook, character);
    for (std::size_t index = 0; index < asDrawn.size(); ++index) {
        if (!asDrawn[index].equipped) continue;
        const Possession putAway = std::exchange(character.inventory[index], asDrawn[index]);
        if (warningCount(rulebook, character) > unavoidable) character.inventory[index] = putAway;
    }
}

}  // namespace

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
    const Evaluation bare(rulebook, character);
    const StartingKit kit = startingKit(bare);
    const std::size_t warningsWhenBare = bare.sheet().warnings.size();
    for (int draws = 0; draws < mostKitDraws; ++draws) {
        character = bare.character();
        takeKit(rulebook, character, kit, drawFrom(kit, dice));
        if (warningCount(rulebook, character) <= warningsWhenBare) break;
    }
    putAwayWhatIsWarnedOf(rulebook, character);
    // Whoever would be slowed by the kit leaves the pack at camp.
    const Evaluation laden(rulebook, character);
    for (std::size_t index = 0; index < character.inventory.size(); ++index) {
        const Entry* item = laden.sheet().items[index].item;
        if (laden.sheet().encumbrance > Encumbrance::None && item != nullptr && item->hasTag(tags::pack))
            character.inventory[index].stored = true;
    }
}

}  // namespace sheetwright
