#pragma once

#include <bitset>
#include <map>
#include <string_view>
#include <vector>

#include "evaluation/scope.h"

namespace sheetwright {

/// The picks that a class's levels have given in one pool, each with the level by which it is judged.
///
/// Training asks for the picks of many levels at once, and in any order. They are legal if each can have a slot of
/// its own whose level allows it: then they could have been made level by level.
class PickSlots {
public:
    /// With the picks that the class holds in the pool now.
    PickSlots(const BuildState& build, HeldClass& ofClass, std::string_view pool);

    [[nodiscard]] int size() const { return static_cast<int>(m_slots.size()); }
    [[nodiscard]] const std::vector<const Grant*>& heldAtStart() const { return m_heldAtStart; }
    /// How many picks a quota has bound, by class level.
    [[nodiscard]] std::map<int, int> demandsOf(const effect::Quota& quota, const Grant& source) const;
    /// How many more picks may fall outside a quota; below 0 if too many do already.
    [[nodiscard]] int roomOutside(const effect::Quota& quota, const Grant& source) const;

    /// Whether a slot is left for it, if need be by moving the other picks.
    [[nodiscard]] bool admits(const Choice& choice, const Entry& entry, const Scope& scope) const;
    void take(const Choice& choice, const Entry& entry, const Scope& scope);

private:
    using Levels = std::bitset<mostLevelsReplayed + 1>;
    struct Slot {
        int level = 0;
        Levels pick{};  ///< The levels that allow the pick that is in it; none while it is free.
    };

    void countGains(const Choice& choice, const Grant& owner);
    void useSwaps(const effect::Swap& swap, const Grant& source);
    [[nodiscard]] Levels levelsAllowing(const Choice& choice, const Entry& entry, const Scope& scope) const;
    static bool seat(const Levels& pick, std::vector<Slot>& slots, std::vector<bool>& tried);

    const BuildState* m_build;
    HeldClass* m_class;
    std::map<int, int> m_gainsByLevel;
    std::vector<Slot> m_slots;
    Levels m_slotLevels;
    std::vector<const Grant*> m_heldAtStart;
};

/// Whether a choice has, or at an earlier level of its class had, the entry among its candidates.
bool isOrWasOnOffer(const Choice& choice, const Entry& entry, const Scope& scope);

}  // namespace sheetwright
