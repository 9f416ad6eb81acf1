#pragma once

#include "evaluation/problem_log.h"
#include "evaluation/replay_queue.h"
#include "evaluation/scope.h"

namespace sheetwright {

/// A level-20 character has some hundreds. Features within features could multiply without end.
inline constexpr std::size_t mostGrants = 20'000;

/// Gives entries to the character and applies their effects. The choices that they bring go into the queue.
class Granter {
public:
    Granter(BuildState& build, ReplayQueue& queue, ProblemLog& log) : m_build(&build), m_queue(&queue), m_log(&log) {}

    /// Adds a grant, but none of its effects, features or choices.
    Grant& record(const Entry& entry, Role role, const Grant* parent);
    /// Brings in a recorded grant's effects, features and choices, up to the current level.
    void activate(Grant& grant);
    /// Records and activates. A late feature is activated when its stage comes.
    void give(const Entry& entry, const Grant* parent, int dueAt = 0);
    /// Switches a grant off for good, and brings back what it had replaced.
    void giveUp(const Grant& grant);
    /// Brings in what the levels gained since the last call add to an activated grant.
    void catchUp(Grant& grant);
    void apply(const Effect& effect, Grant& grant);
    void learnSpell(Grant& spell, const SpellUse& use);
    /// Warns of points that the score's maximum cuts off.
    void raiseScore(Ability ability, const ScoreRaise& raise, const Grant& grant);

    /// Lets formulas read derived values, until it is called with null.
    void useNumbers(Numbers* numbers) { m_numbers = numbers; }
    [[nodiscard]] Scope scopeOf(const Grant& grant) const {
        return {.build = m_build, .grant = &grant, .numbers = m_numbers};
    }
    [[nodiscard]] bool holdsOnGain(const Condition& condition, const Grant& grant) const;

private:
    [[nodiscard]] bool canActivate(const Grant& grant);
    void applyAction(const Effect& effect, Grant& grant);
    void queueChoices(Grant& grant, int fromLevel);
    void applyIncrease(const effect::Increase& increase, const Grant& grant);
    void giveProficiency(const Entry& entry, IfKnown ifKnown, Grant& source);
    const Choice& askForOtherProficiency(const Entry& known, Grant& source);

    BuildState* m_build;
    ReplayQueue* m_queue;
    ProblemLog* m_log;
    Numbers* m_numbers = nullptr;
    bool m_reportedLongChain = false;
};

/// Any skill, if the entry is a skill; otherwise any tool.
Query proficienciesLike(const Entry& skillOrTool);

}  // namespace sheetwright
