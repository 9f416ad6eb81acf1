#pragma once

#include "evaluation/build_state.h"

namespace sheetwright {

/// One key for the choice at a path.
struct Placement {
    std::string path;
    std::string key;
    auto operator<=>(const Placement&) const = default;
};

/// A character whose picks are tried out, with its levels replayed after each change.
class BuildDraft {
public:
    BuildDraft(const Catalog& catalog, Character character);

    [[nodiscard]] const Character& character() const { return *m_character; }
    [[nodiscard]] const BuildState& build() const { return *m_build; }
    /// Null if the character has no such choice.
    [[nodiscard]] const ChoiceLine* lineAt(std::string_view path) const;

    /// The same character with further picks.
    [[nodiscard]] BuildDraft with(const std::vector<Placement>& picks) const;
    /// Becomes the other, unless that has more problems.
    bool adoptIfSound(BuildDraft other);

private:
    // The build points to the character.
    std::shared_ptr<const Character> m_character;
    std::shared_ptr<const BuildState> m_build;
};

}  // namespace sheetwright
