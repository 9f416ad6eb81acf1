#include "packs/fields.h"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "dice/dice_reader.h"
#include "json/spelling.h"

namespace sheetwright {
namespace {

using vocabulary::Field;
using vocabulary::Form;
using vocabulary::Shape;
using vocabulary::Type;

void appendNodes(std::vector<Node>& all, const std::vector<Node>& more) {
    all.insert(all.end(), more.begin(), more.end());
}

std::vector<Node> flattened(const Node& node, Form form) {
    std::vector<Node> values;
    switch (form) {
        case Form::One: return {node};
        case Form::OneOrMany: return node.oneOrMany();
        case Form::List: return node.items();
        case Form::ListOfGroups:
            for (const Node& group : node.items()) appendNodes(values, group.oneOrMany());
            break;
        case Form::Named:
            for (const auto& [name, value] : node.members()) values.push_back(value);
            break;
        case Form::NamedLists:
            for (const auto& [name, list] : node.members()) appendNodes(values, list.items());
            break;
        case Form::ByLevel:
            if (!node.isObject()) return node.oneOrMany();
            for (const auto& [level, group] : node.members()) appendNodes(values, group.oneOrMany());
            break;
    }
    return values;
}

/// Each of Node's accessors fails on a value of another type, in its own words.
void checkType(const Node& value, const Field& field) {
    switch (field.type) {
        case Type::Flag: std::ignore = value.boolean(); break;
        case Type::Integer: std::ignore = value.integer(); break;
        case Type::Number: std::ignore = value.number(); break;
        case Type::Word: std::ignore = value.indexAmong(field.words); break;
        case Type::Dice: readDice(value); break;
        case Type::DiceSum: readDiceSum(value); break;
        case Type::MonsterDice: readMonsterDice(value); break;
        case Type::DiceFormula:
            if (!value.isNumber()) value.requireText();
            break;
        case Type::Amount:
            if (value.isNumber()) {
                std::ignore = value.integer();
            } else if (!value.isObject()) {
                value.requireText();
            }
            break;
        case Type::Filter:
            if (!value.isText()) std::ignore = value.keyCount();
            break;
        case Type::Labels:
        case Type::Object:
        case Type::Condition:
        case Type::Effect:
        case Type::Feature:
        case Type::ListEdits: std::ignore = value.keyCount(); break;
        case Type::Text:
        case Type::Prose:
        case Type::Name:
        case Type::EntryId:
        case Type::EntryKey:
        case Type::Reference:
        case Type::TestedTag:
        case Type::GivenTag:
        case Type::Stat:
        case Type::Roll:
        case Type::Check:
        case Type::Pool:
        case Type::Switch: value.requireText(); break;
    }
}

void checkWhole(const Node& node, const Field& field) {
    if (field.form == Form::One) {
        checkValue(node, field);
        return;
    }
    for (const Node& value : valuesOf(node, field)) checkValue(value, field);
}

void requireKeys(const Node& node, const Shape& shape) {
    if (shape.base != nullptr) requireKeys(node, *shape.base);
    for (const Field& field : shape.fields) {
        if (field.need == vocabulary::Need::Required) std::ignore = node.at(field.key);
    }
}

}  // namespace

const Field* findAcceptedField(const Shape& shape, std::string_view key) {
    const Field* own = findField(shape, key);
    return own != nullptr ? own : findToleratedField(shape, key);
}

Phrase notAKeyOf(const Shape& shape, std::string_view key) {
    NearestWord search(key);
    for (const Field* field : allFields(shape)) search.consider(field->key);
    return unknownKey(key, search.best());
}

const Shape* findMarkedShape(const Node& node, std::span<const Shape> shapes) {
    const KeySieve keys(node);
    for (const Shape& shape : shapes) {
        if (keys.mayHave(shape.name) && node.has(shape.name)) return &shape;
    }
    return nullptr;
}

std::vector<Node> valuesOf(const Node& node, const Field& field) {
    std::vector<Node> values = flattened(node, field.form);
    if (!field.length) return values;
    const auto least = static_cast<std::size_t>(field.length->least);
    const auto most = static_cast<std::size_t>(field.length->most);
    if (values.size() < least) node.fail(phrase("Core", "fewer than %1 entries").with(least));
    if (values.size() > most) node.fail(phrase("Core", "more than %1 entries").with(most));
    return values;
}

void checkValue(const Node& value, const Field& field) {
    checkType(value, field);
    if (field.range && (field.type != Type::Amount || value.isNumber())) checkRange(value, *field.range);
}

void checkRange(const Node& value, vocabulary::Range range) {
    if (value.number() >= range.least && value.number() <= range.most) return;
    value.mismatch(phrase("Core", "expected a number from %1 to %2, found %3")
                       .with(std::to_string(range.least))
                       .with(std::to_string(range.most)));
}

KeySieve::KeySieve(const Node& object) {
    const std::size_t count = object.keyCount();
    for (std::size_t index = 0; index < count; ++index) m_bits |= bitOf(object.keyAt(index));
}

Fields::Fields(const Node& node, const Shape& shape) : Fields(&shape, node) {
    const std::size_t count = node.keyCount();
    for (std::size_t index = 0; index < count; ++index) {
        const std::string_view key = node.keyAt(index);
        if (findAcceptedField(shape, key) == nullptr) node.fail(notAKeyOf(shape, key));
    }
    requireKeys(node, shape);
}

Fields Fields::again(const Node& node, const Shape& shape) { return {&shape, node}; }

const Field& Fields::rowOf(std::string_view key) const {
    const Field* field = findAcceptedField(*m_shape, key);
    if (field == nullptr) throw std::logic_error("the vocabulary has no row for " + std::string(key));
    return *field;
}

std::optional<Node> Fields::findAndCheck(std::string_view key) const {
    std::optional<Node> value = m_node.find(key);
    if (value) checkWhole(*value, rowOf(key));
    return value;
}

Node Fields::at(std::string_view key) const {
    Node value = m_node.at(key);
    checkWhole(value, rowOf(key));
    return value;
}

std::vector<Node> Fields::list(std::string_view key) const {
    const auto whole = findUnchecked(key);
    if (!whole) return {};
    const Field& field = rowOf(key);
    std::vector<Node> values = valuesOf(*whole, field);
    for (const Node& value : values) checkValue(value, field);
    return values;
}

bool Fields::flag(std::string_view key) const {
    const auto value = find(key);
    return value && value->boolean();
}

std::string Fields::text(std::string_view key, std::string_view absent) const {
    const auto value = find(key);
    return value ? value->text() : std::string(absent);
}

std::string Fields::id(std::string_view key) const {
    const auto value = find(key);
    return value ? value->id() : std::string();
}

std::vector<std::string> Fields::texts(std::string_view key) const {
    std::vector<std::string> found;
    for (const Node& value : list(key)) found.push_back(value.text());
    return found;
}

std::vector<std::string> Fields::ids(std::string_view key) const {
    std::vector<std::string> found;
    for (const Node& value : list(key)) found.push_back(value.id());
    return found;
}

std::optional<double> Fields::number(std::string_view key) const {
    const auto value = findUnchecked(key);
    if (!value) return std::nullopt;
    const Field& field = rowOf(key);
    checkValue(*value, field);
    if (!field.clamp) return value->number();
    return std::clamp<double>(value->number(), field.clamp->least, field.clamp->most);
}

std::optional<int> Fields::integer(std::string_view key) const {
    const auto value = number(key);
    if (!value) return std::nullopt;
    return static_cast<int>(*value);
}

std::optional<Fields> Fields::findObject(std::string_view key) const {
    if (!has(key)) return std::nullopt;
    return object(key);
}

Fields Fields::object(std::string_view key) const {
    const Node value = m_node.at(key);
    return {value, *rowOf(key).shape};
}

std::vector<Fields> Fields::objects(std::string_view key) const {
    std::vector<Fields> found;
    for (const Node& value : list(key)) found.emplace_back(value, *rowOf(key).shape);
    return found;
}

}  // namespace sheetwright
