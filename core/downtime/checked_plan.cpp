#include "downtime/checked_plan.h"

#include <algorithm>

#include "downtime/counters.h"
#include "gear/belongings.h"
#include "play/fitness.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright {
namespace {

constexpr int takenRoll = 10;

const ActivityTerms* termsOf(const Entry& activity, const std::string& option) {
    const auto options = activity.activity().value_or(ActivityFacts{}).options;
    const auto found = std::ranges::find(options, option, &ActivityOption::id);
    return found == options.end()
               ? nullptr
               : &activity.definition().procedure->options.at(static_cast<std::size_t>(found - options.begin()));
}

const Entry* lifestyleOf(const ResolvedPlan& plan) {
    if (plan.activityEntry == nullptr || !plan.activityEntry->activity())
        throw Refused({.cause = Cause::NothingChosen});
    const Entry& activity = *plan.activityEntry;
    const ActivityTerms* option = termsOf(activity, plan.option);
    const Entry* included = (option != nullptr ? *option : activity.definition().procedure->terms).lifestyle;
    if (included != nullptr) return included;
    if (plan.lifestyleEntry == nullptr) throw Refused({.cause = Cause::NothingChosen});
    if (plan.lifestyleEntry->hasTag(tags::earned))
        throw Refused(concerning(plan.lifestyleEntry->name, {.cause = Cause::NotOnOffer}));
    return plan.lifestyleEntry;
}

Evaluation inTheWeek(const Evaluation& character, const ResolvedPlan& plan) {
    Character living = character.character();
    // Nobody carries their fortune around town.
    living.purse.clear();
    endPassingEffects(living.state, character.rulebook());
    living.state.switchedOn = {lifestyleOf(plan)->id, plan.activityEntry->id};
    return {character.rulebook(), std::move(living)};
}

/// Higher for the roll that is likelier to succeed.
int worth(const D20& d20) {
    constexpr int edgeWorth = 4;
    if (d20.fails) return -whole;
    return d20.bonus + (d20.least / 4) + (edgeWorth * ((d20.advantage ? 1 : 0) - (d20.disadvantage ? 1 : 0)));
}

const Entry* entryOrNone(const Rulebook& rulebook, Kind kind, const std::string& id) {
    return id.empty() ? nullptr : &entryOf(rulebook, kind, id);
}

/// The option that the plan names, or that follows from its spell or its item.
std::string optionOf(const ResolvedPlan& plan, const ActivityFacts& facts) {
    const std::vector<ActivityTerms>& options = plan.activityEntry->definition().procedure->options;
    auto found = options.end();
    if (facts.work == ActivityKind::Scribe) {
        if (plan.goods.spell == nullptr) throw Refused({.cause = Cause::NothingChosen});
        found = std::ranges::find(options, plan.goods.spell->spell().value_or(SpellFacts{}).level,
                                  &ActivityTerms::spellLevel);
    } else if (plan.option.empty() && plan.goods.magic != nullptr) {
        found = std::ranges::find(options, plan.goods.magic, &ActivityTerms::item);
    }
    return found == options.end() ? plan.option
                                  : facts.options.at(static_cast<std::size_t>(found - options.begin())).id;
}

Reason askForOption(const Entry& activity, const ActivityFacts& facts) {
    std::string ids;
    for (const ActivityOption& option : facts.options) ids += (ids.empty() ? "" : ", ") + option.id;
    return concerning(activity.name, {.cause = Cause::WhichOne, .subject = ids});
}

}  // namespace

std::size_t rowAt(const Entry& table, int total) {
    const auto rows = table.table().value_or(TableFacts{}).rows;
    const auto above = std::ranges::upper_bound(rows, total, {}, &TableRow::from);
    return above == rows.begin() ? 0 : static_cast<std::size_t>(above - rows.begin()) - 1;
}

std::int64_t percentOf(std::int64_t amount, int percent) { return amount * percent / whole; }

bool succeeds(const CheckedPlan& checkedPlan, std::size_t check, int natural, int total, int dc) {
    const bool isAttack = checkedPlan.isAttack.at(check);
    if (checkedPlan.checks.at(check).fails || (natural == 1 && (isAttack || checkedPlan.activity->naturalOneFails)))
        return false;
    return total >= dc || (isAttack && natural == d20Sides);
}

int lifestyleCopper(const Evaluation& character, const Entry& lifestyle) {
    const Entry& living = lifestyle;
    if (living.definition().prerequisite.test != Condition::Test::Always &&
        character.numbers().scope().holds(living.definition().prerequisite))
        return 0;
    std::vector<std::string> homes = character.character().state.homes;
    for (const auto& [home, owner] : answersTo(character.character()).homes) homes.push_back(home);
    for (const Entry* activity : character.rulebook().list(Kind::Activity)) {
        for (const std::string& home : homes) {
            const ActivityTerms* terms = termsOf(*activity, home);
            if (terms != nullptr && terms->supports != nullptr && terms->supports->level >= living.level)
                return living.definition().gold * copperPerGold / 2;
        }
    }
    return living.definition().gold * copperPerGold;
}

ResolvedPlan::ResolvedPlan(const Rulebook& rulebook, const Plan& ids)
    : Plan(ids),
      activityEntry(entryOrNone(rulebook, Kind::Activity, ids.activity)),
      lifestyleEntry(entryOrNone(rulebook, Kind::Lifestyle, ids.lifestyle)),
      goods(ResolvedWare::of(rulebook, ids.ware)) {}

std::optional<Reason> refusalIfConfined(const Evaluation& character, const Activity& activity) {
    for (const Entry* counter : countersOf(character.rulebook())) {
        const int value = counterValue(character.character(), *counter);
        if (value > 0 && (counter->hasTag(tags::confines) || counter == activity.barredBy))
            return Reason{.cause = Cause::Confined, .subject = counter->name, .actual = value};
    }
    return std::nullopt;
}

bool mayHaveAdvantage(const Entry& activity) {
    using enum ActivityKind;
    const ActivityKind kind = activity.activity().value_or(ActivityFacts{}).work;
    return kind == CraftMagic || kind == CraftMundane || kind == Brew || activity.hasTag(tags::aided);
}

bool mayTakeTen(const Sheet& sheet, const Entry& activity) {
    return activity.hasTag(tags::work) && sheet.stat(stats::workTakeTen) > 0;
}

CheckedPlan::CheckedPlan(const Evaluation& character, const Plan& intent)
    : plan(character.rulebook(), intent),
      during(inTheWeek(character, plan)),
      activity(plan.activityEntry->definition().procedure.get()),
      terms(&activity->terms),
      m_workWays(activity->again) {
    plan.lifestyleEntry = lifestyleOf(plan);
    chooseTerms(plan.activityEntry->activity().value_or(ActivityFacts{}));
    checkCircumstances();
    checkHelp();
    switch (work) {
        case ActivityKind::Buy:
            if (plan.goods.item != nullptr && plan.goods.magic == nullptr)
                throw Refused(concerning(plan.goods.item->name, {.cause = Cause::NotOnOffer}));
            if (plan.goods.magic != nullptr) plan.goods = completed(during, plan.goods);
            break;
        case ActivityKind::Sell: chooseWhatIsSold(); break;
        case ActivityKind::CraftMundane: chooseTools(); break;
        case ActivityKind::CraftMagic: checkMagicProduct(); break;
        case ActivityKind::Scribe: checkScribedSpell(); break;
        default: break;
    }
    const bool trades = work == ActivityKind::Buy || work == ActivityKind::Sell;
    if (trades && plan.goods.magic != nullptr && marketPrice(nullptr, plan.goods.magic, 1) == 0)
        throw Refused({.cause = Cause::NoPrice, .subject = plan.goods.magic->name});
    gatherChecks();
    weeklyLiving = terms->lifestyle != nullptr ? 0 : lifestyleCopper(during, *plan.lifestyleEntry);
    // Without numbers, scores are the natural ones: a headband does not speed up learning.
    days = std::max(0, Scope{.build = scope().build}.value(terms->days));
    upFront = terms->copper + (std::int64_t{activity->stakeSpent ? stake : 0} * copperPerGold);
    if (work >= ActivityKind::CraftMagic) layOutProject();
}

void CheckedPlan::require(const Condition& condition) const {
    if (!scope().holds(condition)) throw Refused(scope().explain(condition));
}

void CheckedPlan::chooseTerms(const ActivityFacts& facts) {
    work = facts.work;
    plan.option = facts.options.empty() ? "" : optionOf(plan, facts);
    if (!facts.options.empty()) {
        terms = termsOf(*plan.activityEntry, plan.option);
        if (terms == nullptr) throw Refused(askForOption(*plan.activityEntry, facts));
        optionName = std::ranges::find(facts.options, plan.option, &ActivityOption::id)->name;
    }
    stake = facts.stakeName.empty() ? terms->stake : plan.stake.value_or(facts.leastStake);
    if (!facts.stakeName.empty() && (stake < facts.leastStake || stake > facts.mostStake)) {
        throw Refused({.cause = Cause::BadStake,
                       .subject = facts.stakeName,
                       .needed = facts.leastStake,
                       .actual = facts.mostStake});
    }
    if (terms->complications == nullptr || !plan.complication) return;
    const int sides = terms->complications->table().value_or(TableFacts{}).die;
    if (*plan.complication < 0 || *plan.complication > sides)
        throw Refused({.cause = Cause::BadRoll, .needed = sides, .actual = *plan.complication});
}

void CheckedPlan::checkCircumstances() const {
    refuseIf(refusalIfDown(during));
    refuseIf(refusalIfConfined(during, *activity));
    require(plan.activityEntry->definition().prerequisite);
    require(terms->prerequisite);
    if (activity->leastLifestyle != nullptr && plan.lifestyleEntry->level < activity->leastLifestyle->level)
        throw Refused({.cause = Cause::TooLowLifestyle, .subject = activity->leastLifestyle->name});
}

void CheckedPlan::checkHelp() const {
    if (plan.advantage && !mayHaveAdvantage(*plan.activityEntry))
        throw Refused({.cause = Cause::NoSuchHelp, .subject = plan.activityEntry->name});
    if (plan.takeTen && !mayTakeTen(during.sheet(), *plan.activityEntry))
        throw Refused({.cause = Cause::NoTakingTen, .subject = plan.activityEntry->name});
}

void CheckedPlan::chooseWhatIsSold() {
    const std::vector<ItemLine>& items = during.sheet().items;
    if (!plan.possession.empty()) {
        soldPlace = indexOfPossession(during.character(), plan.possession);
    } else {
        const std::vector<std::size_t> places = placesOf(during, plan.goods);
        soldPlace = places.front();
        std::string bases;
        bool differ = false;
        for (const std::size_t place : places) {
            differ = differ || items[place].item != items[soldPlace].item;
            if (items[place].item != nullptr) bases += (bases.empty() ? "" : ", ") + items[place].item->id;
        }
        if (differ) throw Refused(concerning(plan.goods.magic->name, {.cause = Cause::WhichOne, .subject = bases}));
    }
    const ItemLine& sold = items.at(soldPlace);
    if (sold.magic == nullptr || !canBeSold(during.character().inventory[soldPlace]))
        throw Refused(concerning(sold.name, {.cause = Cause::NotOnOffer}));
    plan.goods = {.item = sold.item, .magic = sold.magic, .spell = sold.spell};
}

std::vector<D20> CheckedPlan::rollsFor(const CheckWay& way) const {
    std::vector<D20> rolls;
    switch (way.roll) {
        case CheckWay::Roll::Save: rolls.push_back(savingThrow(during, way.ability)); break;
        case CheckWay::Roll::MeleeAttack:
            for (const AttackLine& attack : during.sheet().attacks) {
                if (attack.range.empty() && !attack.save && !attack.source->spell())
                    rolls.push_back(attackRoll(during, attack));
            }
            break;
        case CheckWay::Roll::Again:
            for (const CheckWay& own : m_workWays) {
                if (own.roll != CheckWay::Roll::Again) std::ranges::copy(rollsFor(own), std::back_inserter(rolls));
            }
            break;
        case CheckWay::Roll::Check:
            for (const ProficiencyLine& line : during.sheet().proficiencies) {
                if (line.entry->id == way.tool || line.entry->hasTag(way.tool))
                    rolls.push_back(abilityCheck(during, way.ability, line.entry));
            }
            rolls.push_back(
                abilityCheck(during, way.ability,
                             way.skill != nullptr ? way.skill : during.rulebook().find(Kind::Proficiency, way.tool)));
    }
    return rolls;
}

D20 CheckedPlan::best(const std::vector<CheckWay>& ways) const {
    std::vector<D20> rolls;
    for (const CheckWay& way : ways) std::ranges::copy(rollsFor(way), std::back_inserter(rolls));
    return rolls.empty() ? abilityCheck(during, Ability::Str) : *std::ranges::max_element(rolls, {}, worth);
}

void CheckedPlan::gatherChecks() {
    const int bought = activity->bonusEvery > 0
                           ? std::clamp((stake - activity->bonusFrom) / activity->bonusEvery, 0, activity->bonusMost)
                           : 0;
    for (const Activity::Check& check : activity->checks) {
        if (!scope().holds(check.onlyIf)) continue;
        std::vector<CheckWay> ways = &check == &activity->checks.front() ? m_workWays : check.ways;
        if (plan.takeTen) std::erase_if(ways, [](const CheckWay& way) { return way.tool.empty(); });
        D20& d20 = checks.emplace_back(best(ways));
        d20.bonus += bought;
        d20.advantage = d20.advantage || plan.advantage;
        d20.taken = plan.takeTen ? takenRoll : 0;
        isAttack.push_back(check.ways.front().roll == CheckWay::Roll::MeleeAttack);
    }
    freeSuccesses = activity->freeSuccess && scope().holds(*activity->freeSuccess) ? 1 : 0;
}

std::int64_t CheckedPlan::livingFor(int stretch) const { return std::int64_t{weeklyLiving} * stretch / daysPerWeek; }

const Entry* CheckedPlan::resultsTable() const {
    return work == ActivityKind::Sell ? activity->haggle : activity->results;
}

}  // namespace sheetwright
