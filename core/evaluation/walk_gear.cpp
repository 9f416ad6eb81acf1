#include <algorithm>

#include "evaluation/numbers.h"
#include "evaluation/walk.h"

namespace sheetwright {
namespace {

constexpr const char* equipmentRule = "Equipment";
constexpr const char* attunementRule = "Attunement";

std::string pathTo(const Carried& carried) { return "/inventory/" + std::to_string(carried.index); }

const std::string& nameOf(const Carried& carried) {
    return (carried.magic != nullptr ? carried.magic : carried.item)->name;
}

int handsTaken(const Carried& carried) {
    if (!carried.held || carried.possession->hand == Hand::Unstated) return 0;
    return carried.possession->hand == Hand::Both ? 2 : 1;
}

}  // namespace

Carried Walk::resolve(const Possession& possession, std::size_t index) {
    Carried carried{.possession = &possession, .index = index};
    const std::string path = pathTo(carried);
    const bool standsAlone =
        possession.magic.empty() && m_progress->catalog->find(Kind::Item, possession.item) == nullptr;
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
    if (carried.item == nullptr && carried.magic == nullptr) return carried;

    const bool handsStated =
        std::ranges::any_of(m_character->inventory, [](const Possession& any) { return any.hand != Hand::Unstated; });
    const bool worksInHand = ItemUse::of(carried).hasTag("held");
    const bool present = possession.equipped && possession.quantity > 0;
    carried.held = present && (handsStated ? possession.hand != Hand::Unstated : worksInHand);
    carried.inUse = present && (carried.held || !worksInHand || ItemUse::of(carried).hasTag("weapon"));
    return carried;
}

void Walk::takeGear() {
    for (const Possession& possession : m_character->inventory)
        m_progress->gear.push_back(resolve(possession, m_progress->gear.size()));
    // Requirements are judged before any item has had its effect.
    for (const Carried& carried : m_progress->gear) {
        const Scope scope{.progress = m_progress};
        if (carried.magic != nullptr && carried.possession->attuned && !scope.holds(carried.magic->prerequisite)) {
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
}

void Walk::useGear(const Carried& carried) {
    if (!carried.inUse) return;
    m_place = {.path = pathTo(carried) + "/choices", .picks = &carried.possession->choices, .level = 0};
    for (const Definition* entry : {carried.item, carried.magic}) {
        if (entry == nullptr) continue;
        const bool dormant = entry->attunement && !carried.possession->attuned;
        Grant& grant = record(*entry, dormant ? Role::Echo : Role::Holding, nullptr);
        grant.possession = carried.index;
        if (!dormant) activate(grant);
        for (const Effect& effect : entry->effects) {
            if (dormant && effect.unattuned) apply(effect, grant);
        }
    }
    drain();
}

void Walk::checkGear() {
    Numbers numbers(*m_progress);
    std::map<std::string_view, const Carried*> worn;
    int attuned = 0;
    int hands = 0;
    for (const Carried& carried : m_progress->gear) {
        const auto refuse = [&](Reason reason, const std::string& rule) {
            report(ProblemCode::Equipment, pathTo(carried), nameOf(carried), std::move(reason), rule);
        };
        if (carried.magic != nullptr && carried.magic->attunement && carried.possession->attuned &&
            ++attuned > numbers.total("attunement_slots")) {
            refuse({.cause = Cause::TooManyAttuned, .needed = numbers.total("attunement_slots")}, attunementRule);
        }
        if (!carried.inUse) continue;
        hands += handsTaken(carried);
        if (handsTaken(carried) > 0 && hands > 2) refuse({.cause = Cause::NoFreeHand}, equipmentRule);
        const ItemUse use = ItemUse::of(carried);
        for (const std::string& tag : use.entry->tags) {
            if (tag.starts_with("worn-") && !worn.emplace(tag, &carried).second) {
                refuse({.cause = Cause::AlreadyWearing, .subject = nameOf(*worn[tag])}, equipmentRule);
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
