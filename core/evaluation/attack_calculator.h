#pragma once

#include "evaluation/numbers.h"

namespace sheetwright {

/// Twice the average is a whole number, and compares the same.
std::int64_t doubledAverage(DiceSum sum);

/// Works out one attack line. The steps run in order, since each can make the next one's conditions hold.
class AttackCalculator {
public:
    /// Settles the tags and the damage type.
    AttackCalculator(Numbers& numbers, ItemUse use);
    AttackCalculator(const AttackCalculator&) = delete;
    AttackCalculator& operator=(const AttackCalculator&) = delete;
    ~AttackCalculator() = default;

    [[nodiscard]] const ItemUse& use() const { return m_use; }

    template <typename Action, typename Visit>
    void forEachApplying(Visit visit) const {
        m_scope.build->forEach<Action>([&](const Action& action, const LiveEffect& live) {
            if (m_scope.applies(live)) visit(action, m_scope.from(*live.grant));
        });
    }

    /// Takes the best of the abilities allowed, and lets later conditions see it.
    Ability chooseAbility(Ability usual);
    [[nodiscard]] Dice enlarged(Dice dice) const;
    /// These dice, or better ones that an effect allows in their place.
    [[nodiscard]] Dice bestDice(Dice dice) const;
    [[nodiscard]] std::string range(const std::string& usual) const;
    Number baseToHit(Ability ability, bool proficient);
    /// Adds all that effects say of a line whose dice, range and base to hit are set.
    void finish(AttackLine& line, Ability ability, bool addsAbility);

private:
    int modified(int usual, std::string_view stat);
    void addExtraDamage(AttackLine& line) const;
    void addRollRules(AttackLine& line) const;

    Numbers* m_numbers;
    ItemUse m_use;
    Scope m_scope;
};

}  // namespace sheetwright
