#include "generator/preference.h"

#include <algorithm>

#include "sheetwright/building/advice.h"

namespace sheetwright {
namespace {

/// Of equally good suggestions, so many are drawn from, and the earlier ones more often.
constexpr std::size_t suggestionsDrawnFrom = 4;
/// A class leans on its first skills more than on its first spells or feats.
constexpr std::size_t skillsDrawnFrom = 2;
/// From this spell level on there are few slots, so fewer spells are worth preparing.
constexpr int firstScarceLevel = 6;
constexpr int leastScoreForArchetype = 13;

}  // namespace

bool isCautioned(const Entry& entry) {
    return std::ranges::any_of(entry.definition().effects, [](const Effect& effect) {
        return std::holds_alternative<effect::Warn>(effect.action);
    });
}

PickPreference::PickPreference(const BuildState& build, const ChoiceLine& line, const Entries& options,
                               const Entry* leaning)
    : m_build(&build),
      m_leaning(leaning),
      m_prepares(line.kind == "prepared"),
      m_drawnFrom(line.kind == "proficiency" || line.kind == "expertise" ? skillsDrawnFrom : suggestionsDrawnFrom),
      m_adviser(build, line, leaning),
      m_suggestions(m_adviser.at(line)) {
    for (std::size_t place = 0; place < m_suggestions.size(); ++place)
        m_places.emplace(m_suggestions[place].key, place);
    if (!line.ofSpells) return;
    for (const Entry* option : options) m_topSpellLevel = std::max(m_topSpellLevel, spellLevelOf(*option));
    for (const Grant& grant : build.grants) {
        if (grant.choice != nullptr && m_adviser.isOfClass(grant, m_prepares))
            ++m_pickedByLevel[spellLevelOf(*grant.entry)];
    }
}

const Entry& PickPreference::draw(const Entries& options, SeededDice& dice) const {
    Entries best;
    Liking bestLiking;
    for (const Entry* option : options) {
        const Liking liking = likingOf(*option);
        if (best.empty() || liking > bestLiking) {
            best.clear();
            bestLiking = liking;
        }
        if (liking == bestLiking) best.push_back(option);
    }
    if (!bestLiking.isSuggested) return *dice.among(best);
    std::ranges::stable_sort(best, {}, [&](const Entry* entry) { return placeOf(*entry); });
    const std::size_t range = std::min(best.size(), m_drawnFrom);
    const std::size_t first = dice.below(range);
    return *best[std::min(first, dice.below(range))];
}

PickPreference::Liking PickPreference::likingOf(const Entry& entry) const {
    const int level = spellLevelOf(entry);
    const bool isFirstOfTop = level > 0 && level == m_topSpellLevel && !m_pickedByLevel.contains(level);
    Liking liking{.isOfUse = isOfUse(entry), .isDue = isFirstOfTop || &entry == m_leaning, .fit = fitOf(entry)};
    if (const std::size_t place = placeOf(entry); place < m_suggestions.size()) {
        liking.isUrgent = m_suggestions[place].isUrgent;
        liking.isSuggested = true;
        liking.isSpecific = m_suggestions[place].isSpecific;
        // A feat that is suggested needs no guess at whether it suits.
        if (entry.kind == Kind::Feat) liking.fit = 0;
    }
    return liking;
}

bool PickPreference::isOfUse(const Entry& entry) const {
    if (&entry == m_leaning) return true;
    if (isCautioned(entry) || m_adviser.avoids(entry.key) || m_build->has(entry, Role::Expert)) return false;
    // A ritual in a spellbook can be cast unprepared.
    if (m_build->has(entry, Role::Spell)) return m_prepares && !entry.hasTag(tags::ritual);
    if (entry.kind != Kind::Archetype) return true;
    const ClassProfile profile = profileOf(entry);
    const auto isHigh = [&](Ability ability) { return m_build->score(ability) >= leastScoreForArchetype; };
    return profile.eitherAbility || std::ranges::all_of(profile.keyAbilities, isHigh);
}

int PickPreference::fitOf(const Entry& entry) const {
    if (entry.kind == Kind::Feat) return fitOfFeat(entry);
    if (const auto ability = entry.kind == Kind::Ability ? abilityFromId(entry.id) : std::nullopt) {
        const bool isSuggested = placeOf(entry) < m_suggestions.size();
        return isSuggested ? -static_cast<int>(placeOf(entry)) : -rankOf(*ability);
    }
    if (entry.hasTag(tags::weapon)) {
        const auto isInUse = [&](const Possession& one) { return one.equipped && one.item == entry.id; };
        return std::ranges::any_of(m_build->character->inventory, isInUse) ? 1 : 0;
    }
    // New spells are as high as can be, and prepared ones are spread over the levels.
    const int level = spellLevelOf(entry);
    if (!m_prepares) return level;
    const auto picked = m_pickedByLevel.find(level);
    return picked == m_pickedByLevel.end() ? 0 : -picked->second * (level >= firstScarceLevel ? 3 : 1);
}

int PickPreference::fitOfFeat(const Entry& feat) const {
    const bool raisesPoorAbility = std::ranges::any_of(feat.definition().effects, [&](const Effect& effect) {
        const auto* increase = std::get_if<effect::Increase>(&effect.action);
        return increase != nullptr &&
               std::ranges::any_of(increase->abilities, [&](Ability ability) { return rankOf(ability) > 2; });
    });
    const std::vector<Ability>& suited = feat.definition().priorities;
    const bool suits = suited.empty() || std::ranges::count(suited, m_adviser.abilityOrder().front()) > 0;
    return raisesPoorAbility || !suits ? -1 : 0;
}

/// A score that is at its maximum comes last.
int PickPreference::rankOf(Ability ability) const {
    const std::vector<Ability>& order = m_adviser.abilityOrder();
    const bool hasRoom = m_build->score(ability) < m_build->maximum(ability);
    return static_cast<int>(hasRoom ? std::ranges::find(order, ability) - order.begin() : std::ssize(order));
}

std::size_t PickPreference::placeOf(const Entry& entry) const {
    const auto found = m_places.find(entry.key);
    return found != m_places.end() ? found->second : m_suggestions.size();
}

}  // namespace sheetwright
