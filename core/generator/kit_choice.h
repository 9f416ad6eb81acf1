#pragma once

#include "building/adviser.h"
#include "dice/seeded_dice.h"
#include "sheetwright/gear/starting_equipment.h"

namespace sheetwright {

/// Picks from a starting kit what suits a character's scores, styles and feats.
class KitChooser {
public:
    /// Both must outlive it.
    KitChooser(const Evaluation& bare, const StartingKit& kit, const Entry* leaning, SeededDice& dice);

    /// A whole kit for each suit of armor on offer, since only wearing it shows which is best.
    [[nodiscard]] std::vector<TakeStartingKit> outfits() const;
    [[nodiscard]] bool isSuggested(const Entry& item) const;
    /// Whether a style or a feat works with it.
    [[nodiscard]] bool isNeeded(const Entry& item) const;
    /// How good it is to have, whatever else is taken.
    [[nodiscard]] int worthOf(const Entry& item) const;

private:
    struct Taken {
        Entries items;  ///< Once for each piece.
        std::vector<std::string> picks{};
        int liking = 0;
    };

    void tryOutWeapons(const Evaluation& bare);
    [[nodiscard]] int likingOf(const Entry& item, const Entries& taken) const;
    [[nodiscard]] Taken take(const std::vector<KitItem>& alternative, const Entries& earlier) const;
    [[nodiscard]] TakeStartingKit outfitWith(const KitLine* armorLine, std::size_t armor) const;

    const StartingKit* m_kit;
    Adviser m_adviser;
    Suggestions m_suggestions;
    std::vector<GearNeed> m_needs;
    std::unordered_map<const Entry*, int> m_worth;
};

}  // namespace sheetwright
