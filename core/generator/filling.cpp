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
    while (true) {
        const auto build = LevelReplay::run(catalog, character);
        const auto line = std::ranges::find_if(build->choices, [&](const ChoiceLine& choice) {
            return wantsFilling(choice, prepare) && !exhausted.contains(choice.path);
        });
        if (line == build->choices.end()) return;
        OptionRequest request{.path = line->path, .finished = build.get(), .options = {}};
        LevelReplay::run(catalog, character, &request);
        const Entries best = favourites(request.options[line->path], PickPreference(*build, archetype));
        if (best.empty()) {
            exhausted.insert(line->path);
            continue;
        }
        Picks picks = line->picks;
        picks.push_back(dice.among(best)->key);
        setPicks(character, line->path, std::move(picks));
    }
}

}  // namespace sheetwright
