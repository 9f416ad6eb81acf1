#include "sheetwright/building/advice.h"

#include "building/adviser.h"
#include "building/decision_place.h"
#include "evaluation/numbers.h"

namespace sheetwright {
namespace {

void addOwnProfile(ClassProfile& profile, const Entry& entry) {
    const Advice* advice = entry.definition().advice.get();
    if (advice == nullptr) return;
    if (advice->complexity) profile.complexity = static_cast<Complexity>(*advice->complexity);
    if (!advice->words.empty()) profile.words = advice->words;
    if (!advice->keyAbilities.empty()) {
        profile.keyAbilities = advice->keyAbilities;
        profile.eitherAbility = false;
    }
    if (advice->alternative && profile.keyAbilities.size() == 1) {
        profile.keyAbilities.push_back(advice->alternative->keyAbilities.front());
        profile.eitherAbility = true;
    }
}

Picks distinctKeys(const Suggestions& suggestions) {
    Picks keys;
    for (const Suggestion& suggestion : suggestions) {
        if (std::ranges::count(keys, suggestion.key) == 0) keys.emplace_back(suggestion.key);
    }
    return keys;
}

/// Those that depend on the highest score or, before there are scores, the simplest.
Picks firstClassesFor(const BuildState& build) {
    const auto scoreOf = [&](Ability ability) { return build.score(ability); };
    const int highest = scoreOf(std::ranges::max(allAbilities, {}, scoreOf));
    Picks keys;
    for (const Entry* entry : build.catalog->all(Kind::Class)) {
        const ClassProfile profile = profileOf(*entry);
        const bool usesHighest = scoreOf(profile.keyAbilities.front()) == highest ||
                                 (profile.eitherAbility && scoreOf(profile.keyAbilities.back()) == highest);
        if (build.character->abilities ? usesHighest : profile.complexity == Complexity::Simple)
            keys.push_back(entry->key);
    }
    return keys;
}

/// The class's or, before there is one, those that add most to the highest assigned score.
Picks racesFor(const BuildState& build) {
    const Character& character = *build.character;
    if (!character.levels.empty() || !character.abilities) return distinctKeys(Adviser(build).races());
    const Ability best = std::ranges::max(allAbilities, {}, [&](Ability one) { return build.assignedScore(one); });
    Picks keys;
    int most = 1;
    for (const Entry* race : build.catalog->all(Kind::Race)) {
        const int raise = race->hidden ? 0 : raiseFromRace(*race, best);
        if (raise > most) keys.clear();
        most = std::max(most, raise);
        if (raise == most) keys.push_back(race->key);
    }
    return keys;
}

}  // namespace

ClassProfile profileOf(const Entry& classOrArchetype) {
    const bool isArchetype = classOrArchetype.parent != nullptr;
    const Entry& ofClass = isArchetype ? *classOrArchetype.parent : classOrArchetype;
    ClassProfile profile{.keyAbilities = {abilityOrderFor(ofClass, isArchetype ? &classOrArchetype : nullptr).front()}};
    addOwnProfile(profile, ofClass);
    if (isArchetype) addOwnProfile(profile, classOrArchetype);
    return profile;
}

std::vector<Ability> abilityOrderFor(const Entry& ofClass, const Entry* archetype) {
    std::vector<Ability> order;
    const auto append = [&](const std::vector<Ability>& abilities) {
        for (const Ability ability : abilities) {
            if (std::ranges::count(order, ability) == 0) order.push_back(ability);
        }
    };
    if (archetype != nullptr) append(archetype->definition().priorities);
    append(ofClass.definition().priorities);
    append({Ability::Con, Ability::Dex, Ability::Wis, Ability::Int, Ability::Cha, Ability::Str});
    return order;
}

Picks suggestedAt(const Evaluation& character, const std::string& path) {
    const DecisionPlace place = placeOfDecision(character.character(), path);
    const Evaluation judge = judgedIn(character, place);
    const BuildState& build = *judge.numbers().scope().build;
    const std::vector<Level>& levels = judge.character().levels;
    switch (place.type) {
        case Decision::Type::Race: return racesFor(build);
        case Decision::Type::Background: return distinctKeys(Adviser(build).backgrounds());
        case Decision::Type::RestSwap: return {};
        case Decision::Type::Class:
            if (place.levelIndex == 0) return firstClassesFor(build);
            // To go on in the same class is never wrong.
            return place.levelIndex <= levels.size() ? Picks{levels[place.levelIndex - 1].classId} : Picks{};
        case Decision::Type::Choice: break;
    }
    const auto line = std::ranges::find(build.choices, place.path, &ChoiceLine::path);
    return line != build.choices.end() ? distinctKeys(Adviser(build, *line).at(*line)) : Picks{};
}

}  // namespace sheetwright
