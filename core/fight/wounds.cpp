// Hit points, dying, conditions and concentration in a fight.

#include <algorithm>

#include "character/tally.h"
#include "fight/referee.h"
#include "play/defences.h"
#include "sheetwright/play/turns.h"

namespace sheetwright {
namespace {

bool coversBlow(const std::vector<MonsterDefence>& defences, const TakeDamage& blow) {
    return std::ranges::any_of(defences, [&](const MonsterDefence& defence) {
        using Unless = MonsterDefence::Unless;
        DamageFilter filter{.types = defence.types};
        if (defence.isNonmagical) filter.traits.push_back(DamageTrait::Nonmagical);
        if (defence.isOfSpells) filter.traits.push_back(DamageTrait::Spell);
        if (defence.unless == Unless::Silvered) filter.traits.push_back(DamageTrait::Unsilvered);
        return covers(filter, blow) &&
               (defence.unless != Unless::Adamantine || blow.source != DamageSource::AdamantineWeapon);
    });
}

bool isSameLasting(const Lasting& one, const Lasting& other) {
    return std::tie(one.condition, one.name, one.isConcentration) ==
           std::tie(other.condition, other.name, other.isConcentration);
}

}  // namespace

int Referee::damageToFoe(const Combatant& foe, const TakeDamage& blow) const {
    const MonsterFacts* monster = monsterOf(foe, m_rulebook);
    std::int64_t total = 0;
    for (const TakeDamage& part : partsOf(blow)) {
        Entries conditions;
        std::int64_t amount =
            foe.lasting.empty() ? std::max(0, part.amount) : damageAfterDefences(bearerOf(foe), part, conditions);
        if (monster != nullptr) {
            // Resistance counts once, also beside that of a condition.
            if (coversBlow(monster->resists, part) && conditions.empty()) amount /= 2;
            if (coversBlow(monster->vulnerable, part)) amount *= 2;
            if (coversBlow(monster->immune, part)) amount = 0;
        }
        total += amount;
    }
    return bounded(total);
}

void Referee::followStatus(Combatant& target, Status before) {
    const Status now = healthOf(target).status;
    if (now == before || now == Status::Conscious || now == Status::Stable) return;
    if (now == Status::Dead || before == Status::Conscious)
        tell({.type = now == Status::Dead ? Told::Died : Told::Dropped, .who = target.name});
    endConcentration(target);
}

void Referee::hurt(Combatant& target, const TakeDamage& blow) {
    const Status before = healthOf(target).status;
    if (before == Status::Dead) return;
    FightEvent report{.type = Told::Taken, .who = target.name};
    for (const TakeDamage& part : partsOf(blow)) report.against = bounded(std::int64_t{report.against} + part.amount);
    const auto place = std::ssize(m_events);
    if (target.character) {
        for (const Event& event : command(target, blow, m_dice)) {
            const auto* taken = std::get_if<DamageTaken>(&event);
            if (taken == nullptr) continue;
            report.amount += taken->amount;
            report.event = event;
        }
    } else {
        report.amount = damageToFoe(target, blow);
        target.damage = std::min(target.maximum, bounded(std::int64_t{target.damage} + report.amount));
    }
    m_events.insert(m_events.begin() + place, report);
    followStatus(target, before);
    if (report.amount == 0 || !isConcentrating(target)) return;
    target.concentrationDcs.push_back(concentrationDcOf(report.amount));
    tell({.type = Told::Concentration, .who = target.name, .against = target.concentrationDcs.back()});
}

void Referee::run(const step::Hurt& step) {
    for (const int id : step.ids) hurt(combatant(id), step.blow);
}

void Referee::run(const step::Mend& step) {
    for (const int id : step.ids) {
        Combatant& target = combatant(id);
        const int before = healthOf(target).hitPoints;
        if (target.character) {
            command(target, Heal{step.amount}, m_dice);
        } else {
            target.damage = std::max(0, target.damage - std::max(0, step.amount));
        }
        tell({.type = Told::Regained, .who = target.name, .amount = healthOf(target).hitPoints - before});
    }
}

void Referee::run(const step::SetHitPoints& step) {
    for (const int id : step.ids) {
        Combatant& target = combatant(id);
        const Health before = healthOf(target);
        if (target.character) {
            Character copy = target.character->character();
            // To drop and to come round are left to the commands, which know what goes with them.
            const bool isUp = before.status == Status::Conscious;
            const int wanted = std::clamp(step.hitPoints, 0, before.maximum);
            copy.state.damage = before.maximum - (isUp ? std::max(1, wanted) : 0);
            if (wanted == 0) copy.state.temporary = 0;
            copy.state.fate = Fate::Open;
            copy.state.deathFailures = copy.state.deathSuccesses = 0;
            target.character = Evaluation(target.character->rulebook(), std::move(copy));
            if (isUp && wanted == 0) command(target, TakeDamage{.amount = 1, .irreducible = true}, m_dice);
            if (!isUp && wanted > 0) command(target, Heal{wanted}, m_dice);
        } else {
            target.maximum = std::max(target.maximum, step.hitPoints);
            target.damage = target.maximum - std::max(0, step.hitPoints);
        }
        followStatus(target, before.status);
    }
}

void Referee::afflict(Combatant& target, Lasting lasting) {
    if (!lasting.condition.empty()) {
        const MonsterFacts* monster = monsterOf(target, m_rulebook);
        const bool isImmune =
            target.character
                ? refusalOf(*target.character, SetCondition{lasting.condition}).has_value()
                : monster != nullptr && std::ranges::count(monster->conditionImmunities, lasting.condition) > 0;
        if (isImmune) {
            tell({.type = Told::Immune, .who = target.name, .what = nameOf(lasting)});
            return;
        }
        // A monster may name a condition that this table's packs do not have.
        if (m_rulebook.find(Kind::Condition, lasting.condition) == nullptr)
            lasting.name = std::exchange(lasting.condition, {});
    }
    if (lasting.condition.empty() && lasting.name.empty() && !lasting.isConcentration)
        throw Refused({.cause = Cause::NoName});
    if (lasting.isConcentration) endConcentration(target);
    if (target.character && !lasting.condition.empty()) command(target, SetCondition{lasting.condition}, m_dice);
    std::erase_if(target.lasting, [&](const Lasting& known) { return isSameLasting(known, lasting); });
    lasting.isNew = target.id == m_fight.current;
    tell({.type = Told::Afflicted, .who = target.name, .what = nameOf(lasting), .amount = lasting.rounds.value_or(0)});
    target.lasting.push_back(std::move(lasting));
    const auto breaksIt = [](const Entry* condition) { return condition->hasTag(tags::breaksConcentration); };
    if (isConcentrating(target) && std::ranges::any_of(bearerOf(target).sheet().conditions, breaksIt))
        endConcentration(target);
}

void Referee::end(Combatant& bearer, const Lasting& lasting) {
    if (std::erase_if(bearer.lasting, [&](const Lasting& known) { return isSameLasting(known, lasting); }) == 0) return;
    if (lasting.isConcentration) bearer.concentrationDcs.clear();
    if (bearer.character && !lasting.condition.empty()) command(bearer, SetCondition{lasting.condition, false}, m_dice);
    tell({.type = Told::Ended, .who = bearer.name, .what = nameOf(lasting)});
}

void Referee::endConcentration(Combatant& bearer) {
    bearer.concentrationDcs.clear();
    if (const auto held = std::ranges::find_if(bearer.lasting, &Lasting::isConcentration); held != bearer.lasting.end())
        end(bearer, Lasting(*held));
    if (isConcentrating(bearer)) command(bearer, EndConcentration{}, m_dice);
}

void Referee::run(const step::Afflict& step) {
    for (const int id : step.ids) afflict(combatant(id), step.lasting);
}

void Referee::run(const step::Relieve& step) {
    for (const int id : step.ids) {
        if (step.lasting.isConcentration) endConcentration(combatant(id));
        end(combatant(id), step.lasting);
    }
}

void Referee::run(const step::DeathSave& step) {
    Combatant& dying = combatant(step.id);
    const DiceSource dice = step.face > 0 ? facesBySides({{d20Sides, {step.face}}}, m_dice) : m_dice;
    const Status before = healthOf(dying).status;
    command(dying, RollDeathSave{}, dice);
    followStatus(dying, before);
}

void Referee::run(const step::Steady& step) { command(combatant(step.id), Stabilise{}, m_dice); }

void Referee::run(const step::Endure& step) { command(combatant(step.id), StayUp{}, m_dice); }

void Referee::run(const step::KeepConcentration& step) {
    Combatant& caster = combatant(step.id);
    if (caster.concentrationDcs.empty()) throw Refused({.cause = Cause::NotConcentrating});
    const int dc = caster.concentrationDcs.front();
    caster.concentrationDcs.erase(caster.concentrationDcs.begin());
    if (!(step.isKept ? *step.isKept
                      : save(caster, {.ids = {}, .ability = Ability::Con, .dc = dc, .isMagical = false}, true)))
        endConcentration(caster);
}

}  // namespace sheetwright
