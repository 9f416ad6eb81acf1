#include "sheetwright/gear/places.h"

#include <algorithm>
#include <cmath>

#include "evaluation/numbers.h"
#include "gear/belongings.h"
#include "sheetwright/evaluation/vitals.h"

namespace sheetwright {
namespace {

const Problem* firstAbout(const std::vector<Problem>& problems, std::size_t index) {
    const std::string path = "/inventory/" + std::to_string(index);
    const auto found = std::ranges::find_if(problems, [&](const Problem& problem) {
        return problem.reason.cause != Cause::Gift && (problem.path == path || problem.path.starts_with(path + "/"));
    });
    return found == problems.end() ? nullptr : &*found;
}

const AttackLine* attackWith(const Sheet& sheet, const ItemLine& line) {
    const auto found = std::ranges::find_if(sheet.attacks, [&](const AttackLine& attack) {
        return attack.source == line.item && attack.name == line.name;
    });
    return found == sheet.attacks.end() ? nullptr : &*found;
}

GearRow gearRowOf(const Evaluation& character, std::size_t index, const std::string& id) {
    const Sheet& sheet = character.sheet();
    const ItemLine& line = sheet.items[index];
    const Possession& possession = character.character().inventory[index];
    const bool isUsedUp = (line.item != nullptr && line.item->hasTag(tags::shot)) ||
                          (line.magic != nullptr && line.magic->hasTag(tags::consumable));
    GearRow row{.index = index,
                .id = id,
                .wearing = wearingOf(line.item, line.magic),
                .canAttune = mayBeAttuned(possession, line),
                .canUnpack = canBeUnpacked(possession, line),
                .isCounted = isUsedUp || possession.quantity != 1,
                .attack = possession.equipped ? attackWith(sheet, line) : nullptr,
                .problem = firstAbout(sheet.problems, index),
                .warning = firstAbout(sheet.warnings, index)};
    if (row.wearing == Wearing::Nothing && (possession.equipped || possession.unidentified))
        row.wearing = Wearing::Worn;
    const auto charges = std::ranges::find(sheet.resources, std::optional(index), &ResourceLine::possession);
    if (charges != sheet.resources.end() && !charges->unlimited) {
        row.charges = &*charges;
        row.chargesLeft = usesLeft(character, *charges);
    }
    return row;
}

}  // namespace

Wearing wearingOf(const Entry* item, const Entry* magic) {
    const Entry* shape = item != nullptr ? item : magic;
    if (shape == nullptr) return Wearing::Nothing;
    if (shape->hasTag(tags::weapon) || shape->hasTag(tags::held)) return Wearing::Wielded;
    if (shape->hasTag(tags::armor)) return Wearing::Worn;
    // A potion works when it is drunk, but magic arrows only while they are the ones that are shot.
    const bool isADose = item == nullptr && shape->hasTag(tags::consumable);
    const bool works = magic != nullptr || !shape->definition().effects.empty();
    return works && !isADose ? Wearing::Worn : Wearing::Nothing;
}

GearView gearViewOf(const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    const std::vector<Carried>& gear = character.numbers().scope().build->gear;
    const std::vector<std::string> ids = inventoryIds(character.character());
    GearPlace inUse{.type = GearPlace::Type::InUse};
    GearPlace loose{.type = GearPlace::Type::Loose};
    GearPlace stored{.type = GearPlace::Type::Stored, .carried = false};
    std::map<std::size_t, GearPlace> containers;
    for (const Carried& carried : gear) {
        if (capacityOf(sheet.items[carried.index]) > 0) containers[carried.index];
        // A file may have put something into a thing that holds nothing.
        if (carried.container != nullptr) containers[carried.container->index];
    }

    double itemPounds = 0;
    for (const Carried& carried : gear) {
        const ItemLine& line = sheet.items[carried.index];
        if (line.carried) itemPounds += line.pounds;
        GearPlace* place = carried.possession->equipped ? &inUse : &loose;
        if (carried.stored) place = &stored;
        if (carried.container != nullptr) place = &containers.at(carried.container->index);
        const GearRow row = gearRowOf(character, carried.index, ids[carried.index]);
        const auto own = containers.find(carried.index);
        if (own == containers.end() || carried.container != nullptr) place->pounds += line.pounds;
        if (own == containers.end()) {
            place->rows.push_back(row);
            continue;
        }
        GearPlace& within = own->second;
        within.type = GearPlace::Type::Container;
        within.container = row;
        within.capacity = capacityOf(line) * std::clamp(carried.possession->quantity, 1, 100);
        within.carried = !carried.stored;
        within.canBeDropped =
            carried.container == nullptr && (line.item == nullptr || !line.item->hasTag(tags::transport));
    }

    constexpr double hundredths = 100;
    GearView view;
    for (const auto& [coin, count] : character.character().purse) view.coins += std::max(0, count);
    view.coinPounds = std::max(0.0, std::round((sheet.carriedPounds - itemPounds) * hundredths) / hundredths);
    loose.pounds += view.coinPounds;
    view.places.push_back(std::move(inUse));
    view.places.push_back(std::move(loose));
    for (auto& [index, place] : containers) view.places.push_back(std::move(place));
    view.places.push_back(std::move(stored));
    return view;
}

std::optional<Command> moveTo(const Evaluation& character, const GearRow& row, const GearPlace& place) {
    const Possession& possession = character.character().inventory.at(row.index);
    if (place.container) {
        const std::string& target = place.container->id;
        const auto open = possessionViewOf(character, row.index).containers;
        const bool fits = std::ranges::count(open, target, &PossessionView::Container::possession) > 0;
        if (!fits || possession.inside == target) return std::nullopt;
        return MoveItem{row.id, target};
    }
    if (place.type == GearPlace::Type::Stored) {
        if (possession.stored && possession.inside.empty()) return std::nullopt;
        return MoveItem{.possession = row.id, .stored = true};
    }
    const bool isAtHand = !possession.stored && possession.inside.empty();
    if (place.type == GearPlace::Type::InUse) {
        if (row.wearing == Wearing::Nothing || (isAtHand && possession.equipped)) return std::nullopt;
        return Equip{row.id, true};
    }
    if (!isAtHand) return MoveItem{row.id};
    if (possession.equipped) return Equip{row.id, false};
    return std::nullopt;
}

std::vector<std::pair<std::string, int>> contentsOf(const Entry& item) {
    std::vector<std::pair<std::string, int>> contents;
    for (const KitPart& part : item.definition().contents)
        contents.emplace_back(part.name.empty() && part.item != nullptr ? part.item->name : part.name, part.quantity);
    return contents;
}

}  // namespace sheetwright
