#include "play/defences.h"

#include <set>

#include "character/tally.h"
#include "json/spelling.h"
#include "play/fitness.h"
#include "sheetwright/packs/damage_types.h"

namespace sheetwright {
namespace {

bool isFromAWeapon(const TakeDamage& blow) {
    if (blow.source != DamageSource::Unstated)
        return blow.source == DamageSource::RangedWeapon || blow.source == DamageSource::SilveredWeapon;
    return std::ranges::count(weaponDamageTypeIds, blow.type) > 0;
}

bool hasDamageTrait(const TakeDamage& blow, DamageTrait trait) {
    switch (trait) {
        case DamageTrait::Nonmagical: return !blow.magical && blow.source != DamageSource::Spell;
        case DamageTrait::Unsilvered: return blow.source != DamageSource::SilveredWeapon;
        case DamageTrait::Weapon: return isFromAWeapon(blow);
        case DamageTrait::RangedWeapon: return blow.source == DamageSource::RangedWeapon;
        case DamageTrait::Spell: return blow.source == DamageSource::Spell;
        case DamageTrait::Trap: return blow.source == DamageSource::Trap;
        case DamageTrait::Fall: return blow.source == DamageSource::Fall;
        case DamageTrait::Creature: return blow.source != DamageSource::Trap && blow.source != DamageSource::Fall;
    }
    return false;
}

}  // namespace

bool covers(const DamageFilter& filter, const TakeDamage& blow) {
    if (!filter.types.empty() && std::ranges::count(filter.types, blow.type) == 0) return false;
    if (std::ranges::count(filter.except, blow.type) > 0) return false;
    return std::ranges::all_of(filter.traits, [&](DamageTrait trait) { return hasDamageTrait(blow, trait); });
}

int damageAfterDefences(const Evaluation& character, const TakeDamage& blow) {
    using Sort = effect::Defence::Sort;
    std::int64_t damage = blow.amount;
    std::set<Sort> sorts;
    forEachInForce<effect::Defence>(character, [&](const effect::Defence& defence, const Scope& scope) {
        if (!covers(defence.against, blow)) return;
        sorts.insert(defence.sort);
        damage -= scope.value(defence.reduction);
    });
    if (blow.amount <= 0 || damage <= 0 || sorts.contains(Sort::Immunity)) return 0;
    if (sorts.contains(Sort::Resistance)) damage /= 2;
    if (sorts.contains(Sort::Vulnerability)) damage *= 2;
    return bounded(damage);
}

std::optional<Reason> refusalOfDamageType(const Evaluation& character, const std::string& type) {
    std::set<std::string_view> known(damageTypeIds.begin(), damageTypeIds.end());
    // A pack may bring a type of its own.
    character.numbers().scope().build->forEach<effect::Defence>([&](const effect::Defence& defence, const LiveEffect&) {
        known.insert(defence.against.types.begin(), defence.against.types.end());
    });
    if (type.empty() || known.contains(type)) return std::nullopt;
    NearestWord nearest(type);
    for (const std::string_view word : known) nearest.consider(word);
    return concerning(type, {.cause = Cause::UnknownDamageType, .subject = nearest.best()});
}

}  // namespace sheetwright
