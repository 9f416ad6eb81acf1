#include "generator/outfitting.h"

#include <algorithm>

#include "generator/filling.h"
#include "sheetwright/gear/starting_equipment.h"
#include "sheetwright/generator/generator.h"

namespace sheetwright {
namespace {

template <typename Score>
const Entry& oneOfTheBest(const std::vector<const Entry*>& entries, SeededDice& dice, Score score) {
    std::map<int, std::vector<const Entry*>> byScore;
    for (const Entry* entry : entries) byScore[score(*entry)].push_back(entry);
    return *dice.among(byScore.rbegin()->second);
}

}  // namespace

std::vector<const Entry*> allowed(const Rulebook& rulebook, const Campaign& campaign, Kind kind) {
    std::vector<const Entry*> entries = rulebook.list(kind);
    std::erase_if(entries, [&](const Entry* entry) { return campaign.bans(*entry); });
    // Names differ from language to language, and the draws must not.
    std::ranges::sort(entries, {}, &Entry::id);
    if (entries.empty()) throw ImpossibleWish(phrase("Core", "the campaign bans every %1").with(idOf(kind)));
    return entries;
}

void assignScores(const Rulebook& rulebook, Character& character, SeededDice& dice, const Entry* secondClass) {
    std::vector<Ability> order = abilityOrder(rulebook.catalog(), character);
    if (secondClass != nullptr && !secondClass->definition().priorities.empty()) {
        const auto needed = std::ranges::find(order, secondClass->definition().priorities.front());
        std::rotate(order.begin(), needed, needed + 1);
    }
    const auto scores = Rulebook::scoresOf(*dice.among(rulebook.list(Kind::Array)));
    ByAbility<int> assigned;
    for (std::size_t rank = 0; rank < order.size(); ++rank) assigned[order[rank]] = scores.at(rank);
    character.abilities = assigned;
}

Character equipped(const Rulebook& rulebook, Character character, SeededDice& dice) {
    const StartingKit kit = startingKit(Evaluation(rulebook, character));
    std::vector<Possession> gear;
    for (const KitLine& line : kit.lines) {
        const std::size_t alternative = dice.below(line.alternatives.size());
        std::vector<std::size_t> picks;
        for (const KitItem& item : line.alternatives[alternative])
            picks.push_back(dice.below(std::max<std::size_t>(1, item.candidates.size())));
        std::ranges::move(possessionsOf(line, alternative, picks), std::back_inserter(gear));
    }
    character = withStartingGear(rulebook, std::move(character), std::move(gear), kit.gold);
    // Whoever would be slowed by the kit leaves the pack at camp.
    const Evaluation laden(rulebook, character);
    for (std::size_t index = 0; index < character.inventory.size(); ++index) {
        const Entry* item = laden.sheet().items[index].item;
        if (laden.sheet().encumbrance > Encumbrance::None && item != nullptr && item->hasTag(tags::pack))
            character.inventory[index].stored = true;
    }
    return character;
}

Character finishedCharacter(const Rulebook& rulebook, Character character, std::uint64_t seed) {
    SeededDice dice(seed);
    if (character.levels.empty()) {
        const auto fit = [&](const Entry& entry) {
            const auto& priorities = entry.definition().priorities;
            return character.abilities && !priorities.empty() ? (*character.abilities)[priorities.front()] : 0;
        };
        character.levels.emplace_back().classId =
            oneOfTheBest(allowed(rulebook, character.campaign, Kind::Class), dice, fit).id;
    }
    if (!character.abilities) assignScores(rulebook, character, dice, nullptr);
    if (character.race.empty()) {
        const Ability main = abilityOrder(rulebook.catalog(), character).front();
        const auto fit = [&](const Entry& race) {
            Character trial = character;
            trial.race = race.id;
            const Evaluation evaluation(rulebook, std::move(trial));
            constexpr int perProblem = 10;
            return modifierOf(evaluation.sheet().abilities[main].score.total()) -
                   (perProblem * static_cast<int>(evaluation.sheet().problems.size()));
        };
        character.race = oneOfTheBest(allowed(rulebook, character.campaign, Kind::Race), dice, fit).id;
    }
    if (character.background.empty())
        character.background = dice.among(allowed(rulebook, character.campaign, Kind::Background))->id;
    fillChoices(rulebook.catalog(), character, dice, true);
    const bool ownsNothing = character.inventory.empty() && character.purse.empty();
    return ownsNothing ? equipped(rulebook, std::move(character), dice) : character;
}

}  // namespace sheetwright
