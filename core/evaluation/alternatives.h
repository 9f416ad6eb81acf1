#pragma once

// An alternative is an option of an optional choice that replaces a feature. Training exchanges either for the other.

#include <vector>

#include "evaluation/build_state.h"

namespace sheetwright {

/// The features held for which a choice that was left empty has an alternative.
std::vector<const Grant*> featuresWithAlternatives(const BuildState& build);
/// That choice, for one of these features.
Opening openingOfAlternatives(const Grant& feature, const BuildState& build);
/// The opening's choice, narrowed to what replaces the feature.
Choice choiceOfAlternatives(const Grant& feature, const Opening& opening, const BuildState& build);
/// Adds the features that an alternative replaces to the candidates for its own place.
void offerFeaturesReplacedBy(const Entry& alternative, Choice& choice);

}  // namespace sheetwright
