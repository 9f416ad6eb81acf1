#pragma once

#include <nlohmann/json.hpp>

#include "packs/precedent.h"
#include "sheetwright/homebrew/form.h"

namespace sheetwright::homebrew {

/// How often the packs use each word, by what they use it for.
using SeenWords = std::map<std::string, std::map<std::string, int>>;

/// The packs below a Workshop, laid.
struct Stock {
    Overlay below;  ///< Not finished, so that a copy can take another pack.
    Overlaid shipped;
    Precedent precedent;
    std::map<std::string, const RawEntry*, std::less<>> byReference{};
    std::multimap<std::string, std::string> featuresByOwner{};
    SeenWords seen{};
};

struct Recipes {
    Json json;
};

/// Under which a field's words are counted. Empty if they are not.
std::string seenKeyOf(Kind kind, const Part& part);
void countWords(SeenWords& seen, Kind kind, const Json& body);

}  // namespace sheetwright::homebrew
