#include "evaluation/alternatives.h"

#include <algorithm>

#include "evaluation/offer.h"

namespace sheetwright {
namespace {

Entries featuresReplacedBy(const Entry& option) {
    Entries features;
    for (const Effect& effect : option.definition().effects) {
        const auto* replace = std::get_if<effect::Replace>(&effect.action);
        if (replace == nullptr) continue;
        for (const Entry* entry : replace->entries) {
            if (entry->kind == Kind::Feature) features.push_back(entry);
        }
    }
    return features;
}

std::vector<Opening> emptyOptionalChoices(const BuildState& build) {
    std::vector<Opening> openings;
    for (const Grant& owner : build.grants) {
        if (!owner.active || owner.ofClass == nullptr) continue;
        for (const Choice& choice : owner.entry->definition().choices) {
            const bool wasAsked = choice.timing == ChoiceTiming::Level && choice.level <= owner.appliedUpTo;
            if (!wasAsked || !choice.optional || choice.role != Role::Holding) continue;
            const Opening opening{.owner = &owner, .choice = &choice};
            const auto fillsIt = [&](const Grant& pick) {
                return pick.active && pick.role == Role::Holding && pick.opening == opening;
            };
            if (std::ranges::none_of(build.grants, fillsIt)) openings.push_back(opening);
        }
    }
    return openings;
}

/// The keys of the opening's candidates that replace the feature.
Words alternativesTo(const Grant& feature, const Opening& opening, const BuildState& build) {
    Words keys;
    const Offer offer(*opening.choice, {.build = &build, .grant = opening.owner}, 1);
    for (const Entry* option : offer.candidates()) {
        if (std::ranges::count(featuresReplacedBy(*option), feature.entry) > 0) keys.push_back(option->key);
    }
    return keys;
}

Opening firstWithAlternatives(const Grant& feature, const std::vector<Opening>& openings, const BuildState& build) {
    const auto found = std::ranges::find_if(openings, [&](const Opening& opening) {
        return opening.owner->ofClass == feature.ofClass && !alternativesTo(feature, opening, build).empty();
    });
    return found == openings.end() ? Opening{} : *found;
}

}  // namespace

std::vector<const Grant*> featuresWithAlternatives(const BuildState& build) {
    const std::vector<Opening> openings = emptyOptionalChoices(build);
    std::vector<const Grant*> features;
    for (const Grant& grant : build.grants) {
        const bool isGiven = grant.active && grant.role == Role::Holding && grant.choice == nullptr;
        if (isGiven && firstWithAlternatives(grant, openings, build).choice != nullptr) features.push_back(&grant);
    }
    return features;
}

Opening openingOfAlternatives(const Grant& feature, const BuildState& build) {
    return firstWithAlternatives(feature, emptyOptionalChoices(build), build);
}

Choice choiceOfAlternatives(const Grant& feature, const Opening& opening, const BuildState& build) {
    Choice choice = *opening.choice;
    const Words keys = alternativesTo(feature, opening, build);
    for (Query& query : choice.from) query.filter.ids = keys;
    return choice;
}

void offerFeaturesReplacedBy(const Entry& alternative, Choice& choice) {
    for (const Entry* feature : featuresReplacedBy(alternative)) {
        Query& query = choice.from.emplace_back();
        query.kind = Kind::Feature;
        query.parent = feature->parent;
        query.filter.ids = {feature->key};
        // The feature is back as soon as its alternative has gone, and must not be refused as held already.
        choice.repeats = true;
    }
}

}  // namespace sheetwright
