#include "building/adviser.h"

#include <algorithm>

#include "sheetwright/building/advice.h"

namespace sheetwright {
namespace {

/// A point is worth spending on an odd score only among so many of the most wanted abilities.
constexpr std::ptrdiff_t abilitiesWorthAPoint = 3;

const Entry* classAtLevel(const BuildState& build, int level) {
    const std::vector<Level>& levels = build.character->levels;
    if (level < 1 || level > std::ssize(levels)) return nullptr;
    return build.catalog->find(Kind::Class, levels[static_cast<std::size_t>(level) - 1].classId);
}

/// Null where the whole character is concerned, and the first class speaks for it.
const Entry* classOfChoice(const BuildState& build, const ChoiceLine& line) {
    if (line.kind == "ability" || line.kind == "feat") return nullptr;
    const Entry* above = classAbove(line.owner);
    return above != nullptr ? above : classAtLevel(build, line.level);
}

const Entry* takenOrPlannedArchetype(const BuildState& build, const Entry& ofClass) {
    for (const Grant& grant : build.grants) {
        const bool isArchetype = grant.entry->kind == Kind::Archetype && grant.entry->parent == &ofClass;
        if (isArchetype && grant.active && grant.role == Role::Holding) return grant.entry;
    }
    for (const Level& level : build.character->planned) {
        for (const auto& [key, picks] : level.choices) {
            const Entry* picked = picks.empty() ? nullptr : build.catalog->find(Kind::Archetype, picks.front());
            if (picked != nullptr && picked->parent == &ofClass) return picked;
        }
    }
    return nullptr;
}

/// Whether picking the ability here would bring a proficiency that the character has.
bool bringsWhatIsKnown(const BuildState& build, const ChoiceLine& line, Ability ability) {
    if (line.owner == nullptr) return false;
    for (const Choice& choice : line.owner->definition().choices) {
        const auto extra = choice.effectsByPick.find(idOf(ability));
        if (extra == choice.effectsByPick.end()) continue;
        for (const Effect& effect : extra->second) {
            const auto* given = std::get_if<effect::Proficiency>(&effect.action);
            const auto isKnown = [&](const Entry* entry) { return build.proficient(*entry); };
            if (given != nullptr && std::ranges::any_of(given->entries, isKnown)) return true;
        }
    }
    return false;
}

}  // namespace

const Entry* classAbove(const Entry* entry) {
    while (entry != nullptr && entry->kind != Kind::Class) entry = entry->parent;
    return entry;
}

int raiseFromRace(const Entry& race, Ability ability) {
    int raise = race.parent != nullptr ? raiseFromRace(*race.parent, ability) : 0;
    for (const Effect& effect : race.definition().effects) {
        const auto* increase = std::get_if<effect::Increase>(&effect.action);
        if (increase != nullptr && !increase->ofMaximum && std::ranges::count(increase->abilities, ability) > 0)
            raise += increase->raise.by;
    }
    return raise;
}

bool isSuitOfArmor(const Entry* item) {
    return item != nullptr && item->hasTag(tags::armor) && !item->hasTag(tags::shields);
}

int spellLevelOf(const Entry& entry) {
    const auto& facts = entry.spell();
    return facts ? facts->level : 0;
}

Adviser::Adviser(const BuildState& build, const ChoiceLine& line, const Entry* leaning)
    : Adviser(build, classOfChoice(build, line), leaning) {}

Adviser::Adviser(const BuildState& build, const Entry* ofClass, const Entry* leaning)
    : m_build(&build),
      m_class(ofClass != nullptr ? ofClass : classAtLevel(build, 1)),
      m_order(allAbilities.begin(), allAbilities.end()) {
    for (const Grant& grant : build.grants) {
        const bool isStyleOrFeat = grant.entry->kind == Kind::FightingStyle || grant.entry->kind == Kind::Feat;
        if (isStyleOrFeat && grant.active && grant.role == Role::Holding && grant.entry->definition().advice)
            m_specific.push_back(grant.entry);
    }
    if (m_class == nullptr) {
        std::ranges::stable_sort(m_order, std::greater{}, [&](Ability ability) { return build.score(ability); });
        return;
    }
    const Entry* archetype = takenOrPlannedArchetype(build, *m_class);
    if (archetype == nullptr && leaning != nullptr && leaning->parent == m_class) archetype = leaning;
    if (archetype != nullptr && archetype->definition().advice) m_specific.push_back(archetype);
    m_ofClass = m_class->definition().advice.get();
    m_order = abilityOrderFor(*m_class, archetype);
    const ClassProfile profile = profileOf(archetype != nullptr ? *archetype : *m_class);
    m_keyAbilities = profile.keyAbilities;
    if (profile.eitherAbility) m_keyAbilities.resize(1);

    if (m_ofClass == nullptr || !m_ofClass->alternative) return;
    const Ability usual = abilityOrderFor(*m_class, nullptr).front();
    const Ability other = m_ofClass->alternative->keyAbilities.front();
    const bool isHigher = build.character->abilities && build.score(other) > build.score(usual);
    if (!isHigher && m_order.front() != other) return;
    m_alternative = m_ofClass->alternative.get();
    if (m_order.front() == usual) std::iter_swap(m_order.begin(), std::ranges::find(m_order, other));
    std::ranges::replace(m_keyAbilities, usual, other);
}

Suggestions Adviser::at(const ChoiceLine& line) const {
    if (line.purpose == ChoicePurpose::Drop) return {};
    if (line.kind == "ability") return abilitiesAt(line);
    if (line.kind == "archetype") return gathered({&Advice::archetypes});
    if (line.kind == "feat") return feats();
    if (line.kind == "fighting-style") return mostSpecific(&Advice::styles);
    if (line.ofSpells) return withStaples(line, gathered({&Advice::spells}));
    if (line.kind == "proficiency" || line.kind == "expertise") return gathered({&Advice::skills, &Advice::gear});
    // A pack may make up kinds of choice, and a swap may be of anything.
    return withStaples(line, gathered({&Advice::options, &Advice::gear, &Advice::styles, &Advice::feats,
                                       &Advice::skills, &Advice::spells}));
}

bool Adviser::avoids(std::string_view key) const {
    const auto names = [&](const Advice& advice) { return std::ranges::count(advice.avoid, key) > 0; };
    return (m_ofClass != nullptr && names(*m_ofClass)) ||
           std::ranges::any_of(m_specific, [&](const Entry* entry) { return names(*entry->definition().advice); });
}

Entries Adviser::needingGear() const {
    Entries entries = m_specific;
    std::erase_if(entries, [](const Entry* entry) { return !entry->definition().advice->worksWith; });
    return entries;
}

bool Adviser::isOfClass(const Grant& grant, bool ready) const {
    const bool isInBook = grant.role == Role::Spell && grant.use != nullptr &&
                          (grant.use->access == SpellAccess::Spellbook || grant.use->access == SpellAccess::Ritual);
    return grant.active && grant.ofClass != nullptr && grant.ofClass->entry == m_class && !(ready && isInBook);
}

std::vector<const Words*> Adviser::missingStaples(bool ready) const {
    const auto isHeld = [&](const std::string& key) {
        return std::ranges::any_of(m_build->catalog->withKey(key), [&](const Entry* entry) {
            return m_build->anyGrantOf(*entry, [&](const Grant& grant) { return isOfClass(grant, ready); });
        });
    };
    std::vector<const Words*> missing;
    const auto search = [&](const Advice& advice) {
        for (const Words& group : advice.staples) {
            if (std::ranges::none_of(group, isHeld)) missing.push_back(&group);
        }
    };
    for (const Entry* entry : m_specific) search(*entry->definition().advice);
    if (m_ofClass != nullptr) search(*m_ofClass);
    return missing;
}

const Words& Adviser::listOfClass(List list) const {
    static const Words none;
    if (m_alternative != nullptr && !(m_alternative->*list).empty()) return m_alternative->*list;
    return m_ofClass != nullptr ? m_ofClass->*list : none;
}

void Adviser::append(Suggestions& suggestions, const Words& keys, bool isSpecific) const {
    for (const std::string& key : keys) {
        if (!avoids(key)) suggestions.push_back({.key = key, .isSpecific = isSpecific});
    }
}

Suggestions Adviser::gathered(std::initializer_list<List> lists) const {
    Suggestions suggestions;
    for (const List list : lists) {
        for (const Entry* entry : m_specific) append(suggestions, *entry->definition().advice.*list, true);
        append(suggestions, listOfClass(list), false);
    }
    return suggestions;
}

Suggestions Adviser::mostSpecific(List list) const {
    Suggestions suggestions = gathered({list});
    if (std::ranges::any_of(suggestions, &Suggestion::isSpecific))
        std::erase_if(suggestions, [](const Suggestion& suggestion) { return !suggestion.isSpecific; });
    return suggestions;
}

Suggestions Adviser::abilitiesAt(const ChoiceLine& line) const {
    std::vector<Ability> wanted = m_order;
    std::erase_if(wanted, [&](Ability ability) {
        if (std::ranges::count(line.picks, idOf(ability)) > 0) return false;
        return m_build->score(ability) >= m_build->maximum(ability) || bringsWhatIsKnown(*m_build, line, ability);
    });
    if (std::ssize(wanted) > abilitiesWorthAPoint) wanted.resize(abilitiesWorthAPoint);
    // A last point raises a modifier only if the score is odd.
    if (line.room == 1)
        std::ranges::stable_partition(wanted, [&](Ability one) { return m_build->score(one) % 2 == 1; });
    Suggestions suggestions;
    for (const Ability ability : wanted) suggestions.push_back({.key = idOf(ability)});
    return suggestions;
}

Suggestions Adviser::feats() const {
    Suggestions suggestions = gathered({&Advice::feats});
    const bool canRise = m_build->score(m_order.front()) < m_build->maximum(m_order.front());
    for (const Entry* feat : m_build->catalog->all(Kind::Feat)) {
        if (feat->hasTag(tags::improvement))
            suggestions.insert(suggestions.begin(), {.key = feat->key, .isUrgent = canRise});
    }
    return suggestions;
}

Suggestions Adviser::withStaples(const ChoiceLine& line, Suggestions others) const {
    // What a race or a feat teaches may go by another ability.
    if (classAbove(line.owner) == nullptr) return others;
    Suggestions suggestions;
    for (const Words* group : missingStaples(line.kind == "prepared")) append(suggestions, *group, false);
    for (Suggestion& suggestion : suggestions) suggestion.isUrgent = true;
    suggestions.insert(suggestions.end(), others.begin(), others.end());
    return suggestions;
}

}  // namespace sheetwright
