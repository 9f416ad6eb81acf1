#include "packs/read_downtime.h"

#include <algorithm>

#include "json/spelling.h"
#include "packs/downtime_definition.h"
#include "packs/read_amounts.h"
#include "packs/read_conditions.h"
#include "packs/read_items.h"
#include "packs/read_names.h"

namespace sheetwright::reading {
namespace {

using Does = Outcome::Does;

const Entry* readCounter(const Context& context, const Node& node) {
    const std::string id = std::string(stats::counterPrefix) + node.id();
    const Entry* found = context.catalog->find(Kind::Stat, id);
    if (found == nullptr) node.fail(noSuch("stat", id, context.catalog->nearest(Kind::Stat, id)));
    return found;
}

/// Reads "attack", "skill.stealth", "check.int" or "dex+thieves-tools".
CheckWay readCheckWay(const Catalog& catalog, const Node& node) {
    const std::string name = node.id();
    if (name == stats::attack) return {.attack = true};
    const std::size_t mark = name.find_first_of(".+");
    const std::string head = name.substr(0, mark);
    const std::string tail = mark == std::string::npos ? "" : name.substr(mark + 1);

    CheckWay way;
    std::optional<Ability> ability;
    if (head == "skill") {
        way.skill = catalog.find(Kind::Proficiency, tail);
        if (way.skill != nullptr) ability = way.skill->definition().ability;
    } else if (head == stats::check) {
        ability = abilityFromId(tail);
    } else {
        ability = abilityFromId(head);
        way.tool = tail;
    }
    if (!ability) node.fail(phrase("Core", "expected a roll such as skill.stealth, check.int or dex+thieves-tools"));
    way.ability = *ability;
    if (!way.tool.empty() && catalog.find(Kind::Proficiency, way.tool) == nullptr && !catalog.knowsTag(way.tool))
        node.fail(phrase("Core", "no tool or tag \"%1\"").with(way.tool));
    return way;
}

std::vector<CheckWay> checkWaysAt(const Context& context, const Fields& fields, std::string_view key) {
    std::vector<CheckWay> ways;
    for (const Node& node : fields.list(key)) ways.push_back(readCheckWay(*context.catalog, node));
    return ways;
}

void readAddition(const Context& context, const Fields& fields, Outcome& outcome) {
    const Node what = fields.at("add");
    if (what.id() == "gold") {
        outcome.does = Does::Gold;
    } else if (what.id() == "work") {
        outcome.does = Does::Work;
    } else {
        outcome.does = Does::Count;
        outcome.entry = readCounter(context, what);
    }
    if (!fields.has("percent")) {
        outcome.amount = fields.integer("amount", 1);
        return;
    }
    outcome.share = fields.word<Outcome::Share>("of");
    if (!outcome.share) fields.fail(phrase("Core", "\"%1\" is missing").with("of"));
    outcome.amount = fields.integer("percent", 1);
}

Outcome readOutcome(Context& context, const Fields& fields) {
    Outcome outcome;
    outcome.dice = diceSumAt(fields, "dice");
    outcome.unless = checkWaysAt(context, fields, "unless");
    outcome.dc = fields.integer("dc");
    if (const auto other = fields.findObject("or")) outcome.alternative.push_back(readOutcome(context, *other));

    if (fields.has("add")) {
        readAddition(context, fields, outcome);
    } else if (fields.has("hurt")) {
        outcome.does = fields.id("hurt") == "by-half" ? Does::HurtByHalf : Does::HurtToHalf;
    } else if (fields.has("lifestyle")) {
        outcome.does = Does::Lifestyle;
        outcome.entry = entryAt(context, fields, "lifestyle");
    } else if (fields.has("roll")) {
        outcome.does = Does::Roll;
        outcome.entry = entryAt(context, fields, "roll");
    } else if (fields.has("stock")) {
        outcome.does = Does::Stock;
        outcome.tag = readTestedTag(context, fields.at("stock"));
    } else if (fields.has("price_percent")) {
        outcome.does = Does::ScalePrice;
        outcome.amount = fields.integer("price_percent", 0);
    } else if (fields.has("days_percent")) {
        outcome.does = Does::ScaleDays;
        outcome.amount = fields.integer("days_percent", 0);
    } else {
        fields.fail(phrase("Core", "not an outcome"));
    }
    return outcome;
}

/// The given terms, changed by those that an activity or one of its options names.
ActivityTerms readTerms(Context& context, const Fields& fields, ActivityTerms terms) {
    if (const auto days = amountAt(context, fields, "days")) terms.days = *days;
    if (const auto gold = fields.number("gold")) terms.copper = static_cast<int>(copperOf(*gold));
    if (const auto dc = fields.integer("dc")) terms.dc = dc;
    if (const Entry* lifestyle = entryAt(context, fields, "lifestyle")) terms.lifestyle = lifestyle;
    if (const Entry* table = entryAt(context, fields, "complications")) terms.complications = table;
    return terms;
}

ActivityTerms readOptionTerms(Context& context, const Fields& option, const ActivityTerms& usual) {
    ActivityTerms terms = readTerms(context, option, usual);
    terms.stake = option.integer("stake", 0);
    terms.item = entryAt(context, option, "item");
    terms.renames = option.flag("renames");
    terms.batch = diceSumAt(option, "batch");
    terms.spellLevel = option.integer("level", 0);
    terms.supports = entryAt(context, option, "supports");
    terms.prerequisite = conditionAt(context, option, "prerequisite");
    return terms;
}

void readStake(const Fields& stake, ActivityFacts& facts, Activity& activity) {
    constexpr int usualMost = 100'000;
    facts.stakeName = stake.text("name");
    facts.leastStake = stake.integer("least", 0);
    facts.mostStake = stake.integer("most", usualMost);
    activity.stakeSpent = stake.flag("spent");
    activity.bonusEvery = stake.integer("bonus_every", 0);
    activity.bonusFrom = stake.integer("bonus_from", 0);
    activity.bonusMost = stake.integer("bonus_most", 0);
}

Activity::Check readActivityCheck(Context& context, const Fields& fields) {
    Activity::Check check{.ways = checkWaysAt(context, fields, "any"), .onlyIf = conditionAt(context, fields, "if")};
    if (check.ways.empty()) fields.fail(phrase("Core", "a check needs a roll"));
    return check;
}

}  // namespace

void readTable(Context& context, const Fields& block) {
    TableFacts table{.die = block.integer("die", 0), .rows = {}};
    std::vector<std::vector<Outcome>> outcomes;
    for (const Fields& row : block.objects("rows")) {
        const auto from = row.integer("from");
        if (from && !table.rows.empty() && *from <= table.rows.back().from)
            row.fail(phrase("Core", "rows go from the lowest total up"));
        table.rows.push_back({.from = from.value_or(0),
                              .label = row.text("label"),
                              .text = row.text("text"),
                              .dice = diceSumAt(row, "dice").value_or(DiceSum{}).dice});
        std::vector<Outcome>& ofRow = outcomes.emplace_back();
        for (const Fields& outcome : row.objects("then")) ofRow.push_back(readOutcome(context, outcome));
    }
    if (table.rows.empty())
        block.fail(phrase("Core", "a table needs rows, and a die of at least one side if it has one"));
    context.target->editDetails().table = std::move(table);
    context.target->editDefinition().outcomes =
        std::make_shared<const std::vector<std::vector<Outcome>>>(std::move(outcomes));
}

void readActivity(Context& context, const Fields& block) {
    Activity activity;
    ActivityFacts facts;
    facts.work = block.word("work", ActivityKind::Week);
    activity.terms = readTerms(context, block, {});
    if (const auto stake = block.findObject("stake")) readStake(*stake, facts, activity);
    for (const Fields& check : block.objects("checks")) activity.checks.push_back(readActivityCheck(context, check));
    activity.dcDice = diceSumAt(block, "dc_dice");
    if (block.has("free_success")) activity.freeSuccess = conditionAt(context, block, "free_success");
    activity.naturalOneFails = block.flag("natural_one_fails");
    activity.leastLifestyle = entryAt(context, block, "least_lifestyle");
    activity.results = entryAt(context, block, "results");
    activity.haggle = entryAt(context, block, "haggle");
    if (const auto counter = block.find("barred_by")) activity.barredBy = readCounter(context, *counter);

    facts.includesLiving = activity.terms.lifestyle != nullptr;
    for (const Fields& option : block.objects("options")) {
        facts.options.push_back(
            {.id = option.id("id"), .name = option.text("name"), .unverified = option.text("unverified")});
        activity.options.push_back(readOptionTerms(context, option, activity.terms));
        if (activity.options.back().lifestyle != nullptr) facts.includesLiving = true;
    }
    context.target->editDetails().activity = std::move(facts);
    context.target->editDefinition().procedure = std::make_shared<const Activity>(std::move(activity));
}

void finishActivity(Entry& target) {
    std::optional<ActivityFacts>& facts = target.editDetails().activity;
    if (!facts) return;
    const Entry* results = target.definition().procedure->results;
    if (results == nullptr) return;
    const auto hasAlternative = [](const Outcome& outcome) { return !outcome.alternative.empty(); };
    for (const std::vector<Outcome>& row : *results->definition().outcomes) {
        if (std::ranges::any_of(row, hasAlternative)) facts->offersAlternative = true;
    }
}

}  // namespace sheetwright::reading
