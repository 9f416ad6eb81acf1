#include "character/file_parts.h"

#include <algorithm>

namespace sheetwright {

void checkVersion(const Node& root, std::string_view format, const Phrase& otherwise) {
    if (!root.isObject() || root.idAt("format") != format) root.fail(otherwise.with(format));
    const Node version = root.at("version");
    if (version.integer() < 1) version.fail(phrase("Core", "versions start at 1"));
    if (version.integer() > sheetFormatVersion) {
        version.fail(phrase("Core", "version %1 was written by a newer Sheetwright; this one reads up to version %2")
                         .with(version.dump())
                         .with(std::to_string(sheetFormatVersion)));
    }
}

OtherKeys otherKeys(const Node& node, KnownKeys known) {
    OtherKeys other;
    for (const auto& [key, value] : node.members()) {
        if (std::ranges::find(known, key) == known.end()) other.emplace(key, value.dump());
    }
    return other;
}

std::vector<Node> limited(const Node& list, std::size_t most) {
    std::vector<Node> items = list.items();
    if (items.size() > most) list.fail(phrase("Core", "more than %1 entries").with(most));
    return items;
}

std::vector<std::string> readIds(const Node& list) {
    std::vector<std::string> ids;
    for (const Node& item : limited(list, mostPicks)) ids.push_back(item.id());
    return ids;
}

std::vector<std::string> idsAt(const Node& parent, std::string_view key) {
    const auto list = parent.find(key);
    return list ? readIds(*list) : std::vector<std::string>{};
}

int readCount(const Node& node) {
    if (node.integer() < 0) node.fail(phrase("Core", "a count cannot be negative"));
    return node.integer();
}

int countAt(const Node& parent, std::string_view key, int absent) {
    const auto node = parent.find(key);
    return node ? readCount(*node) : absent;
}

Json withOtherKeys(Json object, const OtherKeys& other) {
    for (const auto& [key, text] : other) object[key] = Json::parse(text);
    return object;
}

std::string fileTextOf(const Json& json) { return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"; }

}  // namespace sheetwright
