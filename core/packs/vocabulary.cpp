#include "sheetwright/packs/vocabulary.h"

#include <algorithm>

namespace sheetwright::vocabulary {

const Field* findField(const Shape& shape, std::string_view key) {
    const std::size_t bucket = bucketOf(key);
    for (const Shape* part = &shape; part != nullptr; part = part->base) {
        for (const Field& field : part->fields.subspan(part->bucketStarts.at(bucket))) {
            if (field.key == key) return &field;
        }
    }
    return nullptr;
}

const Field* findToleratedField(const Shape& shape, std::string_view key) {
    if (shape.tolerated == nullptr) return shape.base != nullptr ? findToleratedField(*shape.base, key) : nullptr;
    for (const Shape& other : shape.tolerated()) {
        if (const Field* field = findField(other, key)) return field;
    }
    return nullptr;
}

std::vector<const Field*> allFields(const Shape& shape) {
    std::vector<const Field*> fields;
    if (shape.base != nullptr) fields = allFields(*shape.base);
    for (const Field& field : shape.fields) fields.push_back(&field);
    return fields;
}

std::optional<Range> soundRange(const Field& field) {
    if (!field.range || !field.clamp) return field.range ? field.range : field.clamp;
    return Range{.least = std::max(field.range->least, field.clamp->least),
                 .most = std::min(field.range->most, field.clamp->most)};
}

TypeHelp typeHelp(Type type) {
    switch (type) {
        case Type::Flag: return {"flag", "`true` or `false`; by default `false`."};
        case Type::Integer: return {"whole number", "At most a billion either way, unless a range is given."};
        case Type::Number: return {"number", "It may have a fraction."};
        case Type::Text: return {"text", "Shown as it is written."};
        case Type::Prose:
            return {"prose",
                    "Text in which `{formula}` is worked out; `{+formula}` adds the sign, and `{formula|day|days}` the "
                    "noun that fits."};
        case Type::Name: return {"name", "A word of your own. Its case and the spaces around it do not count."};
        case Type::Word: return {"word", "One of those listed."};
        case Type::Dice: return {"dice", R"(`"2d6"`, or a flat `"1"`.)"};
        case Type::DiceSum: return {"dice sum", R"(Dice, `"1d4+1"` or a whole number.)"};
        case Type::MonsterDice: return {"monster dice", R"(As a dice sum, or with a number taken off: `"1d6-1"`.)"};
        case Type::DiceFormula:
            return {
                "dice formula",
                R"(Dice and numbers, added or taken off, with formulas in braces: `"{slot + 5}d6 + {spell_mod}"`.)"};
        case Type::Amount: return {"amount", "A whole number, a formula, or a table of amounts by level."};
        case Type::Labels: return {"labels", R"(Texts by level: `{"2": "1/4", "4": "1/2"}`, perhaps with a `by`.)"};
        case Type::EntryId: return {"id", "The id of an entry of the kind that is named."};
        case Type::EntryKey: return {"key", "The part of an entry's id after its last slash."};
        case Type::Reference: return {"reference", "An entry of any kind, as `kind:id`."};
        case Type::TestedTag: return {"tag", "A tag that a pack or the program gives to something."};
        case Type::GivenTag: return {"new tag", "A tag that is given here: one of the program's, or your own."};
        case Type::Stat: return {"stat", "The id of a `stat` entry, or a stat that is built in."};
        case Type::Roll:
            return {"roll",
                    "`attack`, `check` or `save`, alone or as in `save.con`; `skill.ID`; `initiative`; "
                    "`death_save`; `concentration`."};
        case Type::Check:
            return {"check",
                    "`skill.ID`, `check.int`, `save.con`, `attack` (melee), an ability with a tool's id or tag, as in "
                    "`dex+thieves-tools`, or `again` for the check that the activity's work is done with."};
        case Type::Pool: return {"pool", "The pool of some choice."};
        case Type::Switch: return {"switch", "The key of an entry that has a `switch`."};
        case Type::Object: return {"object", "An object with the keys of the table that is named."};
        case Type::Filter: return {"filter", "One tag, or an object with the keys of a filter."};
        case Type::Condition: return {"condition", "An object with the key that marks one of the conditions."};
        case Type::Effect: return {"effect", "An object with the key that marks one of the effects."};
        case Type::Feature: return {"feature", "An entry of the kind `feature`, which need not say its `kind`."};
        case Type::ListEdits: return {"list edits", "An object with a list under each key of the entry that it edits."};
    }
    return {};
}

}  // namespace sheetwright::vocabulary
