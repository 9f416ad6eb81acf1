#include <algorithm>
#include <utility>

#include "evaluation/walk.h"

namespace sheetwright {
namespace {

/// Entries that grant one another in a circle stop here.
constexpr int deepestChain = 12;
constexpr int wildestRaise = 100;

int depthOf(const Grant* grant) { return grant == nullptr ? 0 : 1 + depthOf(grant->parent); }

}  // namespace

Scope Walk::scopeOf(const Grant& grant) const {
    return {.progress = m_progress, .grant = &grant, .numbers = m_numbers};
}

bool Walk::holdsOnGain(const Condition& condition, const Grant& grant) const {
    if (condition.test == Condition::Test::Always) return true;
    const auto use = ItemUse::behind(grant, *m_progress);
    Scope scope = scopeOf(grant);
    scope.item = use ? &*use : nullptr;
    return scope.holds(condition);
}

std::string Walk::pathOf(const Grant& grant) const {
    if (grant.choice != nullptr) return m_progress->choices[grant.line].path;
    return grant.parent != nullptr ? pathOf(*grant.parent) : "";
}

Grant& Walk::record(const Definition& entry, Role role, const Grant* parent) {
    Grant grant{.entry = &entry,
                .role = role,
                .parent = parent,
                .gainedAt = std::max(1, m_progress->level),
                .fromOrigin = true};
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
    if (entry.ability) grant.ability = entry.ability;
    if (!entry.spellList.empty()) grant.spellList = entry.spellList;
    Grant& recorded = m_progress->grants.emplace_back(grant);
    recorded.earlierOfEntry = std::exchange(m_progress->latestOfEntry[&entry], &recorded);
    return recorded;
}

Grant& Walk::give(const Definition& entry, const Grant* parent) {
    Grant& grant = record(entry, Role::Holding, parent);
    if (entry.late) {
        m_tasks.push_back({.stage = Stage::Late, .owner = &grant});
    } else {
        activate(grant);
    }
    return grant;
}

void Walk::activate(Grant& grant) {
    if (depthOf(&grant) > deepestChain || m_progress->grants.size() > mostGrants) return;
    if (grant.entry->spellcasting && grant.ofClass != nullptr) grant.ofClass->casting = &grant;
    grant.settledLevel = 0;
    for (const Effect& effect : grant.entry->effects) {
        if (effect.level == 0) apply(effect, grant);
    }
    catchUp(grant);
}

void Walk::catchUp(Grant& grant) {
    const int from = grant.settledLevel;
    if (from < 0 || !grant.grows || !grant.active) return;
    const int level = m_progress->levelOf(grant);
    if (from >= level) return;
    grant.settledLevel = level;
    grant.grows = std::ranges::any_of(grant.entry->choices, [&](const Choice& choice) {
        return choice.level > level || choice.count.op == Expression::Op::Table;
    });
    const auto due = [&](int atLevel) {
        grant.grows = grant.grows || atLevel > level;
        return atLevel > from && atLevel <= level;
    };
    for (const Effect& effect : grant.entry->effects) {
        if (due(effect.level)) apply(effect, grant);
    }
    openChoices(grant, from);
    for (const Entry* feature : grant.entry->features) {
        for (const int atLevel : definitionOf(*feature).levels) {
            if (due(atLevel)) give(definitionOf(*feature), &grant);
        }
    }
}

void Walk::apply(const Effect& effect, Grant& grant) {
    if (!holdsOnGain(effect.onGain, grant)) return;
    const auto& action = effect.action;
    if (const auto* increase = std::get_if<effect::Increase>(&action)) {
        for (const Ability ability : increase->abilities) {
            if (increase->ofMaximum) {
                m_progress->scoreChanges.push_back(
                    {.ability = ability,
                     .amount = std::clamp(increase->raise.by, -wildestRaise, wildestRaise),
                     .ofMaximum = true,
                     .grant = &grant});
            } else {
                raise(ability, increase->raise, grant);
            }
        }
    } else if (const auto* proficiency = std::get_if<effect::Proficiency>(&action);
               proficiency != nullptr && effect.when.test == Condition::Test::Always) {
        for (const Definition* entry : proficiency->entries) giveProficiency(*entry, proficiency->ifKnown, grant);
    } else if (const auto* expertise = std::get_if<effect::Expertise>(&action)) {
        for (const Definition* entry : expertise->entries) record(*entry, Role::Expert, &grant);
    } else if (const auto* granted = std::get_if<effect::Grant>(&action)) {
        for (const Definition* entry : granted->entries) {
            if (!m_progress->has(*entry, Role::Holding)) give(*entry, &grant);
        }
    } else if (const auto* replace = std::get_if<effect::Replace>(&action)) {
        for (const Grant& other : m_progress->grants) {
            if (std::ranges::find(replace->entries, other.entry) != replace->entries.end())
                m_progress->switchOff(other);
        }
    } else if (const auto* spells = std::get_if<effect::Spells>(&action)) {
        for (const Definition* entry : spells->entries) learn(record(*entry, Role::Spell, &grant), spells->use);
    } else {
        m_progress->effects.push_back({.effect = &effect, .grant = &grant});
        const auto* swap = std::get_if<effect::Swap>(&action);
        if (swap != nullptr && swap->moment == effect::Swap::Moment::Gain) offerSwap(*swap, grant, Stage::Late);
    }
}

void Walk::learn(Grant& spell, const SpellUse& use) {
    spell.use = &use;
    if (use.ability) spell.ability = use.ability;
    activate(spell);
}

void Walk::giveProficiency(const Definition& entry, IfKnown ifKnown, Grant& source) {
    const bool known = m_progress->proficient(entry);
    if (known && ifKnown == IfKnown::Expertise) {
        record(entry, Role::Expert, &source);
        return;
    }
    const bool isSkill = entry.hasTag("skill");
    if (!known || ifKnown == IfKnown::Keep || !(isSkill || entry.hasTag("tool"))) {
        record(entry, Role::Proficient, &source);
        return;
    }
    Choice& another = m_progress->madeChoices.emplace_back();
    another.id = another.key = another.pool = "instead-of-" + entry.id;
    another.name = entry.name;
    another.kind = "proficiency";
    another.role = Role::Proficient;
    another.skipIfEmpty = true;
    Query& from = another.from.emplace_back();
    from.kind = Kind::Proficiency;
    from.filter.tags = {isSkill ? "skill" : "tool"};
    enqueue(another, source, 1).purpose = ChoicePurpose::InPlaceOfKnown;
}

void Walk::raise(Ability ability, const ScoreRaise& by, const Grant& grant) {
    const int limit = std::min(m_progress->maximum(ability), by.upTo.value_or(wildestRaise));
    const int wanted = std::clamp(by.by, -wildestRaise, wildestRaise);
    const int amount = std::min(wanted, std::max(0, limit - m_progress->score(ability)));
    if (amount != 0)
        m_progress->scoreChanges.push_back({.ability = ability, .amount = amount, .ofMaximum = false, .grant = &grant});
    if (amount == wanted) return;
    const std::string& cause = grant.origin().name;
    warn(pathOf(grant), cause,
         {.cause = Cause::PointLost, .subject = m_progress->catalog->ability(ability).name, .needed = limit}, cause);
}

}  // namespace sheetwright
