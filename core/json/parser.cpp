#include <nlohmann/json.hpp>
#include <span>

#include "json/node.h"
#include "json/packed.h"
#include "json/syntax_error.h"
#include "sheetwright/json/format_error.h"

namespace sheetwright {
namespace {

constexpr std::size_t maxDepth = 64;
constexpr std::size_t maxKeys = 2000;

/// The library's own builder would let the last duplicate key win, nest until dump() overflows the stack, and copy
/// an object's members each time it grows.
class Builder final : public nlohmann::json_sax<Json> {
public:
    Builder(std::string_view text, std::string place) : m_text(text), m_place(std::move(place)) {
        // Enough for most entries of a pack, of which a start reads hundreds.
        constexpr std::size_t usualMost = 24;
        m_open.reserve(usualMost);
        m_keys.reserve(usualMost);
        m_values.reserve(usualMost);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }

    bool key(string_t& name) override {
        const auto earlier = std::span(m_keys).subspan(m_open.back().firstKey);
        if (std::ranges::find(earlier, name) != earlier.end())
            fail(phrase("Core", "the key \"%1\" appears twice").with(name));
        if (earlier.size() == maxKeys) fail(phrase("Core", "more than %1 keys").with(maxKeys));
        m_keys.push_back(name);
        return true;
    }

    bool end_object() override {
        const Container object = m_open.back();
        Json::object_t members;
        members.reserve(m_keys.size() - object.firstKey);
        for (std::size_t index = 0; object.firstKey + index < m_keys.size(); ++index)
            members.emplace_back(std::move(m_keys[object.firstKey + index]),
                                 std::move(m_values[object.firstValue + index]));
        return close(std::move(members));
    }

    bool end_array() override {
        const auto items = std::span(m_values).subspan(m_open.back().firstValue);
        return close(Json::array_t(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end())));
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        throw FormatError(m_place, syntaxErrorIn(m_text, position, error.what()));
    }

    Json result() { return std::move(m_values.front()); }

private:
    struct Container {
        std::size_t firstKey = 0;
        std::size_t firstValue = 0;
    };

    [[noreturn]] void fail(const Phrase& cause) const {
        std::string pointer;
        for (std::size_t depth = 1; depth < m_open.size(); ++depth) {
            const Container& outer = m_open[depth - 1];
            const Container& inner = m_open[depth];
            pointer += "/" + (inner.firstKey > outer.firstKey ? pointerToken(m_keys[inner.firstKey - 1])
                                                              : std::to_string(inner.firstValue - outer.firstValue));
        }
        throw FormatError(m_place.empty() || pointer.empty() ? m_place + pointer : m_place + ": " + pointer, cause);
    }
    bool add(Json value) {
        m_values.push_back(std::move(value));
        return true;
    }
    bool open() {
        if (m_open.size() == maxDepth)
            throw FormatError(m_place, phrase("Core", "nested more than %1 levels deep").with(maxDepth));
        m_open.push_back({.firstKey = m_keys.size(), .firstValue = m_values.size()});
        return true;
    }
    bool close(Json whole) {
        m_keys.resize(m_open.back().firstKey);
        m_values.resize(m_open.back().firstValue);
        m_open.pop_back();
        return add(std::move(whole));
    }

    std::string_view m_text;
    std::string m_place;
    std::vector<Container> m_open;
    std::vector<std::string> m_keys;
    std::vector<Json> m_values;
};

}  // namespace

Json parseJson(std::string_view text, const std::string& place) {
    Builder builder(text, place);
    Json::sax_parse(text.data(), text.data() + text.size(), &builder, Json::input_format_t::json, true, true);
    return builder.result();
}

std::string packJson(const Json& value) {
    std::string bytes;
    Json::to_msgpack(value, bytes);
    return bytes;
}

Json unpackJson(std::string_view bytes, const std::string& place) {
    Builder builder({}, place);
    Json::sax_parse(bytes.data(), bytes.data() + bytes.size(), &builder, Json::input_format_t::msgpack);
    return builder.result();
}

}  // namespace sheetwright
