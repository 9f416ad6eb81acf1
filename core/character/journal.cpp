#include "sheetwright/character/journal.h"

#include <algorithm>

#include "character/tally.h"

namespace sheetwright {

std::string amountIdOf(const Possession& possession) {
    if (possession.item.empty() || possession.unidentified) return "own:" + possession.name;
    return "item:" + possession.item + (possession.magic.empty() ? "" : "+" + possession.magic);
}

bool isRunning(const JournalEntry& entry) {
    using namespace entry_types;
    return entry.type == play || entry.type == fight || entry.type == regain || entry.type == outfit;
}

Tally amountsOf(const Character& character) {
    const PlayState& state = character.state;
    Tally amounts;
    const auto addAll = [&](const std::string& prefix, const Tally& tally) {
        for (const auto& [key, count] : tally) addCount(amounts, prefix + key, count);
    };
    addAll("", {{"damage", state.damage},
                {"temporary", state.temporary},
                {"exhaustion", state.exhaustion},
                {"day", state.day},
                {"experience", character.experience.value_or(0)}});
    addAll("hit-dice:", state.hitDiceSpent);
    addAll("slot:", state.slotsSpent);
    addAll("made-slot:", state.slotsMade);
    addAll("used:", state.used);
    addAll("counter:", state.counters);
    for (const std::string& home : state.homes) addCount(amounts, "home:" + home, 1);
    for (const Possession& possession : character.inventory) {
        addCount(amounts, amountIdOf(possession), std::max(0, possession.quantity));
        if (!possession.unidentified) addAll("charges:", possession.used);
    }
    for (const auto& [list, spells] : character.copied) {
        for (const std::string& spell : spells) addCount(amounts, "copied:" + spell, 1);
    }
    addCount(amounts, "trained", std::ranges::count(character.changes, trainingSwap, &LastingChange::swap));
    return amounts;
}

void addAmounts(Tally& total, const Tally& amounts, int factor) {
    for (const auto& [id, amount] : amounts) {
        int& sum = total[id];
        sum = bounded(sum + (std::int64_t{amount} * factor));
        if (sum == 0) total.erase(id);
    }
}

}  // namespace sheetwright
