#pragma once

#include <nlohmann/json.hpp>

#include "packs/precedent.h"
#include "sheetwright/homebrew/form.h"
#include "sheetwright/homebrew/workshop.h"

namespace sheetwright::homebrew {

/// How often the packs use each word, by what they use it for.
using SeenWords = std::map<std::string, std::map<std::string, int>>;

/// The packs below a Workshop, laid. That takes a while, so a list or a form does without.
struct Stock {
    Overlay below;  ///< Not finished, so that a copy can take another pack.
    Precedent precedent;
    SeenWords seen{};
};

struct Recipes {
    Json json;
};

/// The JSON of an entry of the workshop's rulebook.
Json shippedBodyOf(const Workshop& workshop, const Entry& entry);

/// Under which a field's words are counted. Empty if they are not.
std::string seenKeyOf(Kind kind, const Part& part);
void countWords(SeenWords& seen, Kind kind, const Json& body);

}  // namespace sheetwright::homebrew
