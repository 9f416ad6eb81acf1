#include "play/damage_rolls.h"

#include <algorithm>
#include <utility>

#include "character/tally.h"

namespace sheetwright {
namespace {

/// Rolls the chosen dice again, as one pool.
void reroll(Change& change, RollTerm& term, const std::vector<int*>& chosen) {
    const Faces fresh =
        change.roll(Pool{.count = static_cast<int>(chosen.size()), .sides = term.dice.sides, .purpose = term.source});
    for (std::size_t index = 0; index < chosen.size(); ++index)
        term.discarded.push_back(std::exchange(*chosen[index], fresh[index]));
}

std::vector<int*> facesUpTo(RollTerm& term, int highest) {
    std::vector<int*> low;
    for (int& face : term.faces) {
        if (face <= highest) low.push_back(&face);
    }
    return low;
}

RollTerm rollOnce(Change& change, const RollTerm& unrolled, int rerollsUpTo) {
    RollTerm term = change.roll(RollTerms{unrolled}).front();
    reroll(change, term, facesUpTo(term, rerollsUpTo));
    return term;
}

/// What works once is taken out of the handling as it is used.
RollTerm rollOwnDice(Change& change, const RollTerm& unrolled, DiceHandling& handling) {
    if (handling.maximises || unrolled.dice.sides <= 1) return withHighestFaces({unrolled}).front();
    RollTerm term = rollOnce(change, unrolled, handling.rerollsUpTo);
    if (std::exchange(handling.rollsTwice, false)) {
        RollTerm other = rollOnce(change, unrolled, handling.rerollsUpTo);
        if (other.total() > term.total()) std::swap(term, other);
        term.discarded.insert(term.discarded.end(), other.faces.begin(), other.faces.end());
    }
    std::vector<int*> low = facesUpTo(term, term.dice.sides / 2);
    std::ranges::stable_sort(low, {}, [](const int* face) { return *face; });
    low.resize(std::min(low.size(), static_cast<std::size_t>(std::max(0, handling.rerolledDice))));
    handling.rerolledDice -= static_cast<int>(low.size());
    reroll(change, term, low);
    if (handling.explodes && std::ranges::count(term.faces, term.dice.sides) > 0) {
        handling.explodes = false;
        term.faces.push_back(change.rollDie(term.dice.sides, term.source));
        ++term.dice.count;
    }
    for (int& face : term.faces) face = std::max(face, std::min(handling.leastDie, term.dice.sides));
    return term;
}

bool isDealtBy(const Strike& strike, const DamageTerm& part, bool isFirstHit) {
    if (part.firstHitOnly && !isFirstHit) return false;
    if (part.on == HitKind::NaturalTwenty) return strike.roll && strike.roll->natural == d20Sides;
    return part.on == HitKind::Any || strike.critical;
}

RollTerm diceOf(const ActionPlan& plan, const DamageTerm& part, bool critical) {
    RollTerm term = part.term;
    // A flat 1, as of a bare fist, is not a die.
    if (critical && part.doubles && term.dice.count > 0 && term.dice.sides > 1)
        term.dice.count = (2 * term.dice.count) + (part.isOwn && &part == plan.damage.data() ? plan.criticalDice : 0);
    return term;
}

RollTerms& termsOfType(std::vector<DamageSum>& sums, const std::string& type) {
    const auto sum = std::ranges::find(sums, type, &DamageSum::type);
    return sum != sums.end() ? sum->terms : sums.emplace_back(DamageSum{.type = type}).terms;
}

void rollStrike(Change& change, const ActionPlan& plan, Strike& strike, DiceHandling& handling, bool isFirstHit) {
    for (const DamageTerm& part : plan.damage) {
        if (!isDealtBy(strike, part, isFirstHit)) continue;
        const RollTerm term = diceOf(plan, part, strike.critical);
        termsOfType(strike.damage, part.type)
            .push_back(part.isOwn ? rollOwnDice(change, term, handling) : change.roll(RollTerms{term}).front());
    }
    constexpr int whole = 100;
    for (DamageSum& sum : strike.damage)
        sum.total = bounded(std::int64_t{std::max(0, totalOf(sum.terms))} * plan.damagePercent / whole);
}

}  // namespace

RollTerms withHighestFaces(RollTerms terms) {
    for (RollTerm& term : terms)
        term.faces.assign(static_cast<std::size_t>(std::abs(term.dice.count)), term.dice.sides);
    return terms;
}

std::vector<DamageSum> damageOfAHit(const ActionPlan& plan, bool critical) {
    std::vector<DamageSum> sums;
    for (const DamageTerm& part : plan.damage) {
        if (isDealtBy({.critical = critical}, part, true))
            termsOfType(sums, part.type).push_back(diceOf(plan, part, critical));
    }
    return sums;
}

RollTerms rollHealing(Change& change, RollTerms healing, DiceHandling handling) {
    // The other ways to handle dice are for damage alone.
    handling = {.rerolledDice = handling.rerolledDice, .maximises = handling.maximises};
    for (RollTerm& term : healing) term = rollOwnDice(change, term, handling);
    return healing;
}

void rollDamage(Change& change, const ActionPlan& plan, std::vector<Strike>& strikes) {
    DiceHandling handling = plan.handling;
    bool isFirstHit = true;
    for (Strike& strike : strikes) {
        if (strike.hits) rollStrike(change, plan, strike, handling, std::exchange(isFirstHit, false));
    }
}

}  // namespace sheetwright
