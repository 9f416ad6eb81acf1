#pragma once

#include "sheetwright/packs/rulebook.h"

namespace sheetwright::homebrew {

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
    /// Throws FormatError.
    Workshop(const std::vector<Pack>& below, std::string_view recipes);

    /// Of the packs below.
    [[nodiscard]] const Rulebook& rulebook() const;
    [[nodiscard]] std::vector<Starter> starters() const;
    /// The references of all their entries, features included.
    [[nodiscard]] std::vector<std::string> references() const;
    /// For core's own use.
    [[nodiscard]] const Stock& stock() const { return *m_stock; }

private:
    std::shared_ptr<const Stock> m_stock;
};

}  // namespace sheetwright::homebrew
