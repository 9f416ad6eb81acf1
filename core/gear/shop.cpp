#include "sheetwright/gear/shop.h"

#include <algorithm>

#include "evaluation/attacks.h"
#include "gear/belongings.h"
#include "sheetwright/gear/trade.h"

namespace sheetwright {

std::vector<ShelfItem> shelvesOf(const Evaluation& character) {
    const Possession unnamed;
    std::vector<ShelfItem> wares;
    for (const Entry* entry : waresOf(character)) {
        const Entries bases = entry->definition().baseItem ? character.basesOf(*entry) : Entries();
        wares.push_back({.entry = entry, .name = entry->name, .bases = bases});
        for (const Entry* base : bases) {
            std::string name = displayName({.possession = &unnamed, .item = base, .magic = entry});
            // Only a plain bonus takes the name of its base.
            if (name.starts_with(entry->name)) break;
            wares.push_back({.entry = entry, .name = std::move(name), .bases = {base}, .isVariant = true});
        }
    }
    return wares;
}

bool isSoldInShops(const Entry& ware) { return ware.kind != Kind::MagicItem || isEveryday(ware); }

bool canUse(const Evaluation& character, const ShelfItem& ware) {
    const BuildState& build = *character.numbers().scope().build;
    const auto suits = [&](const Entry* item) {
        const bool takesTraining =
            item->kind == Kind::Item && (item->hasTag(tags::weapon) || item->hasTag(tags::armor));
        return !takesTraining || (build.proficient(*item) && !isForbidden(*item, build));
    };
    const bool isWaived = std::ranges::any_of(character.sheet().features, [](const FeatureLine& feature) {
        return feature.entry->hasTag(tags::ignoresAttunementRequirements);
    });
    if (!isWaived && !Scope{.build = &build}.holds(ware.entry->definition().prerequisite)) return false;
    return ware.bases.empty() ? suits(ware.entry) : std::ranges::any_of(ware.bases, suits);
}

const Entry* evidentBaseOf(const Evaluation& character, std::size_t index) {
    const Entry* item = character.rulebook().find(Kind::Item, character.character().inventory.at(index).item);
    const bool isEvident =
        item != nullptr && (item->hasTag(tags::weapon) || item->hasTag(tags::armor) || item->hasTag(tags::shot));
    return isEvident ? item : nullptr;
}

}  // namespace sheetwright
