// Makes the manual's reference tables from the vocabulary.

#include <cctype>

#include "packs/vocabulary_outline.h"

namespace sheetwright::vocabulary {
namespace {

constexpr std::string_view referenceIntroduction = R"(# Pack reference

Every key that a pack may have. [Rule packs](packs.md) and [Play, reference and downtime](packs-play.md) explain how they
work together. `sheetwright-cli pack reference` makes this page from the tables that packs are checked against, so
[change those](packs.md#extending-the-vocabulary) and not this.

[Values](#values) · [Files](#files) · [Entries](#entries) · [Effects](#effects) · [Conditions](#conditions) ·
[Nested objects](#nested-objects) · [Stats](#stats-that-the-program-reads) · [Tags](#tags-that-the-program-reads)
)";

std::string asCode(std::string_view text) { return std::string("`").append(text).append("`"); }

std::string linkTo(std::string_view text, std::string_view heading) {
    return std::string("[").append(text).append("](#").append(slugOf(heading)).append(")");
}

std::string capitalised(std::string_view name) {
    std::string text(name);
    text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    return text;
}

std::string tableLine(std::initializer_list<std::string_view> cells) {
    std::string line = "|";
    for (const std::string_view cell : cells) line.append(" ").append(cell).append(" |");
    return line + "\n";
}

std::string tableHead(std::initializer_list<std::string_view> titles) {
    std::string head = "\n" + tableLine(titles) + "|";
    for (std::size_t column = 0; column < titles.size(); ++column) head += "---|";
    return head + "\n";
}

std::string wordedRange(Range range) {
    if (range.least == range.most) return std::to_string(range.least);
    return std::to_string(range.least) + " to " + std::to_string(range.most);
}

std::string wordedSingleValue(const Field& field) {
    std::string name(typeHelp(field.type).name);
    if (field.shape != nullptr) return linkTo(field.shape->name, field.shape->name);
    if (field.type == Type::Condition || field.type == Type::Effect) return linkTo(name, name + "s");
    if (field.refersTo) return "id of " + asCode(idOf(*field.refersTo));
    if (const auto range = soundRange(field)) return name + ", " + wordedRange(*range);
    if (field.type != Type::Word) return name;
    std::string words;
    for (const std::string_view word : field.words) words.append(words.empty() ? "" : ", ").append(asCode(word));
    return words;
}

std::string_view wordedForm(Form form) {
    switch (form) {
        case Form::One: break;
        case Form::OneOrMany: return "one or a list: ";
        case Form::List: return "a list: ";
        case Form::ListOfGroups: return "a list, each one or a list: ";
        case Form::Named: return "by name: ";
        case Form::NamedLists: return "by name, a list: ";
        case Form::ByLevel: return "one, a list, or those by level: ";
    }
    return "";
}

std::string fieldLine(const Field& field) {
    std::string value = std::string(wordedForm(field.form)) + wordedSingleValue(field);
    if (field.length) value += " (" + wordedRange(*field.length) + " of them)";
    std::string_view needed;
    if (field.need == Need::Required) needed = "yes";
    if (field.need == Need::Alternative) needed = "one of these";
    std::string meaning(field.help);
    if (field.patchedByKey) meaning += " A patch changes it key by key.";
    return tableLine({asCode(field.key), value, needed, meaning});
}

std::string shapeSection(const std::string& heading, const Shape& shape) {
    std::string text = "\n### " + heading + "\n\n" + std::string(shape.help);
    if (shape.base != nullptr) text += " It has the keys of: " + linkTo(shape.base->name, shape.base->name) + ".";
    text += "\n";
    if (!shape.example.empty()) text += "\n" + asCode(shape.example) + "\n";
    if (shape.fields.empty()) return text;
    text += tableHead({"Key", "Value", "Needed", "Meaning"});
    for (const Field& field : shape.fields) text += fieldLine(field);
    return text;
}

std::string shapeSections(const std::vector<const Shape*>& shapes) {
    std::string text;
    for (const Shape* shape : shapes) text += shapeSection(capitalised(shape->name), *shape);
    return text;
}

/// The kinds, the effects or the conditions, after the keys that they share.
std::string familySections(const std::string& family, std::span<const Shape> shapes) {
    std::string text = shapeSections(basesOf(shapes));
    for (const Shape& shape : shapes) text += shapeSection(family + " " + asCode(shape.name), shape);
    return text;
}

std::string valueTable() {
    std::string text = tableHead({"Value", "Is"});
    for (int type = 0; type <= static_cast<int>(Type::ListEdits); ++type) {
        const TypeHelp about = typeHelp(static_cast<Type>(type));
        text += tableLine({about.name, about.help});
    }
    return text;
}

std::string nameTable(std::string_view introduction, std::span<const EngineName> names, NameRole role) {
    std::string text = "\n" + std::string(introduction) + "\n" + tableHead({"Name", "Meaning"});
    for (const EngineName& name : names) {
        if (name.role != role) continue;
        const std::string id = std::string(name.id) + (name.isPrefix() ? "…" : "");
        text += tableLine({asCode(id), name.help});
    }
    return text;
}

}  // namespace

std::string packReference() {
    std::string text(referenceIntroduction);
    text += "\n## Values\n" + valueTable();
    text += "\n## Files\n\nBesides its manifest, each file of a pack is a list of entries, patches and removals.\n";
    text += shapeSections({&manifestShape(), &patchShape(), &removalShape()});
    text += "\n## Entries\n" + familySections("Kind", entryShapes());
    text += "\n## Effects\n" + familySections("Effect", effectShapes());
    text += "\n## Conditions\n" + familySections("Condition", conditionShapes());
    text += "\n## Nested objects\n" + shapeSections(nestedShapes());

    text += "\n## Stats that the program reads\n";
    text += nameTable("Packs define these. One that is removed, and not defined again, stays as it was.", engineStats(),
                      NameRole::Essential);
    text += nameTable("Packs define these too. One that is missing counts as 0.", engineStats(), NameRole::Optional);
    text += nameTable("These are built in, and need no entry.", engineStats(), NameRole::BuiltIn);
    text += nameTable("These begin the names of several stats.", engineStats(), NameRole::Family);

    text += "\n## Tags that the program reads\n";
    text += nameTable("Packs give these.", engineTags(), NameRole::Read);
    text += nameTable("The program knows these of an attack or an item in use, and a `weapon_tag` can add them.",
                      engineTags(), NameRole::Given);
    return text;
}

}  // namespace sheetwright::vocabulary
