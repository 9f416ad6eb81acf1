#pragma once

#include <map>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "packs/vocabulary.h"
#include "sheetwright/rulebook.h"

namespace sheetwright {

inline constexpr std::size_t kindCount = static_cast<std::size_t>(Kind::Activity) + 1;

std::optional<Kind> kindFromId(std::string_view id);

/// The definitions of a stack of packs, indexed.
class Catalog {
public:
    /// With a list for its faults, it notes them all, and is then good for nothing else.
    explicit Catalog(const std::vector<Pack>& packs, std::vector<FormatError>* faults = nullptr);
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;
    ~Catalog() = default;

    /// Kind::Proficiency also finds weapons and tools.
    [[nodiscard]] const Definition* find(Kind kind, std::string_view id) const;
    /// In the order of the packs. Kind::Proficiency also lists weapons and tools.
    [[nodiscard]] const Definitions& all(Kind kind) const;
    /// The key of this kind that a misspelt one most likely means; empty if none is close.
    [[nodiscard]] std::string nearest(Kind kind, std::string_view key) const;
    /// Whatever a sheet file could mean by this word.
    [[nodiscard]] const Definitions& withKey(std::string_view key) const;
    [[nodiscard]] const Definition& ability(Ability ability) const { return *m_abilities[ability]; }
    [[nodiscard]] bool knowsTag(std::string_view tag) const { return m_tags.contains(tag); }
    [[nodiscard]] const Words& packs() const { return m_packs; }

private:
    struct Shelf {
        Definitions inOrder;
        std::unordered_map<std::string_view, const Definition*> byId;
    };

    void shelve(const Definition& definition);
    void linkFeatures();

    Words m_packs;
    std::vector<Definition> m_definitions;
    std::array<Shelf, kindCount> m_shelves;
    std::unordered_map<std::string_view, Definitions> m_byKey;
    std::unordered_set<std::string_view> m_tags;
    ByAbility<const Definition*> m_abilities;
};

}  // namespace sheetwright
