#pragma once

#include "packs/overlay.h"
#include "packs/read_context.h"

namespace sheetwright {

/// How the entries of a catalog were read. One that lays a further pack over the same packs can then take all the
/// entries which that pack leaves alone, and read only the rest.
struct Precedent {
    struct Reading {
        std::shared_ptr<const Json> body;
        const Entry* entry = nullptr;
        Entries lookedUp{};  ///< It may point to these.
        reading::ForwardNames names{};
    };

    std::shared_ptr<const Catalog> catalog;
    std::vector<Reading> readings;
    std::unordered_map<const Entry*, std::size_t> indexOf;
    std::vector<std::vector<std::size_t>> dependants;  ///< For each reading, those that rest on it.

    /// Throws FormatError.
    static Precedent of(const Overlaid& overlaid);
    /// For each of the entries, the reading that still holds for it, or null.
    [[nodiscard]] std::vector<const Reading*> holdingFor(const std::vector<RawEntry>& raws) const;
};

}  // namespace sheetwright
