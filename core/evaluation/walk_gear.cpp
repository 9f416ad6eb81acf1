#include <algorithm>

#include "evaluation/attacks.h"
#include "evaluation/walk.h"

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

Carried Walk::resolve(const Possession& possession, std::size_t index) {
    Carried carried{.possession = &possession, .index = index};
    const std::string path = pathTo(carried);
    const Catalog& catalog = *m_progress->catalog;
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
        !(carried.magic->baseItem && Scope{.progress = m_progress}.matches(*carried.magic->baseItem, *carried.item))) {
        report(ProblemCode::Equipment, path, carried.magic->name,
               {.cause = Cause::WrongBase, .subject = carried.item->name}, equipmentRule);
    }
    if (standsAlone && carried.magic != nullptr && carried.magic->baseItem && !possession.weapon &&
        (carried.magic->hasTag("magic-weapon") || carried.magic->hasTag("magic-armor")))
        warn(path, carried.magic->name, {.cause = Cause::NoBase}, equipmentRule);
    carried.item = customised(possession, carried.item, path);
    return carried;
}

const Definition* Walk::customised(const Possession& possession, const Definition* item, const std::string& path) {
    if (!possession.weapon) return item;
    constexpr int wildest = 100;
    const CustomWeapon& weapon = *possession.weapon;
    Definition& made = m_progress->madeEntries.emplace_back();
    made.kind = Kind::Item;
    made.id = made.key = "custom-weapon";
    made.name = possession.name;
    made.tags = weapon.properties;
    made.tags.emplace_back("weapon");
    if (!made.hasTag("ranged")) made.tags.emplace_back("melee");
    const Dice inTwoHands{.count = weapon.damage.count, .sides = weapon.damage.sides + 2};
    made.item = {.weapon = WeaponFacts{.damage = weapon.damage,
                                       .versatile = made.hasTag("versatile") ? std::optional(inTwoHands) : std::nullopt,
                                       .damageType = weapon.damageType,
                                       .range = weapon.range}};
    Effect& bonus = made.effects.emplace_back();
    bonus.action = effect::Modify{.stats = {"attack", "damage"},
                                  .role = TermRole::Bonus,
                                  .amount = Expression::of(std::clamp(weapon.bonus, -wildest, wildest)),
                                  .group = ""};
    bonus.when.test = Condition::Test::ThisItem;
    warn(path, possession.name, {.cause = Cause::Gift}, equipmentRule);
    return &made;
}

/// Follows an item out through its containers, then settles whether it is in use.
void Walk::stow(Carried& carried, bool handsStated) {
    const Possession& possession = *carried.possession;
    const auto& gear = m_progress->gear;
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
        carried.weighs = carried.weighs && (outer->magic == nullptr || !outer->magic->hasTag("weightless-inside"));
        inner = outer->possession;
    }
    carried.weighs = carried.weighs && !carried.stored;
    if (carried.item == nullptr && carried.magic == nullptr) return;

    const bool worksInHand = ItemUse::of(carried).hasTag("held");
    const bool present = possession.equipped && possession.quantity > 0 && !carried.stored;
    carried.held = present && (handsStated ? possession.hand != Hand::Unstated : worksInHand);
    carried.inUse = present && (carried.held || !worksInHand || ItemUse::of(carried).hasTag("weapon"));
}

void Walk::takeGear() {
    for (const Possession& possession : m_character->inventory)
        m_progress->gear.push_back(resolve(possession, m_progress->gear.size()));
    const bool handsStated =
        std::ranges::any_of(m_character->inventory, [](const Possession& any) { return any.hand != Hand::Unstated; });
    for (Carried& carried : m_progress->gear) stow(carried, handsStated);
    // Requirements are judged before any item has had its effect.
    const bool waived = std::ranges::any_of(m_progress->grants, [](const Grant& grant) {
        return grant.active && grant.entry->hasTag("ignores-attunement-requirements");
    });
    for (const Carried& carried : m_progress->gear) {
        const Scope scope{.progress = m_progress};
        if (carried.magic != nullptr && carried.possession->attuned && !waived &&
            !scope.holds(carried.magic->prerequisite)) {
            report(ProblemCode::Equipment, pathTo(carried), carried.magic->name,
                   scope.explain(carried.magic->prerequisite), attunementRule);
        }
    }
    for (const Carried& carried : m_progress->gear) useGear(carried);

    std::vector<std::pair<const Definition*, const Grant*>> earned;
    m_progress->forEach<effect::Proficiency>([&](const effect::Proficiency& proficiency, const LiveEffect& live) {
        if (!scopeOf(*live.grant).applies(live)) return;
        for (const Definition* entry : proficiency.entries) earned.emplace_back(entry, live.grant);
    });
    for (const auto& [entry, source] : earned) record(*entry, Role::Proficient, source);
    m_progress->forEach<effect::ExpertiseIn>([&](const effect::ExpertiseIn& expertise, const LiveEffect& live) {
        const Scope scope = scopeOf(*live.grant);
        for (const Definition* entry : m_progress->catalog->all(Kind::Proficiency)) {
            if (scope.applies(live) && scope.matches(expertise.filter, *entry) &&
                m_progress->training(*entry) == Training::Proficient) {
                record(*entry, Role::Expert, live.grant);
            }
        }
    });
}

void Walk::useGear(const Carried& carried) {
    m_place = {.path = pathTo(carried) + "/choices", .picks = &carried.possession->choices, .level = 0};
    for (const Definition* entry : {carried.item, carried.magic}) {
        if (entry == nullptr) continue;
        const bool works = carried.inUse && (!entry->needsAttunement() || carried.possession->attuned);
        if (!works && entry->choices.empty() && !carried.inUse) continue;
        // A scroll in a pack still has its spell, so choices are settled first and the item put to rest after.
        Grant& grant = record(*entry, Role::Holding, nullptr);
        grant.possession = carried.index;
        activate(grant);
        drain();
        if (works) continue;
        m_progress->switchOff(grant);
        Grant& dormant = record(*entry, Role::Echo, nullptr);
        dormant.possession = carried.index;
        for (const Effect& effect : entry->effects) {
            if (effect.unattuned && carried.inUse) apply(effect, dormant);
        }
    }
}

void Walk::checkContainers(Numbers& numbers) {
    std::map<const Carried*, double> loads;
    for (const Carried& carried : m_progress->gear) {
        if (carried.container != nullptr) loads[carried.container] += numbers.pounds(carried);
    }
    for (const auto& [container, load] : loads) {
        const Definition* entry = container->magic != nullptr ? container->magic : container->item;
        const int capacity = entry != nullptr && entry->item ? entry->item->capacity : 0;
        if (capacity > 0 && load > capacity * static_cast<double>(container->possession->quantity)) {
            warn(pathTo(*container), displayName(*container), {.cause = Cause::Overfull, .needed = capacity},
                 equipmentRule);
        }
    }
}

void Walk::checkGear(Numbers& numbers) {
    std::map<std::string_view, const Carried*> worn;
    int attuned = 0;
    int infused = 0;
    int hands = 0;
    checkContainers(numbers);
    for (const Carried& carried : m_progress->gear) {
        const auto refuse = [&](Reason reason, const std::string& rule) {
            report(ProblemCode::Equipment, pathTo(carried), displayName(carried), std::move(reason), rule);
        };
        if (carried.magic != nullptr && carried.magic->needsAttunement() && carried.possession->attuned &&
            ++attuned > numbers.total("attunement_slots")) {
            refuse({.cause = Cause::TooManyAttuned, .needed = numbers.total("attunement_slots")}, attunementRule);
        }
        if (carried.possession->infused && ++infused > numbers.total("infused_items")) {
            refuse({.cause = Cause::TooManyInfused, .needed = numbers.total("infused_items")}, "Infuse Item");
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
        m_progress->forEach<effect::Forbid>([&](const effect::Forbid& forbid, const LiveEffect& live) {
            if (scope.applies(live)) refuse({.subject = forbid.text}, live.grant->entry->name);
        });
    }
}

}  // namespace sheetwright
