// Who takes part in a fight, and whose turn it is.

#include "sheetwright/play/turns.h"

#include <algorithm>

#include "character/tally.h"
#include "fight/referee.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright {
namespace {

constexpr int mostCombatants = 200;
constexpr int rechargeDie = 6;

bool takesTurns(const Combatant& combatant) { return healthOf(combatant).status != Status::Dead; }

/// "Goblin" for "Goblin 3".
std::string withoutNumber(const std::string& name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    return last != std::string::npos && last + 1 < name.size() && name[last] == ' ' ? name.substr(0, last) : name;
}

}  // namespace

void Referee::join(Combatant newcomer, const std::string& kindsName) {
    std::vector<Combatant>& all = m_fight.combatants;
    if (std::ssize(all) >= mostCombatants) throw Refused({.cause = Cause::FightIsFull, .needed = mostCombatants});
    const auto highest = std::ranges::max_element(all, {}, &Combatant::id);
    newcomer.id = highest != all.end() ? highest->id + 1 : 1;
    newcomer.name = kindsName;
    const auto isOfTheKind = [&](const Combatant& other) {
        return !other.character && withoutNumber(other.name) == kindsName;
    };
    if (const auto first = std::ranges::find_if(all, isOfTheKind); first != all.end() && !newcomer.character) {
        if (first->name == kindsName) first->name += " 1";
        for (int number = 2; newcomer.name == kindsName || std::ranges::count(all, newcomer.name, &Combatant::name) > 0;
             ++number)
            newcomer.name = kindsName + " " + std::to_string(number);
    }
    all.push_back(std::move(newcomer));
    if (m_fight.round > 0) rollInitiative();
}

void Referee::run(const step::AddCharacter& step) {
    // The fight needs no more of the sheet than its numbers rest on.
    Character copy = step.character.character();
    copy.portrait.clear();
    copy.journal.clear();
    copy.notes.clear();
    copy.planned.clear();
    Combatant member{.character = Evaluation(step.character.rulebook(), copy)};
    for (const std::string& condition : copy.state.conditions) member.lasting.push_back({.condition = condition});
    for (Combatant& known : m_fight.combatants) {
        if (!known.character || sheetKeyOf(known.character->character()) != sheetKeyOf(copy)) continue;
        known = {.id = known.id,
                 .name = copy.name,
                 .initiative = known.initiative,
                 .character = member.character,
                 .lasting = member.lasting};
        return;
    }
    join(std::move(member), copy.name);
}

void Referee::run(const step::AddMonsters& step) {
    const Entry& entry = entryOf(m_rulebook, Kind::Monster, step.monster);
    const MonsterFacts& facts = *entry.monster();
    for (int added = 0; added < step.count; ++added) {
        const int hitPoints = step.rollsHitPoints ? std::max(1, roller().roll(facts.hitDice, &entry)) : facts.hitPoints;
        join(
            {.monster = entry.id, .armorClass = facts.armorClass, .maximum = hitPoints, .experience = facts.experience},
            entry.name);
    }
}

void Referee::run(const step::AddFoes& step) {
    if (step.name.empty()) throw Refused({.cause = Cause::NoName});
    if (step.hitPoints < 1) throw Refused({.cause = Cause::BadQuantity, .actual = step.hitPoints});
    for (int added = 0; added < step.count; ++added)
        join({.armorClass = step.armorClass, .maximum = step.hitPoints, .experience = step.experience}, step.name);
}

void Referee::run(const step::AddEncounter& step) {
    if (std::ranges::all_of(m_fight.combatants, [](const Combatant& any) { return any.character.has_value(); }))
        m_fight.name = step.encounter.name;
    for (const Combatant& foe : step.encounter.combatants) join(foe, withoutNumber(foe.name));
}

void Referee::run(const step::Remove& step) {
    const auto leaves = [&](const Combatant& any) { return std::ranges::count(step.ids, any.id) > 0; };
    for (std::size_t passed = 0;
         passed < m_fight.combatants.size() && std::ranges::count(step.ids, m_fight.current) > 0; ++passed)
        run(step::NextTurn{});
    std::erase_if(m_fight.combatants, leaves);
}

void Referee::run(const step::SetInitiative& step) {
    for (const int id : step.ids) combatant(id).initiative = step.initiative;
    if (m_fight.round > 0) putInOrder();
}

void Referee::rollInitiative() {
    for (Combatant& one : m_fight.combatants) {
        if (one.initiative) continue;
        const auto isOfItsKind = [&](const Combatant& other) {
            return !one.character && !other.character && other.initiative &&
                   withoutNumber(other.name) == withoutNumber(one.name);
        };
        if (const auto twin = std::ranges::find_if(m_fight.combatants, isOfItsKind); twin != m_fight.combatants.end()) {
            one.initiative = twin->initiative;
            continue;
        }
        D20 d20 = initiativeRoll(bearerOf(one));
        if (const MonsterFacts* monster = monsterOf(one, m_rulebook))
            d20.bonus = modifierOf(monster->scores[Ability::Dex]);
        one.initiative = roller().roll(d20).total;
    }
    putInOrder();
}

void Referee::putInOrder() {
    // Characters win a tie.
    std::ranges::stable_sort(m_fight.combatants, std::greater(), [](const Combatant& one) {
        return std::pair(one.initiative.value_or(0), one.character.has_value());
    });
}

void Referee::endTurn(Combatant& combatant) {
    std::vector<Lasting> over;
    for (Lasting& lasting : combatant.lasting) {
        if (!std::exchange(lasting.isNew, false) && lasting.rounds && --*lasting.rounds <= 0) over.push_back(lasting);
    }
    for (const Lasting& lasting : over) end(combatant, lasting);
}

void Referee::beginTurn(Combatant& combatant) {
    m_fight.current = combatant.id;
    tell({.type = Told::Turn, .who = combatant.name, .amount = m_fight.round});
    if (combatant.character) {
        const Status before = healthOf(combatant).status;
        command(combatant, sheetwright::NextTurn{}, m_dice);
        followStatus(combatant, before);
    }
    const MonsterFacts* monster = monsterOf(combatant, m_rulebook);
    if (monster == nullptr) return;
    combatant.legendarySpent = 0;
    std::optional<int> face;
    for (const MonsterPower& power : monster->powers) {
        if (const int regained = std::min(power.regenerates, combatant.damage); regained > 0) {
            combatant.damage -= regained;
            tell({.type = Told::Regained, .who = combatant.name, .what = power.name, .amount = regained});
        }
        if (power.recharge == 0 || countOf(combatant.spent, power.name) == 0) continue;
        // Powers that are spent together come back together.
        if (!face) face = roller().rollDie(rechargeDie, nullptr);
        if (*face >= power.recharge) combatant.spent.erase(power.name);
        tell({.type = Told::Recharge,
              .who = combatant.name,
              .what = power.name,
              .amount = *face,
              .succeeded = *face >= power.recharge});
    }
}

void Referee::run(const step::NextTurn& /*step*/) {
    std::vector<Combatant>& all = m_fight.combatants;
    if (std::ranges::none_of(all, takesTurns)) {
        m_fight.current = 0;
        return;
    }
    rollInitiative();
    auto next = std::ranges::find(all, m_fight.current, &Combatant::id);
    if (next != all.end()) {
        endTurn(*next);
        next = std::find_if(next + 1, all.end(), takesTurns);
    }
    if (next == all.end()) {
        ++m_fight.round;
        next = std::ranges::find_if(all, takesTurns);
    }
    beginTurn(*next);
}

}  // namespace sheetwright
