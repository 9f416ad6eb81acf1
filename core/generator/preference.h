#pragma once

#include "building/adviser.h"
#include "dice/seeded_dice.h"

namespace sheetwright {

/// Whether taking it earns a warning, whatever else the character has.
bool isCautioned(const Entry& entry);

/// Which of a choice's options a player would take next.
class PickPreference {
public:
    /// The leaning, which may be null, is the archetype to take where it can be.
    PickPreference(const BuildState& build, const ChoiceLine& line, const Entries& options, const Entry* leaning);

    /// One of the best of these, of which there must be some.
    const Entry& draw(const Entries& options, SeededDice& dice) const;

private:
    /// Greater is better, and each member counts before those below it.
    struct Liking {
        bool isOfUse = true;
        bool isDue = false;  ///< The archetype in mind, or the first spell of the highest level.
        bool isUrgent = false;
        bool isSuggested = false;
        int fit = 0;
        bool isSpecific = false;
        auto operator<=>(const Liking&) const = default;
    };

    [[nodiscard]] Liking likingOf(const Entry& entry) const;
    [[nodiscard]] bool isOfUse(const Entry& entry) const;
    [[nodiscard]] int fitOf(const Entry& entry) const;
    [[nodiscard]] int fitOfFeat(const Entry& feat) const;
    [[nodiscard]] int rankOf(Ability ability) const;
    /// Past the end if it is not suggested.
    [[nodiscard]] std::size_t placeOf(const Entry& entry) const;

    const BuildState* m_build;
    const Entry* m_leaning;
    bool m_prepares;
    std::size_t m_drawnFrom;
    Adviser m_adviser;
    Suggestions m_suggestions;
    std::unordered_map<std::string_view, std::size_t> m_places;
    int m_topSpellLevel = 0;
    std::map<int, int> m_pickedByLevel;  ///< The class's spells so far.
};

}  // namespace sheetwright
