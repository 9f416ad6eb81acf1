#include <algorithm>
#include <stdexcept>

#include "json/spelling.h"
#include "packs/reader.h"
#include "sheetwright/json/format_error.h"

namespace sheetwright {
namespace {

using Op = Expression::Op;

/// Named values are copied into the formulas that use them, so a few short ones could multiply without end.
constexpr std::size_t mostSteps = 500;

std::size_t stepsOf(const Expression& expression) {
    std::size_t steps = 1;
    for (const Expression& operand : expression.operands) steps += stepsOf(operand);
    return steps;
}

Expression withinLimit(Expression expression, const Node& place) {
    if (stepsOf(expression) > mostSteps) place.fail(phrase("Core", "more than %1 steps of arithmetic").with(mostSteps));
    return expression;
}

Expression reading(Variable variable, const Entry* subject = nullptr) {
    return {.op = Op::Read, .variable = variable, .subject = subject};
}

}  // namespace

const Entry* Reader::entry(Kind kind, const Node& id) const {
    const Entry* found = m_catalog->find(kind, id.id());
    if (found == nullptr) id.fail(noSuch(idOf(kind), id.text(), m_catalog->nearest(kind, id.id())));
    return found;
}

const Entry* Reader::reference(const Node& kindAndId) const {
    const std::string text = kindAndId.id();
    const std::size_t colon = text.find(':');
    const auto kind = kindFromId(text.substr(0, colon));
    if (!kind || colon == std::string::npos)
        kindAndId.fail(phrase("Core", R"(expected "kind:id", found "%1")").with(text));
    const Entry* found = m_catalog->find(*kind, text.substr(colon + 1));
    if (found == nullptr)
        kindAndId.fail(noSuch(idOf(*kind), text.substr(colon + 1), m_catalog->nearest(*kind, text.substr(colon + 1))));
    return found;
}

Entries Reader::entries(Kind kind, const Node& ids) const {
    Entries found;
    for (const Node& id : ids.oneOrMany()) found.push_back(entry(kind, id));
    return found;
}

Ability Reader::ability(const Node& node) { return node.word<Ability>({"str", "dex", "con", "int", "wis", "cha"}); }

std::optional<Ability> Reader::abilityAt(const Node& node, std::string_view key) {
    const auto value = node.find(key);
    return value ? std::optional(ability(*value)) : std::nullopt;
}

Recharge Reader::recharge(const Node& node) {
    const auto value = node.find("recharge");
    return value ? value->word<Recharge>({"long", "short", "dawn", "never"}) : Recharge::LongRest;
}

Expression Reader::amount(const Node& node) {
    if (node.isNumber()) return Expression::of(node.integer());
    if (!node.isObject()) return formula(node.text(), node);
    std::map<int, Expression> rows;
    for (const auto& [key, value] : node.members()) {
        if (key == "by") continue;
        const auto threshold = wholeNumber(key);
        if (!threshold) value.fail(phrase("Core", "a table's keys are levels"));
        rows.emplace(*threshold, amount(value));
    }
    Expression table{.op = Op::Table, .operands = {formula(node.textAt("by", "level"), node)}};
    for (auto& [threshold, value] : rows) {
        table.thresholds.push_back(threshold);
        table.operands.push_back(std::move(value));
    }
    return withinLimit(std::move(table), node);
}

std::optional<Expression> Reader::amountAt(const Node& node, std::string_view key) {
    const auto value = node.find(key);
    return value ? std::optional(amount(*value)) : std::nullopt;
}

Expression Reader::formula(const std::string& text, const Node& place) {
    try {
        return withinLimit(parseExpression(asId(text), [&](const std::string& name) { return variable(name, place); }),
                           place);
    } catch (const FormatError& error) {
        if (!error.place.empty()) throw;
        place.fail(error.cause);
    }
}

Expression Reader::variable(const std::string& name, const Node& place) {
    static const std::map<std::string, Variable> plain{{"level", Variable::Level},
                                                       {"character_level", Variable::CharacterLevel},
                                                       {"spell_mod", Variable::SpellModifier},
                                                       {"spell_dc", Variable::SpellDc},
                                                       {"spell_attack", Variable::SpellAttack},
                                                       {"spell_level", Variable::SpellLevel}};
    if (const auto value = m_values.find(name); value != m_values.end()) return value->second;
    if (const auto found = plain.find(name); found != plain.end()) return reading(found->second);
    if (const auto ability = abilityFromId(name)) {
        Expression result = reading(Variable::Modifier, &m_catalog->ability(*ability));
        result.ability = *ability;
        return result;
    }
    const std::string member = name.substr(name.find('.') + 1);
    if (name.starts_with("level.")) {
        const Entry* ofClass = m_catalog->find(Kind::Class, member);
        if (ofClass == nullptr) place.fail(noSuch("class", member, m_catalog->nearest(Kind::Class, member)));
        return reading(Variable::ClassLevel, ofClass);
    }
    Expression result = reading(Variable::Stat);
    result.stat = statName(name == "prof" ? "proficiency_bonus" : name, place);
    result.subject =
        name.starts_with("score.") ? m_catalog->find(Kind::Ability, member) : m_catalog->find(Kind::Stat, result.stat);
    return result;
}

std::string Reader::statName(const std::string& name, const Node& place) {
    static const std::set<std::string> builtIn{"save",           "check",     "speed",         "attack",
                                               "damage",         "reach",     "spell_dc",      "spell_attack",
                                               "weight_percent", "copy_gold", "critical_from", "critical_dice"};
    const std::size_t dot = name.find('.');
    const std::string family = name.substr(0, dot);
    const std::string member = dot == std::string::npos ? "" : name.substr(dot + 1);
    const bool ofAbility = abilityFromId(member).has_value();
    const Entry* skill = m_catalog->find(Kind::Proficiency, member);
    if (family == "resource" && !member.empty()) return "resource." + forward("resource", member, place);
    static const std::set<std::string> ofCompanions{"armor_class", "hit_points", "attack",      "damage",      "skill",
                                                    "save",        "dc",         "multiattack", "own_training"};
    const bool known = builtIn.contains(name) ||
                       (family == "companion" && (ofAbility || ofCompanions.contains(member))) ||
                       m_catalog->find(Kind::Stat, name) != nullptr ||
                       ((family == "score" || family == "save" || family == "check") && ofAbility) ||
                       (family == "skill" && skill != nullptr && skill->hasTag(tags::skill)) ||
                       ((family == "spell_dc" || family == "spell_attack") &&
                        (ofAbility || m_catalog->find(Kind::Class, member) != nullptr));
    if (!known) place.fail(phrase("Core", "no value or stat \"%1\"").with(name));
    return name;
}

Text Reader::text(const Node& node) {
    const std::string source = node.text();
    Text result;
    std::size_t from = 0;
    for (std::size_t open = source.find('{'); open != std::string::npos; open = source.find('{', from)) {
        const std::size_t close = source.find('}', open);
        if (close == std::string::npos) node.fail(phrase("Core", "a \"{\" is never closed"));
        Text::Part part = placeholder(source.substr(open + 1, close - open - 1), node);
        part.literal = source.substr(from, open - from);
        result.parts.push_back(std::move(part));
        from = close + 1;
    }
    result.parts.emplace_back().literal = source.substr(from);
    return result;
}

Text::Part Reader::placeholder(std::string inside, const Node& place) {
    if (const auto label = m_labels.find(inside); label != m_labels.end()) return label->second;
    Text::Part part;
    part.withSign = inside.starts_with('+');
    if (part.withSign) inside.erase(0, 1);
    part.value = formula(inside, place);
    return part;
}

std::string Reader::forward(std::string_view space, const std::string& name, const Node& place) {
    const auto [use, isFirst] = m_names->usedAt.try_emplace(std::string(space) + " \"" + name + "\"");
    if (isFirst) use->second = place.place();
    return name;
}

std::string Reader::poolAt(const Node& node, std::string_view key) {
    const auto pool = node.find(key);
    return pool ? forward("pool", pool->id(), *pool) : "";
}

}  // namespace sheetwright
