#pragma once

#include "packs/effect_source.h"

namespace sheetwright::reading {

/// The part of a resistance, an immunity or a vulnerability that applies to damage taken.
void addDefences(const EffectSource& source, effect::Defence::Sort sort);
void addDamageReduction(const EffectSource& source);
void addStayUp(const EffectSource& source);
void addHeal(const EffectSource& source);
void addTemporaryHitPoints(const EffectSource& source);
void addRegain(const EffectSource& source);
void addRelieveExhaustion(const EffectSource& source);
void addEnd(const EffectSource& source);
void addSwitchCost(const EffectSource& source);
void addBarsCasting(const EffectSource& source);

/// Reads a time such as "10 minutes". Nothing for any other text, such as "until dispelled".
std::optional<int> roundsIn(std::string_view time);

}  // namespace sheetwright::reading
