#pragma once

// What the tables in vocabulary_*.cpp are written with, and what they share.

#include <array>

#include "sheetwright/packs/vocabulary.h"

namespace sheetwright::vocabulary {

/// A Field, with a short way to set each of its rarer members.
struct Row : Field {
    // Clang can use it in a constant only if it stands before its callers.
    template <typename Value>
    [[nodiscard]] constexpr Row with(Value Field::* member, Value value) const {
        Row changed = *this;
        changed.*member = value;
        return changed;
    }

    [[nodiscard]] constexpr Row required() const { return with(&Field::need, Need::Required); }
    [[nodiscard]] constexpr Row alternative() const { return with(&Field::need, Need::Alternative); }
    [[nodiscard]] constexpr Row many() const { return as(Form::OneOrMany); }
    [[nodiscard]] constexpr Row as(Form wanted) const { return with(&Field::form, wanted); }
    [[nodiscard]] constexpr Row within(Range limits) const { return with(&Field::range, std::optional(limits)); }
    [[nodiscard]] constexpr Row clamped(Range limits) const { return with(&Field::clamp, std::optional(limits)); }
    [[nodiscard]] constexpr Row counting(Range limits) const { return with(&Field::length, std::optional(limits)); }
    [[nodiscard]] constexpr Row merged() const { return with(&Field::patchedByKey, true); }
    [[nodiscard]] constexpr Row offering(Menu offered) const { return with(&Field::menu, offered); }
    [[nodiscard]] constexpr Row among(Kind kind) const { return with(&Field::about, std::optional(kind)); }
};

// The shapes that stand in one file and are named in another.
extern const Shape filterShape;
extern const Shape queryShape;
extern const Shape choiceShape;
extern const Shape spellcastingShape;
extern const Shape spellShape;
extern const Shape weaponShape;
extern const Shape goodsShape;
extern const Shape equipmentLineShape;
extern const Shape fixedWorkShape;
extern const Shape creatureShape;
extern const Shape monsterShape;
extern const Shape outcomeShape;
extern const Shape tableShape;
extern const Shape activityShape;
extern const Shape adviceShape;
extern const Shape damageFilterShape;
extern const Shape actionShape;
extern const Shape riderShape;
extern const Shape castingTermsShape;

constexpr Row row(std::string_view key, Type type, std::string_view help) {
    return {{.key = key, .type = type, .help = help}};
}
constexpr Row wordRow(std::string_view key, std::span<const std::string_view> words, std::string_view help) {
    return {{.key = key, .type = Type::Word, .help = help, .words = words}};
}
constexpr Row idRow(std::string_view key, Kind kind, std::string_view help) {
    return {{.key = key, .type = Type::EntryId, .help = help, .refersTo = kind}};
}
constexpr Row objectRow(std::string_view key, const Shape& shape, std::string_view help) {
    return {{.key = key, .type = Type::Object, .help = help, .shape = &shape}};
}
constexpr Row filterRow(std::string_view key, std::string_view help) {
    return {{.key = key, .type = Type::Filter, .help = help, .shape = &filterShape}};
}

template <typename... Rows>
constexpr auto rowList(const Rows&... rows) {
    return std::array<Field, sizeof...(Rows)>{rows...};
}

inline constexpr int million = 1'000'000;
/// No sum or product of a few such numbers can overflow.
inline constexpr Range smallNumber{-10'000, 10'000};
inline constexpr Range largeNumber{-million, million};
inline constexpr Range upToAMillion{0, million};
inline constexpr Range oneForEachAbility{6, 6};

template <typename... Texts>
constexpr auto wordList(Texts... words) {
    return std::array{std::string_view(words)...};
}

inline constexpr auto kindWords =
    wordList("rule", "stat", "setting", "array", "ability", "proficiency", "race", "background", "class", "archetype",
             "feature", "feat", "fighting-style", "option", "spell", "item", "magic-item", "rarity", "creature",
             "event", "condition", "topic", "table", "lifestyle", "activity", "monster", "substitute");
inline constexpr auto abilityWords = wordList("str", "dex", "con", "int", "wis", "cha");
inline constexpr auto rechargeWords = wordList("long", "short", "dawn", "never");
inline constexpr auto accessWords = wordList("known", "spellbook", "prepared", "always-prepared", "innate", "ritual");
inline constexpr auto economyWords = wordList("action", "bonus", "reaction", "free", "longer", "attack");
inline constexpr auto ifKnownWords = wordList("repick", "keep", "expertise");

// The keys that an effect and a choice have in common, and that one function reads for both.
inline constexpr Row spellAccessRow =
    wordRow("as", accessWords, "How a spell is had; by default `known`. An `innate` one is not cast with slots.");
inline constexpr Row spellAbilityRow = wordRow("ability", abilityWords, "The ability that a spell is cast with.");
inline constexpr Row spellUsesRow = row("uses", Type::Amount, "Castings without a slot, for each spell.");
inline constexpr Row spellTermsRow =
    objectRow("terms", castingTermsShape, "What holds when it is cast in this way, and not with a slot as usual.");
inline constexpr Row spellNoteRow = row("note", Type::Text, "A few words shown with a spell.");
inline constexpr Row rechargeRow = wordRow("recharge", rechargeWords, "When the `uses` return; by default `long`.");
inline constexpr Row regainsRow = row("regains", Type::DiceSum, "Uses that are rolled in place of a full recharge.");
inline constexpr Row raiseByRow =
    row("by", Type::Integer, "The points that a score gains; by default 1. A negative number lowers it.")
        .within(smallNumber);

}  // namespace sheetwright::vocabulary
