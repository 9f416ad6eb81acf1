#include "fight/referee.h"

#include <algorithm>

namespace sheetwright {

Referee::Referee(Fight fight, Rulebook rulebook, DiceSource dice)
    : m_fight(std::move(fight)), m_rulebook(std::move(rulebook)), m_dice(std::move(dice)) {}

Combatant& Referee::combatant(int id) {
    const auto found = std::ranges::find(m_fight.combatants, id, &Combatant::id);
    if (found == m_fight.combatants.end()) throw Refused({.cause = Cause::NobodyChosen});
    return *found;
}

Evaluation Referee::bearerOf(const Combatant& combatant) const {
    if (combatant.character) return *combatant.character;
    constexpr int averageScore = 10;
    Character bearer;
    bearer.packs.clear();
    bearer.abilities.emplace().values.fill(averageScore);
    for (const Lasting& lasting : combatant.lasting) {
        if (!lasting.condition.empty()) bearer.state.conditions.push_back(lasting.condition);
    }
    return {m_rulebook, std::move(bearer)};
}

std::vector<Event> Referee::command(Combatant& combatant, const Command& command, const DiceSource& dice) {
    if (!combatant.character) throw Refused(concerning(combatant.name, {.cause = Cause::NotOnOffer}));
    CommandResult result = apply(*combatant.character, command, dice);
    if (const Reason* refusal = std::get_if<Reason>(&result)) throw Refused(concerning(combatant.name, *refusal));
    auto& applied = std::get<Applied>(result);
    combatant.character = std::move(applied.next);
    // Dropping and coming round change the conditions.
    const std::vector<std::string>& conditions = combatant.character->character().state.conditions;
    std::erase_if(combatant.lasting, [&](const Lasting& known) {
        return !known.condition.empty() && std::ranges::count(conditions, known.condition) == 0;
    });
    for (const std::string& condition : conditions) {
        if (std::ranges::count(combatant.lasting, condition, &Lasting::condition) == 0)
            combatant.lasting.push_back({.condition = condition});
    }
    for (const Event& event : applied.events) {
        const bool isToldOtherwise = std::holds_alternative<Journaled>(event) ||
                                     std::holds_alternative<DamageTaken>(event) ||
                                     std::holds_alternative<TurnBegun>(event);
        if (!isToldOtherwise) tell({.type = Told::OfCharacter, .who = combatant.name, .event = event});
    }
    return std::move(applied.events);
}

Change& Referee::roller() { return m_roller ? *m_roller : m_roller.emplace(bearerOf({}), m_dice); }

std::string Referee::nameOf(const Lasting& lasting) const {
    const Entry* condition = m_rulebook.find(Kind::Condition, lasting.condition);
    return condition != nullptr ? condition->name : lasting.name + lasting.condition;
}

std::variant<Fought, Reason> apply(const Fight& fight, const FightStep& step, const Rulebook& rulebook,
                                   const DiceSource& dice) {
    try {
        Referee referee(fight, rulebook, dice);
        std::visit([&](const auto& one) { referee.run(one); }, step);
        return referee.finish();
    } catch (const Refused& refused) {
        return refused.reason;
    }
}

}  // namespace sheetwright
