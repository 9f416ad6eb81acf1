#include "evaluation/carried_gear.h"

#include <algorithm>

#include "evaluation/attacks.h"
#include "evaluation/hands.h"
#include "evaluation/item_details.h"
#include "evaluation/outward_form.h"
#include "evaluation/sheet_paths.h"
#include "packs/reader.h"
#include "sheetwright/json/format_error.h"

namespace sheetwright {
namespace {

void defineCustomWeapon(Entry& entry, const std::string& name, const CustomWeapon& weapon) {
    entry.kind = Kind::Item;
    entry.id = "custom-weapon";
    entry.key = entry.id;
    entry.name = name;
    entry.tags = weapon.properties;
    entry.tags.emplace_back(tags::weapon);
    if (!entry.hasTag(tags::ranged)) entry.tags.emplace_back(tags::melee);

    std::optional<Dice> inTwoHands;
    if (entry.hasTag(tags::versatile))
        inTwoHands = Dice{.count = weapon.damage.count, .sides = weapon.damage.sides + 2};
    entry.editDetails().item = {
        .weapon = WeaponFacts{
            .damage = weapon.damage, .versatile = inTwoHands, .damageType = weapon.damageType, .range = weapon.range}};

    Effect& bonus = entry.editDefinition().effects.emplace_back();
    bonus.action =
        effect::Modify{.stats = {"attack", "damage"},
                       .role = TermRole::Bonus,
                       .amount = Expression::of(std::clamp(weapon.bonus, -largestWeaponBonus, largestWeaponBonus)),
                       .group = ""};
    bonus.when.test = Condition::Test::ThisItem;
}

bool canBeBaseOf(const Entry& magic, const Entry& item, const BuildState& build) {
    const auto& allowedBases = magic.definition().baseItem;
    return allowedBases && Scope{.build = &build}.matches(*allowedBases, item);
}

/// The powers of an item of one's own take the place of a pack's magic.
void addOwnMagic(Carried& carried, BuildState& build, ProblemLog& log) {
    const Possession& possession = *carried.possession;
    const std::string path = inventoryPath(carried);
    const std::string name = displayName(carried);
    if (carried.magic != nullptr) {
        log.report(ProblemCode::Equipment, path + "/effects", name,
                   {.cause = Cause::WrongBase, .subject = carried.magic->name}, equipmentRule);
        return;
    }
    try {
        const std::string effects = possession.effects.empty() ? "[]" : possession.effects;
        Entry& own = build.madeEntries.emplace_back(readGift(*build.catalog, name, effects));
        own.kind = Kind::MagicItem;
        own.id = "own-item";
        own.key = own.id;
        const int capacity = carried.item != nullptr ? carried.item->item().value_or(ItemFacts{}).capacity : 0;
        own.editDetails().item =
            ItemFacts{.weapon = {}, .capacity = capacity, .attunement = possession.needsAttunement};
        carried.magic = &own;
        // A weapon with numbers of its own is flagged already.
        if (!possession.effects.empty() && !possession.weapon)
            log.warn(path, name, {.cause = Cause::Gift}, equipmentRule);
    } catch (const FormatError& error) {
        log.report(ProblemCode::Equipment, path + "/effects", name, {.cause = Cause::BadGift, .subject = error.what()},
                   equipmentRule);
    }
}

Carried identifyPossession(const Possession& possession, std::size_t index, BuildState& build, ProblemLog& log) {
    Carried carried{.possession = &possession, .index = index};
    const std::string path = inventoryPath(carried);
    const auto findNamed = [&](Kind kind, const std::string& id, const char* key) -> const Entry* {
        if (id.empty()) return nullptr;
        return log.findOrReport(kind, id, path + key, equipmentRule);
    };
    // A magic item without a base may be written as the item itself.
    const bool itemIsMagic = possession.magic.empty() && build.catalog->find(Kind::Item, possession.item) == nullptr &&
                             build.catalog->find(Kind::MagicItem, possession.item) != nullptr;
    if (itemIsMagic) {
        carried.magic = findNamed(Kind::MagicItem, possession.item, "/item");
    } else {
        carried.item = findNamed(Kind::Item, possession.item, "/item");
        carried.magic = findNamed(Kind::MagicItem, possession.magic, "/magic");
    }

    if (possession.quantity < 0) {
        const std::string& name = possession.name.empty() ? possession.item : possession.name;
        log.report(ProblemCode::Equipment, path + "/quantity", name,
                   {.cause = Cause::BadQuantity, .actual = possession.quantity}, equipmentRule);
    }
    if (carried.magic != nullptr && carried.item != nullptr && !canBeBaseOf(*carried.magic, *carried.item, build)) {
        log.report(ProblemCode::Equipment, path, carried.magic->name,
                   {.cause = Cause::WrongBase, .subject = carried.item->name}, equipmentRule);
    }
    if (possession.weapon) {
        Entry& custom = build.madeEntries.emplace_back();
        defineCustomWeapon(custom, possession.name, *possession.weapon);
        carried.item = &custom;
        log.warn(path, possession.name, {.cause = Cause::Gift}, equipmentRule);
    } else if (itemIsMagic && carried.magic != nullptr && needsBaseItem(*carried.magic)) {
        log.warn(path, carried.magic->name, {.cause = Cause::NoBase}, equipmentRule);
    }
    if (!possession.effects.empty() || possession.needsAttunement) addOwnMagic(carried, build, log);
    return carried;
}

/// Follows an item outwards through its containers, any of which may be stored or make it weightless.
void placeInContainers(Carried& carried, const std::vector<Carried>& gear, ProblemLog& log) {
    // Containers that hold one another in a circle stop here.
    constexpr int deepestNesting = 10;
    carried.stored = carried.possession->stored;
    const Possession* inner = carried.possession;
    for (int depth = 0; !inner->inside.empty(); ++depth) {
        const auto outer =
            std::ranges::find_if(gear, [&](const Carried& other) { return other.possession->id == inner->inside; });
        const bool isMissing = outer == gear.end();
        // A container that is missing further out is the problem of the item directly inside it.
        if (depth == deepestNesting || (isMissing && depth == 0)) {
            log.report(ProblemCode::Equipment, inventoryPath(carried) + "/inside", displayName(carried),
                       {.cause = Cause::NoContainer, .subject = carried.possession->inside}, equipmentRule);
        }
        if (isMissing || depth == deepestNesting) break;
        if (depth == 0) carried.container = &*outer;
        if (outer->possession->stored) carried.stored = true;
        if (outer->magic != nullptr && outer->magic->hasTag(tags::weightlessInside)) carried.weighs = false;
        inner = outer->possession;
    }
    if (carried.stored) carried.weighs = false;
}

bool isReadyForUse(const Carried& carried, ProblemLog& log) {
    const Possession& possession = *carried.possession;
    if (carried.item == nullptr && carried.magic == nullptr) return false;
    if (!possession.equipped || possession.quantity <= 0 || carried.stored) return false;
    // Ammunition is shot straight from its quiver.
    if (carried.container == nullptr || ItemUse::of(carried).hasTag(tags::shot)) return true;
    log.warn(inventoryPath(carried), displayName(carried),
             {.cause = Cause::PackedAway, .subject = displayName(*carried.container)}, equipmentRule);
    return false;
}

}  // namespace

void resolveCarriedGear(BuildState& build, ProblemLog& log) {
    const std::vector<Possession>& inventory = build.character->inventory;
    for (std::size_t index = 0; index < inventory.size(); ++index) {
        const Possession* known = &inventory[index];
        if (known->unidentified) known = &build.outwardForms.emplace_back(outwardFormOf(*known, *build.catalog));
        build.gear.push_back(identifyPossession(*known, index, build, log));
    }

    for (Carried& carried : build.gear) {
        placeInContainers(carried, build.gear, log);
        carried.inUse = isReadyForUse(carried, log);
    }
    fillHands(build, log);
}

}  // namespace sheetwright
