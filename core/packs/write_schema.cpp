// Makes the JSON Schema of a pack's files from the vocabulary.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "json/node.h"
#include "packs/vocabulary_outline.h"

namespace sheetwright::vocabulary {
namespace {

Json schemaRef(const std::string& definition) { return {{"$ref", "#/definitions/" + definition}}; }
Json ofType(std::string_view type) { return {{"type", type}}; }
Json arrayOf(const Json& items) { return {{"type", "array"}, {"items", items}}; }
Json objectOf(const Json& values) { return {{"type", "object"}, {"additionalProperties", values}}; }
Json eitherOf(const Json& one, const Json& other) { return {{"anyOf", Json::array({one, other})}}; }
Json oneOrManyOf(const Json& value) { return eitherOf(value, arrayOf(value)); }
Json having(std::string_view key) { return {{"required", Json::array({key})}}; }
Json ifThen(const Json& test, const Json& consequence) { return {{"if", test}, {"then", consequence}}; }

Json byLevelOf(const Json& values, std::string_view keyPattern) {
    Json table = objectOf(false);
    table["patternProperties"][std::string(keyPattern)] = values;
    return table;
}

Json numberSchema(const Field& field) {
    Json schema = ofType(field.type == Type::Integer ? "integer" : "number");
    if (const auto range = soundRange(field)) {
        schema["minimum"] = range->least;
        schema["maximum"] = range->most;
    }
    return schema;
}

Json singleValueSchema(const Field& field) {
    switch (field.type) {
        case Type::Flag: return ofType("boolean");
        case Type::Integer:
        case Type::Number: return numberSchema(field);
        case Type::Word: return {{"enum", std::vector(field.words.begin(), field.words.end())}};
        case Type::Object: return schemaRef(slugOf(field.shape->name));
        case Type::Filter: return eitherOf(ofType("string"), schemaRef(slugOf(field.shape->name)));
        case Type::DiceFormula: return eitherOf(ofType("string"), ofType("integer"));
        case Type::Feature: return schemaRef("kind-feature");
        case Type::Dice:
        case Type::DiceSum:
        case Type::MonsterDice:
        case Type::Amount:
        case Type::Labels:
        case Type::Reference:
        case Type::Condition:
        case Type::Effect:
        case Type::ListEdits: return schemaRef(slugOf(typeHelp(field.type).name));
        default: return ofType("string");
    }
}

Json listSchema(const Field& field) {
    Json list = arrayOf(singleValueSchema(field));
    if (field.length) {
        list["minItems"] = field.length->least;
        list["maxItems"] = field.length->most;
    }
    return list;
}

Json wholeValueSchema(const Field& field) {
    Json value = singleValueSchema(field);
    switch (field.form) {
        case Form::One: break;
        case Form::OneOrMany: return eitherOf(value, listSchema(field));
        case Form::List: return listSchema(field);
        case Form::ListOfGroups: return arrayOf(oneOrManyOf(value));
        case Form::Named: return objectOf(value);
        case Form::NamedLists: return objectOf(arrayOf(value));
        case Form::ByLevel: return eitherOf(oneOrManyOf(value), byLevelOf(oneOrManyOf(value), "^[0-9]+$"));
    }
    return value;
}

/// Any key may be null, which is how a patch clears it.
Json propertySchema(const Field& field) {
    const Json value = wholeValueSchema(field);
    Json ways = value.contains("anyOf") ? value["anyOf"] : Json::array({value});
    ways.push_back(ofType("null"));
    return {{"description", field.help}, {"anyOf", ways}};
}

std::string keysDefinition(std::string_view name) { return "keys-of-" + slugOf(name); }

/// The types of a shape's keys. It says nothing of other keys, so that a derived shape can add some.
Json openSchema(const Shape& shape) {
    Json schema{{"description", shape.help}, {"type", "object"}};
    if (shape.base != nullptr) schema["allOf"] = Json::array({schemaRef(keysDefinition(shape.base->name))});
    for (const Field& field : shape.fields) schema["properties"][std::string(field.key)] = propertySchema(field);
    return schema;
}

/// Lets an object have the shape's keys too. Their types are checked elsewhere.
void allowKeys(const Shape& shape, Json& schema) {
    for (const Field* field : allFields(shape)) schema["properties"].emplace(std::string(field->key), true);
}

/// The keys that must be there.
Json needsSchema(const Shape& shape) {
    Json schema = Json::object();
    for (const Field* field : allFields(shape)) {
        if (field->need == Need::Required) schema["required"].push_back(field->key);
        if (field->need == Need::Alternative) schema["anyOf"].push_back(having(field->key));
        if (field->patchedByKey) schema["properties"][std::string(field->key)] = needsSchema(*field->shape);
    }
    return schema;
}

/// A patch may give only a part of such a block, so the entry's schema asks for the rest.
bool isPatchedBlock(const Shape& shape) {
    for (const Shape& kind : entryShapes()) {
        for (const Field* field : allFields(kind)) {
            if (field->patchedByKey && field->shape == &shape) return true;
        }
    }
    return false;
}

Json closedSchema(const Shape& shape) {
    Json schema = openSchema(shape);
    allowKeys(shape, schema);
    schema["additionalProperties"] = false;
    if (!isPatchedBlock(shape)) schema.update(needsSchema(shape));
    return schema;
}

void defineBases(const Shape& shape, Json& definitions) {
    for (const Shape* base = shape.base; base != nullptr; base = base->base)
        definitions[keysDefinition(base->name)] = openSchema(*base);
}

/// Defines an effect or a condition: the key that marks it selects its shape.
void defineMarked(const std::string& family, std::span<const Shape> shapes, Json& definitions) {
    Json schema = ofType("object");
    for (const Shape& shape : shapes) {
        const std::string name = family + "-" + std::string(shape.name);
        schema["anyOf"].push_back(having(shape.name));
        schema["allOf"].push_back(ifThen(having(shape.name), schemaRef(name)));
        defineBases(shape, definitions);
        definitions[name] = closedSchema(shape);
    }
    definitions[family] = schema;
}

Json onlyKeysOf(const Shape& kind, const Json& keys) {
    Json schema{{"allOf", Json::array({keys})}, {"additionalProperties", false}};
    allowKeys(kind, schema);
    return schema;
}

Json entrySchema(const Shape& kind, const Json& keys) {
    Json schema = onlyKeysOf(kind, keys);
    // What an entry lacks may come from the one that it is like.
    schema["if"] = having("like");
    schema["then"] = having("id");
    schema["else"] = needsSchema(kind);
    return schema;
}

Json patchSchema(const Shape& kind, const Json& keys) {
    Json schema = onlyKeysOf(kind, keys);
    schema["properties"].erase("kind");
    schema["properties"].erase("id");
    allowKeys(patchShape(), schema);
    return schema;
}

void defineKinds(Json& definitions) {
    Json entry = having("kind");
    Json patch = openSchema(patchShape());
    Json listEdits = objectOf(false);
    for (const Shape& kind : entryShapes()) {
        const std::string id(kind.name);
        const std::string keys = keysDefinition("kind-" + id);
        defineBases(kind, definitions);
        definitions[keys] = openSchema(kind);
        definitions["kind-" + id] = entrySchema(kind, schemaRef(keys));
        definitions["patch-" + id] = patchSchema(kind, schemaRef(keys));

        const Json isOfKind{{"properties", {{"kind", {{"const", id}}}}}};
        entry["properties"]["kind"]["enum"].push_back(id);
        entry["allOf"].push_back(ifThen(isOfKind, schemaRef("kind-" + id)));

        const Json target{{"type", "string"}, {"pattern", "^" + id + ":"}};
        const Json targets{{"type", "array"}, {"contains", target}};
        const Json patchesKind{{"properties", {{"patch", eitherOf(target, targets)}}}};
        patch["allOf"].push_back(ifThen(patchesKind, schemaRef("patch-" + id)));

        for (const Field* field : allFields(kind)) {
            if (field->form == Form::OneOrMany || field->form == Form::List)
                listEdits["properties"][std::string(field->key)] = arrayOf(singleValueSchema(*field));
        }
    }
    definitions["entry"] = entry;
    definitions["patch"] = patch;
    definitions["list-edits"] = listEdits;
}

Json textMatching(const std::string& pattern) { return {{"type", "string"}, {"pattern", pattern}}; }

void defineValues(Json& definitions) {
    constexpr std::string_view levelOrBy = "^(by|-?[0-9]+)$";
    const Json table = byLevelOf(schemaRef("amount"), levelOrBy);
    definitions["amount"] = {{"anyOf", Json::array({ofType("integer"), ofType("string"), table})}};
    definitions["labels"] = byLevelOf(ofType("string"), levelOrBy);
    definitions["dice"] = textMatching("^[0-9]+(d[0-9]+)?$");
    definitions["dice-sum"] = eitherOf(ofType("integer"), textMatching("^[0-9]+(d[0-9]+)?( *[+] *[0-9]+)?$"));
    definitions["monster-dice"] = eitherOf(ofType("integer"), textMatching("^[0-9]+(d[0-9]+)?( *[+-] *[0-9]+)?$"));
    std::string kinds;
    for (const Shape& kind : entryShapes()) kinds.append(kinds.empty() ? "" : "|").append(kind.name);
    definitions["reference"] = textMatching("^(" + kinds + "):");
}

/// Gives a key of a shape one line, so that the file stays short and a changed row is a changed line.
std::string laidOut(const Json& json, std::size_t depth) {
    constexpr std::size_t deepest = 4;
    const bool isFlat = std::ranges::all_of(json, [](const Json& part) { return part.is_primitive(); });
    if (isFlat || json.size() < 2 || depth == deepest) return json.dump();
    const std::string indent(2 * depth, ' ');
    std::string lines;
    for (const auto& member : json.items()) {
        lines.append(lines.empty() ? "\n" : ",\n").append(indent).append("  ");
        if (json.is_object()) lines.append(Json(member.key()).dump()).append(": ");
        lines += laidOut(member.value(), depth + 1);
    }
    lines.append("\n").append(indent);
    return json.is_object() ? "{" + lines + "}" : "[" + lines + "]";
}

}  // namespace

std::string packSchema() {
    Json definitions = Json::object();
    defineValues(definitions);
    defineKinds(definitions);
    definitions["removal"] = closedSchema(removalShape());
    defineMarked("effect", effectShapes(), definitions);
    defineMarked("condition", conditionShapes(), definitions);
    for (const Shape* shape : nestedShapes()) {
        defineBases(*shape, definitions);
        definitions[slugOf(shape->name)] = closedSchema(*shape);
    }

    Json patchOrEntry = ifThen(having("patch"), schemaRef("patch"));
    patchOrEntry["else"] = schemaRef("entry");
    Json item = ifThen(having("remove"), schemaRef("removal"));
    item["else"] = patchOrEntry;
    item["type"] = "object";

    const Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                      {"title", "A file of a Sheetwright rule pack"},
                      {"description", "Entries, patches and removals. Made by `sheetwright-cli pack schema`."},
                      {"type", "array"},
                      {"items", item},
                      {"definitions", definitions}};
    return laidOut(schema, 0) + "\n";
}

}  // namespace sheetwright::vocabulary
