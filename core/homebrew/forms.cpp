#include "homebrew/forms.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "json/spelling.h"
#include "packs/catalog.h"
#include "packs/read_choices.h"

namespace sheetwright::homebrew {

using vocabulary::Field;
using vocabulary::Form;
using vocabulary::Menu;
using vocabulary::Need;
using vocabulary::Shape;
using vocabulary::Type;

namespace {

using Sort = Part::Sort;
using Shelf = Part::Shelf;

bool holdsBlocks(const Field& field) {
    return field.shape != nullptr || field.type == Type::Condition || field.type == Type::Effect;
}

std::string textOf(const Json& value, const Field& field) {
    if (value.is_string()) return value.get<std::string>();
    if (field.menu != Menu::Price || !value.is_number_integer()) return value.dump();
    constexpr int copperInAGoldPiece = 100;
    const auto copper = value.get<std::int64_t>();
    return copper % copperInAGoldPiece == 0 ? std::to_string(copper / copperInAGoldPiece)
                                            : Json(static_cast<double>(copper) / copperInAGoldPiece).dump();
}

const Shape* shapeOf(const Json& block, const Field& field) {
    if (field.shape != nullptr) return field.shape;
    for (const Shape& shape : field.type == Type::Effect ? vocabulary::effectShapes() : vocabulary::conditionShapes()) {
        if (!memberOf(block, shape.name).is_null()) return &shape;
    }
    return nullptr;
}

/// Where a key stands among the usual ones of a shape.
std::optional<std::size_t> usualRankOf(const Shape& shape, const Field& field) {
    if (shape.usual.empty()) {
        const bool isOwn = std::ranges::count(shape.fields, field.key, &Field::key) > 0;
        return isOwn || field.key == "when" ? std::optional<std::size_t>(isOwn ? 0 : 1) : std::nullopt;
    }
    const std::size_t found = (" " + std::string(shape.usual) + " ").find(" " + std::string(field.key) + " ");
    return found == std::string::npos ? std::nullopt : std::optional(found);
}

/// The fields in the order of a form, each with whether it is a usual one.
std::vector<std::pair<const Field*, bool>> fieldsInOrder(const Shape& shape) {
    constexpr std::size_t last = 10'000;
    std::vector<std::pair<std::size_t, const Field*>> ranked;
    for (const Field* field : allFields(shape)) {
        std::size_t rank = field->need == Need::Required ? 0 : last;
        if (const auto usual = usualRankOf(shape, *field)) rank = 2 + *usual;
        if (field->need == Need::Alternative) rank = 1;
        if (field->need == Need::Required && field->key == shape.name) rank = 0;
        ranked.emplace_back(rank, field);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& row) { return row.first; });
    std::vector<std::pair<const Field*, bool>> fields;
    fields.reserve(ranked.size());
    for (const auto& [rank, field] : ranked) fields.emplace_back(field, rank < last);
    return fields;
}

/// A choice says what its queries pick from, and a query or a filter narrows that down.
Candidates candidatesWithin(const Part& block, const Json& json) {
    Candidates candidates = block.candidates;
    if (block.shape->name == "choice") return {.kind = reading::candidatesOfChoice(idIn(json, "kind"))};
    if (block.shape->name == "creatures") return {.kind = Kind::Creature};
    if (vocabulary::findField(*block.shape, "not_ids") == nullptr) return {};
    if (const auto kind = kindFromId(idIn(json, "kind"))) candidates.kind = kind;
    candidates.group = idIn(json, "group");
    candidates.tags = idsIn(memberOf(json, "tags"));
    return candidates;
}

class FormBuilder {
public:
    explicit FormBuilder(Blanks blanks) : m_blanks(blanks) {}

    void fillBlock(Part& block, const Json& json) const {
        block.sort = Sort::Block;
        const Candidates candidates = candidatesWithin(block, json);
        const auto addField = [&](const Field& field, bool isUsual) {
            if (field.type == Type::Feature) return;
            Part& part = block.parts.emplace_back(partOf(block, std::string(field.key)));
            part.field = &field;
            part.form = field.form;
            part.owner = block.shape;
            part.shelf = isUsual ? Shelf::Usual : Shelf::More;
            part.candidates = field.about ? Candidates{.kind = field.about} : candidates;
            fill(part, memberOf(json, field.key));
        };
        if (m_blanks == Blanks::Shown) {
            for (const auto& [field, isUsual] : fieldsInOrder(*block.shape)) addField(*field, isUsual);
        }
        for (const auto& [key, value] : json.items()) {
            if (value.is_null()) continue;
            const Field* field = vocabulary::findField(*block.shape, key);
            if (field == nullptr) {
                keepAsWritten(block.parts.emplace_back(partOf(block, key)), value);
            } else if (m_blanks == Blanks::LeftOut) {
                addField(*field, false);
            }
        }
    }

    void fill(Part& part, const Json& value) const {
        part.isSet = !value.is_null();
        switch (part.form) {
            case Form::One: fillOne(part, value); break;
            case Form::Named:
            case Form::NamedLists: fillTable(part, value); break;
            case Form::ByLevel: value.is_object() ? fillTable(part, value) : fillList(part, value); break;
            case Form::OneOrMany:
            case Form::List:
            case Form::ListOfGroups: fillList(part, value); break;
        }
    }

private:
    static Part partOf(const Part& holder, const std::string& key) {
        const std::string step = "/" + pointerToken(key);
        return {.pointer = holder.pointer + step, .place = holder.place + step, .key = key};
    }

    static Part innerPartOf(const Part& holder, const std::string& key) {
        Part part = partOf(holder, key);
        part.field = holder.field;
        part.form = innerFormOf(holder.form);
        part.owner = holder.owner;
        part.shelf = Shelf::Usual;
        part.candidates = holder.candidates;
        return part;
    }

    static void keepAsWritten(Part& part, const Json& value) {
        part.sort = Sort::Foreign;
        part.shelf = Shelf::Usual;
        part.isSet = true;
        part.texts = {value.dump()};
    }

    void fillOne(Part& part, const Json& value) const {
        const Field& field = *part.field;
        if (holdsBlocks(field)) {
            part.sort = Sort::Block;
            if (value.is_null()) return;
            const bool isLoneTag = field.type == Type::Filter && value.is_string();
            part.shape = isLoneTag || value.is_object() ? shapeOf(value, field) : nullptr;
            if (part.shape == nullptr) {
                keepAsWritten(part, value);
            } else if (isLoneTag) {
                fillBlock(part, Json{{"tags", value}});
            } else {
                fillBlock(part, value);
            }
        } else if (value.is_object() && (field.type == Type::Amount || field.type == Type::Labels)) {
            fillTable(part, value);
        } else if (value.is_structured()) {
            keepAsWritten(part, value);
        } else if (!value.is_null()) {
            part.texts = {textOf(value, field)};
        }
    }

    void fillList(Part& part, const Json& value) const {
        const auto isStructured = [](const Json& item) { return item.is_structured(); };
        const bool isPlain =
            !holdsBlocks(*part.field) && !value.is_object() && std::ranges::none_of(value, isStructured);
        part.sort = isPlain ? Sort::Values : Sort::List;
        const auto addItem = [&](const Json& item) {
            if (isPlain) {
                part.texts.push_back(textOf(item, *part.field));
                return;
            }
            Part& inner = part.parts.emplace_back(innerPartOf(part, std::to_string(part.parts.size())));
            if (!value.is_array()) inner.place = part.place;
            fill(inner, item);
        };
        if (value.is_array()) {
            std::ranges::for_each(value, addItem);
        } else if (!value.is_null()) {
            addItem(value);
        }
    }

    void fillTable(Part& part, const Json& value) const {
        part.sort = Sort::Table;
        if (value.is_null()) return;
        if (!value.is_object()) {
            keepAsWritten(part, value);
            return;
        }
        for (const auto& [key, row] : value.items()) fill(part.parts.emplace_back(innerPartOf(part, key)), row);
    }

    Blanks m_blanks;
};

/// Once the first of the keys is set, they make one sentence.
void gather(Part& entry, std::initializer_list<std::string_view> keys) {
    const std::string first(*keys.begin());
    if (entry.at(first) == nullptr) return;
    Part group{
        .sort = Sort::Group, .shelf = Shelf::Deeds, .isSet = true, .pointer = "#" + first, .place = "#", .key = first};
    for (const std::string_view key : keys) {
        const auto member = std::ranges::find(entry.parts, key, &Part::key);
        if (member == entry.parts.end()) continue;
        group.parts.push_back(std::move(*member));
        group.parts.back().shelf = Shelf::Usual;
        entry.parts.erase(member);
    }
    entry.parts.insert(entry.parts.begin(), std::move(group));
}

bool liesWithin(std::string_view place, std::string_view outer) {
    return place.starts_with(outer) && (place.size() == outer.size() || place[outer.size()] == '/');
}

}  // namespace

const Json& memberOf(const Json& object, std::string_view key) {
    static const Json none;
    if (!object.is_object()) return none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

Texts idsIn(const Json& value) {
    Texts ids;
    if (value.is_object()) return ids;
    for (const Json& item : value) {
        if (item.is_string()) ids.push_back(asId(item.get<std::string>()));
    }
    return ids;
}

std::string idIn(const Json& object, std::string_view key) {
    const Json& value = memberOf(object, key);
    return value.is_string() ? asId(value.get<std::string>()) : std::string();
}

Form innerFormOf(Form form) {
    if (form == Form::NamedLists) return Form::List;
    return form == Form::ListOfGroups || form == Form::ByLevel ? Form::OneOrMany : Form::One;
}

Part formOf(Kind kind, const Json& body, Blanks blanks) {
    Part entry{.isSet = true, .shape = &vocabulary::entryShape(kind)};
    FormBuilder(blanks).fillBlock(entry, body);
    std::erase_if(entry.parts, [](const Part& part) { return part.key == "kind" || part.key == "id"; });
    if (blanks == Blanks::LeftOut) return entry;
    for (Part& part : entry.parts) {
        const bool isDeed =
            part.key == "effects" || part.key == "choices" || part.key == "actions" || part.key == "riders";
        if (isDeed && part.sort == Sort::List) part.shelf = Shelf::Deeds;
        // Most items are no weapon, and sit on none.
        if (!part.isSet && (part.key == "weapon" || part.key == "base_item")) part.shelf = Shelf::More;
    }
    gather(entry, {"switch", "lasts", "until"});
    gather(entry, {"uses", "recharge", "regains"});
    gather(entry, {"spellcasting", "ability", "list"});
    return entry;
}

Part formOfValue(const Part& holder, const Json& value) {
    Part part{.key = holder.key, .field = holder.field, .owner = holder.owner, .candidates = holder.candidates};
    FormBuilder(Blanks::Shown).fill(part, value);
    return part;
}

const Part* Part::at(std::string_view name) const {
    for (const Part& part : parts) {
        const Part* found = part.sort == Sort::Group ? part.at(name) : nullptr;
        if (found != nullptr) return found;
        if (part.sort != Sort::Group && part.key == name && part.isSet) return &part;
    }
    return nullptr;
}

std::string Part::textAt(std::string_view name) const {
    const Part* part = at(name);
    return part != nullptr ? part->text() : std::string();
}

const Part* Part::find(std::string_view wanted) const {
    if (pointer == wanted) return this;
    for (const Part& part : parts) {
        const Part* found = part.sort == Sort::Group || liesWithin(wanted, part.pointer) ? part.find(wanted) : nullptr;
        if (found != nullptr) return found;
    }
    return nullptr;
}

const Part& Part::holding(std::string_view wanted) const {
    for (const Part& part : parts) {
        if (part.sort != Sort::Group && !liesWithin(wanted, part.place)) continue;
        const Part& inner = part.holding(wanted);
        if (inner.sort != Sort::Group) return inner;
    }
    return *this;
}

std::vector<const Part*> Part::everything() const {
    std::vector<const Part*> found{this};
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Part& part : found[next]->parts) {
            if (part.isSet) found.push_back(&part);
        }
    }
    return found;
}

}  // namespace sheetwright::homebrew
