#include "generator/origin.h"

#include <algorithm>
#include <limits>

#include "character/edits.h"
#include "evaluation/level_replay.h"
#include "generator/preference.h"
#include "sheetwright/building/advice.h"
#include "sheetwright/building/scores.h"
#include "sheetwright/generator/generator.h"

namespace sheetwright {
namespace {

/// One character in so many looks past the suggested races, or builds its class the other way.
constexpr std::size_t oddsOfTheUnusual = 4;

/// In a random order, but the suggested ones first.
Entries shuffled(Entries entries, const Suggestions& first, SeededDice& dice) {
    for (std::size_t left = entries.size(); left > 1; --left) std::swap(entries[left - 1], entries[dice.below(left)]);
    std::ranges::stable_partition(
        entries, [&](const Entry* entry) { return std::ranges::count(first, entry->key, &Suggestion::key) > 0; });
    return entries;
}

class OriginFiller {
public:
    OriginFiller(const Rulebook& rulebook, Character& character, SeededDice& dice, const Entry* leaning)
        : m_rulebook(&rulebook), m_character(&character), m_dice(&dice), m_leaning(leaning) {}

    std::vector<Ability> drawOrder(const Entry* secondClass) {
        const auto build = LevelReplay::run(m_rulebook->catalog(), *m_character);
        std::vector<Ability> order = Adviser(*build, nullptr, m_leaning).abilityOrder();
        if (build->classes.empty()) return order;
        const ClassProfile profile = profileOf(m_leaning != nullptr ? *m_leaning : *build->classes.front().entry);
        if (const Ability other = profile.keyAbilities.back(); profile.eitherAbility) {
            const bool goesByOther = m_character->race.empty() ? m_dice->below(oddsOfTheUnusual) == 0
                                                               : raiseOf(other) > raiseOf(order.front());
            if (goesByOther) std::iter_swap(order.begin(), std::ranges::find(order, other));
        }
        if (secondClass != nullptr) {
            const auto needed = std::ranges::find(order, abilityOrderFor(*secondClass, nullptr).front());
            if (needed != order.begin()) std::rotate(order.begin() + 1, needed, needed + 1);
        }
        return order;
    }

    /// Any array will do that gives the key abilities modifiers as good as the highest does.
    void drawArray(const std::vector<Ability>& order) {
        const auto build = LevelReplay::run(m_rulebook->catalog(), *m_character);
        const Adviser adviser(*build, nullptr, m_leaning);
        const auto modifiersFrom = [&](const Entry* array) {
            const ByAbility<int> scores = scoresInOrder(array->array().scores, order);
            const auto modifier = [&](Ability ability) { return modifierOf(scores[ability] + raiseOf(ability)); };
            int ofKeys = 0;
            for (const Ability ability : adviser.keyAbilities()) ofKeys += modifier(ability);
            return std::pair(modifier(order.front()), ofKeys);
        };
        Entries arrays = m_rulebook->list(Kind::Array);
        std::ranges::sort(arrays, {}, &Entry::id);
        const auto best = modifiersFrom(std::ranges::max(arrays, {}, modifiersFrom));
        std::erase_if(arrays, [&](const Entry* array) { return modifiersFrom(array) < best; });
        m_character->abilities = scoresInOrder(m_dice->among(arrays)->array().scores, order);
    }

    void drawRace() {
        const auto build = LevelReplay::run(m_rulebook->catalog(), *m_character);
        const Adviser adviser(*build, nullptr, m_leaning);
        const Ability main = adviser.abilityOrder().front();
        const bool isUnusual = m_dice->below(oddsOfTheUnusual) == 0;
        Entries races = shuffled(allowed(*m_rulebook, m_character->campaign, Kind::Race),
                                 isUnusual ? Suggestions{} : adviser.races(), *m_dice);
        std::ranges::stable_sort(races, std::greater{}, [&](const Entry* race) {
            return modifierOf(build->assignedScore(main) + raiseFromRace(*race, main));
        });
        std::ranges::stable_partition(races, [&](const Entry* race) { return !adviser.avoids(race->key); });
        takeFirstSound(races, &Character::race);
    }

    void drawBackground() {
        const auto build = LevelReplay::run(m_rulebook->catalog(), *m_character);
        const Entries backgrounds = shuffled(allowed(*m_rulebook, m_character->campaign, Kind::Background),
                                             Adviser(*build, nullptr, m_leaning).backgrounds(), *m_dice);
        takeFirstSound(backgrounds, &Character::background);
    }

private:
    [[nodiscard]] int raiseOf(Ability ability) const {
        const Entry* race = m_rulebook->find(Kind::Race, m_character->race);
        return race != nullptr ? raiseFromRace(*race, ability) : 0;
    }

    /// The first of those with the fewest problems, counting those of the plan.
    void takeFirstSound(const Entries& candidates, std::string Character::* field) {
        Character trial = *m_character;
        takePlannedLevels(trial);
        std::size_t fewest = std::numeric_limits<std::size_t>::max();
        for (const Entry* candidate : candidates) {
            trial.*field = candidate->id;
            const std::size_t problems = LevelReplay::run(m_rulebook->catalog(), trial)->problems.size();
            if (problems < fewest) m_character->*field = candidate->id;
            fewest = std::min(fewest, problems);
            if (fewest == 0) return;
        }
    }

    const Rulebook* m_rulebook;
    Character* m_character;
    SeededDice* m_dice;
    const Entry* m_leaning;
};

}  // namespace

Entries allowed(const Rulebook& rulebook, const Campaign& campaign, Kind kind) {
    Entries entries = rulebook.list(kind);
    std::erase_if(entries, [&](const Entry* entry) { return campaign.bans(*entry); });
    // Names differ from language to language, and the draws must not.
    std::ranges::sort(entries, {}, &Entry::id);
    if (entries.empty()) throw ImpossibleWish(phrase("Core", "the campaign bans every %1").with(idOf(kind)));
    return entries;
}

const Entry& drawClassFor(Entries classes, const std::optional<ByAbility<int>>& scores, const Entry* race,
                          SeededDice& dice) {
    const auto fit = [&](const Entry* entry) {
        const Ability main = abilityOrderFor(*entry, nullptr).front();
        const int raise = race != nullptr ? raiseFromRace(*race, main) : 0;
        return scores ? (*scores)[main] + raise : std::min(raise, 1);
    };
    const int best = fit(std::ranges::max(classes, {}, fit));
    std::erase_if(classes, [&](const Entry* entry) { return fit(entry) < best; });
    return *dice.among(classes);
}

const Entry* drawLeaning(const Rulebook& rulebook, const Campaign& campaign, const Entry* ofClass, SeededDice& dice) {
    Entries archetypes = rulebook.catalog().all(Kind::Archetype);
    std::erase_if(archetypes, [&](const Entry* entry) {
        return entry->parent != ofClass || entry->hidden || !entry->banned.empty() || campaign.bans(*entry) ||
               isCautioned(*entry);
    });
    return archetypes.empty() ? nullptr : dice.among(archetypes);
}

ByAbility<int> highestArrayIn(const std::vector<Ability>& order, const Rulebook& rulebook) {
    const auto scoresOf = [](const Entry* array) { return array->array().scores; };
    return scoresInOrder(scoresOf(std::ranges::max(rulebook.list(Kind::Array), {}, scoresOf)), order);
}

void fillOrigin(const Rulebook& rulebook, Character& character, SeededDice& dice, const Entry* leaning,
                const Entry* secondClass) {
    OriginFiller filler(rulebook, character, dice, leaning);
    if (character.abilities) {
        if (character.race.empty()) filler.drawRace();
    } else {
        if (rulebook.list(Kind::Array).empty())
            throw ImpossibleWish(phrase("Core", "these packs have no array of ability scores"));
        // The race goes by the order of the scores, and the array by the race.
        const std::vector<Ability> order = filler.drawOrder(secondClass);
        character.abilities = highestArrayIn(order, rulebook);
        if (character.race.empty()) filler.drawRace();
        filler.drawArray(order);
    }
    if (character.background.empty()) filler.drawBackground();
}

}  // namespace sheetwright
