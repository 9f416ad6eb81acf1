#include "sheetwright/building/prompts.h"

#include "packs/definition.h"

namespace sheetwright {

std::vector<std::string> promptsFor(const Evaluation& character, std::string_view detail) {
    std::vector<std::string> questions;
    for (const Entry* entry : {character.sheet().background, character.rulebook().find(Kind::Topic, "story-prompts")}) {
        if (entry == nullptr) continue;
        const auto& prompts = entry->definition().prompts;
        if (const auto found = prompts.find(detail); found != prompts.end())
            questions.insert(questions.end(), found->second.begin(), found->second.end());
    }
    return questions;
}

}  // namespace sheetwright
