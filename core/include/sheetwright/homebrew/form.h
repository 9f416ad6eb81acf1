#pragma once

// An entry's JSON as the vocabulary describes it, and the edits that a form can make to it.

#include <variant>

#include "sheetwright/packs/vocabulary.h"

namespace sheetwright::homebrew {

using Texts = std::vector<std::string>;

/// The entries that a key or a tag picks from.
struct Candidates {
    std::optional<Kind> kind{};
    std::string group{};
    Texts tags{};
};

/// One field of a form, or several that belong together.
struct Part {
    enum class Sort : std::uint8_t {
        Value,    ///< One text.
        Values,   ///< Any number of texts.
        Block,    ///< Fields of its own: the entry, an effect, a choice.
        Group,    ///< Some of the entry's fields that make one sentence.
        List,     ///< Parts that can be added and erased.
        Table,    ///< The same, each under a level or a name.
        Foreign,  ///< What the vocabulary does not describe. Its text is its JSON.
    };
    enum class Shelf : std::uint8_t { Usual, Deeds, More };

    Sort sort = Sort::Value;
    Shelf shelf = Shelf::More;
    bool isSet = false;
    std::string pointer{};  ///< Names it in an edit. Unlike `place`, it counts a lone value as a list of one.
    std::string place{};    ///< A JSON Pointer into the entry.
    std::string key{};
    const vocabulary::Field* field = nullptr;  ///< Null for the entry, a group and an unknown key.
    vocabulary::Form form = vocabulary::Form::One;
    const vocabulary::Shape* owner = nullptr;  ///< The shape that has the field.
    const vocabulary::Shape* shape = nullptr;  ///< A block's own, once it is set.
    Candidates candidates{};
    Texts texts{};
    std::vector<Part> parts{};

    [[nodiscard]] bool isOf(vocabulary::Type type) const { return field != nullptr && field->type == type; }
    [[nodiscard]] bool offers(vocabulary::Menu menu) const { return field != nullptr && field->menu == menu; }
    [[nodiscard]] std::string text() const { return texts.empty() ? std::string() : texts.front(); }
    /// Its part under a key, if that is set.
    [[nodiscard]] const Part* at(std::string_view name) const;
    [[nodiscard]] std::string textAt(std::string_view name) const;
    /// At any depth. Null if there is none.
    [[nodiscard]] const Part* find(std::string_view wanted) const;
    /// The innermost that holds a place.
    [[nodiscard]] const Part& holding(std::string_view wanted) const;
    /// It and all within it that are set.
    [[nodiscard]] std::vector<const Part*> everything() const;
};

/// With no text, the key goes.
struct SetTexts {
    std::string pointer;
    Texts texts;
};

/// Fills a block, or adds to a list or a table. It joins a condition to the one that is there, makes an amount a table
/// by level, and lays a recipe over the entry.
struct AddPart {
    std::string pointer;
    std::string json{};
    bool isAlternative = false;  ///< One of the two conditions is enough.
};

struct ErasePart {
    std::string pointer;
};

/// Moves a table's row to another level or name, or takes another of a block's alternative keys.
struct ChangeKey {
    std::string pointer;
    std::string key;
};

using Edit = std::variant<SetTexts, AddPart, ErasePart, ChangeKey>;

}  // namespace sheetwright::homebrew
