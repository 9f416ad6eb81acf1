#include "json/node.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "sheetwright/format_error.h"

namespace sheetwright {
namespace {

constexpr double maxInteger = 1'000'000'000;
constexpr std::size_t quotedLength = 40;

std::optional<std::string> pointerTo(const Json* wanted, const Json& within) {
    if (&within == wanted) return "";
    if (!within.is_structured()) return std::nullopt;
    for (const auto& member : within.items()) {
        if (const auto rest = pointerTo(wanted, member.value())) return "/" + pointerToken(member.key()) + *rest;
    }
    return std::nullopt;
}

}  // namespace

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

std::string Node::place() const { return m_root->place + pointerTo(m_value, *m_root->value).value_or(""); }

void Node::fail(const std::string& cause) const { throw FormatError(place(), cause); }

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
    return *m_value->get_ptr<const std::string*>();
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
    for (const Json& item : *m_value) nodes.push_back({item, m_root});
    return nodes;
}

std::vector<Node> Node::oneOrMany() const { return m_value->is_array() ? items() : std::vector{*this}; }

std::vector<std::pair<std::string, Node>> Node::members() const {
    expect(isObject(), "an object");
    std::vector<std::pair<std::string, Node>> nodes;
    for (const auto& [key, value] : m_value->get_ref<const Json::object_t&>()) {
        nodes.emplace_back(key, Node(value, m_root));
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

bool Node::has(std::string_view key) const { return member(key) != nullptr; }

const Json* Node::member(std::string_view key) const {
    if (!m_value->is_object()) expect(false, "an object");
    for (const auto& [name, value] : *m_value->get_ptr<const Json::object_t*>()) {
        if (name.size() == key.size() && name == key) return value.is_null() ? nullptr : &value;
    }
    return nullptr;
}

std::optional<Node> Node::find(std::string_view key) const {
    const Json* value = member(key);
    return value != nullptr ? std::optional(Node(*value, m_root)) : std::nullopt;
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
