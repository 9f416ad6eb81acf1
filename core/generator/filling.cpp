#include "generator/filling.h"

#include <algorithm>

#include "evaluation/walk.h"
#include "sheetwright/generator.h"

namespace sheetwright {
namespace {

bool wantsFilling(const ChoiceLine& line, bool prepare) {
    if (line.room <= 0) return false;
    return !line.optional || line.kind == "feat" ||
           (prepare && line.timing == ChoiceTiming::Prepared && line.listed.empty());
}

class Taste {
public:
    Taste(const Progress& progress, std::string archetype)
        : m_progress(&progress),
          m_order(abilityOrder(*progress.catalog, *progress.character)),
          m_archetype(std::move(archetype)) {}

    /// Higher is better; the dice decide between equals.
    [[nodiscard]] int of(const Definition& entry) const {
        if (entry.kind == Kind::Archetype) return entry.id == m_archetype ? 1 : 0;
        if (const auto ability = entry.kind == Kind::Ability ? abilityFromId(entry.id) : std::nullopt) {
            return hasRoom(*ability) ? -static_cast<int>(rank(*ability)) : -static_cast<int>(allAbilities.size());
        }
        if (entry.kind == Kind::Feat) return ofFeat(entry);
        const bool cautioned = std::ranges::any_of(
            entry.effects, [](const Effect& effect) { return std::holds_alternative<effect::Warn>(effect.action); });
        return cautioned || m_progress->has(entry, Role::Expert) || m_progress->has(entry, Role::Spell) ? -1 : 0;
    }

private:
    [[nodiscard]] std::size_t rank(Ability ability) const {
        return static_cast<std::size_t>(std::ranges::find(m_order, ability) - m_order.begin());
    }
    [[nodiscard]] bool hasRoom(Ability ability) const {
        return m_progress->score(ability) < m_progress->maximum(ability);
    }

    [[nodiscard]] int ofFeat(const Definition& feat) const {
        if (feat.hasTag("improvement")) return hasRoom(m_order.front()) ? 2 : 0;
        const bool raisesPoorAbility = std::ranges::any_of(feat.effects, [&](const Effect& effect) {
            const auto* increase = std::get_if<effect::Increase>(&effect.action);
            return increase != nullptr && std::ranges::any_of(increase->abilities, [&](Ability ability) {
                       return rank(ability) > 2 || !hasRoom(ability);
                   });
        });
        const bool suits =
            feat.priorities.empty() || std::ranges::find(feat.priorities, m_order.front()) != feat.priorities.end();
        return raisesPoorAbility || !suits ? -1 : 0;
    }

    const Progress* m_progress;
    std::vector<Ability> m_order;
    std::string m_archetype;
};

Definitions favourites(const std::vector<Option>& options, const Taste& taste) {
    Definitions best;
    int bestTaste = 0;
    for (const Option& option : options) {
        if (option.refusal) continue;
        const Definition& entry = definitionOf(*option.entry);
        const int liking = taste.of(entry);
        if (best.empty() || liking > bestTaste) {
            best.clear();
            bestTaste = liking;
        }
        if (liking == bestTaste) best.push_back(&entry);
    }
    return best;
}

}  // namespace

std::vector<Ability> abilityOrder(const Catalog& catalog, const Character& character) {
    const Definition* first =
        character.levels.empty() ? nullptr : catalog.find(Kind::Class, character.levels.front().classId);
    std::vector<Ability> order;
    for (const auto& list :
         {first != nullptr ? first->priorities : std::vector<Ability>{},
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
        const auto progress = Walk::run(catalog, character);
        const auto line = std::ranges::find_if(progress->choices, [&](const ChoiceLine& choice) {
            return wantsFilling(choice, prepare) && !exhausted.contains(choice.path);
        });
        if (line == progress->choices.end()) return;
        Probe probe{.path = line->path, .finished = progress.get(), .options = {}};
        Walk::run(catalog, character, &probe);
        const Definitions best = favourites(probe.options[line->path], Taste(*progress, archetype));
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
