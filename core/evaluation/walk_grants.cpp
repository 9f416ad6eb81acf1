#include <algorithm>
#include <utility>

#include "evaluation/level_replay.h"

namespace sheetwright {
namespace {

/// Entries that grant one another in a circle stop here.
constexpr int deepestChain = 12;
constexpr int wildestRaise = 100;

int depthOf(const Grant* grant) { return grant == nullptr ? 0 : 1 + depthOf(grant->parent); }

}  // namespace

Scope LevelReplay::scopeOf(const Grant& grant) const {
    return {.build = m_build, .grant = &grant, .numbers = m_numbers};
}

bool LevelReplay::holdsOnGain(const Condition& condition, const Grant& grant) const {
    if (condition.test == Condition::Test::Always) return true;
    const auto use = ItemUse::behind(grant, *m_build);
    Scope scope = scopeOf(grant);
    scope.item = use ? &*use : nullptr;
    return scope.holds(condition);
}

std::string LevelReplay::pathOf(const Grant& grant) const {
    if (grant.choice != nullptr) return m_build->choices[grant.line].path;
    return grant.parent != nullptr ? pathOf(*grant.parent) : "";
}

Grant& LevelReplay::record(const Entry& entry, Role role, const Grant* parent) {
    Grant grant{
        .entry = &entry, .role = role, .parent = parent, .gainedAt = std::max(1, m_build->level), .fromOrigin = true};
    if (parent != nullptr) {
        grant.fromOrigin = parent->fromOrigin;
        grant.possession = parent->possession;
        // A feat belongs to the character, not to the class whose level bought it.
        if (entry.kind != Kind::Feat) {
            grant.ofClass = parent->ofClass;
            grant.ability = parent->ability;
            grant.spellList = parent->spellList;
        }
    }
    if (entry.definition().ability) grant.ability = entry.definition().ability;
    if (!entry.definition().spellList.empty()) grant.spellList = entry.definition().spellList;
    Grant& recorded = m_build->grants.emplace_back(grant);
    recorded.earlierOfEntry = std::exchange(m_build->latestOfEntry[&entry], &recorded);
    return recorded;
}

Grant& LevelReplay::give(const Entry& entry, const Grant* parent) {
    Grant& grant = record(entry, Role::Holding, parent);
    if (entry.definition().late) {
        m_tasks.push_back({.stage = Stage::Late, .owner = &grant});
    } else {
        activate(grant);
    }
    return grant;
}

void LevelReplay::activate(Grant& grant) {
    if (depthOf(&grant) > deepestChain || m_build->grants.size() > mostGrants) return;
    if (grant.entry->definition().spellcasting && grant.ofClass != nullptr) grant.ofClass->casting = &grant;
    grant.settledLevel = 0;
    for (const Effect& effect : grant.entry->definition().effects) {
        if (effect.level == 0) apply(effect, grant);
    }
    catchUp(grant);
}

void LevelReplay::catchUp(Grant& grant) {
    const int from = grant.settledLevel;
    if (from < 0 || !grant.grows || !grant.active) return;
    const int level = m_build->levelOf(grant);
    if (from >= level) return;
    grant.settledLevel = level;
    grant.grows = std::ranges::any_of(grant.entry->definition().choices, [&](const Choice& choice) {
        return choice.level > level || choice.count.op == Expression::Op::Table;
    });
    const auto due = [&](int atLevel) {
        grant.grows = grant.grows || atLevel > level;
        return atLevel > from && atLevel <= level;
    };
    for (const Effect& effect : grant.entry->definition().effects) {
        if (due(effect.level)) apply(effect, grant);
    }
    openChoices(grant, from);
    for (const Entry* feature : grant.entry->features) {
        for (const int atLevel : feature->definition().levels) {
            if (due(atLevel)) give(*feature, &grant);
        }
    }
}

void LevelReplay::apply(const Effect& effect, Grant& grant) {
    if (!holdsOnGain(effect.onGain, grant)) return;
    const auto& action = effect.action;
    if (const auto* increase = std::get_if<effect::Increase>(&action)) {
        for (const Ability ability : increase->abilities) {
            if (increase->ofMaximum) {
                m_build->scoreChanges.push_back({.ability = ability,
                                                 .amount = std::clamp(increase->raise.by, -wildestRaise, wildestRaise),
                                                 .ofMaximum = true,
                                                 .grant = &grant});
            } else {
                raise(ability, increase->raise, grant);
            }
        }
    } else if (const auto* proficiency = std::get_if<effect::Proficiency>(&action);
               proficiency != nullptr && effect.when.test == Condition::Test::Always) {
        for (const Entry* entry : proficiency->entries) giveProficiency(*entry, proficiency->ifKnown, grant);
    } else if (const auto* expertise = std::get_if<effect::Expertise>(&action)) {
        for (const Entry* entry : expertise->entries) record(*entry, Role::Expert, &grant);
    } else if (const auto* granted = std::get_if<effect::Grant>(&action)) {
        for (const Entry* entry : granted->entries) {
            if (!m_build->has(*entry, Role::Holding)) give(*entry, &grant);
        }
    } else if (const auto* replace = std::get_if<effect::Replace>(&action)) {
        for (const Grant& other : m_build->grants) {
            if (std::ranges::find(replace->entries, other.entry) != replace->entries.end()) m_build->switchOff(other);
        }
    } else if (const auto* spells = std::get_if<effect::Spells>(&action)) {
        for (const Entry* entry : spells->entries) learn(record(*entry, Role::Spell, &grant), spells->use);
    } else {
        m_build->effects.push_back({.effect = &effect, .grant = &grant});
        const auto* swap = std::get_if<effect::Swap>(&action);
        if (swap != nullptr && swap->moment == effect::Swap::Moment::Gain) offerSwap(*swap, grant, Stage::Late);
    }
}

void LevelReplay::learn(Grant& spell, const SpellUse& use) {
    spell.use = &use;
    if (use.ability) spell.ability = use.ability;
    activate(spell);
}

void LevelReplay::giveProficiency(const Entry& entry, IfKnown ifKnown, Grant& source) {
    const bool known = m_build->proficient(entry);
    if (known && ifKnown == IfKnown::Expertise) {
        record(entry, Role::Expert, &source);
        return;
    }
    const bool isSkill = entry.hasTag(tags::skill);
    if (!known || ifKnown == IfKnown::Keep || !(isSkill || entry.hasTag(tags::tool))) {
        record(entry, Role::Proficient, &source);
        return;
    }
    Choice& another = m_build->madeChoices.emplace_back();
    another.id = another.key = another.pool = "instead-of-" + entry.id;
    another.name = entry.name;
    another.kind = "proficiency";
    another.role = Role::Proficient;
    another.skipIfEmpty = true;
    Query& from = another.from.emplace_back();
    from.kind = Kind::Proficiency;
    from.filter.tags = {std::string(isSkill ? tags::skill : tags::tool)};
    enqueue(another, source, 1).purpose = ChoicePurpose::InPlaceOfKnown;
}

void LevelReplay::raise(Ability ability, const ScoreRaise& by, const Grant& grant) {
    const int limit = std::min(m_build->maximum(ability), by.upTo.value_or(wildestRaise));
    const int wanted = std::clamp(by.by, -wildestRaise, wildestRaise);
    const int amount = std::min(wanted, std::max(0, limit - m_build->score(ability)));
    if (amount != 0)
        m_build->scoreChanges.push_back({.ability = ability, .amount = amount, .ofMaximum = false, .grant = &grant});
    if (amount == wanted) return;
    const std::string& cause = grant.origin().name;
    warn(pathOf(grant), cause,
         {.cause = Cause::PointLost, .subject = m_build->catalog->ability(ability).name, .needed = limit}, cause);
}

}  // namespace sheetwright
