#include "sheetwright/gear/starting_equipment.h"

#include <algorithm>

#include "evaluation/level_replay.h"

namespace sheetwright {
namespace {

bool forbidden(const Entry& item, const BuildState& build) {
    const ItemUse use{.entry = &item};
    bool found = false;
    build.forEach<effect::Forbid>([&](const effect::Forbid&, const LiveEffect& live) {
        found = found || Scope{.build = &build, .item = &use}.applies(live);
    });
    return found;
}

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
            if (!entry->hidden && Scope{.build = &build}.matches(filter, *entry) && !forbidden(*entry, build))
                item.candidates.push_back(entry);
        }
        // "Two martial weapons" may be two different ones.
        item.quantity = 1;
        items.insert(items.end(), static_cast<std::size_t>(std::clamp(part.quantity, 0, 10)), item);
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

/// Armor stays on only if it helps; a weapon, if it is allowed.
void equipWhatSuits(const Rulebook& rulebook, Character& character, std::size_t firstNew) {
    Evaluation before(rulebook, character);
    for (std::size_t index = firstNew; index < character.inventory.size(); ++index) {
        const Entry* item = before.sheet().items[index].item;
        if (item == nullptr || !(item->hasTag(tags::weapon) || item->hasTag(tags::armor))) continue;
        character.inventory[index].equipped = true;
        const Evaluation after(rulebook, character);
        const Sheet& with = after.sheet();
        const Sheet& without = before.sheet();
        if (with.problems.size() > without.problems.size() ||
            with.stat(stats::armorClass) < without.stat(stats::armorClass)) {
            character.inventory[index].equipped = false;
        } else {
            before = after;
        }
    }
}

}  // namespace

StartingKit startingKit(const Evaluation& evaluation) {
    const auto build = LevelReplay::run(evaluation.rulebook().catalog(), evaluation.character());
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

std::vector<Possession> possessionsOf(const KitLine& line, std::size_t alternative,
                                      const std::vector<std::size_t>& picks) {
    std::vector<Possession> gear;
    for (const KitItem& item : line.alternatives.at(alternative)) {
        const std::size_t pick = gear.size() < picks.size() ? picks[gear.size()] : 0;
        Possession& possession = gear.emplace_back();
        possession.item = item.candidates.empty() ? "" : item.candidates.at(pick)->id;
        possession.name = item.name;
        possession.quantity = item.quantity;
        possession.source = line.source;
        possession.stored = !item.candidates.empty() && item.candidates.at(pick)->hasTag(tags::transport);
    }
    return gear;
}

Character withStartingGear(const Rulebook& rulebook, Character character, std::vector<Possession> gear, int gold) {
    std::erase_if(character.inventory, [](const Possession& possession) { return !possession.source.empty(); });
    const std::size_t firstNew = character.inventory.size();
    for (Possession& possession : gear) {
        const auto twin = std::find_if(
            character.inventory.begin() + static_cast<std::ptrdiff_t>(firstNew), character.inventory.end(),
            [&](const Possession& other) { return other.item == possession.item && other.name == possession.name; });
        if (twin != character.inventory.end()) {
            twin->quantity += possession.quantity;
        } else {
            addPossession(character, std::move(possession));
        }
    }
    for (Possession& possession : character.inventory) {
        const bool containerLeft =
            std::ranges::find(character.inventory, possession.inside, &Possession::id) != character.inventory.end();
        if (!containerLeft) possession.inside.clear();
    }
    int& purseGold = character.purse["gp"];
    purseGold = std::max(0, purseGold - character.startingGold) + gold;
    character.startingGold = gold;
    if (purseGold == 0) character.purse.erase("gp");
    equipWhatSuits(rulebook, character, firstNew);
    return character;
}

}  // namespace sheetwright
