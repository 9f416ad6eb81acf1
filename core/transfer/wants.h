#pragma once

#include "evaluation/build_state.h"
#include "sheetwright/transfer/wanted.h"

namespace sheetwright {

/// A Wanted with its entries looked up.
struct Want {
    const Wanted* wanted = nullptr;
    Entries meanings;

    [[nodiscard]] bool means(const Entry* entry) const { return std::ranges::find(meanings, entry) != meanings.end(); }
};

using Wants = std::vector<Want>;

/// They point into the list.
Wants wantsOf(const Catalog& catalog, const std::vector<Wanted>& wanted);
Wants unmetIn(const BuildState& build, const Wants& wants);

/// How well a choice goes with what is known of a want's origin.
enum class Fit : std::uint8_t { None, Loose, Close };
Fit fitOf(const Want& want, const ChoiceLine& line, const Character& character);

/// Its source, in the words of Wanted.
std::string originOf(const ChoiceLine& line);
/// The class that asks for a choice; empty for none.
std::string classOf(const ChoiceLine& line, const Character& character);
/// Which level of its class a character level is.
int classLevelOf(const Character& character, int level);

}  // namespace sheetwright
