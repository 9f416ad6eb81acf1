#pragma once

// The functions in read_*.h turn an entry's JSON into its typed form. Each throws a FormatError at the first mistake.

#include <map>
#include <set>
#include <string>

#include "packs/catalog.h"
#include "packs/fields.h"

namespace sheetwright::reading {

/// Names that one entry may use before another defines them. A sort is "pool", "resource", "switch" or "tag".
struct ForwardNames {
    bool areChecked = true;  ///< Otherwise nothing is noted.
    // Both hold a name as a message words it: pool "skills".
    std::set<std::string> defined{};
    std::map<std::string, std::string> usedAt{};

    void define(std::string_view sort, std::string_view name);
    /// Remembers the place of the first use, for the message if nothing defines it.
    void use(std::string_view sort, std::string_view name, const Node& place);
    void take(const ForwardNames& others);
};

/// What reading one entry needs.
struct Context {
    const Catalog* catalog = nullptr;
    ForwardNames* names = nullptr;
    Entry* target = nullptr;
    std::map<std::string, Expression> values{};  ///< The entry's own "values".
    std::map<std::string, Text::Part> labels{};  ///< The entry's own "labels".
};

}  // namespace sheetwright::reading
