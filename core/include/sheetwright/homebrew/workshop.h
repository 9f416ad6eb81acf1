#pragma once

#include <functional>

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
    using Reader = std::function<std::vector<Pack>()>;

    /// Throws FormatError. Given the rules of the packs below, it trusts those packs, and reads them only when a trial
    /// first needs them, on that trial's thread.
    Workshop(Reader below, std::string_view recipes, std::optional<Rulebook> rules = {});

    /// Of the packs below.
    [[nodiscard]] const Rulebook& rulebook() const;
    [[nodiscard]] std::vector<Starter> starters() const;
    /// All their entries, features included.
    [[nodiscard]] Entries entries() const;
    /// For core's own use.
    [[nodiscard]] const Stock& stock() const;
    [[nodiscard]] const Recipes& recipes() const;

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

}  // namespace sheetwright::homebrew
