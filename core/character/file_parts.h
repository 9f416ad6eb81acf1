#pragma once

// What the readers and writers of sheets and campaigns share.

#include <nlohmann/json.hpp>

#include "character/sheet_format.h"
#include "json/node.h"
#include "sheetwright/character/character.h"

namespace sheetwright {

/// Far above real use, and low enough that no list can make evaluation slow.
inline constexpr std::size_t mostPicks = 1000;

// Reading. All of it throws FormatError.

void checkVersion(const Node& root, std::string_view format, const Phrase& otherwise);
OtherKeys otherKeys(const Node& node, KnownKeys known);
std::vector<Node> limited(const Node& list, std::size_t most);
std::vector<std::string> readIds(const Node& list);
std::vector<std::string> idsAt(const Node& parent, std::string_view key);
int readCount(const Node& node);
int countAt(const Node& parent, std::string_view key, int absent = 0);
Possession possessionAt(const Node& node);
Deal dealAt(const Node& node);
Campaign campaignAt(const Node& node);

template <typename Read>
auto readList(const Node& parent, std::string_view key, Read read, std::size_t most = mostPicks) {
    std::vector<decltype(read(parent))> values;
    if (const auto list = parent.find(key)) {
        for (const Node& item : limited(*list, most)) values.push_back(read(item));
    }
    return values;
}

template <typename Read>
auto readMap(const Node& parent, std::string_view key, Read read) {
    std::map<std::string, decltype(read(parent)), std::less<>> values;
    if (const auto object = parent.find(key)) {
        for (const auto& [name, value] : object->membersById()) values.emplace(name, read(value));
    }
    return values;
}

// Writing.

/// Defaults are left out, which keeps a sheet short enough to read.
template <typename T>
void put(Json& object, const char* key, const T& value, const T& absent = {}) {
    if (value != absent) object[key] = value;
}

Json withOtherKeys(Json object, const OtherKeys& other);
Json withCampaign(Json object, const Campaign& campaign);
Json toJson(const Possession& possession);
Json toJson(const Deal& deal);
Json toJson(const Character& character);
std::string fileTextOf(const Json& json);

}  // namespace sheetwright
