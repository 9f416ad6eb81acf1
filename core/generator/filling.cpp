#include "generator/filling.h"

#include <algorithm>

#include "character/edits.h"
#include "evaluation/level_replay.h"
#include "sheetwright/building/steps.h"

namespace sheetwright {
namespace {

bool wantsFilling(const ChoiceLine& line, bool prepare) {
    const bool waitsForLastLevel = line.optional && line.timing == ChoiceTiming::Prepared && !prepare;
    return isWorthFilling(line) && !waitsForLastLevel;
}

class PickPreference {
public:
    PickPreference(const BuildState& build, std::string archetype)
        : m_build(&build), m_order(abilityOrder(*build.catalog, *build.character)), m_archetype(std::move(archetype)) {}

    /// Higher is better; the dice decide between equals.
    [[nodiscard]] int of(const Entry& entry) const {
        if (entry.kind == Kind::Archetype) return entry.id == m_archetype ? 1 : 0;
        if (const auto ability = entry.kind == Kind::Ability ? abilityFromId(entry.id) : std::nullopt) {
            return hasRoom(*ability) ? -static_cast<int>(rank(*ability)) : -static_cast<int>(allAbilities.size());
        }
        if (entry.kind == Kind::Feat) return ofFeat(entry);
        const bool cautioned = std::ranges::any_of(entry.definition().effects, [](const Effect& effect) {
            return std::holds_alternative<effect::Warn>(effect.action);
        });
        return cautioned || m_build->has(entry, Role::Expert) || m_build->has(entry, Role::Spell) ? -1 : 0;
    }

private:
    [[nodiscard]] std::size_t rank(Ability ability) const {
        return static_cast<std::size_t>(std::ranges::find(m_order, ability) - m_order.begin());
    }
    [[nodiscard]] bool hasRoom(Ability ability) const { return m_build->score(ability) < m_build->maximum(ability); }

    [[nodiscard]] int ofFeat(const Entry& feat) const {
        if (feat.hasTag(tags::improvement)) return hasRoom(m_order.front()) ? 2 : 0;
        const bool raisesPoorAbility = std::ranges::any_of(feat.definition().effects, [&](const Effect& effect) {
            const auto* increase = std::get_if<effect::Increase>(&effect.action);
            return increase != nullptr && std::ranges::any_of(increase->abilities, [&](Ability ability) {
                       return rank(ability) > 2 || !hasRoom(ability);
                   });
        });
        const bool suits =
            feat.definition().priorities.empty() ||
            std::ranges::find(feat.definition().priorities, m_order.front()) != feat.definition().priorities.end();
        return raisesPoorAbility || !suits ? -1 : 0;
    }

    const BuildState* m_build;
    std::vector<Ability> m_order;
    std::string m_archetype;
};

Entries favourites(const std::vector<Option>& options, const PickPreference& preference) {
    Entries best;
    int bestLiking = 0;
    for (const Option& option : options) {
        if (option.refusal) continue;
        const Entry& entry = *option.entry;
        const int liking = preference.of(entry);
        if (best.empty() || liking > bestLiking) {
            best.clear();
            bestLiking = liking;
        }
        if (liking == bestLiking) best.push_back(&entry);
    }
    return best;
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
                                    SeededDice& dice, const std::string& archetype) {
    OptionRequest request{.path = line.path, .finished = &build, .options = {}};
    LevelReplay::run(*build.catalog, character, &request);
    std::vector<Option>& options = request.options[line.path];
    const PickPreference preference(build, archetype);
    const auto buildWith = [&](const Entry& entry) {
        Picks picks = line.picks;
        picks.push_back(entry.key);
        setPicks(character, line.path, std::move(picks));
        return LevelReplay::run(*build.catalog, character);
    };
    const Entry* firstDrawn = nullptr;
    for (Entries best = favourites(options, preference); !best.empty(); best = favourites(options, preference)) {
        const Entry* drawn = dice.among(best);
        auto next = buildWith(*drawn);
        const bool isWished = drawn->kind == Kind::Archetype && drawn->id == archetype;
        if (isWished || next->warnings.size() <= build.warnings.size()) return next;
        if (firstDrawn == nullptr) firstDrawn = drawn;
        std::erase_if(options, [&](const Option& option) { return option.entry == drawn; });
    }
    return firstDrawn != nullptr ? buildWith(*firstDrawn) : nullptr;
}

}  // namespace

std::vector<Ability> abilityOrder(const Catalog& catalog, const Character& character) {
    const Entry* first =
        character.levels.empty() ? nullptr : catalog.find(Kind::Class, character.levels.front().classId);
    std::vector<Ability> order;
    for (const auto& list :
         {first != nullptr ? first->definition().priorities : std::vector<Ability>{},
          std::vector{Ability::Con, Ability::Dex, Ability::Wis, Ability::Int, Ability::Cha, Ability::Str}}) {
        for (const Ability ability : list) {
            if (std::ranges::find(order, ability) == order.end()) order.push_back(ability);
        }
    }
    return order;
}

void fillChoices(const Catalog& catalog, Character& character, SeededDice& dice, bool prepare,
                 const std::string& archetype) {
    std::set<std::string> exhausted;
    auto build = LevelReplay::run(catalog, character);
    while (true) {
        const auto line = std::ranges::find_if(build->choices, [&](const ChoiceLine& choice) {
            return wantsFilling(choice, prepare) && !exhausted.contains(choice.path) && !hasUnknownPick(choice, *build);
        });
        if (line == build->choices.end()) return;
        if (auto next = addPick(*build, *line, character, dice, archetype)) {
            build = std::move(next);
        } else {
            exhausted.insert(line->path);
        }
    }
}

}  // namespace sheetwright
