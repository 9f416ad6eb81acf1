#pragma once

#include "sheetwright/gear/trade.h"
#include "sheetwright/gear/wares.h"

namespace sheetwright {

/// The entries that a ware names; null for none.
struct ResolvedWare {
    const Entry* item = nullptr;
    const Entry* magic = nullptr;
    const Entry* spell = nullptr;

    /// Throws Refused for an unknown id.
    static ResolvedWare of(const Rulebook& rulebook, const Ware& ids);
    [[nodiscard]] Ware ids() const;
    /// So many at the market price. It needs an item or a magic item.
    [[nodiscard]] Buy purchase(int quantity) const;
};

/// Gives a magic weapon or armor the base that it has to have, where only one fits.
/// Throws Refused unless the parts fit together and the campaign allows them.
ResolvedWare completed(const Evaluation& character, ResolvedWare ware);
/// Throws Refused for a magic weapon or armor without its base.
void requireBase(const Evaluation& character, const ResolvedWare& ware);

/// Whether an inventory entry is the character's to sell, and known for what it is.
bool canBeSold(const Possession& possession);
/// The inventory entries that fit the ware and can be sold, the dearest first. Throws Refused if there is none.
std::vector<std::size_t> placesOf(const Evaluation& owner, const ResolvedWare& ware);

}  // namespace sheetwright
