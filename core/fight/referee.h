#pragma once

#include "change/change.h"
#include "sheetwright/fight/steps.h"

namespace sheetwright {

/// One step of a fight at work. Everything throws Refused.
class Referee {
public:
    Referee(Fight fight, Rulebook rulebook, DiceSource dice);

    Fought finish() { return {std::move(m_fight), std::move(m_events)}; }

    // turns.cpp
    void run(const step::AddCharacter& step);
    void run(const step::AddMonsters& step);
    void run(const step::AddFoes& step);
    void run(const step::AddEncounter& step);
    void run(const step::Remove& step);
    void run(const step::SetInitiative& step);
    void run(const step::NextTurn& step);
    // wounds.cpp
    void run(const step::Hurt& step);
    void run(const step::Mend& step);
    void run(const step::SetHitPoints& step);
    void run(const step::Afflict& step);
    void run(const step::Relieve& step);
    void run(const step::DeathSave& step);
    void run(const step::Steady& step);
    void run(const step::Endure& step);
    void run(const step::KeepConcentration& step);
    // powers.cpp
    void run(const step::UsePower& step);
    void run(const step::Save& step);

private:
    using Told = FightEvent::Type;

    // referee.cpp
    Combatant& combatant(int id);
    /// A character as it is; for a foe, someone who has nothing but its conditions, since those are the packs' rules.
    [[nodiscard]] Evaluation bearerOf(const Combatant& combatant) const;
    /// Applies a command to the copy of a character.
    std::vector<Event> command(Combatant& combatant, const Command& command, const DiceSource& dice);
    Change& roller();
    void tell(FightEvent event) { m_events.push_back(std::move(event)); }
    [[nodiscard]] std::string nameOf(const Lasting& lasting) const;

    // turns.cpp
    void join(Combatant newcomer, const std::string& kindsName);
    void rollInitiative();
    void putInOrder();
    void endTurn(Combatant& combatant);
    void beginTurn(Combatant& combatant);

    // wounds.cpp
    void hurt(Combatant& target, const TakeDamage& blow);
    [[nodiscard]] int damageToFoe(const Combatant& foe, const TakeDamage& blow) const;
    void afflict(Combatant& target, Lasting lasting);
    void end(Combatant& bearer, const Lasting& lasting);
    void endConcentration(Combatant& bearer);
    /// Says so if its status is no longer that.
    void followStatus(Combatant& target, Status before);

    // powers.cpp
    static void pay(Combatant& foe, const MonsterFacts& monster, const MonsterPower& power);
    void perform(int foe, const MonsterPower& power, const step::UsePower& step);
    void attack(int foe, const MonsterPower& power, Combatant* target, RollMode mode);
    void demand(const Combatant& foe, const MonsterPower& power, const step::Ids& targets);
    std::vector<DamageSum> rollDamage(const std::vector<MonsterDamage>& parts, bool isCritical);
    /// Returns whether it succeeds.
    bool save(Combatant& saver, const step::Save& terms, bool isForConcentration = false);

    Fight m_fight;
    Rulebook m_rulebook;
    DiceSource m_dice;
    std::optional<Change> m_roller;
    std::vector<FightEvent> m_events;
};

}  // namespace sheetwright
