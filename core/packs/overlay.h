#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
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
    std::string lastChange{};
    bool sound = true;  ///< Its facts could be read.
    bool kept = false;  ///< A pack removed it, but the program cannot do without it.

    std::vector<std::size_t> features{};  ///< While the packs are laid, the indexes of those written inside it.
    mutable std::optional<Node> root{};

    [[nodiscard]] const Node& node() const;
    /// Copies of an Overlay share a body until one of them changes it.
    Json& ownBody();
};

struct Overlaid {
    std::vector<std::string> packs;
    std::vector<RawEntry> entries;
    std::vector<std::string> removed;  ///< As "kind:id". A later pack may have defined one again.
};

/// Adds, patches and removes entries pack by pack, and lifts nested features out. A copy is cheap, and goes its own
/// way. With a list for the faults, a mistake is noted there; without, it is thrown.
class Overlay {
public:
    void lay(const Pack& pack, std::vector<FormatError>* faults);
    /// Fills in what "like" copies.
    Overlaid finish(std::vector<FormatError>* faults) &&;

private:
    struct Removed {
        std::size_t index = 0;
        std::shared_ptr<Json> body;
    };

    void layFile(const PackFile& file, std::vector<FormatError>* faults);
    void layEntry(Json& body, const Node& node);
    [[nodiscard]] bool isOutOfPlay(const Node& target) const;
    [[nodiscard]] std::size_t targetOf(const Node& reference) const;
    void add(Kind kind, const std::string& prefix, const std::string& owner, Json& body, const Node& node);
    void addFeatures(std::size_t owner, Json& body, const Node& node);
    void remove(std::size_t index);
    void keepEssentialStats();
    void patch(std::size_t index, const Json& changes, const Node& node);
    void copyLike(RawEntry& entry, int depth);

    std::vector<std::string> m_packs;
    std::string m_file;
    std::vector<RawEntry> m_entries;                       ///< A removed one stays in place without a body.
    std::unordered_map<std::string, std::size_t> m_index;  ///< By "kind:id".
    std::vector<std::string> m_removed;
    std::map<std::string, Removed> m_removedEssentials;
    std::set<std::string> m_drafts;
};

Overlaid overlay(const std::vector<Pack>& packs, std::vector<FormatError>* faults);

/// All that a patch does but to add features. `node` stands for `changes`.
void applyPatch(Json& body, Kind kind, const Json& changes, const Node& node);
bool isPatchedByKey(Kind kind, std::string_view key);

/// Whether a reference is to one of the drafts, or to a feature within one.
bool isAmongDrafts(std::string_view reference, const std::set<std::string>& drafts);

}  // namespace sheetwright
