#include "evaluation/granter.h"

#include <algorithm>
#include <utility>

#include "evaluation/sheet_paths.h"

namespace sheetwright {
namespace {

/// Each link takes some of the stack.
constexpr int longestGrantChain = 50;

int chainLength(const Grant* grant) { return grant == nullptr ? 0 : 1 + chainLength(grant->parent); }

/// Whether it came, with no pick in between, from a grant of the same entry.
bool closesCircle(const Grant& grant) {
    for (const Grant* link = &grant; link->choice == nullptr && link->parent != nullptr; link = link->parent) {
        if (link->parent->entry == grant.entry && link->parent->role == grant.role) return true;
    }
    return false;
}

/// Whether it tests what the character has or is proficient in.
bool testsHoldings(const Condition& condition) {
    return condition.test == Condition::Test::Has || condition.test == Condition::Test::Proficient ||
           std::ranges::any_of(condition.parts, testsHoldings);
}

int boundedAmount(const ScoreRaise& raise) { return std::clamp(raise.by, -largestRaise, largestRaise); }

/// How many picks a choice has gained since a level. Only a table grows; a formula is read once.
int picksGainedSince(int fromLevel, const Choice& choice, const Scope& scope) {
    const bool opensNow = fromLevel == 0 || fromLevel < choice.level;
    if (opensNow) return scope.value(choice.count);
    if (choice.count.op != Expression::Op::Table) return 0;
    const int before = evaluate(choice.count, [&](const Expression& variable) {
        return variable.variable == Variable::Level ? fromLevel : scope.value(variable);
    });
    return scope.value(choice.count) - before;
}

}  // namespace

Query proficienciesLike(const Entry& skillOrTool) {
    Query query;
    query.kind = Kind::Proficiency;
    query.filter.tags.emplace_back(skillOrTool.hasTag(tags::skill) ? tags::skill : tags::tool);
    return query;
}

bool Granter::holdsOnGain(const Condition& condition, const Grant& grant) const {
    if (condition.test == Condition::Test::Always) return true;
    const auto use = ItemUse::behind(grant, *m_build);
    Scope scope = scopeOf(grant);
    if (use) scope.item = &*use;
    return scope.holds(condition);
}

Grant& Granter::record(const Entry& entry, Role role, const Grant* parent) {
    Grant& grant = m_build->grants.emplace_back(Grant{
        .entry = &entry, .role = role, .parent = parent, .gainedAt = std::max(1, m_build->level), .fromOrigin = true});
    if (parent != nullptr) {
        grant.opening.owner = parent;
        grant.dueAt = parent->dueAt;
        grant.fromOrigin = parent->fromOrigin;
        grant.possession = parent->possession;
        // A feat belongs to the character, not to the class whose level bought it.
        if (entry.kind != Kind::Feat) {
            grant.ofClass = parent->ofClass;
            grant.ability = parent->ability;
            grant.spellList = parent->spellList;
        }
    }
    const Definition& definition = entry.definition();
    if (definition.ability) grant.ability = definition.ability;
    if (!definition.spellList.empty()) grant.spellList = definition.spellList;

    const Grant*& latest = m_build->latestOfEntry[&entry];
    grant.earlierOfEntry = latest;
    latest = &grant;
    return grant;
}

void Granter::give(const Entry& entry, const Grant* parent, int dueAt) {
    Grant& grant = record(entry, Role::Holding, parent);
    grant.dueAt = std::max(grant.dueAt, dueAt);
    if (entry.definition().late) {
        m_queue->addLateFeature(grant);
    } else {
        activate(grant);
    }
}

void Granter::giveUp(const Grant& grant) {
    const std::vector<Grant*> family = m_build->familyOf(grant);
    std::vector<Grant*> restored;
    for (Grant& other : m_build->grants) {
        if (other.replacedBy == nullptr || std::ranges::find(family, other.replacedBy) == family.end()) continue;
        other.replacedBy = nullptr;
        other.active = true;
        restored.push_back(&other);
    }
    m_build->switchOff(grant);
    for (Grant* other : restored) {
        const bool casts = other->entry->definition().spellcasting && other->ofClass != nullptr;
        if (casts && other->active) other->ofClass->casting = other;
        catchUp(*other);
    }
}

bool Granter::canActivate(const Grant& grant) {
    if (m_build->grants.size() > mostGrants || closesCircle(grant)) return false;
    if (chainLength(&grant) <= longestGrantChain) return true;
    if (!std::exchange(m_reportedLongChain, true)) {
        m_log->report(ProblemCode::Level, choicePathOf(grant, *m_build), *grant.entry,
                      {.cause = Cause::TooDeep, .needed = longestGrantChain}, "Limits");
    }
    return false;
}

void Granter::activate(Grant& grant) {
    if (!canActivate(grant)) return;
    const Definition& definition = grant.entry->definition();
    if (definition.spellcasting && grant.ofClass != nullptr) grant.ofClass->casting = &grant;
    grant.appliedUpTo = 0;
    for (const Effect& effect : definition.effects) {
        if (effect.level == 0) apply(effect, grant);
    }
    catchUp(grant);
}

void Granter::catchUp(Grant& grant) {
    const int fromLevel = grant.appliedUpTo;
    if (fromLevel == Grant::notActivated || !grant.grows || !grant.active) return;
    const int level = m_build->levelOf(grant);
    if (fromLevel >= level) return;
    grant.appliedUpTo = level;

    const Definition& definition = grant.entry->definition();
    const auto isDue = [&](int atLevel) { return atLevel > fromLevel && atLevel <= level; };
    bool grows = std::ranges::any_of(definition.choices, [&](const Choice& choice) {
        return choice.level > level || choice.count.op == Expression::Op::Table;
    });
    for (const Effect& effect : definition.effects) {
        if (effect.level > level) grows = true;
        if (isDue(effect.level)) apply(effect, grant);
    }
    queueChoices(grant, fromLevel);
    for (const Entry* feature : grant.entry->features) {
        for (const int atLevel : feature->definition().levels) {
            if (atLevel > level) grows = true;
            if (isDue(atLevel)) give(*feature, &grant, atLevel);
        }
    }
    grant.grows = grows;
}

void Granter::queueChoices(Grant& grant, int fromLevel) {
    const Scope scope = scopeOf(grant);
    for (const Choice& choice : grant.entry->definition().choices) {
        if (choice.timing != ChoiceTiming::Level || choice.level > grant.appliedUpTo) continue;
        const int count = picksGainedSince(fromLevel, choice, scope);
        const bool isRecounted = choice.stage == Stage::Recount && fromLevel == 0;
        if (count <= 0 && !isRecounted) continue;
        const bool held = holdsOnGain(choice.onGain, grant);
        if (testsHoldings(choice.onGain)) {
            m_build->provisos.push_back(
                {.owner = &grant, .condition = choice.onGain, .held = held, .choice = &choice, .count = count});
        }
        if (!held) continue;
        if (isRecounted) {
            m_queue->addRecountedChoice(choice, grant, count);
        } else {
            m_queue->addChoice(choice, grant, count);
        }
    }
}

void Granter::apply(const Effect& effect, Grant& grant) {
    const bool held = holdsOnGain(effect.onGain, grant);
    const std::size_t firstGrant = m_build->grants.size();
    if (held) applyAction(effect, grant);
    // A score that was raised has had later raises measured against it, and stays.
    if (!testsHoldings(effect.onGain) || std::holds_alternative<effect::Increase>(effect.action)) return;
    m_build->provisos.push_back({.owner = &grant,
                                 .condition = effect.onGain,
                                 .held = held,
                                 .effect = &effect,
                                 .firstGrant = firstGrant,
                                 .endOfGrants = m_build->grants.size()});
}

void Granter::applyAction(const Effect& effect, Grant& grant) {
    const auto& action = effect.action;
    // A proficiency with a condition waits among the live effects until the gear is known.
    const bool unconditional = effect.when.test == Condition::Test::Always;
    if (const auto* increase = std::get_if<effect::Increase>(&action)) {
        applyIncrease(*increase, grant);
    } else if (const auto* proficiency = std::get_if<effect::Proficiency>(&action);
               proficiency != nullptr && unconditional) {
        for (const Entry* entry : proficiency->entries) giveProficiency(*entry, proficiency->ifKnown, grant);
    } else if (const auto* expertise = std::get_if<effect::Expertise>(&action)) {
        for (const Entry* entry : expertise->entries) record(*entry, Role::Expert, &grant);
    } else if (const auto* granted = std::get_if<effect::Grant>(&action)) {
        for (const Entry* entry : granted->entries) {
            if (!m_build->has(*entry, Role::Holding)) give(*entry, &grant, effect.level);
        }
    } else if (const auto* replace = std::get_if<effect::Replace>(&action)) {
        for (const Grant& other : m_build->grants) {
            if (std::ranges::find(replace->entries, other.entry) != replace->entries.end())
                m_build->switchOff(other, &grant);
        }
    } else if (const auto* spells = std::get_if<effect::Spells>(&action)) {
        for (const Entry* entry : spells->entries) learnSpell(record(*entry, Role::Spell, &grant), spells->use);
    } else {
        m_build->effects.push_back({.effect = &effect, .grant = &grant});
        const auto* swap = std::get_if<effect::Swap>(&action);
        if (swap != nullptr && swap->moment == effect::Swap::Moment::Gain) m_queue->addSwap(*swap, grant, Stage::Late);
    }
}

void Granter::learnSpell(Grant& spell, const SpellUse& use) {
    spell.use = &use;
    if (use.ability) spell.ability = use.ability;
    activate(spell);
}

void Granter::giveProficiency(const Entry& entry, IfKnown ifKnown, Grant& source) {
    const bool repicks = ifKnown == IfKnown::Repick && (entry.hasTag(tags::skill) || entry.hasTag(tags::tool));
    if (!m_build->proficient(entry) || (!repicks && ifKnown != IfKnown::Expertise)) {
        record(entry, Role::Proficient, &source);
        return;
    }
    Proviso proviso{.owner = &source, .held = true, .known = &entry, .firstGrant = m_build->grants.size()};
    proviso.condition.test = Condition::Test::Proficient;
    proviso.condition.entry = &entry;
    if (repicks) {
        proviso.choice = &askForOtherProficiency(entry, source);
    } else {
        record(entry, Role::Expert, &source);
    }
    proviso.endOfGrants = m_build->grants.size();
    m_build->provisos.push_back(std::move(proviso));
}

const Choice& Granter::askForOtherProficiency(const Entry& known, Grant& source) {
    Choice& choice = m_build->madeChoices.emplace_back();
    choice.id = "instead-of-" + known.id;
    choice.key = choice.id;
    choice.pool = choice.id;
    choice.name = known.name;
    choice.kind = "proficiency";
    choice.role = Role::Proficient;
    choice.skipIfEmpty = true;
    choice.from.push_back(proficienciesLike(known));
    ReplayTask& task = m_queue->addChoice(choice, source, 1);
    task.purpose = ChoicePurpose::InPlaceOfKnown;
    return choice;
}

void Granter::applyIncrease(const effect::Increase& increase, const Grant& grant) {
    for (const Ability ability : increase.abilities) {
        if (increase.ofMaximum) {
            m_build->scoreChanges.push_back(
                {.ability = ability, .amount = boundedAmount(increase.raise), .ofMaximum = true, .grant = &grant});
        } else {
            raiseScore(ability, increase.raise, grant);
        }
    }
}

void Granter::raiseScore(Ability ability, const ScoreRaise& raise, const Grant& grant) {
    const int limit = std::min(m_build->maximum(ability), raise.upTo.value_or(largestRaise));
    const int room = std::max(0, limit - m_build->score(ability));
    const int wanted = boundedAmount(raise);
    const int amount = std::min(wanted, room);
    if (amount != 0)
        m_build->scoreChanges.push_back({.ability = ability, .amount = amount, .ofMaximum = false, .grant = &grant});
    if (amount == wanted) return;
    const std::string& source = grant.origin().name;
    m_log->warn(choicePathOf(grant, *m_build), source,
                {.cause = Cause::PointLost, .subject = m_build->catalog->ability(ability).name, .needed = limit},
                source);
}

}  // namespace sheetwright
