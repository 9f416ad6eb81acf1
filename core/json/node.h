#pragma once

#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sheetwright/json/phrase.h"

namespace sheetwright {

using Json = nlohmann::ordered_json;

/// Parses text, refusing duplicate keys and deep nesting. Throws FormatError at the given place.
Json parseJson(std::string_view text, const std::string& place);

/// A key as it stands in a JSON Pointer.
std::string pointerToken(std::string_view key);

/// A JSON value that knows where it stands, so that every mismatch throws a FormatError with its place.
/// The nodes within a root must not outlive it.
class Node {
public:
    using Keys = std::initializer_list<std::string_view>;

    Node(const Json& value, std::string place)
        : m_value(&value),
          m_owned(std::make_shared<const Root>(Root{&value, std::move(place)})),
          m_root(m_owned.get()) {}

    [[noreturn]] void fail(const Phrase& cause) const;
    /// Fails with this value as the last of the pattern's.
    [[noreturn]] void mismatch(const Phrase& expected) const;
    /// Found by a search from the root, since it is seldom asked for.
    [[nodiscard]] std::string place() const;

    [[nodiscard]] bool isText() const;
    [[nodiscard]] bool isNumber() const;
    [[nodiscard]] bool isBoolean() const;
    [[nodiscard]] bool isObject() const;

    /// Fails unless it is text.
    void requireText() const;
    [[nodiscard]] std::string text() const;
    /// Text as an id: in lower case and without the spaces around it.
    [[nodiscard]] std::string id() const;
    [[nodiscard]] int integer() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] std::string dump() const;
    [[nodiscard]] std::vector<Node> items() const;
    /// The items of a list, or a lone value as a list of one.
    [[nodiscard]] std::vector<Node> oneOrMany() const;
    [[nodiscard]] std::vector<std::pair<std::string, Node>> members() const;

    /// The same with its keys as ids.
    [[nodiscard]] std::vector<std::pair<std::string, Node>> membersById() const;
    /// The position of this text among the words, as an enumerator.
    template <typename Enum>
    [[nodiscard]] Enum word(Keys words) const {
        return static_cast<Enum>(indexAmong(words));
    }
    [[nodiscard]] std::size_t indexAmong(std::span<const std::string_view> words) const;

    // The keys of an object, without the copies that members() makes.
    [[nodiscard]] std::size_t keyCount() const;
    [[nodiscard]] std::string_view keyAt(std::size_t index) const;

    // Members of an object. A null counts as absent.
    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] std::optional<Node> find(std::string_view key) const;
    [[nodiscard]] Node at(std::string_view key) const;
    [[nodiscard]] std::string textAt(std::string_view key, std::string_view absent = {}) const;
    [[nodiscard]] std::string idAt(std::string_view key, std::string_view absent = {}) const;
    [[nodiscard]] std::vector<std::string> idsAt(std::string_view key) const;
    [[nodiscard]] int integerAt(std::string_view key, int absent) const;
    [[nodiscard]] bool flagAt(std::string_view key) const;
    [[nodiscard]] std::vector<Node> listAt(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> textsAt(std::string_view key) const;
    /// Fails on a key that is in neither list.
    void allowOnly(Keys keys, Keys moreKeys = {}) const;

private:
    struct Root {
        const Json* value;
        std::string place;
    };

    Node(const Json& value, const Root* root) : m_value(&value), m_root(root) {}
    [[nodiscard]] const Json* member(std::string_view key) const;

    const Json* m_value;
    std::shared_ptr<const Root> m_owned;
    const Root* m_root;
};

}  // namespace sheetwright
