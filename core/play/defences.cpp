#include "play/defences.h"

#include <set>

#include "character/tally.h"
#include "json/spelling.h"
#include "play/bodies.h"
#include "play/fitness.h"
#include "sheetwright/packs/damage_types.h"

namespace sheetwright {
namespace {

bool isFromAWeapon(const TakeDamage& blow) {
    if (blow.source != DamageSource::Unstated)
        return blow.source == DamageSource::RangedWeapon || blow.source == DamageSource::SilveredWeapon ||
               blow.source == DamageSource::AdamantineWeapon;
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

/// The defences that bear on one blow.
class DefenceTally {
public:
    explicit DefenceTally(const TakeDamage& blow) : m_blow(&blow) {}

    void add(const effect::Defence& defence, int reduction, const Entry& source) {
        if (m_blow->irreducible || !covers(defence.against, *m_blow)) return;
        m_sorts.insert(defence.sort);
        m_reduction += reduction;
        if (std::ranges::count(m_sources, &source) == 0) m_sources.push_back(&source);
    }

    void addThoseOf(const Entry& creature) {
        if (!creature.definition().statBlock) return;
        for (const effect::Defence& defence : creature.definition().statBlock->defences) add(defence, 0, creature);
    }

    [[nodiscard]] const Entries& sources() const { return m_sources; }

    [[nodiscard]] int damage() const {
        using Sort = effect::Defence::Sort;
        std::int64_t damage = m_blow->amount - m_reduction;
        if (m_blow->amount <= 0 || damage <= 0 || m_sorts.contains(Sort::Immunity)) return 0;
        if (m_sorts.contains(Sort::Resistance)) damage /= 2;
        if (m_sorts.contains(Sort::Vulnerability)) damage *= 2;
        return bounded(damage);
    }

private:
    const TakeDamage* m_blow;
    std::set<effect::Defence::Sort> m_sorts;
    std::int64_t m_reduction = 0;
    Entries m_sources;
};

}  // namespace

std::vector<TakeDamage> partsOf(const TakeDamage& blow) {
    TakeDamage part = blow;
    part.further.clear();
    part.saved = false;
    std::vector<TakeDamage> parts{part};
    for (const FurtherDamage& more : blow.further) {
        part.amount = more.amount;
        part.type = more.type;
        parts.push_back(part);
    }
    for (TakeDamage& each : parts) each.amount /= blow.saved ? 2 : 1;
    return parts;
}

bool covers(const DamageFilter& filter, const TakeDamage& blow) {
    if (!filter.types.empty() && std::ranges::count(filter.types, blow.type) == 0) return false;
    if (std::ranges::count(filter.except, blow.type) > 0) return false;
    return std::ranges::all_of(filter.traits, [&](DamageTrait trait) { return hasDamageTrait(blow, trait); });
}

int damageAfterDefences(const Evaluation& character, const TakeDamage& blow, Entries& changedBy) {
    DefenceTally tally(blow);
    forEachInForce<effect::Defence>(character, [&](const effect::Defence& defence, const Scope& scope) {
        const bool isLeftBehind = scope.grant->possession && runningForm(character.character().state) != nullptr;
        if (!isLeftBehind) tally.add(defence, scope.value(defence.reduction), *scope.grant->entry);
    });
    if (const Running* running = runningForm(character.character().state)) {
        if (const Entry* form = character.rulebook().find(Kind::Creature, running->form)) tally.addThoseOf(*form);
    }
    changedBy.insert(changedBy.end(), tally.sources().begin(), tally.sources().end());
    return tally.damage();
}

int damageToCreature(const Entry& creature, const TakeDamage& blow) {
    DefenceTally tally(blow);
    tally.addThoseOf(creature);
    return tally.damage();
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
