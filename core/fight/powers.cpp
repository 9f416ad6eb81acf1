// Monsters' attacks and other powers, and saving throws.

#include <algorithm>

#include "character/tally.h"
#include "fight/referee.h"
#include "play/d20_rolls.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright {
namespace {

constexpr int closeFeet = 5;

/// What the conditions of the two make of an attack.
D20 attackRollBetween(const Sheet& attacker, const MonsterPower& power, const Entries& targetsConditions) {
    D20 d20{.bonus = power.toHit.value_or(0)};
    const auto add = [&](RollMode mode, const Entry* reason) {
        addMode(d20, mode);
        d20.reasons.push_back(reason);
    };
    for (const RollRule& rule : attacker.rollRules) {
        if (rule.roll == stats::attack && rule.kind == TraitKind::Advantage) add(RollMode::Advantage, rule.source);
        if (rule.roll == stats::attack && rule.kind == TraitKind::Disadvantage)
            add(RollMode::Disadvantage, rule.source);
    }
    // A weapon that can be thrown is taken to be used in melee.
    const bool isClose = power.range.empty() || power.reach > 0;
    for (const Entry* condition : targetsConditions) {
        if (condition->hasTag(tags::exposed)) add(RollMode::Advantage, condition);
        if (condition->hasTag(tags::unseen)) add(RollMode::Disadvantage, condition);
        if (condition->hasTag(tags::lying)) add(isClose ? RollMode::Advantage : RollMode::Disadvantage, condition);
    }
    return d20;
}

bool isSpared(const Combatant& target, const MonsterSave& save) {
    for (const Entry* race = target.character ? target.character->sheet().race : nullptr; race != nullptr;
         race = race->parent) {
        if (std::ranges::count(save.spares, race->id) > 0) return true;
    }
    return false;
}

TakeDamage blowOfSums(const std::vector<DamageSum>& sums) {
    TakeDamage blow;
    for (const DamageSum& sum : sums) {
        if (&sum == &sums.front()) {
            blow = {.amount = sum.total, .type = sum.type};
        } else {
            blow.further.push_back({sum.total, sum.type});
        }
    }
    return blow;
}

}  // namespace

std::vector<DamageSum> Referee::rollDamage(const std::vector<MonsterDamage>& parts, bool isCritical) {
    std::vector<DamageSum> sums;
    for (const MonsterDamage& part : parts) {
        Dice dice = part.dice.dice;
        if (isCritical && dice.sides > 1) dice.count *= 2;
        const RollTerms terms = roller().roll(RollTerms{{.dice = dice, .bonus = part.dice.bonus}});
        sums.push_back({.type = part.type, .terms = terms, .total = std::max(0, totalOf(terms))});
    }
    return sums;
}

bool Referee::save(Combatant& saver, const step::Save& terms, bool isForConcentration) {
    const Evaluation bearer = bearerOf(saver);
    D20 d20 = isForConcentration ? concentrationSave(bearer) : savingThrow(bearer, terms.ability);
    if (const MonsterFacts* monster = monsterOf(saver, m_rulebook)) {
        d20.bonus = monster->saves[terms.ability];
        if (monster->resistsMagic && terms.isMagical && terms.dc > 0) d20.advantage = true;
    }
    addMode(d20, terms.mode);
    const D20Result result = roller().roll(d20);
    const bool succeeds = !d20.fails && result.total >= terms.dc;
    tell({.type = Told::Save,
          .who = saver.name,
          .what = bearer.sheet().abilities[terms.ability].entry->name,
          .amount = result.total,
          .against = terms.dc,
          .succeeded = terms.dc > 0 || d20.fails ? std::optional(succeeds) : std::nullopt,
          .roll = std::pair(d20, result)});
    return succeeds;
}

void Referee::run(const step::Save& step) {
    if (step.ids.empty()) throw Refused({.cause = Cause::NobodyChosen});
    for (const int id : step.ids) {
        Combatant& saver = combatant(id);
        if (healthOf(saver).status == Status::Dead) continue;
        const bool succeeds = save(saver, step);
        if (step.dc <= 0) continue;
        if (step.blow && (!succeeds || step.half)) {
            TakeDamage blow = *step.blow;
            blow.saved = succeeds;
            if (step.isMagical && blow.source == DamageSource::Unstated) blow.source = DamageSource::Spell;
            hurt(saver, blow);
        }
        if (step.lasting && !succeeds && healthOf(saver).status != Status::Dead) afflict(saver, *step.lasting);
    }
}

void Referee::demand(const Combatant& foe, const MonsterPower& power, const step::Ids& targets) {
    if (!power.save) return;
    const MonsterSave& terms = *power.save;
    const std::vector<DamageSum> damage = rollDamage(terms.damage, false);
    tell({.type = Told::Demand,
          .who = foe.name,
          .what = power.name,
          .whom = roller().sheet().abilities[terms.ability].entry->name,
          .against = terms.dc,
          .succeeded = terms.half,
          .damage = damage});
    step::Ids savers;
    for (const int id : targets) {
        if (isSpared(combatant(id), terms)) {
            tell({.type = Told::Immune, .who = combatant(id).name, .what = power.name});
        } else {
            savers.push_back(id);
        }
    }
    if (savers.empty()) return;
    step::Save saves{
        .ids = savers, .ability = terms.ability, .dc = terms.dc, .half = terms.half, .isMagical = power.isSpell};
    if (!damage.empty()) saves.blow = blowOfSums(damage);
    if (!terms.condition.empty()) saves.lasting = {.condition = terms.condition, .rounds = terms.rounds};
    run(saves);
}

void Referee::attack(int foe, const MonsterPower& power, Combatant* target, RollMode mode) {
    const Combatant& attacker = combatant(foe);
    const Entries conditions = target != nullptr ? bearerOf(*target).sheet().conditions : Entries();
    D20 d20 = attackRollBetween(bearerOf(attacker).sheet(), power, conditions);
    addMode(d20, mode);
    const D20Result result = roller().roll(d20);
    const int armorClass = target != nullptr ? healthOf(*target).armorClass : 0;
    const bool hits = result.natural == d20Sides || (result.natural != 1 && result.total >= armorClass);
    const bool isHelpless =
        std::ranges::any_of(conditions, [](const Entry* condition) { return condition->hasTag(tags::helpless); });
    const bool isCritical = hits && (result.natural == d20Sides || (isHelpless && power.reach == closeFeet));
    const std::vector<DamageSum> damage = hits ? rollDamage(power.damage, isCritical) : std::vector<DamageSum>();
    tell({.type = Told::Attack,
          .who = attacker.name,
          .what = power.name,
          .whom = target != nullptr ? target->name : "",
          .amount = result.total,
          .against = armorClass,
          .succeeded = target != nullptr || !hits ? std::optional(hits) : std::nullopt,
          .isCritical = isCritical,
          .roll = std::pair(d20, result),
          .damage = damage});
    if (!hits) return;
    if (target != nullptr) {
        TakeDamage blow = blowOfSums(damage);
        blow.critical = isCritical;
        blow.magical = monsterOf(attacker, m_rulebook)->hasMagicWeapons;
        if (power.reach == 0 && !power.range.empty()) blow.source = DamageSource::RangedWeapon;
        if (power.isSpell) blow.source = DamageSource::Spell;
        if (!damage.empty()) hurt(*target, blow);
        if (healthOf(*target).status == Status::Dead) return;
        if (!power.condition.empty()) afflict(*target, {.condition = power.condition});
    }
    demand(attacker, power, target != nullptr ? step::Ids{target->id} : step::Ids{});
}

void Referee::perform(int foe, const MonsterPower& power, const step::UsePower& step) {
    if (power.toHit) {
        const auto stands = [&](int id) { return healthOf(combatant(id)).status != Status::Dead; };
        const auto target = std::ranges::find_if(step.targets, stands);
        if (target != step.targets.end() || step.targets.empty())
            attack(foe, power, step.targets.empty() ? nullptr : &combatant(*target), step.mode);
        return;
    }
    if (!power.damage.empty()) {
        const std::vector<DamageSum> damage = rollDamage(power.damage, false);
        tell({.type = Told::Damage, .who = combatant(foe).name, .what = power.name, .damage = damage});
        // A trait's damage may be the monster's own, so the DM says who takes it.
        if (power.sort != MonsterPower::Sort::Trait) run(step::Hurt{step.targets, blowOfSums(damage)});
    }
    demand(combatant(foe), power, step.targets);
}

void Referee::pay(Combatant& foe, const MonsterFacts& monster, const MonsterPower& power) {
    if (usesLeft(foe, power) == 0) throw Refused({.cause = Cause::NoUses, .subject = power.name, .needed = 1});
    if (power.sort == MonsterPower::Sort::Legendary) {
        const int left = monster.legendaryActions - foe.legendarySpent;
        if (power.cost > left)
            throw Refused({.cause = Cause::NoUses, .subject = power.name, .needed = power.cost, .actual = left});
        foe.legendarySpent += power.cost;
    }
    for (const MonsterPower& other : monster.powers) {
        // A dragon's breaths share one recharge.
        const bool sharesIt = power.recharge > 0 && other.recharge == power.recharge;
        if (sharesIt || (&other == &power && power.uses > 0)) addCount(foe.spent, other.name, 1);
    }
}

void Referee::run(const step::UsePower& step) {
    Combatant& foe = combatant(step.id);
    const MonsterFacts* monster = monsterOf(foe, m_rulebook);
    if (monster == nullptr || step.power >= monster->powers.size())
        throw Refused(concerning(foe.name, {.cause = Cause::NotOnOffer}));
    const MonsterPower& power = monster->powers[step.power];
    pay(foe, *monster, power);
    if (!canBeRolled(power)) tell({.type = Told::Damage, .who = foe.name, .what = power.name});
    perform(step.id, power, step);
    for (const std::string& name : power.makes) {
        const auto isIt = [&](const MonsterPower& any) { return any.name == name && any.makes.empty(); };
        if (const auto made = std::ranges::find_if(monster->powers, isIt); made != monster->powers.end())
            perform(step.id, *made, step);
    }
}

}  // namespace sheetwright
