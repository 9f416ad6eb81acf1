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

/// Reads "attack", "again", "skill.stealth", "check.int", "save.con" or "dex+thieves-tools".
CheckWay readCheckWay(const Catalog& catalog, const Node& node) {
    const std::string name = node.id();
    if (name == stats::attack) return {.roll = CheckWay::Roll::MeleeAttack};
    if (name == "again") return {.roll = CheckWay::Roll::Again};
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
    } else if (head == stats::save) {
        way.roll = CheckWay::Roll::Save;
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
    outcome.followsSuccess = fields.has("needs");
    outcome.check = checkWaysAt(context, fields, outcome.followsSuccess ? "needs" : "unless");
    outcome.leavesDebt = !fields.flag("no_debt");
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
    } else if (fields.has("lose")) {
        outcome.does = fields.id("lose") == "item" ? Does::LoseItem : Does::LoseOffers;
    } else if (const auto factor = amountAt(context, fields, "bounty")) {
        outcome.does = Does::Bounty;
        outcome.factor = *factor;
    } else if (fields.has("tell")) {
        outcome.does = Does::Tell;
        outcome.text = fields.text("tell");
    } else {
        fields.fail(phrase("Core", "not an outcome"));
    }
    return outcome;
}

std::vector<Outcome> outcomesOf(Context& context, const Fields& fields) {
    std::vector<Outcome> outcomes;
    for (const Fields& outcome : fields.objects("then")) outcomes.push_back(readOutcome(context, outcome));
    return outcomes;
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
    terms.pricePercent = option.integer("price_percent", terms.pricePercent);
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

Activity::Craft readCraft(Context& context, const Fields& fields) {
    Activity::Craft craft{.goods = filterAt(context, fields, "goods"), .tools = std::nullopt};
    if (fields.has("tools")) craft.tools = filterAt(context, fields, "tools");
    return craft;
}

ActivityOption optionFactsOf(const Fields& option, const ActivityTerms& terms) {
    ActivityOption facts{.id = option.id("id"), .name = option.text("name"), .unverified = option.text("unverified")};
    facts.dc = terms.dc;
    if (terms.stake > 0) facts.stakeCopper = static_cast<int>(copperOf(terms.stake));
    if (terms.copper > 0) facts.copper = terms.copper;
    if (terms.days.op == Expression::Op::Constant) facts.days = terms.days.constant;
    facts.batch = terms.batch;
    facts.lifestyle = terms.supports != nullptr ? terms.supports : terms.lifestyle;
    return facts;
}

/// So that the reference leads from an activity to its tables.
void linkTables(const Activity& activity, Entries& see) {
    Entries tables{activity.results, activity.haggle, activity.terms.complications};
    for (const ActivityTerms& option : activity.options) tables.push_back(option.complications);
    for (const Entry* table : tables) {
        if (table != nullptr && std::ranges::count(see, table) == 0) see.push_back(table);
    }
}

void notePrices(const Activity& activity, ActivityFacts& facts) {
    constexpr std::int64_t wholePercent = 100;
    constexpr std::int64_t dearest = 1'000'000'000;
    for (std::size_t index = 0; index < facts.options.size(); ++index) {
        const ActivityTerms& terms = activity.options.at(index);
        if (terms.item == nullptr) continue;
        const std::int64_t plain = terms.item->item().value_or(ItemFacts{}).copper;
        facts.options[index].marketCopper =
            static_cast<int>(std::min(dearest, plain * terms.pricePercent / wholePercent));
    }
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
                              .dice = diceSumAt(row, "dice").value_or(DiceSum{}).dice,
                              .secret = row.flag("secret")});
        outcomes.push_back(outcomesOf(context, row));
    }
    if (table.rows.empty())
        block.fail(phrase("Core", "a table needs rows, and a die of at least one side if it has one"));
    context.target->editDetails().table = std::move(table);
    context.target->editDefinition().outcomes =
        std::make_shared<const std::vector<std::vector<Outcome>>>(std::move(outcomes));
}

void readLifestyle(Context& context, const Fields& entry) {
    context.target->editDefinition().outcomes =
        std::make_shared<const std::vector<std::vector<Outcome>>>(1, outcomesOf(context, entry));
}

void readActivity(Context& context, const Fields& block) {
    Activity activity;
    ActivityFacts facts;
    facts.work = block.word("work", ActivityKind::Week);
    activity.terms = readTerms(context, block, {});
    if (const auto stake = block.findObject("stake")) readStake(*stake, facts, activity);
    for (const Fields& check : block.objects("checks")) activity.checks.push_back(readActivityCheck(context, check));
    activity.again = activity.checks.empty() ? checkWaysAt(context, block, "again") : activity.checks.front().ways;
    for (const Fields& craft : block.objects("crafts")) activity.crafts.push_back(readCraft(context, craft));
    activity.resalePercent = block.integer("resale_percent");
    activity.dcDice = diceSumAt(block, "dc_dice");
    if (block.has("free_success")) activity.freeSuccess = conditionAt(context, block, "free_success");
    activity.naturalOneFails = block.flag("natural_one_fails");
    activity.leastLifestyle = entryAt(context, block, "least_lifestyle");
    activity.results = entryAt(context, block, "results");
    activity.haggle = entryAt(context, block, "haggle");
    if (const auto counter = block.find("barred_by")) activity.barredBy = readCounter(context, *counter);

    facts.includesLiving = activity.terms.lifestyle != nullptr;
    for (const Fields& option : block.objects("options")) {
        activity.options.push_back(readOptionTerms(context, option, activity.terms));
        facts.options.push_back(optionFactsOf(option, activity.options.back()));
        if (activity.options.back().lifestyle != nullptr) facts.includesLiving = true;
    }
    linkTables(activity, context.target->editDetails().see);
    context.target->editDetails().activity = std::move(facts);
    context.target->editDefinition().procedure = std::make_shared<const Activity>(std::move(activity));
}

void finishActivity(Entry& target) {
    std::optional<ActivityFacts>& facts = target.editDetails().activity;
    if (!facts) return;
    notePrices(*target.definition().procedure, *facts);
    const Entry* results = target.definition().procedure->results;
    if (results == nullptr) return;
    const auto hasAlternative = [](const Outcome& outcome) { return !outcome.alternative.empty(); };
    for (const std::vector<Outcome>& row : *results->definition().outcomes) {
        if (std::ranges::any_of(row, hasAlternative)) facts->offersAlternative = true;
    }
}

}  // namespace sheetwright::reading
