#pragma once

#include "json/node.h"
#include "sheetwright/packs/vocabulary.h"

namespace sheetwright {

/// Rules out most of the keys that an object lacks without a search, and most keys that are asked for are absent.
class KeySieve {
public:
    /// Fails unless the node is an object.
    explicit KeySieve(const Node& object);

    [[nodiscard]] bool mayHave(std::string_view key) const { return (m_bits & bitOf(key)) != 0; }

private:
    static constexpr std::uint64_t bitOf(std::string_view key) { return std::uint64_t{1} << vocabulary::bucketOf(key); }

    std::uint64_t m_bits = 0;
};

/// A JSON object, read through the table of its shape. All that does not fit throws a FormatError with its place.
/// A value is checked against its row when it is asked for, so one that nothing reads cannot keep a pack from loading.
class Fields {
public:
    /// Fails on a key that the shape does not accept, and on a required one that is missing.
    Fields(const Node& node, const vocabulary::Shape& shape);
    /// For an object whose keys an earlier pass has checked.
    static Fields again(const Node& node, const vocabulary::Shape& shape);

    [[nodiscard]] const Node& node() const { return m_node; }
    [[nodiscard]] const vocabulary::Shape& shape() const { return *m_shape; }
    [[noreturn]] void fail(const Phrase& cause) const { m_node.fail(cause); }

    // A null counts as absent.
    [[nodiscard]] bool has(std::string_view key) const { return m_keys.mayHave(key) && m_node.has(key); }
    [[nodiscard]] std::optional<Node> find(std::string_view key) const {
        if (!m_keys.mayHave(key)) return std::nullopt;
        return findAndCheck(key);
    }
    /// Fails if it is absent.
    [[nodiscard]] Node at(std::string_view key) const;
    /// All the values under a key, whatever their form.
    [[nodiscard]] std::vector<Node> list(std::string_view key) const;

    [[nodiscard]] bool flag(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key, std::string_view absent = {}) const;
    [[nodiscard]] std::string id(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> ids(std::string_view key) const;
    /// Clamped, if its row says so.
    [[nodiscard]] std::optional<double> number(std::string_view key) const;
    [[nodiscard]] std::optional<int> integer(std::string_view key) const;
    [[nodiscard]] int integer(std::string_view key, int absent) const { return integer(key).value_or(absent); }

    /// The word's position among those of its row, as an enumerator.
    template <typename Enum>
    [[nodiscard]] std::optional<Enum> word(std::string_view key) const {
        const auto value = findUnchecked(key);
        if (!value) return std::nullopt;
        return static_cast<Enum>(value->indexAmong(rowOf(key).words));
    }
    template <typename Enum>
    [[nodiscard]] Enum word(std::string_view key, Enum absent) const {
        return word<Enum>(key).value_or(absent);
    }
    template <typename Enum>
    [[nodiscard]] std::vector<Enum> words(std::string_view key) const {
        std::vector<Enum> found;
        for (const Node& value : list(key)) found.push_back(static_cast<Enum>(value.indexAmong(rowOf(key).words)));
        return found;
    }

    // Nested objects, each with the shape that its row names.
    [[nodiscard]] std::optional<Fields> findObject(std::string_view key) const;
    [[nodiscard]] Fields object(std::string_view key) const;
    [[nodiscard]] std::vector<Fields> objects(std::string_view key) const;

    /// The row of a key that this object has.
    [[nodiscard]] const vocabulary::Field& rowOf(std::string_view key) const;

private:
    Fields(const vocabulary::Shape* shape, Node node) : m_node(std::move(node)), m_shape(shape), m_keys(m_node) {}

    [[nodiscard]] std::optional<Node> findAndCheck(std::string_view key) const;
    [[nodiscard]] std::optional<Node> findUnchecked(std::string_view key) const {
        if (!m_keys.mayHave(key)) return std::nullopt;
        return m_node.find(key);
    }

    Node m_node;
    const vocabulary::Shape* m_shape;
    KeySieve m_keys;
};

/// The row of one of the shape's keys, or of one that it tolerates; null if there is neither.
const vocabulary::Field* findAcceptedField(const vocabulary::Shape& shape, std::string_view key);

/// Says that the shape has no such key, and which may have been meant.
Phrase notAKeyOf(const vocabulary::Shape& shape, std::string_view key);

/// The first of the effects or conditions whose marking key the object has; null if there is none.
const vocabulary::Shape* findMarkedShape(const Node& node, std::span<const vocabulary::Shape> shapes);

/// The single values in what stands under a key. Fails if that is not of the field's form or length.
std::vector<Node> valuesOf(const Node& node, const vocabulary::Field& field);

/// Fails unless a single value is of the field's type and within its range. It does not look inside an object.
void checkValue(const Node& value, const vocabulary::Field& field);

/// Fails unless the value is a number within the range.
void checkRange(const Node& value, vocabulary::Range range);

}  // namespace sheetwright
