#include <algorithm>
#include <cmath>

#include "dice/dice_reader.h"
#include "json/spelling.h"
#include "packs/reader.h"
#include "sheetwright/character/character.h"

namespace sheetwright {
namespace {

using Does = Outcome::Does;

std::optional<DiceSum> diceAt(const Node& node, std::string_view key) {
    const auto dice = node.find(key);
    return dice ? std::optional(readDiceSum(*dice)) : std::nullopt;
}

int boundedAt(const Node& node, std::string_view key, int absent) {
    constexpr int most = 1'000'000;
    const int value = node.integerAt(key, absent);
    if (std::abs(value) > most) node.at(key).fail(phrase("Core", "expected a number of at most a million"));
    return value;
}

}  // namespace

const Entry* Reader::entryAt(Kind kind, const Node& node, std::string_view key) const {
    const auto id = node.find(key);
    return id ? entry(kind, *id) : nullptr;
}

const Entry* Reader::counter(const Node& id) const {
    const Entry* found = m_catalog->find(Kind::Stat, "counter." + id.id());
    if (found == nullptr)
        id.fail(noSuch("stat", "counter." + id.id(), m_catalog->nearest(Kind::Stat, "counter." + id.id())));
    return found;
}

std::vector<CheckWay> Reader::checkWays(const std::vector<Node>& nodes) {
    std::vector<CheckWay> ways;
    for (const Node& node : nodes) {
        const std::string name = node.id();
        const std::size_t mark = name.find_first_of(".+");
        const std::string head = name.substr(0, mark);
        const std::string tail = mark == std::string::npos ? "" : name.substr(mark + 1);
        const Entry* skill = head == "skill" ? m_catalog->find(Kind::Proficiency, tail) : nullptr;
        const auto ability =
            skill != nullptr ? skill->definition().ability : abilityFromId(head == "check" ? tail : head);
        CheckWay way{.attack = name == "attack", .ability = ability.value_or(Ability::Str), .skill = skill};
        if (!ability && !way.attack)
            node.fail(phrase("Core", "expected a roll such as skill.stealth, check.int or dex+thieves-tools"));
        if (abilityFromId(head)) way.tool = tail;
        if (!way.tool.empty() && m_catalog->find(Kind::Proficiency, tail) == nullptr && !m_catalog->knowsTag(tail))
            node.fail(phrase("Core", "no tool or tag \"%1\"").with(tail));
        ways.push_back(std::move(way));
    }
    return ways;
}

Outcome Reader::outcome(const Node& node) {
    node.allowOnly({"add", "amount", "percent", "of", "dice", "hurt", "lifestyle", "roll", "stock", "price_percent",
                    "days_percent", "unless", "dc", "or"});
    Outcome result;
    result.dice = diceAt(node, "dice");
    result.unless = checkWays(node.listAt("unless"));
    if (node.has("dc")) result.dc = boundedAt(node, "dc", 0);
    if (const auto other = node.find("or")) result.alternative.push_back(outcome(*other));
    if (const auto what = node.find("add")) {
        if (what->id() == "work") {
            result.does = Does::Work;
        } else if (what->id() != "gold") {
            result.does = Does::Count;
            result.entry = counter(*what);
        }
        if (node.has("percent")) result.share = node.at("of").word<Outcome::Share>({"stake", "winnings", "price"});
        result.amount = boundedAt(node, result.share ? "percent" : "amount", 1);
    } else if (const auto hurt = node.find("hurt")) {
        result.does = hurt->word<int>({"by-half", "to-half"}) == 0 ? Does::HurtByHalf : Does::HurtToHalf;
    } else if (node.has("lifestyle")) {
        result.does = Does::Lifestyle;
        result.entry = entryAt(Kind::Lifestyle, node, "lifestyle");
    } else if (node.has("roll")) {
        result.does = Does::Roll;
        result.entry = entryAt(Kind::Table, node, "roll");
    } else if (const auto stock = node.find("stock")) {
        result.does = Does::Stock;
        result.tag = tag(*stock);
    } else if (node.has("price_percent") || node.has("days_percent")) {
        result.does = node.has("price_percent") ? Does::ScalePrice : Does::ScaleDays;
        result.amount = boundedAt(node, node.has("price_percent") ? "price_percent" : "days_percent", 0);
        if (result.amount < 0) node.fail(phrase("Core", "a percentage cannot be negative"));
    } else {
        node.fail(phrase("Core", "not an outcome"));
    }
    return result;
}

void Reader::readTable(const Node& node) {
    node.allowOnly({"die", "rows"});
    TableFacts table{.die = boundedAt(node, "die", 0), .rows = {}};
    std::vector<std::vector<Outcome>> outcomes;
    for (const Node& row : node.at("rows").items()) {
        row.allowOnly({"from", "label", "text", "dice", "then"});
        const int from = boundedAt(row, "from", 0);
        if (!table.rows.empty() && row.has("from") && from <= table.rows.back().from)
            row.fail(phrase("Core", "rows go from the lowest total up"));
        table.rows.push_back({.from = from,
                              .label = row.textAt("label"),
                              .text = row.textAt("text"),
                              .dice = diceAt(row, "dice").value_or(DiceSum{}).dice});
        std::vector<Outcome>& ofRow = outcomes.emplace_back();
        for (const Node& item : row.listAt("then")) ofRow.push_back(outcome(item));
    }
    if (table.rows.empty() || table.die < 0)
        node.fail(phrase("Core", "a table needs rows, and a die of at least one side if it has one"));
    m_target->editDetails().table = std::move(table);
    m_target->editDefinition().outcomes =
        std::make_shared<const std::vector<std::vector<Outcome>>>(std::move(outcomes));
}

ActivityTerms Reader::activityTerms(const Node& node, ActivityTerms terms) {
    terms.days = amountAt(node, "days").value_or(terms.days);
    if (const auto gold = node.find("gold")) {
        constexpr double most = 1e6;
        if (std::abs(gold->number()) > most) gold->fail(phrase("Core", "expected a number of at most a million"));
        terms.copper = std::max(0, static_cast<int>(std::lround(gold->number() * copperPerGold)));
    }
    if (node.has("dc")) terms.dc = boundedAt(node, "dc", 0);
    if (node.has("lifestyle")) terms.lifestyle = entryAt(Kind::Lifestyle, node, "lifestyle");
    if (node.has("complications")) terms.complications = entryAt(Kind::Table, node, "complications");
    return terms;
}

void Reader::readActivity(const Node& node) {
    node.allowOnly({"work", "days", "gold", "lifestyle", "least_lifestyle", "stake", "checks", "dc", "dc_dice",
                    "free_success", "natural_one_fails", "results", "haggle", "complications", "barred_by", "options"});
    Activity activity;
    ActivityFacts facts;
    if (const auto work = node.find("work")) {
        facts.work = work->word<ActivityKind>(
            {"week", "buy", "sell", "craft-magic", "craft-mundane", "brew", "scribe", "train", "build"});
    }
    activity.terms = activityTerms(node, {});
    if (const auto stake = node.find("stake")) {
        stake->allowOnly({"name", "least", "most", "spent", "bonus_every", "bonus_from", "bonus_most"});
        constexpr int usualMost = 100'000;
        facts.stakeName = stake->at("name").text();
        facts.leastStake = std::max(0, boundedAt(*stake, "least", 0));
        facts.mostStake = boundedAt(*stake, "most", usualMost);
        activity.stakeSpent = stake->flagAt("spent");
        activity.bonusEvery = boundedAt(*stake, "bonus_every", 0);
        activity.bonusFrom = boundedAt(*stake, "bonus_from", 0);
        activity.bonusMost = std::max(0, boundedAt(*stake, "bonus_most", 0));
    }
    for (const Node& check : node.listAt("checks")) {
        check.allowOnly({"any", "if"});
        activity.checks.push_back({.ways = checkWays(check.at("any").oneOrMany()), .onlyIf = conditionAt(check, "if")});
        if (activity.checks.back().ways.empty()) check.fail(phrase("Core", "a check needs a roll"));
    }
    activity.dcDice = diceAt(node, "dc_dice");
    if (node.has("free_success")) activity.freeSuccess = conditionAt(node, "free_success");
    activity.naturalOneFails = node.flagAt("natural_one_fails");
    activity.leastLifestyle = entryAt(Kind::Lifestyle, node, "least_lifestyle");
    activity.results = entryAt(Kind::Table, node, "results");
    activity.haggle = entryAt(Kind::Table, node, "haggle");
    if (const auto bar = node.find("barred_by")) activity.barredBy = counter(*bar);
    facts.includesLiving = activity.terms.lifestyle != nullptr;
    for (const Node& option : node.listAt("options")) {
        option.allowOnly({"id", "name", "days", "gold", "dc", "lifestyle", "complications", "stake", "item", "renames",
                          "batch", "level", "prerequisite", "unverified", "supports"});
        facts.options.push_back(
            {.id = option.at("id").id(), .name = option.at("name").text(), .unverified = option.textAt("unverified")});
        ActivityTerms& terms = activity.options.emplace_back(activityTerms(option, activity.terms));
        terms.stake = std::max(0, boundedAt(option, "stake", 0));
        terms.item = entryAt(Kind::MagicItem, option, "item");
        terms.renames = option.flagAt("renames");
        terms.batch = diceAt(option, "batch");
        terms.spellLevel = option.integerAt("level", 0);
        terms.supports = entryAt(Kind::Lifestyle, option, "supports");
        terms.prerequisite = conditionAt(option, "prerequisite");
        facts.includesLiving = facts.includesLiving || terms.lifestyle != nullptr;
    }
    m_target->editDetails().activity = std::move(facts);
    m_target->editDefinition().procedure = std::make_shared<const Activity>(std::move(activity));
}

void Reader::finishActivity(Entry& target) {
    if (!target.editDetails().activity || target.editDefinition().procedure->results == nullptr) return;
    for (const std::vector<Outcome>& row : *target.editDefinition().procedure->results->definition().outcomes) {
        if (std::ranges::any_of(row, [](const Outcome& outcome) { return !outcome.alternative.empty(); }))
            target.editDetails().activity->offersAlternative = true;
    }
}

}  // namespace sheetwright
