#include "downtime/checked_plan.h"

#include <algorithm>
#include <tuple>

#include "downtime/counters.h"
#include "play/fitness.h"
#include "sheetwright/gear/trade.h"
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
    if (included == nullptr && (plan.lifestyleEntry == nullptr || plan.lifestyleEntry->hasTag(tags::earned)))
        throw Refused({.cause = Cause::NothingChosen});
    return included != nullptr ? included : plan.lifestyleEntry;
}

Evaluation inTheWeek(const Evaluation& character, const ResolvedPlan& plan) {
    Character living = character.character();
    // Nobody carries their fortune around town.
    living.purse.clear();
    living.state.switchedOn = {lifestyleOf(plan)->id, plan.activityEntry->id};
    return {character.rulebook(), std::move(living)};
}

/// Higher for the roll that is likelier to succeed.
int worth(const D20& d20) {
    constexpr int edgeWorth = 4;
    if (d20.fails) return -whole;
    return d20.bonus + (d20.least / 4) + (edgeWorth * ((d20.advantage ? 1 : 0) - (d20.disadvantage ? 1 : 0)));
}

/// What a row of a crafting table adds to the work.
int workIn(const Entry& table, std::size_t row) {
    const auto& outcomes = table.definition().outcomes->at(row);
    const auto found = std::ranges::find(outcomes, Outcome::Does::Work, &Outcome::does);
    return found == outcomes.end() ? 1 : std::max(1, found->amount);
}

const Entry* entryOrNone(const Rulebook& rulebook, Kind kind, const std::string& id) {
    return id.empty() ? nullptr : &entryOf(rulebook, kind, id);
}

std::string idOrNone(const Entry* entry) { return entry != nullptr ? entry->id : ""; }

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
    for (const Entry* activity : character.rulebook().list(Kind::Activity)) {
        for (const std::string& home : character.character().state.homes) {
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
      itemEntry(entryOrNone(rulebook, Kind::Item, ids.item)),
      magicEntry(entryOrNone(rulebook, Kind::MagicItem, ids.magic)),
      spellEntry(entryOrNone(rulebook, Kind::Spell, ids.spell)) {}

bool isMadeOtherwise(const Rulebook& rulebook, const Entry& magic) {
    return std::ranges::any_of(rulebook.list(Kind::Activity), [&](const Entry* activity) {
        const std::vector<ActivityTerms>& options = activity->definition().procedure->options;
        return std::ranges::find(options, &magic, &ActivityTerms::item) != options.end();
    });
}

bool canBeScribed(const SpellLine& line) {
    return line.access != SpellAccess::Spellbook && line.access != SpellAccess::Ritual;
}

CheckedPlan::CheckedPlan(const Evaluation& character, const Plan& intent)
    : plan(character.rulebook(), intent),
      during(inTheWeek(character, plan)),
      activity(plan.activityEntry->definition().procedure.get()),
      terms(&activity->terms) {
    plan.lifestyleEntry = lifestyleOf(plan);
    chooseTerms(plan.activityEntry->activity().value_or(ActivityFacts{}));
    checkCircumstances();
    gatherChecks();
    weeklyLiving = terms->lifestyle != nullptr ? 0 : lifestyleCopper(during, *plan.lifestyleEntry);
    // Without numbers, scores are the natural ones: a headband does not speed up learning.
    days = std::max(0, Scope{.build = scope().build}.value(terms->days));
    upFront = terms->copper + (std::int64_t{activity->stakeSpent ? stake : 0} * copperPerGold);
    if (work == ActivityKind::Sell && plan.magicEntry == nullptr) throw Refused({.cause = Cause::NothingChosen});
    if (work >= ActivityKind::CraftMagic) layOutProject();
}

void CheckedPlan::require(const Condition& condition) const {
    if (!scope().holds(condition)) throw Refused(scope().explain(condition));
}

void CheckedPlan::chooseTerms(const ActivityFacts& facts) {
    work = facts.work;
    if (work == ActivityKind::Scribe && plan.spellEntry != nullptr) {
        const auto found = std::ranges::find(activity->options, plan.spellEntry->spell().value_or(SpellFacts{}).level,
                                             &ActivityTerms::spellLevel);
        if (found != activity->options.end())
            plan.option = facts.options.at(static_cast<std::size_t>(found - activity->options.begin())).id;
    }
    if (!facts.options.empty()) {
        terms = termsOf(*plan.activityEntry, plan.option);
        if (terms == nullptr) throw Refused({.cause = Cause::NothingChosen});
        optionName = std::ranges::find(facts.options, plan.option, &ActivityOption::id)->name;
    }
    stake = facts.stakeName.empty() ? terms->stake : plan.stake;
    if (!facts.stakeName.empty() && (stake < facts.leastStake || stake > facts.mostStake)) {
        throw Refused({.cause = Cause::BadStake,
                       .subject = facts.stakeName,
                       .needed = facts.leastStake,
                       .actual = facts.mostStake});
    }
}

void CheckedPlan::checkCircumstances() const {
    refuseIf(refusalIfDown(during));
    for (const Entry* counter : countersOf(during.rulebook())) {
        const int value = counterValue(during.character(), *counter);
        if (value > 0 && (counter->hasTag(tags::confines) || counter == activity->barredBy))
            throw Refused({.cause = Cause::Confined, .subject = counter->name, .actual = value});
    }
    require(plan.activityEntry->definition().prerequisite);
    require(terms->prerequisite);
    if (activity->leastLifestyle != nullptr && plan.lifestyleEntry->level < activity->leastLifestyle->level)
        throw Refused({.cause = Cause::TooLowLifestyle, .subject = activity->leastLifestyle->name});
}

D20 CheckedPlan::best(const std::vector<CheckWay>& ways) const {
    std::vector<D20> rolls;
    for (const CheckWay& way : ways) {
        if (way.attack) {
            for (const AttackLine& attack : during.sheet().attacks) {
                if (attack.range.empty() && !attack.save && !attack.source->spell())
                    rolls.push_back(attackRoll(during, attack));
            }
            continue;
        }
        for (const ProficiencyLine& line : during.sheet().proficiencies) {
            if (line.entry->id == way.tool || line.entry->hasTag(way.tool))
                rolls.push_back(abilityCheck(during, way.ability, line.entry));
        }
        rolls.push_back(
            abilityCheck(during, way.ability,
                         way.skill != nullptr ? way.skill : during.rulebook().find(Kind::Proficiency, way.tool)));
    }
    return rolls.empty() ? abilityCheck(during, Ability::Str) : *std::ranges::max_element(rolls, {}, worth);
}

void CheckedPlan::gatherChecks() {
    const int bought = activity->bonusEvery > 0
                           ? std::clamp((stake - activity->bonusFrom) / activity->bonusEvery, 0, activity->bonusMost)
                           : 0;
    const bool takesTen =
        plan.takeTen && plan.activityEntry->hasTag(tags::work) && during.sheet().stat(stats::workTakeTen) > 0;
    for (const Activity::Check& check : activity->checks) {
        if (!scope().holds(check.onlyIf)) continue;
        std::vector<CheckWay> ways = check.ways;
        if (takesTen) std::erase_if(ways, [](const CheckWay& way) { return way.tool.empty(); });
        D20& d20 = checks.emplace_back(best(ways));
        d20.bonus += bought;
        d20.advantage = d20.advantage || plan.advantage;
        d20.taken = takesTen ? takenRoll : 0;
        isAttack.push_back(check.ways.front().attack);
    }
    freeSuccesses = activity->freeSuccess && scope().holds(*activity->freeSuccess) ? 1 : 0;
}

const Entry* CheckedPlan::tool() const {
    return !checks.empty() && checks.front().purpose->hasTag(tags::tool) ? checks.front().purpose : nullptr;
}

int CheckedPlan::craftStat(std::string_view stat, int start, const Entry* subject) const {
    if (subject == nullptr) return start;
    ItemUse use{.entry = subject};
    if (subject->kind == Kind::MagicItem) use.tags.emplace_back(tags::magic);
    if (subject->item() && subject->item()->rarity != nullptr) use.tags.emplace_back(subject->item()->rarity->id);
    // A smith works with smith's tools whether or not another check would be the better one.
    for (const ProficiencyLine& line : during.sheet().proficiencies) {
        if (line.entry == tool() ||
            (tool() == nullptr && work == ActivityKind::CraftMagic && line.entry->hasTag(tags::tool)))
            use.tags.emplace_back(line.entry->id);
    }
    Scope making = scope();
    making.item = &use;
    return during.numbers().combine({}, {std::string(stat)}, making).total();
}

void CheckedPlan::checkProduct() const {
    const Sheet& sheet = during.sheet();
    if (work == ActivityKind::CraftMundane &&
        (plan.itemEntry == nullptr || marketPrice(plan.itemEntry, nullptr, 1) == 0))
        throw Refused({.cause = plan.itemEntry == nullptr ? Cause::NothingChosen : Cause::NotCraftable});
    if (work == ActivityKind::Scribe) {
        if (plan.spellEntry == nullptr) throw Refused({.cause = Cause::NothingChosen});
        const auto ready = [&](const SpellLine& line) { return line.entry == plan.spellEntry && canBeScribed(line); };
        if (std::ranges::none_of(sheet.spells, ready))
            throw Refused({.cause = Cause::NotPrepared, .subject = plan.spellEntry->name});
    }
    if (work != ActivityKind::CraftMagic) return;
    if (plan.magicEntry == nullptr || (plan.itemEntry == nullptr && plan.magicEntry->definition().baseItem))
        throw Refused({.cause = Cause::NothingChosen});
    const ItemFacts facts = plan.magicEntry->item().value_or(ItemFacts{});
    if (facts.rarity == nullptr || facts.baseCopper == 0 || activity->results == nullptr ||
        isMadeOtherwise(during.rulebook(), *plan.magicEntry))
        throw Refused({.cause = Cause::NotCraftable});
    int bonus = 0;
    for (const ProficiencyLine& line : sheet.proficiencies)
        bonus = std::max(bonus, craftStat(stats::craftLevelBonus, 0, line.entry));
    if (const int needed = facts.rarity->definition().craftLevel; sheet.level + bonus < needed) {
        throw Refused({.cause = Cause::NeedsLevel, .needed = needed, .actual = sheet.level + bonus});
    }
}

int CheckedPlan::slowed(int usual) const {
    const std::int64_t scaled = std::int64_t{usual} * timePercent * project.daysPercent;
    constexpr std::int64_t divisor = std::int64_t{whole} * whole;
    return bounded((scaled + divisor - 1) / divisor);
}

int CheckedPlan::checkedWorkLeft() const {
    return std::max(0, project.needed - project.done - plan.magicEntry->definition().fixedWork);
}

int CheckedPlan::weeklyWork(std::optional<std::size_t> row) const {
    const int usual = row ? workIn(*activity->results, *row) : plan.magicEntry->definition().fixedWorkPerWeek;
    return std::max(1, usual * whole / std::max(1, slowed(whole)));
}

std::int64_t CheckedPlan::daysFor(int gold, std::optional<std::size_t> row) const {
    const int rate = weeklyWork(row);
    return ((std::int64_t{gold} * daysPerWeek) + rate - 1) / rate;
}

void CheckedPlan::layOutProject() {
    checkProduct();
    const bool makesItem = work == ActivityKind::CraftMagic || work == ActivityKind::CraftMundane;
    project = {.activity = plan.activityEntry->id,
               .option = plan.option,
               .item = makesItem ? idOrNone(plan.itemEntry) : "",
               .magic = work == ActivityKind::CraftMagic ? idOrNone(plan.magicEntry) : "",
               .spell = work == ActivityKind::Scribe ? idOrNone(plan.spellEntry) : ""};
    const auto& projects = during.character().state.projects;
    const auto begun = std::ranges::find_if(projects, [&](const Project& other) { return isSameWork(other, project); });
    starts = begun == projects.end();
    const Entry* product = terms->item;
    if (makesItem) product = work == ActivityKind::CraftMagic ? plan.magicEntry : plan.itemEntry;
    goldPercent = std::max(0, craftStat(stats::craftGoldPercent, whole, product));
    timePercent = std::max(1, craftStat(stats::craftDaysPercent, whole, product));
    const int bundle = plan.itemEntry != nullptr ? plan.itemEntry->item().value_or(ItemFacts{}).bundle : 1;
    std::int64_t materials = upFront;
    switch (work) {
        case ActivityKind::CraftMagic:
            project.needed = std::max(1, plan.magicEntry->item().value_or(ItemFacts{}).baseCopper / copperPerGold);
            materials = marketPrice(plan.itemEntry, nullptr, madeQuantity());
            break;
        case ActivityKind::CraftMundane: {
            const std::int64_t price = marketPrice(plan.itemEntry, nullptr, bundle);
            const std::int64_t perDay = std::max(1, terms->copper / daysPerWeek);
            project.needed = slowed(bounded((price + perDay - 1) / perDay));
            materials = percentOf(price / 2, goldPercent);
            break;
        }
        default:
            project.needed = std::max(1, slowed(days));
            materials = percentOf(
                materials +
                    (work == ActivityKind::Scribe
                         ? std::int64_t{plan.spellEntry->spell().value_or(SpellFacts{}).materialGold} * copperPerGold
                         : 0),
                goldPercent);
    }
    if (!starts) project = *begun;
    project.needed = std::max(project.needed, project.done + 1);
    days = work == ActivityKind::CraftMagic ? daysPerWeek : std::min(daysPerWeek, project.needed - project.done);
    upFront = starts ? materials : 0;
    if (work == ActivityKind::Train) upFront = std::int64_t{terms->copper} * days / daysPerWeek;
    if (work == ActivityKind::Build) days = 0;
    if (work == ActivityKind::Build && !starts) throw Refused({.cause = Cause::UnderWay});
    const bool lastStretch = project.done + days >= project.needed;
    if ((work == ActivityKind::CraftMundane && !starts) || (work == ActivityKind::Brew && !lastStretch) ||
        (work == ActivityKind::CraftMagic && checkedWorkLeft() == 0))
        checks.clear();
}

int CheckedPlan::madeQuantity() const {
    constexpr int magicAmmunitionBatch = 50;
    if (plan.itemEntry == nullptr || !plan.itemEntry->item()) return 1;
    if (work == ActivityKind::CraftMagic) return plan.itemEntry->hasTag(tags::shot) ? magicAmmunitionBatch : 1;
    return plan.itemEntry->item()->bundle;
}

std::int64_t CheckedPlan::livingFor(int stretch) const { return std::int64_t{weeklyLiving} * stretch / daysPerWeek; }

bool isSameWork(const Project& one, const Project& other) {
    return std::tie(one.activity, one.option, one.item, one.magic, one.spell) ==
           std::tie(other.activity, other.option, other.item, other.magic, other.spell);
}

}  // namespace sheetwright
