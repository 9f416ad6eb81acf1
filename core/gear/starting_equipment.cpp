#include "sheetwright/gear/starting_equipment.h"

#include <algorithm>

#include "evaluation/numbers.h"
#include "gear/belongings.h"

namespace sheetwright {
namespace {

std::optional<std::vector<KitItem>> itemsOf(const std::vector<KitPart>& parts, const BuildState& build) {
    std::vector<KitItem> items;
    for (const KitPart& part : parts) {
        if (part.ifProficient && part.item != nullptr && !build.proficient(*part.item)) return std::nullopt;
        KitItem item{.candidates = {}, .name = part.name, .quantity = part.quantity};
        if (part.item != nullptr) item.candidates.push_back(part.item);
        if (!part.any) {
            items.push_back(std::move(item));
            continue;
        }
        const Filter filter = part.any.value_or(Filter{});
        for (const Entry* entry : build.catalog->all(Kind::Item)) {
            if (!entry->hidden && Scope{.build = &build}.matches(filter, *entry) && !isForbidden(*entry, build))
                item.candidates.push_back(entry);
        }
        // "Two martial weapons" may be two different ones.
        item.quantity = 1;
        items.insert(items.end(), static_cast<std::size_t>(std::clamp(part.quantity, 0, mostKitPicks)), item);
    }
    return items;
}

void addLines(StartingKit& kit, const Entry& giver, const BuildState& build) {
    for (const KitAlternatives& alternatives : giver.definition().kit) {
        KitLine line{.source = referenceTo(giver.kind, giver.id), .alternatives = {}};
        for (const auto& parts : alternatives) {
            if (auto items = itemsOf(parts, build)) line.alternatives.push_back(std::move(*items));
        }
        if (!line.alternatives.empty()) kit.lines.push_back(std::move(line));
    }
    kit.gold += giver.definition().gold;
}

}  // namespace

StartingKit startingKit(const Evaluation& evaluation) {
    const BuildState* build = evaluation.numbers().scope().build;
    const Sheet& sheet = evaluation.sheet();
    StartingKit kit;
    if (!sheet.classes.empty()) {
        const Entry& first = *sheet.classes.front().entry;
        addLines(kit, first, *build);
        kit.wealth = first.definition().wealth;
        kit.wealthFactor = first.definition().wealthFactor;
    }
    if (sheet.background != nullptr) addLines(kit, *sheet.background, *build);
    return kit;
}

}  // namespace sheetwright
