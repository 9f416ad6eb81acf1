#include "sheetwright/fight/fight.h"

#include <algorithm>

#include "character/tally.h"

namespace sheetwright {
namespace {

/// In halves. It goes one step up for a small party, and one down for a large one.
int multiplierInHalves(std::ptrdiff_t foes, std::ptrdiff_t characters) {
    constexpr std::array steps{1, 2, 3, 4, 5, 6, 8, 10};
    constexpr std::array leastFoes{1, 2, 3, 7, 11, 15};
    constexpr int smallParty = 2;
    constexpr int largeParty = 6;
    std::ptrdiff_t step = std::max<std::ptrdiff_t>(1, std::ranges::upper_bound(leastFoes, foes) - leastFoes.begin());
    if (characters <= smallParty) ++step;
    if (characters >= largeParty) --step;
    return steps.at(static_cast<std::size_t>(step));
}

}  // namespace

const Combatant* Fight::find(int id) const {
    const auto found = std::ranges::find(combatants, id, &Combatant::id);
    return found != combatants.end() ? &*found : nullptr;
}

Health healthOf(const Combatant& combatant) {
    if (const std::optional<Evaluation>& character = combatant.character) {
        const Vitals vitals = vitalsOf(*character);
        return {.hitPoints = vitals.hitPoints,
                .maximum = character->sheet().stat(stats::hitPoints),
                .temporary = character->character().state.temporary,
                .armorClass = character->sheet().stat(stats::armorClass),
                .status = vitals.status};
    }
    const int left = std::max(0, combatant.maximum - combatant.damage);
    return {.hitPoints = left,
            .maximum = combatant.maximum,
            .armorClass = combatant.armorClass,
            .status = left > 0 ? Status::Conscious : Status::Dead};
}

const MonsterFacts* monsterOf(const Combatant& combatant, const Rulebook& rulebook) {
    const Entry* entry = rulebook.find(Kind::Monster, combatant.monster);
    return entry != nullptr ? entry->monster() : nullptr;
}

std::optional<int> usesLeft(const Combatant& foe, const MonsterPower& power) {
    const int uses = power.recharge > 0 ? 1 : power.uses;
    return uses > 0 ? std::optional(std::max(0, uses - countOf(foe.spent, power.name))) : std::nullopt;
}

bool canBeRolled(const MonsterPower& power) {
    return power.toHit || power.save || !power.damage.empty() || !power.makes.empty();
}

bool isConcentrating(const Combatant& combatant) {
    return std::ranges::any_of(combatant.lasting, &Lasting::isConcentration) ||
           (combatant.character && !combatant.character->character().state.concentration.empty());
}

Difficulty difficultyOf(const Fight& fight, const std::vector<int>& partyLevels, const Rulebook& rulebook) {
    Difficulty difficulty;
    std::ptrdiff_t foes = 0;
    for (const Combatant& combatant : fight.combatants) {
        if (combatant.experience <= 0) continue;
        difficulty.experience = bounded(std::int64_t{difficulty.experience} + combatant.experience);
        ++foes;
    }
    difficulty.adjusted =
        bounded(std::int64_t{difficulty.experience} * multiplierInHalves(foes, std::ssize(partyLevels)) / 2);
    const Entries classes = rulebook.list(Kind::Class);
    if (partyLevels.empty() || classes.empty()) return difficulty;
    for (const std::string_view grade : {"easy", "medium", "hard", "deadly"}) {
        if (const Entry* stat = rulebook.find(Kind::Stat, memberOf(stats::encounterPrefix, grade)))
            difficulty.thresholds.emplace_back(stat, 0);
    }
    std::map<int, int> countsByLevel;
    for (const int level : partyLevels) ++countsByLevel[std::clamp(level, 1, maxLevel)];
    for (const auto& [level, count] : countsByLevel) {
        Character anyone;
        anyone.levels.assign(static_cast<std::size_t>(level), {classes.front()->id, {}, {}, {}});
        const Evaluation ofThatLevel(rulebook, std::move(anyone));
        for (auto& [stat, sum] : difficulty.thresholds) sum += count * ofThatLevel.sheet().stat(stat->id);
    }
    for (const auto& [stat, least] : difficulty.thresholds) difficulty.reached += difficulty.adjusted >= least ? 1 : 0;
    return difficulty;
}

Fight encounterOf(const Fight& fight, std::string name) {
    Fight encounter{.name = std::move(name)};
    for (const Combatant& foe : fight.combatants) {
        if (foe.character) continue;
        encounter.combatants.push_back({.id = foe.id,
                                        .name = foe.name,
                                        .monster = foe.monster,
                                        .armorClass = foe.armorClass,
                                        .maximum = foe.maximum,
                                        .experience = foe.experience});
    }
    return encounter;
}

Fight survivorsOf(const Fight& fight) {
    Fight next;
    for (Combatant one : fight.combatants) {
        if (!one.character || healthOf(one).status == Status::Dead) continue;
        one.initiative.reset();
        next.combatants.push_back(std::move(one));
    }
    return next;
}

Award awardFor(const Fight& fight) {
    Award award{.note = fight.name, .shared = true};
    for (const Combatant& combatant : fight.combatants) {
        const bool isDead = healthOf(combatant).status == Status::Dead;
        if (combatant.character && !isDead) award.to.push_back(sheetKeyOf(combatant.character->character()));
        if (!combatant.character && isDead)
            award.experience = bounded(std::int64_t{award.experience} + combatant.experience);
    }
    return award;
}

}  // namespace sheetwright
