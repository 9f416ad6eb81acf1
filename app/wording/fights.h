#pragma once

#include "sheetwright/fight/steps.h"
#include "wording/wording.h"

namespace sheetwright {

/// Words for monsters and fights. All results are plain text.
class FightWords {
    Q_DECLARE_TR_FUNCTIONS(FightWords)

public:
    /// "Small humanoid, challenge 1/4"
    static QString kind(const MonsterFacts& monster);
    /// All but its powers.
    static QList<Fact> statBlock(const MonsterFacts& monster);
    static QString sort(MonsterPower::Sort sort);
    /// "+4 to hit, reach 5 ft, 1d6+2 slashing", and then its line.
    static QString power(const MonsterPower& power);
    /// "recharge 5–6", "2 of 3 left"
    static QString limit(const Combatant& foe, const MonsterPower& power);
    /// "Poisoned, 3 rounds"
    static QString lasting(const Lasting& lasting, const Rulebook& rulebook);
    /// "Hard"
    static QString grade(const Difficulty& difficulty);
    /// "300 XP, which counts as 600. Easy 125 · Medium 250 · …"
    static QString figures(const Difficulty& difficulty);
    /// What happened, and the dice behind it.
    static Fact event(const FightEvent& event);

private:
    static QString defences(const std::vector<MonsterDefence>& defences);
    static QString attack(const FightEvent& event);
    static QString save(const FightEvent& event);
    static QString lessening(const FightEvent& event);
    static QString sentence(const FightEvent& event);
};

}  // namespace sheetwright
