#include "downtime/undertaking.h"

#include <algorithm>
#include <tuple>

#include "equipment/belongings.h"
#include "play/bookkeeping.h"
#include "sheetwright/inventory.h"

namespace sheetwright {
namespace {

constexpr int takenRoll = 10;

const ActivityTerms* termsOf(const Definition& activity, const std::string& option) {
    const auto options = activity.activity.value_or(ActivityFacts{}).options;
    const auto found = std::ranges::find(options, option, &ActivityOption::id);
    return found == options.end() ? nullptr
                                  : &activity.procedure->options.at(static_cast<std::size_t>(found - options.begin()));
}

const Entry* lifestyleOf(const Plan& plan) {
    if (plan.activity == nullptr || !plan.activity->activity) throw Refused(Bar::NothingChosen);
    const Definition& activity = definitionOf(*plan.activity);
    const ActivityTerms* option = termsOf(activity, plan.option);
    const Entry* included = (option != nullptr ? *option : activity.procedure->terms).lifestyle;
    if (included == nullptr && (plan.lifestyle == nullptr || plan.lifestyle->hasTag("earned")))
        throw Refused(Bar::NothingChosen);
    return included != nullptr ? included : plan.lifestyle;
}

Evaluation inTheWeek(const Evaluation& character, const Plan& plan) {
    Character living = character.character();
    // Nobody carries their fortune around town.
    living.purse.clear();
    living.state.switchedOn = {lifestyleOf(plan)->id, plan.activity->id};
    return {character.rulebook(), std::move(living)};
}

/// Higher for the roll that is likelier to succeed.
int worth(const D20& d20) {
    constexpr int edgeWorth = 4;
    if (d20.fails) return -whole;
    return d20.bonus + (d20.least / 4) + (edgeWorth * ((d20.advantage ? 1 : 0) - (d20.disadvantage ? 1 : 0)));
}

/// What a row of a crafting table adds to the work.
int workIn(const Definition& table, std::size_t row) {
    const auto& outcomes = table.outcomes->at(row);
    const auto found = std::ranges::find(outcomes, Outcome::Does::Work, &Outcome::does);
    return found == outcomes.end() ? 1 : std::max(1, found->amount);
}

std::string idOrNone(const Entry* entry) { return entry != nullptr ? entry->id : ""; }

}  // namespace

std::size_t rowAt(const Definition& table, int total) {
    const auto rows = table.table.value_or(TableFacts{}).rows;
    const auto above = std::ranges::upper_bound(rows, total, {}, &TableRow::from);
    return above == rows.begin() ? 0 : static_cast<std::size_t>(above - rows.begin()) - 1;
}

std::int64_t percentOf(std::int64_t amount, int percent) { return amount * percent / whole; }

bool succeeds(const Undertaking& undertaking, std::size_t check, int natural, int total, int dc) {
    const bool isAttack = undertaking.isAttack.at(check);
    if (undertaking.checks.at(check).fails || (natural == 1 && (isAttack || undertaking.activity->naturalOneFails)))
        return false;
    return total >= dc || (isAttack && natural == d20Sides);
}

int lifestyleCopper(const Evaluation& character, const Entry& lifestyle) {
    const Definition& living = definitionOf(lifestyle);
    if (living.prerequisite.test != Condition::Test::Always && character.numbers().scope().holds(living.prerequisite))
        return 0;
    for (const Entry* activity : character.rulebook().list(Kind::Activity)) {
        for (const std::string& home : character.character().state.homes) {
            const ActivityTerms* terms = termsOf(definitionOf(*activity), home);
            if (terms != nullptr && terms->supports != nullptr && terms->supports->level >= living.level)
                return living.gold * copperPerGold / 2;
        }
    }
    return living.gold * copperPerGold;
}

Undertaking::Undertaking(const Evaluation& character, const Plan& intent)
    : plan(intent),
      during(inTheWeek(character, intent)),
      activity(definitionOf(*intent.activity).procedure.get()),
      terms(&activity->terms) {
    plan.lifestyle = lifestyleOf(plan);
    chooseTerms(plan.activity->activity.value_or(ActivityFacts{}));
    checkCircumstances();
    gatherChecks();
    weeklyLiving = terms->lifestyle != nullptr ? 0 : lifestyleCopper(during, *plan.lifestyle);
    // Without numbers, scores are the natural ones: a headband does not speed up learning.
    days = std::max(0, Scope{.progress = scope().progress}.value(terms->days));
    upFront = terms->copper + (std::int64_t{activity->stakeSpent ? stake : 0} * copperPerGold);
    if (work == Work::Sell && plan.magic == nullptr) throw Refused(Bar::NothingChosen);
    if (work >= Work::CraftMagic) layOutProject();
}

void Undertaking::require(const Condition& condition) const {
    if (!scope().holds(condition)) throw Refused(Bar::Unmet, scope().explain(condition));
}

void Undertaking::chooseTerms(const ActivityFacts& facts) {
    work = facts.work;
    if (work == Work::Scribe && plan.spell != nullptr) {
        const auto found = std::ranges::find(activity->options, plan.spell->spell.value_or(SpellFacts{}).level,
                                             &ActivityTerms::spellLevel);
        if (found != activity->options.end())
            plan.option = facts.options.at(static_cast<std::size_t>(found - activity->options.begin())).id;
    }
    if (!facts.options.empty()) {
        terms = termsOf(definitionOf(*plan.activity), plan.option);
        if (terms == nullptr) throw Refused(Bar::NothingChosen);
        optionName = std::ranges::find(facts.options, plan.option, &ActivityOption::id)->name;
    }
    stake = facts.stakeName.empty() ? terms->stake : plan.stake;
    if (!facts.stakeName.empty() && (stake < facts.leastStake || stake > facts.mostStake)) {
        throw Refused(Bar::BadStake,
                      {.subject = facts.stakeName, .needed = facts.leastStake, .actual = facts.mostStake});
    }
}

void Undertaking::checkCircumstances() const {
    if (vitalsOfTheLiving(during).status != Status::Conscious) throw Refused(Bar::NoHitPoints);
    for (const Entry* counter : countersOf(during.rulebook())) {
        const int value = counterValue(during.character(), *counter);
        if (value > 0 && (counter->hasTag("confines") || counter == activity->barredBy))
            throw Refused(Bar::Confined, {.subject = counter->name, .actual = value});
    }
    require(definitionOf(*plan.activity).prerequisite);
    require(terms->prerequisite);
    if (activity->leastLifestyle != nullptr && plan.lifestyle->level < activity->leastLifestyle->level)
        throw Refused(Bar::TooLowLifestyle, {.subject = activity->leastLifestyle->name});
}

D20 Undertaking::best(const std::vector<CheckWay>& ways) const {
    std::vector<D20> rolls;
    for (const CheckWay& way : ways) {
        if (way.attack) {
            for (const AttackLine& attack : during.sheet().attacks) {
                if (attack.range.empty() && !attack.save && !attack.source->spell)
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

void Undertaking::gatherChecks() {
    const int bought = activity->bonusEvery > 0
                           ? std::clamp((stake - activity->bonusFrom) / activity->bonusEvery, 0, activity->bonusMost)
                           : 0;
    const bool takesTen = plan.takeTen && plan.activity->hasTag("work") && during.sheet().stat("work_take_ten") > 0;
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

const Entry* Undertaking::tool() const {
    return !checks.empty() && checks.front().purpose->hasTag("tool") ? checks.front().purpose : nullptr;
}

int Undertaking::craftStat(const std::string& stat, int start, const Entry* subject) const {
    if (subject == nullptr) return start;
    ItemUse use{.entry = &definitionOf(*subject)};
    if (subject->kind == Kind::MagicItem) use.tags.emplace_back("magic");
    if (subject->item && subject->item->rarity != nullptr) use.tags.emplace_back(subject->item->rarity->id);
    // A smith works with smith's tools whether or not another check would be the better one.
    for (const ProficiencyLine& line : during.sheet().proficiencies) {
        if (line.entry == tool() || (tool() == nullptr && work == Work::CraftMagic && line.entry->hasTag("tool")))
            use.tags.emplace_back(line.entry->id);
    }
    Scope making = scope();
    making.item = &use;
    return during.numbers().combine({}, {stat}, making).total();
}

void Undertaking::checkProduct() const {
    const Sheet& sheet = during.sheet();
    if (work == Work::CraftMundane && (plan.item == nullptr || marketPrice(plan.item, nullptr, 1) == 0))
        throw Refused(plan.item == nullptr ? Bar::NothingChosen : Bar::NotCraftable);
    if (work == Work::Scribe) {
        if (plan.spell == nullptr) throw Refused(Bar::NothingChosen);
        const auto ready = [&](const SpellLine& line) {
            return line.entry == plan.spell && line.access != SpellAccess::Spellbook &&
                   line.access != SpellAccess::Ritual;
        };
        if (std::ranges::none_of(sheet.spells, ready)) throw Refused(Bar::NotPrepared, {.subject = plan.spell->name});
    }
    if (work != Work::CraftMagic) return;
    if (plan.magic == nullptr || (plan.item == nullptr && definitionOf(*plan.magic).baseItem))
        throw Refused(Bar::NothingChosen);
    const ItemFacts facts = plan.magic->item.value_or(ItemFacts{});
    const auto madeOtherwise = [&](const Entry* other) {
        return std::ranges::find(definitionOf(*other).procedure->options, plan.magic, &ActivityTerms::item) !=
               definitionOf(*other).procedure->options.end();
    };
    if (facts.rarity == nullptr || facts.baseCopper == 0 || activity->results == nullptr ||
        std::ranges::any_of(during.rulebook().list(Kind::Activity), madeOtherwise))
        throw Refused(Bar::NotCraftable);
    int bonus = 0;
    for (const ProficiencyLine& line : sheet.proficiencies)
        bonus = std::max(bonus, craftStat("craft_level_bonus", 0, line.entry));
    if (const int needed = definitionOf(*facts.rarity).craftLevel; sheet.level + bonus < needed) {
        throw Refused(Bar::Unmet, {.cause = Cause::NeedsLevel, .needed = needed, .actual = sheet.level + bonus});
    }
}

int Undertaking::slowed(int usual) const {
    const std::int64_t scaled = std::int64_t{usual} * timePercent * project.daysPercent;
    constexpr std::int64_t divisor = std::int64_t{whole} * whole;
    return bounded((scaled + divisor - 1) / divisor);
}

int Undertaking::checkedWorkLeft() const {
    return std::max(0, project.needed - project.done - definitionOf(*plan.magic).fixedWork);
}

int Undertaking::weeklyWork(std::optional<std::size_t> row) const {
    const int usual = row ? workIn(*activity->results, *row) : definitionOf(*plan.magic).fixedWorkPerWeek;
    return std::max(1, usual * whole / std::max(1, slowed(whole)));
}

std::int64_t Undertaking::daysFor(int gold, std::optional<std::size_t> row) const {
    const int rate = weeklyWork(row);
    return ((std::int64_t{gold} * daysPerWeek) + rate - 1) / rate;
}

void Undertaking::layOutProject() {
    checkProduct();
    const bool makesItem = work == Work::CraftMagic || work == Work::CraftMundane;
    project = {.activity = plan.activity->id,
               .option = plan.option,
               .item = makesItem ? idOrNone(plan.item) : "",
               .magic = work == Work::CraftMagic ? idOrNone(plan.magic) : "",
               .spell = work == Work::Scribe ? idOrNone(plan.spell) : ""};
    const auto& projects = during.character().state.projects;
    const auto begun = std::ranges::find_if(projects, [&](const Project& other) { return isSameWork(other, project); });
    starts = begun == projects.end();
    const Entry* product = terms->item;
    if (makesItem) product = work == Work::CraftMagic ? plan.magic : plan.item;
    goldPercent = std::max(0, craftStat("craft_gold_percent", whole, product));
    timePercent = std::max(1, craftStat("craft_days_percent", whole, product));
    const int bundle = plan.item != nullptr ? plan.item->item.value_or(ItemFacts{}).bundle : 1;
    std::int64_t materials = upFront;
    switch (work) {
        case Work::CraftMagic:
            project.needed = std::max(1, plan.magic->item.value_or(ItemFacts{}).baseCopper / copperPerGold);
            materials = marketPrice(plan.item, nullptr, madeQuantity());
            break;
        case Work::CraftMundane: {
            const std::int64_t price = marketPrice(plan.item, nullptr, bundle);
            const std::int64_t perDay = std::max(1, terms->copper / daysPerWeek);
            project.needed = slowed(bounded((price + perDay - 1) / perDay));
            materials = percentOf(price / 2, goldPercent);
            break;
        }
        default:
            project.needed = std::max(1, slowed(days));
            materials = percentOf(
                materials + (work == Work::Scribe
                                 ? std::int64_t{plan.spell->spell.value_or(SpellFacts{}).materialGold} * copperPerGold
                                 : 0),
                goldPercent);
    }
    if (!starts) project = *begun;
    project.needed = std::max(project.needed, project.done + 1);
    days = work == Work::CraftMagic ? daysPerWeek : std::min(daysPerWeek, project.needed - project.done);
    upFront = starts ? materials : 0;
    if (work == Work::Train) upFront = std::int64_t{terms->copper} * days / daysPerWeek;
    if (work == Work::Build) days = 0;
    if (work == Work::Build && !starts) throw Refused(Bar::UnderWay);
    const bool lastStretch = project.done + days >= project.needed;
    if ((work == Work::CraftMundane && !starts) || (work == Work::Brew && !lastStretch) ||
        (work == Work::CraftMagic && checkedWorkLeft() == 0))
        checks.clear();
}

int Undertaking::madeQuantity() const {
    constexpr int magicAmmunitionBatch = 50;
    if (plan.item == nullptr || !plan.item->item) return 1;
    if (work == Work::CraftMagic) return plan.item->hasTag("shot") ? magicAmmunitionBatch : 1;
    return plan.item->item->bundle;
}

std::int64_t Undertaking::livingFor(int stretch) const { return std::int64_t{weeklyLiving} * stretch / daysPerWeek; }

bool isSameWork(const Project& one, const Project& other) {
    return std::tie(one.activity, one.option, one.item, one.magic, one.spell) ==
           std::tie(other.activity, other.option, other.item, other.magic, other.spell);
}

}  // namespace sheetwright
