#pragma once

#include <map>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "packs/definition.h"
#include "packs/references.h"
#include "sheetwright/packs/rulebook.h"

namespace sheetwright {

inline constexpr std::size_t kindCount = static_cast<std::size_t>(Kind::Substitute) + 1;

struct Overlaid;
struct Precedent;
struct RawEntry;

/// The entries of a stack of packs, indexed.
class Catalog {
public:
    struct Precedents {
        const Precedent* follow;
        Precedent* note;
    };

    /// Entries that have their fields and parents, each with what else is stored of it.
    struct Indexed {
        Words packs;
        Words removed;
        std::vector<Entry> entries;
        std::vector<StoredEntry> stored;
    };

    /// With a list for its faults, it notes them all, and is then good for nothing else.
    explicit Catalog(Overlaid overlaid, std::vector<FormatError>* faults = nullptr, Precedents precedents = {});
    explicit Catalog(Indexed indexed);
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;
    ~Catalog() = default;

    /// Kind::Proficiency also finds weapons and tools.
    [[nodiscard]] const Entry* find(Kind kind, std::string_view id) const;
    /// For "spell:haste". Null if there is none.
    [[nodiscard]] const Entry* findReference(std::string_view reference) const;
    /// In the order of the packs. Kind::Proficiency also lists weapons and tools.
    [[nodiscard]] const Entries& all(Kind kind) const;
    /// The key of this kind that a misspelt one most likely means; empty if none is close.
    [[nodiscard]] std::string nearest(Kind kind, std::string_view key) const;
    /// Whatever a sheet file could mean by this word.
    [[nodiscard]] const Entries& withKey(std::string_view key) const;
    [[nodiscard]] const Entry& ability(Ability ability) const { return *noted(m_abilities[ability]); }
    [[nodiscard]] bool knowsTag(std::string_view tag) const { return m_tags.contains(tag); }
    /// Whether a pack removed this stat, which is here only because the program cannot do without it.
    [[nodiscard]] bool isKeptStat(const Entry& stat) const;
    /// Whether a pack removed this entry, and none defined it again.
    [[nodiscard]] bool isRemoved(Kind kind, std::string_view id) const;
    /// Without those that a precedent has lent.
    [[nodiscard]] const std::vector<Entry>& ownEntries() const { return m_entries; }
    /// The packed JSON of one of its entries. Nothing unless the catalog is from an index.
    [[nodiscard]] std::optional<std::string_view> storedJsonOf(const Entry& entry) const;
    [[nodiscard]] const Words& packs() const { return m_packs; }

private:
    struct KindIndex {
        Entries inOrder;
        std::unordered_map<std::string_view, const Entry*> byId;
    };

    Entry& addEntry(RawEntry& raw, std::vector<FormatError>* faults);
    void addEngineTags();
    void addToIndexes(const Entry& entry);
    void findAbilities();
    void linkFeatures();
    const Entry* noted(const Entry* entry) const {
        if (m_lookedUp != nullptr && entry != nullptr) m_lookedUp->push_back(entry);
        return entry;
    }

    Words m_packs;
    Words m_removed;
    std::vector<Entry> m_entries;
    std::vector<StoredEntry> m_stored;
    std::shared_ptr<const Catalog> m_lender;  ///< It has the entries that were not read again.
    Entries* m_lookedUp = nullptr;            ///< Only while a precedent is noted.
    std::array<KindIndex, kindCount> m_byKind;
    std::unordered_map<std::string_view, Entries> m_byKey;
    std::unordered_set<std::string_view> m_tags;
    Entries m_keptStats;
    ByAbility<const Entry*> m_abilities;
};

}  // namespace sheetwright
