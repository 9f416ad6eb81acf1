#pragma once

#include <memory>
#include <string>
#include <vector>

#include "json/node.h"
#include "sheetwright/packs/rulebook.h"

namespace sheetwright {

/// An entry's JSON after every pack has had its say.
struct RawEntry {
    Kind kind = Kind::Rule;
    std::string id;
    std::string owner;  ///< "kind:id", for a feature written inside another entry.
    std::string file;   ///< The last that touched it.
    std::vector<std::string> packs;
    std::shared_ptr<Json> body;
    bool sound = true;  ///< Its facts could be read.
    bool kept = false;  ///< A pack removed it, but the program cannot do without it.

    std::vector<std::size_t> features{};  ///< While the packs are laid, the indexes of those written inside it.
    mutable std::optional<Node> root{};

    [[nodiscard]] const Node& node() const;
};

struct Overlaid {
    std::vector<RawEntry> entries;
    std::vector<std::string> removed;  ///< As "kind:id". A later pack may have defined one again.
};

/// Adds, patches and removes entries pack by pack, lifts nested features out, and fills in what "like" copies.
Overlaid overlay(const std::vector<Pack>& packs, std::vector<FormatError>* faults);

}  // namespace sheetwright
