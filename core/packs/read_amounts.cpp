#include "packs/read_amounts.h"

#include <array>
#include <nlohmann/json.hpp>

#include "dice/dice_reader.h"
#include "json/spelling.h"
#include "packs/read_names.h"
#include "sheetwright/json/format_error.h"

namespace sheetwright::reading {
namespace {

using Op = Expression::Op;

/// Named values are copied into the formulas that use them, so a few short ones could multiply without end.
constexpr std::size_t mostSteps = 500;

struct PlainVariable {
    std::string_view name;
    Variable variable;
};

constexpr std::array plainVariables{
    PlainVariable{"level", Variable::Level},
    PlainVariable{"character_level", Variable::CharacterLevel},
    PlainVariable{"spell_mod", Variable::SpellModifier},
    PlainVariable{stats::spellDc, Variable::SpellDc},
    PlainVariable{stats::spellAttack, Variable::SpellAttack},
    PlainVariable{"spell_level", Variable::SpellLevel},
};

/// These came later than some packs' own stats, so a stat of the same name goes first.
constexpr std::array variablesOfPlay{
    PlainVariable{"slot", Variable::Slot},
    PlainVariable{"points", Variable::Points},
    PlainVariable{"rolled", Variable::Rolled},
};

std::size_t stepsOf(const Expression& expression) {
    std::size_t steps = 1;
    for (const Expression& operand : expression.operands) steps += stepsOf(operand);
    return steps;
}

void checkSteps(const Expression& expression, const Node& place) {
    if (stepsOf(expression) > mostSteps) place.fail(phrase("Core", "more than %1 steps of arithmetic").with(mostSteps));
}

/// What a name in a formula stands for.
Expression resolveName(Context& context, const std::string& name, const Node& place) {
    const Catalog& catalog = *context.catalog;
    if (const auto own = context.values.find(name); own != context.values.end()) return own->second;
    for (const PlainVariable& plain : plainVariables) {
        if (plain.name == name) return {.op = Op::Read, .variable = plain.variable};
    }
    for (const PlainVariable& plain : variablesOfPlay) {
        if (plain.name == name && catalog.find(Kind::Stat, name) == nullptr)
            return {.op = Op::Read, .variable = plain.variable};
    }
    if (const auto ability = abilityFromId(name)) {
        return {
            .op = Op::Read, .variable = Variable::Modifier, .ability = *ability, .subject = &catalog.ability(*ability)};
    }
    const std::string member = name.substr(name.find('.') + 1);
    if (name.starts_with("level.")) {
        const Entry* ofClass = catalog.find(Kind::Class, member);
        if (ofClass == nullptr) place.fail(noSuch("class", member, catalog.nearest(Kind::Class, member)));
        return {.op = Op::Read, .variable = Variable::ClassLevel, .subject = ofClass};
    }
    const std::string stat = name == "prof" ? std::string(stats::proficiencyBonus) : name;
    checkStatName(context, stat, place);
    const bool isScore = stat.starts_with(stats::scorePrefix);
    const Entry* subject = isScore ? catalog.find(Kind::Ability, member) : catalog.find(Kind::Stat, stat);
    return {.op = Op::Read, .variable = Variable::Stat, .stat = stat, .subject = subject};
}

Expression readFormula(Context& context, const std::string& text, const Node& place) {
    const auto resolve = [&](const std::string& name) { return resolveName(context, name, place); };
    try {
        Expression formula = parseExpression(asId(text), resolve);
        checkSteps(formula, place);
        return formula;
    } catch (const FormatError& error) {
        // The parser of formulas knows no places.
        if (!error.place.empty()) throw;
        place.fail(error.cause);
    }
}

Expression readLevelTable(Context& context, const Node& node) {
    std::map<int, Expression> rows;
    for (const auto& [key, value] : node.members()) {
        if (key == "by") continue;
        const auto threshold = wholeNumber(key);
        if (!threshold) value.fail(phrase("Core", "a table's keys are levels"));
        rows.emplace(*threshold, readAmount(context, value));
    }
    Expression table{.op = Op::Table};
    table.operands.reserve(rows.size() + 1);
    table.operands.push_back(readFormula(context, node.textAt("by", "level"), node));
    for (auto& [threshold, value] : rows) {
        table.thresholds.push_back(threshold);
        table.operands.push_back(std::move(value));
    }
    checkSteps(table, node);
    return table;
}

/// Reads what stands between two braces.
Text::Part readPlaceholder(Context& context, std::string inside, const Node& place) {
    if (const auto label = context.labels.find(inside); label != context.labels.end()) return label->second;
    Text::Part part;
    part.withSign = inside.starts_with('+');
    if (part.withSign) inside.erase(0, 1);
    const std::size_t firstBar = inside.find('|');
    const std::size_t lastBar = inside.rfind('|');
    if (firstBar != lastBar) {
        part.singular = inside.substr(firstBar + 1, lastBar - firstBar - 1);
        part.plural = inside.substr(lastBar + 1);
        inside.erase(firstBar);
    }
    part.value = readFormula(context, inside, place);
    return part;
}

/// A table of words is kept as a list of the words and a table of their positions.
Text::Part readLabels(Context& context, const Node& table) {
    Text::Part part;
    Json positions = Json::object();
    for (const auto& [level, label] : table.members()) {
        if (level == "by") {
            positions[level] = label.text();
        } else {
            part.labels.push_back(label.text());
            positions[level] = part.labels.size();
        }
    }
    part.value = readAmount(context, Node(positions, table.place()));
    return part;
}

/// Takes a whole number, or a formula in braces, off the front of the text.
std::optional<Expression> takeNumber(Context& context, std::string_view& text, const Node& place) {
    if (text.starts_with('{')) {
        const std::size_t close = text.find('}');
        if (close == std::string_view::npos) place.fail(phrase("Core", "a \"{\" is never closed"));
        const std::string inside(text.substr(1, close - 1));
        text.remove_prefix(close + 1);
        return readFormula(context, inside, place);
    }
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    const auto number = wholeNumber(digits);
    return number ? std::optional(Expression::of(*number)) : std::nullopt;
}

/// With the spaces around it.
bool takeMark(std::string_view& text, char mark) {
    const auto skipSpaces = [&] { text.remove_prefix(std::min(text.size(), text.find_first_not_of(' '))); };
    skipSpaces();
    const bool isThere = text.starts_with(mark);
    if (isThere) text.remove_prefix(1);
    skipSpaces();
    return isThere;
}

}  // namespace

DiceFormula diceFormulaAt(Context& context, const Fields& fields, std::string_view key) {
    const auto node = fields.find(key);
    if (!node) return {};
    const std::string source = node->isNumber() ? std::to_string(node->integer()) : node->id();
    std::string_view text = source;
    DiceFormula formula;
    do {
        DiceFormula::Part part{.count = Expression::of(1), .takenOff = takeMark(text, '-')};
        const bool isJoined = part.takenOff || takeMark(text, '+') || formula.empty();
        const auto count = takeNumber(context, text, *node);
        const bool hasDice = takeMark(text, 'd');
        if (count) part.count = *count;
        if (hasDice) part.sides = takeNumber(context, text, *node);
        const bool isWhole = hasDice ? part.sides.has_value() : count.has_value();
        if (!isJoined || !isWhole) node->fail(phrase("Core", "expected dice such as 2d6+{slot}"));
        formula.parts.push_back(std::move(part));
    } while (!text.empty());
    return formula;
}

Expression readAmount(Context& context, const Node& node) {
    if (node.isNumber()) return Expression::of(node.integer());
    if (node.isObject()) return readLevelTable(context, node);
    return readFormula(context, node.text(), node);
}

std::optional<Expression> amountAt(Context& context, const Fields& fields, std::string_view key) {
    const auto value = fields.find(key);
    if (!value) return std::nullopt;
    return readAmount(context, *value);
}

Expression amountAt(Context& context, const Fields& fields, std::string_view key, int absent) {
    const auto value = fields.find(key);
    return value ? readAmount(context, *value) : Expression::of(absent);
}

Text proseAt(Context& context, const Fields& fields, std::string_view key) {
    const auto node = fields.find(key);
    if (!node) return {};
    std::string source = node->text();
    Text prose;
    std::size_t from = 0;
    for (std::size_t open = source.find('{'); open != std::string::npos; open = source.find('{', from)) {
        const std::size_t close = source.find('}', open);
        if (close == std::string::npos) node->fail(phrase("Core", "a \"{\" is never closed"));
        Text::Part part = readPlaceholder(context, source.substr(open + 1, close - open - 1), *node);
        part.literal = source.substr(from, open - from);
        prose.parts.push_back(std::move(part));
        from = close + 1;
    }
    Text::Part& rest = prose.parts.emplace_back();
    source.erase(0, from);
    rest.literal = std::move(source);
    return prose;
}

std::optional<Dice> diceAt(const Fields& fields, std::string_view key) {
    const auto value = fields.find(key);
    if (!value) return std::nullopt;
    return readDice(*value);
}

std::optional<DiceSum> diceSumAt(const Fields& fields, std::string_view key) {
    const auto value = fields.find(key);
    if (!value) return std::nullopt;
    return readDiceSum(*value);
}

void readLocalNames(Context& context, const Fields& entry) {
    if (const auto values = entry.find("values")) {
        for (const auto& [name, value] : values->membersById())
            context.values.emplace(name, readAmount(context, value));
    }
    if (const auto labels = entry.find("labels")) {
        for (const auto& [name, table] : labels->members()) context.labels.emplace(name, readLabels(context, table));
    }
}

}  // namespace sheetwright::reading
