#pragma once

#include "packs/action_rules.h"
#include "packs/read_context.h"

namespace sheetwright::reading {

/// Reads a whole number, a formula, or a table of amounts by level.
Expression readAmount(Context& context, const Node& node);
std::optional<Expression> amountAt(Context& context, const Fields& fields, std::string_view key);
Expression amountAt(Context& context, const Fields& fields, std::string_view key, int absent);

/// Text with formulas in braces. Empty if the key is absent.
Text proseAt(Context& context, const Fields& fields, std::string_view key);

DiceFormula diceFormulaAt(Context& context, const Fields& fields, std::string_view key);
std::optional<Dice> diceAt(const Fields& fields, std::string_view key);
std::optional<DiceSum> diceSumAt(const Fields& fields, std::string_view key);

/// Puts an entry's "values" and "labels" into the context, for its formulas and its prose to use.
void readLocalNames(Context& context, const Fields& entry);

}  // namespace sheetwright::reading
