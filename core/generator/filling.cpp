#include "generator/filling.h"

#include <algorithm>

#include "character/edits.h"
#include "evaluation/level_replay.h"
#include "generator/preference.h"
#include "sheetwright/building/steps.h"

namespace sheetwright {
namespace {

bool wantsFilling(const ChoiceLine& line, bool prepare) {
    const bool waitsForLastLevel = line.optional && line.timing == ChoiceTiming::Prepared && !prepare;
    return isWorthFilling(line) && !waitsForLastLevel;
}

/// Its room may be that of a misspelt pick, or of one from a pack that has been taken off the sheet.
bool hasUnknownPick(const ChoiceLine& line, const BuildState& build) {
    return std::ranges::any_of(build.problems, [&](const Problem& problem) {
        return problem.code == ProblemCode::Unknown && problem.path == line.path;
    });
}

/// Makes one more pick on the line, if possible one that earns no warning. Returns the build with it, or nothing if
/// nothing can be picked.
std::unique_ptr<BuildState> addPick(const BuildState& build, const ChoiceLine& line, Character& character,
                                    SeededDice& dice, const Entry* leaning) {
    Entries options = LevelReplay::offeredAt(build, line.path);
    const PickPreference preference(build, line, options, leaning);
    const auto buildWith = [&](const Entry& entry) {
        Picks picks = line.picks;
        picks.push_back(entry.key);
        setPicks(character, line.path, std::move(picks));
        return LevelReplay::run(*build.catalog, character);
    };
    const Entry* firstDrawn = nullptr;
    while (!options.empty()) {
        const Entry* drawn = &preference.draw(options, dice);
        auto next = buildWith(*drawn);
        if (drawn == leaning || next->warnings.size() <= build.warnings.size()) return next;
        if (firstDrawn == nullptr) firstDrawn = drawn;
        std::erase(options, drawn);
    }
    return firstDrawn != nullptr ? buildWith(*firstDrawn) : nullptr;
}

}  // namespace

void fillChoices(const Catalog& catalog, Character& character, SeededDice& dice, bool prepare, const Entry* leaning) {
    std::set<std::string> exhausted;
    auto build = LevelReplay::run(catalog, character);
    while (true) {
        const auto line = std::ranges::find_if(build->choices, [&](const ChoiceLine& choice) {
            return wantsFilling(choice, prepare) && !exhausted.contains(choice.path) && !hasUnknownPick(choice, *build);
        });
        if (line == build->choices.end()) return;
        if (auto next = addPick(*build, *line, character, dice, leaning)) {
            build = std::move(next);
        } else {
            exhausted.insert(line->path);
        }
    }
}

}  // namespace sheetwright
