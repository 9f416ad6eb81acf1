#pragma once

// What a pack may say, as tables. The reader checks against them, and the schema, the reference and the editor's forms
// are made from them.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sheetwright/packs/entry.h"

namespace sheetwright::vocabulary {

/// What one value is. `typeHelp` explains each.
enum class Type : std::uint8_t {
    Flag,
    Integer,
    Number,
    Text,
    Prose,
    Name,
    Word,
    Dice,
    DiceSum,
    MonsterDice,
    DiceFormula,
    Amount,
    Labels,
    EntryId,
    EntryKey,
    Reference,
    TestedTag,
    GivenTag,
    Stat,
    Roll,
    Check,
    Pool,
    Switch,
    Object,
    Filter,
    Condition,
    Effect,
    Feature,
    ListEdits,
};

/// How many values stand under a key, and in what.
enum class Form : std::uint8_t {
    One,
    OneOrMany,     ///< A list, or a lone value in place of a list of one.
    List,          ///< A list, even of one.
    ListOfGroups,  ///< A list, each item of which is one or many.
    Named,         ///< An object that has a value under each of the author's names.
    NamedLists,    ///< The same with a list under each.
    ByLevel,       ///< One or many, or an object that has one or many under each level.
};

enum class Need : std::uint8_t {
    Optional,
    Required,
    Alternative,  ///< An object needs one of the keys that are marked so.
};

/// What the editor offers for a field whose type does not tell.
enum class Menu : std::uint8_t {
    None,
    Made,  ///< The editor makes it up, and does not show it.
    Seen,  ///< The words that the packs use there.
    DamageTypes,
    Defences,  ///< Damage types and conditions.
    Resources,
    ChoiceKinds,
    Groups,  ///< Of options.
    Price,   ///< Copper pieces, which are typed as gold.
};

struct Range {
    int least = 0;
    int most = 0;
};

struct Shape;

/// One key of an object.
struct Field {
    std::string_view key;
    Type type = Type::Text;
    std::string_view help;
    Form form = Form::One;
    Need need = Need::Optional;
    std::optional<Range> range{};               ///< A number outside it is a mistake.
    std::optional<Range> clamp{};               ///< A number outside it counts as the nearer end, with a warning.
    std::optional<Range> length{};              ///< How many values a list may have.
    std::optional<Kind> refersTo{};             ///< For Type::EntryId.
    std::span<const std::string_view> words{};  ///< For Type::Word, in the order of the enumeration that it is read as.
    const Shape* shape = nullptr;               ///< For Type::Object and Type::Filter.
    bool patchedByKey = false;                  ///< A patch changes this object's keys, and leaves the others.
    Menu menu = Menu::None;
    std::optional<Kind> about{};  ///< For the editor: the kind of entry that a key, a name or a filter picks from.
};

inline constexpr std::size_t keyBuckets = 64;

/// Loading looks up every key of every pack, so keys are sorted into buckets by a hash that costs almost nothing.
constexpr std::size_t bucketOf(std::string_view key) {
    if (key.empty()) return 0;
    const std::size_t first = static_cast<unsigned char>(key.front());
    const std::size_t last = static_cast<unsigned char>(key.back());
    return (first + (3 * last) + (7 * key.size())) % keyBuckets;
}

/// For each bucket, how many of the fields come before its first.
constexpr std::array<std::uint8_t, keyBuckets> bucketStartsOf(std::span<const Field> fields) {
    std::array<std::uint8_t, keyBuckets> starts{};
    starts.fill(static_cast<std::uint8_t>(fields.size()));
    for (std::size_t index = fields.size(); index > 0; --index)
        starts.at(bucketOf(fields[index - 1].key)) = static_cast<std::uint8_t>(index - 1);
    return starts;
}

/// The keys of one sort of object. Shapes are constants, and live as long as the program.
struct Shape {
    std::string_view name;  ///< For a kind its id; for an effect or a condition the key that marks it.
    std::string_view help;
    const Shape* base = nullptr;  ///< Its keys are this shape's too.
    std::span<const Field> fields{};
    std::string_view example{};  ///< JSON; every effect and condition has one.
    /// The shapes whose keys are out of place here, but do not keep a pack from loading. It holds for derived shapes.
    std::span<const Shape> (*tolerated)() = nullptr;
    /// The keys that the editor shows first, in order and parted by spaces. Without any, all the shape's own.
    std::string_view usual{};
    std::array<std::uint8_t, keyBuckets> bucketStarts = bucketStartsOf(fields);  ///< For findField; never set it.
};

/// One for each Kind, in its order.
std::span<const Shape> entryShapes();
const Shape& entryShape(Kind kind);
std::span<const Shape> effectShapes();
std::span<const Shape> conditionShapes();
/// The keys that a patch has besides those of its target's kind.
const Shape& patchShape();
const Shape& removalShape();
/// Of a pack.json.
const Shape& manifestShape();

/// Looks among the shape's own keys and its bases'. Null if there is none.
const Field* findField(const Shape& shape, std::string_view key);
/// Looks among the keys that the shape only tolerates.
const Field* findToleratedField(const Shape& shape, std::string_view key);
/// The shape's own keys and its bases', those of the bases first.
std::vector<const Field*> allFields(const Shape& shape);
/// The numbers that a field takes without a mistake or a warning; none if it sets no limit.
std::optional<Range> soundRange(const Field& field);

struct TypeHelp {
    std::string_view name;
    std::string_view help;
};
TypeHelp typeHelp(Type type);

/// The text of rules/pack.schema.json.
std::string packSchema();
/// The text of docs/pack-reference.md.
std::string packReference();

}  // namespace sheetwright::vocabulary
