#include <algorithm>

#include "evaluation/attacks.h"
#include "evaluation/level_replay.h"

namespace sheetwright {
namespace {

constexpr const char* equipmentRule = "Equipment";
constexpr const char* attunementRule = "Attunement";

std::string pathTo(const Carried& carried) { return "/inventory/" + std::to_string(carried.index); }

int handsTaken(const Carried& carried) {
    if (!carried.held || carried.possession->hand == Hand::Unstated) return 0;
    return carried.possession->hand == Hand::Both ? 2 : 1;
}

}  // namespace

Carried LevelReplay::resolve(const Possession& possession, std::size_t index) {
    Carried carried{.possession = &possession, .index = index};
    const std::string path = pathTo(carried);
    const Catalog& catalog = *m_build->catalog;
    const bool standsAlone = possession.magic.empty() && catalog.find(Kind::Item, possession.item) == nullptr &&
                             catalog.find(Kind::MagicItem, possession.item) != nullptr;
    const bool cutBefore = m_branchCut;
    carried.item = standsAlone ? nullptr : named(Kind::Item, possession.item, path + "/item", equipmentRule);
    carried.magic = named(Kind::MagicItem, standsAlone ? possession.item : possession.magic,
                          path + (standsAlone ? "/item" : "/magic"), equipmentRule);
    m_branchCut = cutBefore;
    if (possession.quantity < 0) {
        report(ProblemCode::Equipment, path + "/quantity", possession.name.empty() ? possession.item : possession.name,
               {.cause = Cause::BadQuantity, .actual = possession.quantity}, equipmentRule);
    }
    if (carried.magic != nullptr && carried.item != nullptr &&
        !(carried.magic->definition().baseItem &&
          Scope{.build = m_build}.matches(*carried.magic->definition().baseItem, *carried.item))) {
        report(ProblemCode::Equipment, path, carried.magic->name,
               {.cause = Cause::WrongBase, .subject = carried.item->name}, equipmentRule);
    }
    if (standsAlone && carried.magic != nullptr && carried.magic->definition().baseItem && !possession.weapon &&
        (carried.magic->hasTag(tags::magicWeapon) || carried.magic->hasTag(tags::magicArmor)))
        warn(path, carried.magic->name, {.cause = Cause::NoBase}, equipmentRule);
    carried.item = customised(possession, carried.item, path);
    return carried;
}

const Entry* LevelReplay::customised(const Possession& possession, const Entry* item, const std::string& path) {
    if (!possession.weapon) return item;
    constexpr int wildest = 100;
    const CustomWeapon& weapon = *possession.weapon;
    Entry& made = m_build->madeEntries.emplace_back();
    made.kind = Kind::Item;
    made.id = made.key = "custom-weapon";
    made.name = possession.name;
    made.tags = weapon.properties;
    made.tags.emplace_back(tags::weapon);
    if (!made.hasTag(tags::ranged)) made.tags.emplace_back(tags::melee);
    const Dice inTwoHands{.count = weapon.damage.count, .sides = weapon.damage.sides + 2};
    made.editDetails().item = {
        .weapon = WeaponFacts{.damage = weapon.damage,
                              .versatile = made.hasTag(tags::versatile) ? std::optional(inTwoHands) : std::nullopt,
                              .damageType = weapon.damageType,
                              .range = weapon.range}};
    Effect& bonus = made.editDefinition().effects.emplace_back();
    bonus.action = effect::Modify{.stats = {"attack", "damage"},
                                  .role = TermRole::Bonus,
                                  .amount = Expression::of(std::clamp(weapon.bonus, -wildest, wildest)),
                                  .group = ""};
    bonus.when.test = Condition::Test::ThisItem;
    warn(path, possession.name, {.cause = Cause::Gift}, equipmentRule);
    return &made;
}

/// Follows an item out through its containers, then settles whether it is in use.
void LevelReplay::stow(Carried& carried, bool handsStated) {
    const Possession& possession = *carried.possession;
    const auto& gear = m_build->gear;
    constexpr int deepest = 10;
    carried.stored = possession.stored;
    int depth = 0;
    for (const Possession* inner = &possession; !inner->inside.empty(); ++depth) {
        const auto outer =
            std::ranges::find(gear, inner->inside, [](const Carried& other) { return other.possession->id; });
        if (outer == gear.end() || depth == deepest) {
            if (depth == 0 || depth == deepest) {
                report(ProblemCode::Equipment, pathTo(carried) + "/inside", displayName(carried),
                       {.cause = Cause::NoContainer, .subject = possession.inside}, equipmentRule);
            }
            break;
        }
        if (depth == 0) carried.container = &*outer;
        carried.stored = carried.stored || outer->possession->stored;
        carried.weighs = carried.weighs && (outer->magic == nullptr || !outer->magic->hasTag(tags::weightlessInside));
        inner = outer->possession;
    }
    carried.weighs = carried.weighs && !carried.stored;
    if (carried.item == nullptr && carried.magic == nullptr) return;

    const bool worksInHand = ItemUse::of(carried).hasTag(tags::held);
    const bool present = possession.equipped && possession.quantity > 0 && !carried.stored;
    carried.held = present && (handsStated ? possession.hand != Hand::Unstated : worksInHand);
    carried.inUse = present && (carried.held || !worksInHand || ItemUse::of(carried).hasTag(tags::weapon));
}

void LevelReplay::takeGear() {
    for (const Possession& possession : m_character->inventory)
        m_build->gear.push_back(resolve(possession, m_build->gear.size()));
    const bool handsStated =
        std::ranges::any_of(m_character->inventory, [](const Possession& any) { return any.hand != Hand::Unstated; });
    for (Carried& carried : m_build->gear) stow(carried, handsStated);
    // Requirements are judged before any item has had its effect.
    const bool waived = std::ranges::any_of(m_build->grants, [](const Grant& grant) {
        return grant.active && grant.entry->hasTag(tags::ignoresAttunementRequirements);
    });
    for (const Carried& carried : m_build->gear) {
        const Scope scope{.build = m_build};
        if (carried.magic != nullptr && carried.possession->attuned && !waived &&
            !scope.holds(carried.magic->definition().prerequisite)) {
            report(ProblemCode::Equipment, pathTo(carried), carried.magic->name,
                   scope.explain(carried.magic->definition().prerequisite), attunementRule);
        }
    }
    for (const Carried& carried : m_build->gear) useGear(carried);

    std::vector<std::pair<const Entry*, const Grant*>> earned;
    m_build->forEach<effect::Proficiency>([&](const effect::Proficiency& proficiency, const LiveEffect& live) {
        if (!scopeOf(*live.grant).applies(live)) return;
        for (const Entry* entry : proficiency.entries) earned.emplace_back(entry, live.grant);
    });
    for (const auto& [entry, source] : earned) record(*entry, Role::Proficient, source);
    m_build->forEach<effect::ExpertiseIn>([&](const effect::ExpertiseIn& expertise, const LiveEffect& live) {
        const Scope scope = scopeOf(*live.grant);
        for (const Entry* entry : m_build->catalog->all(Kind::Proficiency)) {
            if (scope.applies(live) && scope.matches(expertise.filter, *entry) &&
                m_build->training(*entry) == Training::Proficient) {
                record(*entry, Role::Expert, live.grant);
            }
        }
    });
}

void LevelReplay::useGear(const Carried& carried) {
    m_place = {.path = pathTo(carried) + "/choices", .picks = &carried.possession->choices, .level = 0};
    for (const Entry* entry : {carried.item, carried.magic}) {
        if (entry == nullptr) continue;
        const bool works = carried.inUse && (!entry->needsAttunement() || carried.possession->attuned);
        if (!works && entry->definition().choices.empty() && !carried.inUse) continue;
        // A scroll in a pack still has its spell, so choices are settled first and the item put to rest after.
        Grant& grant = record(*entry, Role::Holding, nullptr);
        grant.possession = carried.index;
        activate(grant);
        resolvePending();
        if (works) continue;
        m_build->switchOff(grant);
        Grant& dormant = record(*entry, Role::SourceOnly, nullptr);
        dormant.possession = carried.index;
        for (const Effect& effect : entry->definition().effects) {
            if (effect.unattuned && carried.inUse) apply(effect, dormant);
        }
    }
}

void LevelReplay::checkContainers(Numbers& numbers) {
    std::map<const Carried*, double> loads;
    for (const Carried& carried : m_build->gear) {
        if (carried.container != nullptr) loads[carried.container] += numbers.pounds(carried);
    }
    for (const auto& [container, load] : loads) {
        const Entry* entry = container->magic != nullptr ? container->magic : container->item;
        const int capacity = entry != nullptr && entry->item() ? entry->item()->capacity : 0;
        if (capacity > 0 && load > capacity * static_cast<double>(container->possession->quantity)) {
            warn(pathTo(*container), displayName(*container), {.cause = Cause::Overfull, .needed = capacity},
                 equipmentRule);
        }
    }
}

void LevelReplay::checkGear(Numbers& numbers) {
    std::map<std::string_view, const Carried*> worn;
    int attuned = 0;
    int infused = 0;
    int hands = 0;
    checkContainers(numbers);
    for (const Carried& carried : m_build->gear) {
        const auto refuse = [&](Reason reason, const std::string& rule) {
            report(ProblemCode::Equipment, pathTo(carried), displayName(carried), std::move(reason), rule);
        };
        if (carried.magic != nullptr && carried.magic->needsAttunement() && carried.possession->attuned &&
            ++attuned > numbers.total(stats::attunementSlots)) {
            refuse({.cause = Cause::TooManyAttuned, .needed = numbers.total(stats::attunementSlots)}, attunementRule);
        }
        if (carried.possession->infused && ++infused > numbers.total(stats::infusedItems)) {
            refuse({.cause = Cause::TooManyInfused, .needed = numbers.total(stats::infusedItems)}, "Infuse Item");
        }
        if (!carried.inUse) continue;
        hands += handsTaken(carried);
        if (handsTaken(carried) > 0 && hands > 2) refuse({.cause = Cause::NoFreeHand}, equipmentRule);
        const ItemUse use = ItemUse::of(carried);
        for (const std::string& tag : use.entry->tags) {
            if (tag.starts_with("worn-") && !worn.emplace(tag, &carried).second) {
                refuse({.cause = Cause::AlreadyWearing, .subject = displayName(*worn[tag])}, equipmentRule);
            }
        }
        Scope scope = numbers.scope();
        scope.item = &use;
        m_build->forEach<effect::Forbid>([&](const effect::Forbid& forbid, const LiveEffect& live) {
            if (scope.applies(live)) refuse({.subject = forbid.text}, live.grant->entry->name);
        });
    }
}

}  // namespace sheetwright
