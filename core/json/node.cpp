#include "json/node.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "json/spelling.h"
#include "sheetwright/json/format_error.h"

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
    if (key.find('~') == std::string_view::npos && key.find('/') == std::string_view::npos) return std::string(key);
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

std::string Node::place() const {
    std::string place = m_root->place;
    const std::string pointer = pointerTo(m_value, *m_root->value).value_or("");
    // The root's place ends in what sets it apart from a pointer.
    if (pointer.empty()) place.erase(place.find_last_not_of(": ") + 1);
    return place + pointer;
}

void Node::fail(const Phrase& cause) const { throw FormatError(place(), cause); }

void Node::mismatch(const Phrase& expected) const {
    if (m_value->is_structured()) fail(expected.with(m_value->is_object() ? "{...}" : "[...]"));
    fail(expected.with(m_value->dump(-1, ' ', true).substr(0, quotedLength)));
}

bool Node::isText() const { return m_value->is_string(); }
bool Node::isNumber() const { return m_value->is_number(); }
bool Node::isBoolean() const { return m_value->is_boolean(); }
bool Node::isObject() const { return m_value->is_object(); }

void Node::requireText() const {
    if (!isText()) mismatch(phrase("Core", "expected text, found %1"));
}

std::string Node::text() const {
    requireText();
    return *m_value->get_ptr<const std::string*>();
}

std::string Node::id() const { return asId(text()); }

int Node::integer() const {
    if (!isNumber() || std::trunc(number()) != number()) mismatch(phrase("Core", "expected a whole number, found %1"));
    if (std::abs(number()) > maxInteger) mismatch(phrase("Core", "expected a number of at most a billion, found %1"));
    return static_cast<int>(number());
}

double Node::number() const {
    if (!isNumber()) mismatch(phrase("Core", "expected a number, found %1"));
    return m_value->get<double>();
}

bool Node::boolean() const {
    if (!m_value->is_boolean()) mismatch(phrase("Core", "expected true or false, found %1"));
    return m_value->get<bool>();
}

std::string Node::dump() const { return m_value->dump(); }

std::vector<Node> Node::items() const {
    if (!m_value->is_array()) mismatch(phrase("Core", "expected a list, found %1"));
    std::vector<Node> nodes;
    nodes.reserve(m_value->size());
    for (const Json& item : *m_value) nodes.push_back({item, m_root});
    return nodes;
}

std::vector<Node> Node::oneOrMany() const { return m_value->is_array() ? items() : std::vector{*this}; }

std::vector<std::pair<std::string, Node>> Node::members() const {
    if (!isObject()) mismatch(phrase("Core", "expected an object, found %1"));
    std::vector<std::pair<std::string, Node>> nodes;
    for (const auto& [key, value] : m_value->get_ref<const Json::object_t&>()) {
        nodes.emplace_back(key, Node(value, m_root));
    }
    return nodes;
}

std::vector<std::pair<std::string, Node>> Node::membersById() const {
    auto nodes = members();
    std::set<std::string_view> seen;
    for (auto& [key, value] : nodes) {
        key = asId(key);
        if (!seen.insert(key).second) fail(phrase("Core", "the key \"%1\" appears twice").with(key));
    }
    return nodes;
}

std::size_t Node::indexAmong(std::span<const std::string_view> words) const {
    const auto found = std::ranges::find(words, id());
    if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
    std::string listed;
    for (const std::string_view word : words) listed.append(listed.empty() ? "" : ", ").append(word);
    fail(phrase("Core", "expected one of %1; found \"%2\"").with(listed).with(text()));
}

std::size_t Node::keyCount() const {
    if (!isObject()) mismatch(phrase("Core", "expected an object, found %1"));
    return m_value->size();
}

std::string_view Node::keyAt(std::size_t index) const {
    const auto& object = m_value->get_ref<const Json::object_t&>();
    return std::next(object.begin(), static_cast<std::ptrdiff_t>(index))->first;
}

bool Node::has(std::string_view key) const { return member(key) != nullptr; }

const Json* Node::member(std::string_view key) const {
    if (!isObject()) mismatch(phrase("Core", "expected an object, found %1"));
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
    if (!node) fail(phrase("Core", "\"%1\" is missing").with(key));
    return std::move(*node);
}

std::string Node::textAt(std::string_view key, std::string_view absent) const {
    const auto node = find(key);
    return node ? node->text() : std::string(absent);
}

std::string Node::idAt(std::string_view key, std::string_view absent) const {
    const auto node = find(key);
    return node ? node->id() : std::string(absent);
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
    if (!isObject()) mismatch(phrase("Core", "expected an object, found %1"));
    for (const auto& [key, value] : m_value->get_ref<const Json::object_t&>()) {
        if (std::ranges::find(keys, key) != keys.end() || std::ranges::find(moreKeys, key) != moreKeys.end()) continue;
        NearestWord search(key);
        for (const Keys list : {keys, moreKeys}) {
            for (const std::string_view known : list) search.consider(known);
        }
        fail(unknownKey(key, search.best()));
    }
}

}  // namespace sheetwright
