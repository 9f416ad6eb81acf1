#include "evaluation/numbers.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "evaluation/roll_rules.h"
#include "packs/stat_cycles.h"

namespace sheetwright {
namespace {

constexpr double coinsPerPound = 50;
constexpr int percent = 100;
/// The book's stats read one another no deeper than this.
constexpr int deepestPlainReading = 8;
/// Only a chain that formulas do not spell out gets this far, such as checks that all add to every check.
constexpr int deepestReading = 32;

/// The first ability or stat that a formula reads, by which its term is explained.
const Entry* firstSubject(const Expression& expression) {
    if (expression.subject != nullptr && expression.variable != Variable::ClassLevel) return expression.subject;
    for (const Expression& operand : expression.operands) {
        if (const Entry* subject = firstSubject(operand)) return subject;
    }
    return nullptr;
}

bool countsIn(const Scope& scope, const LiveEffect& live, const effect::Modify& modify) {
    if (scope.onlyFrom && live.grant->possession != scope.onlyFrom) return false;
    return (scope.form == nullptr || modify.inForms) && scope.applies(live);
}

/// A modifier whose condition holds, with its amount worked out.
struct ApplicableModifier {
    const effect::Modify* modify;
    const Grant* grant;
    int amount;

    [[nodiscard]] Term term(int shown, bool counted) const {
        return {.source = grant->entry, .input = nullptr, .amount = shown, .role = modify->role, .counted = counted};
    }
};

/// A winning base is spelled out addend by addend: 10, Dexterity, Constitution.
void addBase(Number& number, const ApplicableModifier& base, const Scope& scope) {
    const Expression& formula = base.modify->amount;
    const bool isSum = formula.op == Expression::Op::Sum;
    const auto addends = isSum ? std::span(formula.operands) : std::span(&formula, 1);
    for (const Expression& addend : addends) {
        Term term = base.term(scope.from(*base.grant).value(addend), true);
        term.input = firstSubject(addend);
        number.terms.push_back(term);
    }
}

/// Only the highest base counts, and the highest bonus of each group. Of equals, the first counts.
bool isOutranked(const ApplicableModifier& candidate, const std::vector<ApplicableModifier>& all) {
    const effect::Modify& modify = *candidate.modify;
    if (modify.role == TermRole::Bonus && modify.group.empty()) return false;
    return std::ranges::any_of(all, [&](const ApplicableModifier& other) {
        if (other.modify->role != modify.role) return false;
        if (modify.role != TermRole::Base && other.modify->group != modify.group) return false;
        if (other.amount != candidate.amount) return other.amount > candidate.amount;
        return &other < &candidate;
    });
}

}  // namespace

Numbers::Numbers(const BuildState& build) : m_build(&build) {
    constexpr std::size_t usualStats = 256;
    m_modifiers.reserve(usualStats);
    m_known.reserve(usualStats);
    build.forEach<effect::Modify>([&](const effect::Modify& modify, const LiveEffect& live) {
        for (const std::string& stat : modify.stats) m_modifiers[stat].push_back(live);
    });
}

const Number& Numbers::number(const std::string& stat) {
    // The empty number stands in while it is being worked out, so that a circle in a gift ends at 0.
    const auto [slot, isNew] = m_known.try_emplace(stat);
    Number& known = slot->second;
    if (!isNew) return known;
    if (m_depth == deepestReading) {
        m_tooDeep = stat;
        return known;
    }
    ++m_depth;
    if (m_depth > deepestPlainReading) workOutInputsOf(stat);
    known = compute(stat);
    --m_depth;
    return known;
}

/// Works from the far end of a chain of stats, so that no length of it can use up the stack.
void Numbers::workOutInputsOf(const std::string& stat) {
    struct Waiting {
        std::string stat;
        Words inputs{};
    };
    std::vector<Waiting> waiting;
    const auto wait = [&](const std::string& name) {
        Waiting& next = waiting.emplace_back(Waiting{.stat = name});
        const auto modifiers = m_modifiers.find(name);
        if (modifiers == m_modifiers.end()) return;
        for (const LiveEffect& live : modifiers->second) addStatsReadBy(*live.effect, next.inputs);
    };
    wait(stat);
    while (waiting.size() > 1 || !waiting.back().inputs.empty()) {
        Waiting& last = waiting.back();
        if (last.inputs.empty()) {
            Number number = compute(last.stat);
            m_known[last.stat] = std::move(number);
            waiting.pop_back();
            continue;
        }
        const std::string input = std::move(last.inputs.back());
        last.inputs.pop_back();
        const bool isNew = m_known.try_emplace(input).second;
        if (isNew) wait(input);
    }
}

std::optional<Problem> Numbers::problem() const {
    if (m_tooDeep.empty()) return std::nullopt;
    return Problem{.code = ProblemCode::Level,
                   .path = "",
                   .subject = m_tooDeep,
                   .reason = {.cause = Cause::TooDeep, .needed = deepestReading},
                   .rule = "Limits"};
}

int Numbers::modifier(Ability ability) {
    std::optional<int>& known = m_abilityModifiers[ability];
    if (!known) known = modifierOf(total(memberOf(stats::scorePrefix, idOf(ability))));
    return *known;
}

Number Numbers::combine(Number number, const Words& stats, const Scope& scope, const std::optional<Term>& usualBase) {
    std::vector<ApplicableModifier> all;
    for (const std::string& stat : stats) {
        const auto found = m_modifiers.find(stat);
        if (found == m_modifiers.end()) continue;
        for (const LiveEffect& live : found->second) {
            const auto& modify = std::get<effect::Modify>(live.effect->action);
            if (!countsIn(scope, live, modify)) continue;
            const int amount = scope.from(*live.grant).value(modify.amount);
            all.push_back({.modify = &modify, .grant = live.grant, .amount = amount});
        }
    }
    const auto forEachWithRole = [&](TermRole role, auto&& visit) {
        for (const ApplicableModifier& candidate : all) {
            if (candidate.modify->role == role) visit(candidate);
        }
    };
    const bool usualBaseStands = usualBase && std::ranges::none_of(all, [&](const ApplicableModifier& other) {
                                     return other.modify->role == TermRole::Base && other.amount > usualBase->amount;
                                 });
    if (usualBase) number.terms.emplace_back(*usualBase).counted = usualBaseStands;
    forEachWithRole(TermRole::Base, [&](const ApplicableModifier& base) {
        if (usualBaseStands || isOutranked(base, all)) {
            number.terms.push_back(base.term(base.amount, false));
        } else {
            addBase(number, base, scope);
        }
    });
    // A bonus to speed does not teach anyone to fly.
    const bool lacksThisMovement = stats.back() == stats::speed && number.terms.empty();
    forEachWithRole(TermRole::Bonus, [&](const ApplicableModifier& bonus) {
        if (bonus.amount != 0 && !lacksThisMovement)
            number.terms.push_back(bonus.term(bonus.amount, !isOutranked(bonus, all)));
    });
    forEachWithRole(TermRole::Scale, [&](const ApplicableModifier& scale) {
        constexpr int largest = 1'000'000;
        const std::int64_t unbounded = std::int64_t{number.total()} * scale.amount / percent;
        const auto scaled = static_cast<int>(std::clamp<std::int64_t>(unbounded, -largest, largest));
        if (scaled != number.total()) number.terms.push_back(scale.term(scaled - number.total(), true));
    });
    forEachWithRole(TermRole::Floor, [&](const ApplicableModifier& floor) {
        if (number.total() < floor.amount) number.terms.push_back(floor.term(floor.amount - number.total(), true));
    });
    forEachWithRole(TermRole::Cap, [&](const ApplicableModifier& cap) {
        if (number.total() > cap.amount) number.terms.push_back(cap.term(cap.amount - number.total(), true));
    });
    return number;
}

Term Numbers::abilityTerm(Ability ability) {
    return {.source = &m_build->catalog->ability(ability), .amount = modifier(ability), .role = TermRole::Base};
}

Term Numbers::proficiencyTerm(Training training) {
    return {.source = m_build->catalog->find(Kind::Stat, stats::proficiencyBonus),
            .amount = total(stats::proficiencyBonus) * static_cast<int>(training)};
}

Number Numbers::compute(const std::string& stat) {
    const Catalog& catalog = *m_build->catalog;
    // In "save.dex", the family is "save" and the member is "dex".
    const std::size_t dot = stat.find('.');
    const std::string family = stat.substr(0, dot);
    const std::string member = dot == std::string::npos ? "" : stat.substr(dot + 1);
    const auto ability = abilityFromId(member);
    if (family == "score" && ability) return score(*ability, stat);
    if (family == stats::save && ability)
        return rollBonus(catalog.find(Kind::Proficiency, member + "-save"), *ability, {stat, "save"});
    if (stat == stats::deathSave) return combine({}, {stat, "save"}, scope());
    if (family == stats::spellDc || family == stats::spellAttack) return castingNumber(family, member);
    if (family == stats::speed) return combine({}, {stat, family}, scope());
    if (stat == stats::hitPoints) return combine(hitPoints(), {stat}, scope());

    const bool isSkill = family == "skill";
    const Entry* entry = isSkill ? catalog.find(Kind::Proficiency, member) : catalog.find(Kind::Stat, stat);
    if (entry != nullptr && entry->definition().ability) {
        return rollBonus(isSkill ? entry : nullptr, *entry->definition().ability,
                         {stat, memberOf(stats::checkPrefix, idOf(*entry->definition().ability)), "check"});
    }
    Number start;
    if (const auto amount = countedBase(stat))
        start.terms.push_back({.source = entry, .amount = *amount, .role = TermRole::Base});
    Number number = combine(std::move(start), {stat}, scope());
    if (entry != nullptr && entry->definition().passiveOf != nullptr) {
        if (const auto term = passiveTerm(*entry->definition().passiveOf, scope())) number.terms.push_back(*term);
    }
    return number;
}

Number Numbers::score(Ability ability, const std::string& stat) {
    Number natural{{{.source = &m_build->catalog->ability(ability),
                     .amount = m_build->assignedScore(ability),
                     .role = TermRole::Base}}};
    for (const ScoreChange& change : m_build->scoreChanges) {
        if (change.ability != ability || change.ofMaximum || !change.grant->active) continue;
        const Grant* cause = change.grant->role == Role::Increase ? change.grant->parent : change.grant;
        natural.terms.push_back({.source = cause->entry, .amount = change.amount});
    }
    return combine(std::move(natural), {stat}, scope());
}

Number Numbers::rollBonus(const Entry* proficiency, Ability ability, const Words& stats) {
    const Training training = proficiency != nullptr ? m_build->training(*proficiency) : Training::None;
    Number number{{abilityTerm(ability)}};
    if (training != Training::None) number.terms.push_back(proficiencyTerm(training));
    Scope rolling = scope();
    rolling.trained = training != Training::None;
    return combine(std::move(number), stats, rolling);
}

Number Numbers::check(Ability ability, const Entry* proficiency) {
    Words stats{memberOf(stats::checkPrefix, idOf(ability)), "check"};
    if (proficiency != nullptr) stats.insert(stats.begin(), memberOf(stats::skillPrefix, proficiency->id));
    return rollBonus(proficiency, ability, stats);
}

Number Numbers::castingNumber(const std::string& family, const std::string& member) {
    auto ability = abilityFromId(member);
    for (const HeldClass& held : m_build->classes) {
        if (held.entry->id == member && held.casting != nullptr) ability = held.casting->ability;
    }
    if (!ability) return {};
    Number number{{abilityTerm(*ability), proficiencyTerm(Training::Proficient)}};
    if (family == stats::spellDc)
        number.terms.insert(number.terms.begin(), {.amount = baseSaveDc, .role = TermRole::Base});
    return combine(std::move(number), {family + "." + member, family}, scope());
}

Number Numbers::hitPoints() {
    Number number;
    Term constitution = abilityTerm(Ability::Con);
    const int perLevel = constitution.amount;
    constitution.amount = 0;
    for (const HeldClass& held : m_build->classes) {
        Term dice{.source = held.entry, .role = TermRole::Base};
        for (const HitDieTaken& die : m_build->hitDice) {
            if (die.ofClass != held.entry) continue;
            dice.amount += die.points;
            // Each level gives at least 1 hit point.
            constitution.amount += std::max(perLevel, 1 - die.points);
        }
        number.terms.push_back(dice);
    }
    number.terms.push_back(constitution);
    return number;
}

/// Stats whose base the engine counts instead of reading it from a formula.
std::optional<int> Numbers::countedBase(const std::string& stat) {
    if (stat == stats::casterLevel) return casterLevel();
    if (stat == stats::exhaustion) return m_build->character->state.exhaustion;
    if (stat == stats::wounds) return m_build->character->state.damage;
    if (stat == stats::attunedItems) {
        return static_cast<int>(std::ranges::count_if(m_build->gear, &Carried::takesAttunementSlot));
    }
    if (stat == stats::encumbrance) {
        const double load = carriedPounds();
        int limitsPassed = 0;
        for (const std::string_view limit : {stats::loadLight, stats::loadHeavy, stats::loadMaximum}) {
            if (load > total(limit)) ++limitsPassed;
        }
        return limitsPassed;
    }
    return std::nullopt;
}

/// A single casting class goes by its own table; several add up their shares.
int Numbers::casterLevel() {
    int shared = 0;
    int sole = 0;
    int casters = 0;
    for (const HeldClass& held : m_build->classes) {
        if (held.casting == nullptr) continue;
        const auto& casting = held.casting->entry->definition().spellcasting;
        if (!casting || !casting->sharedLevel) continue;
        ++casters;
        shared += scope(held.casting).value(*casting->sharedLevel);
        sole = scope(held.casting).value(casting->soleLevel ? *casting->soleLevel : *casting->sharedLevel);
    }
    return casters == 1 ? sole : shared;
}

double Numbers::poundsOfOne(const ItemUse& use) {
    const double usual = use.entry->item() ? use.entry->item()->pounds : 0;
    if (!isModified(stats::weightPercent)) return usual;
    Scope weighing = scope();
    weighing.item = &use;
    Number fullWeight{.terms = {Term{.amount = percent}}};
    const int share = combine(std::move(fullWeight), {std::string(stats::weightPercent)}, weighing).total();
    return usual * share / percent;
}

double Numbers::pounds(const Carried& carried) {
    const int quantity = std::max(0, carried.possession->quantity);
    if (carried.possession->pounds) return *carried.possession->pounds * quantity;
    if (carried.item == nullptr && carried.magic == nullptr) return 0;
    const ItemUse use = ItemUse::of(carried);
    // A pack weighs what its contents do.
    double one = use.entry->definition().contents.empty() ? poundsOfOne(use) : 0;
    for (const KitPart& part : use.entry->definition().contents) {
        if (part.item != nullptr) one += poundsOfOne({.entry = part.item}) * part.quantity;
    }
    return one * quantity;
}

double Numbers::carriedPounds() {
    double load = 0;
    for (const Carried& carried : m_build->gear) {
        if (carried.weighs) load += pounds(carried);
    }
    for (const auto& [coin, count] : m_build->character->purse) load += std::max(0, count) / coinsPerPound;
    return std::round(load * percent) / percent;
}

}  // namespace sheetwright
