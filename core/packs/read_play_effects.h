#pragma once

#include "packs/effect_source.h"

namespace sheetwright::reading {

/// The filter under "against"; without one, all damage.
DamageFilter damageFilterAt(const Fields& fields);
/// "fire", "nonmagical slashing", "nonmagical damage" or "all damage".
DamageFilter damageFilterIn(std::string_view words);
/// Empty if the key is absent.
std::string resourceAt(Context& context, const Fields& fields, std::string_view key);
/// The references under a key, but for those to entries that a pack removed.
Entries remainingEntriesAt(const Context& context, const Fields& fields, std::string_view key);

/// The part of a resistance, an immunity or a vulnerability that applies to damage taken.
void addDefences(const EffectSource& source, effect::Defence::Sort sort);
void addDamageReduction(const EffectSource& source);
void addStayUp(const EffectSource& source);
void addHeal(const EffectSource& source);
void addTemporaryHitPoints(const EffectSource& source);
void addRegain(const EffectSource& source);
void addRelieveExhaustion(const EffectSource& source);
void addEnd(const EffectSource& source);
void addExhaust(const EffectSource& source);
void addSuffer(const EffectSource& source);
void addRollOn(const EffectSource& source);
void addWard(const EffectSource& source);
void addBarsActions(const EffectSource& source);
void addChangeEconomy(const EffectSource& source);
void addSpellFailure(const EffectSource& source);
void addBarsCasting(const EffectSource& source);

/// Reads a time such as "10 minutes". Nothing for any other text, such as "until dispelled".
std::optional<int> roundsIn(std::string_view time);

}  // namespace sheetwright::reading
