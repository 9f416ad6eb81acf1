#include "json/node.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <span>

#include "sheetwright/format_error.h"

namespace sheetwright {
namespace {

constexpr std::size_t maxDepth = 64;
constexpr std::size_t maxKeys = 2000;
constexpr double maxInteger = 1'000'000'000;
constexpr std::size_t quotedLength = 40;

/// The library's own builder, which would let the last duplicate win and nest until dump() overflows the stack.
class CheckedBuilder : public nlohmann::detail::json_sax_dom_parser<Json> {
public:
    CheckedBuilder(Json& result, std::string place) : json_sax_dom_parser(result), m_place(std::move(place)) {}

    // NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method): the SAX interface
    bool start_object(std::size_t size) { return open() && json_sax_dom_parser::start_object(size); }
    bool start_array(std::size_t size) { return open() && json_sax_dom_parser::start_array(size); }
    bool end_object() { return close() && json_sax_dom_parser::end_object(); }
    bool end_array() { return close() && json_sax_dom_parser::end_array(); }
    bool key(std::string& name) {
        if (!m_open.back().keys.insert(name).second) fail("the key \"" + name + "\" appears twice");
        if (m_open.back().keys.size() > maxKeys) fail("more than " + std::to_string(maxKeys) + " keys");
        m_open.back().lastKey = name;
        return json_sax_dom_parser::key(name);
    }
    // NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

private:
    struct Container {
        std::set<std::string> keys;
        std::string lastKey;
        std::size_t opened = 0;
    };

    [[noreturn]] void fail(const std::string& cause) const {
        std::string pointer;
        for (const Container& outer : std::span(m_open).first(m_open.size() - 1))
            pointer += "/" + (outer.keys.empty() ? std::to_string(outer.opened - 1) : pointerToken(outer.lastKey));
        throw FormatError(m_place.empty() || pointer.empty() ? m_place + pointer : m_place + ": " + pointer, cause);
    }
    bool open() {
        if (m_open.size() == maxDepth)
            throw FormatError(m_place, "nested more than " + std::to_string(maxDepth) + " levels deep");
        if (!m_open.empty()) ++m_open.back().opened;
        m_open.emplace_back();
        return true;
    }
    bool close() {
        m_open.pop_back();
        return true;
    }

    std::string m_place;
    std::vector<Container> m_open;
};

}  // namespace

Json parseJson(std::string_view text, const std::string& place) {
    Json result;
    CheckedBuilder builder(result, place);
    try {
        Json::sax_parse(text, &builder, Json::input_format_t::json, true, true);
    } catch (const Json::exception& error) {
        const std::string message = error.what();
        throw FormatError(place, message.substr(message.find("] ") + 2));
    }
    return result;
}

std::string pointerToken(std::string_view key) {
    std::string token;
    for (const char letter : key) {
        if (letter == '~' || letter == '/') {
            token += letter == '~' ? "~0" : "~1";
        } else {
            token += letter;
        }
    }
    return token;
}

void Node::fail(const std::string& cause) const { throw FormatError(m_place, cause); }

void Node::expect(bool holds, std::string_view what) const {
    if (holds) return;
    std::string found = m_value->is_object() ? "an object" : "a list";
    if (m_value->is_primitive()) found = m_value->dump(-1, ' ', true).substr(0, quotedLength);
    fail("expected " + std::string(what) + ", found " + found);
}

bool Node::isText() const { return m_value->is_string(); }
bool Node::isNumber() const { return m_value->is_number(); }
bool Node::isObject() const { return m_value->is_object(); }

std::string Node::text() const {
    expect(isText(), "text");
    return m_value->get<std::string>();
}

std::string Node::id() const {
    std::string word = text();
    word.erase(0, word.find_first_not_of(" \t"));
    word.erase(word.find_last_not_of(" \t") + 1);
    for (char& letter : word) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return word;
}

int Node::integer() const {
    expect(isNumber() && std::trunc(number()) == number(), "a whole number");
    expect(std::abs(number()) <= maxInteger, "a number of at most a billion");
    return static_cast<int>(number());
}

double Node::number() const {
    expect(isNumber(), "a number");
    return m_value->get<double>();
}

bool Node::boolean() const {
    expect(m_value->is_boolean(), "true or false");
    return m_value->get<bool>();
}

std::string Node::dump() const { return m_value->dump(); }

std::vector<Node> Node::items() const {
    expect(m_value->is_array(), "a list");
    std::vector<Node> nodes;
    nodes.reserve(m_value->size());
    for (const Json& item : *m_value) nodes.emplace_back(item, m_place + "/" + std::to_string(nodes.size()));
    return nodes;
}

std::vector<Node> Node::oneOrMany() const { return m_value->is_array() ? items() : std::vector{*this}; }

std::vector<std::pair<std::string, Node>> Node::members() const {
    expect(isObject(), "an object");
    std::vector<std::pair<std::string, Node>> nodes;
    for (const auto& [key, value] : m_value->get_ref<const Json::object_t&>()) {
        nodes.emplace_back(key, Node(value, m_place + "/" + pointerToken(key)));
    }
    return nodes;
}

std::size_t Node::indexAmong(Keys words) const {
    const auto* found = std::ranges::find(words, id());
    if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
    std::string listed;
    for (const std::string_view word : words) listed.append(listed.empty() ? "" : ", ").append(word);
    fail("expected one of " + listed + "; found \"" + text() + "\"");
}

bool Node::has(std::string_view key) const { return find(key).has_value(); }

std::optional<Node> Node::find(std::string_view key) const {
    expect(isObject(), "an object");
    for (const auto& [name, value] : m_value->get_ref<const Json::object_t&>()) {
        if (name == key && !value.is_null()) return Node(value, m_place + "/" + name);
    }
    return std::nullopt;
}

Node Node::at(std::string_view key) const {
    auto node = find(key);
    if (!node) fail("\"" + std::string(key) + "\" is missing");
    return std::move(*node);
}

std::string Node::textAt(std::string_view key, std::string_view absent) const {
    const auto node = find(key);
    return node ? node->text() : std::string(absent);
}

std::string Node::idAt(std::string_view key) const {
    const auto node = find(key);
    return node ? node->id() : std::string();
}

std::vector<std::string> Node::idsAt(std::string_view key) const {
    std::vector<std::string> ids;
    for (const Node& node : listAt(key)) ids.push_back(node.id());
    return ids;
}

int Node::integerAt(std::string_view key, int absent) const {
    const auto node = find(key);
    return node ? node->integer() : absent;
}

bool Node::flagAt(std::string_view key) const {
    const auto node = find(key);
    return node && node->boolean();
}

std::vector<Node> Node::listAt(std::string_view key) const {
    const auto node = find(key);
    return node ? node->oneOrMany() : std::vector<Node>{};
}

std::vector<std::string> Node::textsAt(std::string_view key) const {
    std::vector<std::string> texts;
    for (const Node& node : listAt(key)) texts.push_back(node.text());
    return texts;
}

void Node::allowOnly(Keys keys, Keys moreKeys) const {
    expect(isObject(), "an object");
    for (const auto& [key, value] : m_value->get_ref<const Json::object_t&>()) {
        if (std::ranges::find(keys, key) == keys.end() && std::ranges::find(moreKeys, key) == moreKeys.end()) {
            fail("the key \"" + key + "\" has no meaning here");
        }
    }
}

}  // namespace sheetwright
