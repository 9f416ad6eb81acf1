#pragma once

#include "sheetwright/building/spell_list.h"

namespace sheetwright {

/// Nothing unless the path is that of a list of copied spells.
std::optional<CopyCost> copyCostAt(const Evaluation& character, const std::string& path, const Entry& spell);
/// Refuses those of a copied list's options that the purse cannot pay for.
void refuseUnaffordableCopies(const Evaluation& character, const std::string& path, std::vector<OptionRow>& options);
/// Pays for a spell that has just been put into a copied list, and journals it. For any other list it does nothing.
void payForCopy(Change& change, const std::string& path, const Entry& spell);

}  // namespace sheetwright
