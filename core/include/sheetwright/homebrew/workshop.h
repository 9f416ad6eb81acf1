#pragma once

#include "sheetwright/packs/rulebook.h"

namespace sheetwright::homebrew {

struct Recipes;
struct Stock;

/// A way to begin a new entry, such as "magic-weapon".
struct Starter {
    std::string id;
    Kind kind = Kind::Rule;
    bool isUsual = false;
};

/// What a pack is written on: the packs below it, laid once, and the editor's recipes. Cheap to copy.
class Workshop {
public:
    /// Throws FormatError. Given the rules of the packs below, it trusts those packs and lays them on first use.
    Workshop(std::vector<Pack> below, std::string_view recipes, std::optional<Rulebook> rules = {});

    /// Of the packs below.
    [[nodiscard]] const Rulebook& rulebook() const;
    [[nodiscard]] std::vector<Starter> starters() const;
    /// The references of all their entries, features included.
    [[nodiscard]] std::vector<std::string> references() const;
    /// For core's own use.
    [[nodiscard]] const Stock& stock() const;
    [[nodiscard]] const Recipes& recipes() const;

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

}  // namespace sheetwright::homebrew
