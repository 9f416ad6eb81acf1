#pragma once

#include <functional>
#include <string>

#include "sheetwright/evaluation/evaluation.h"

// This library has no Qt, so that the tests of the rules can read what `show --json` prints.
namespace sheetwright::cli {

/// Says in the user's language where a term comes from.
using TermMessage = std::function<std::string(const Term&)>;

/// What `show --json` prints. Given a function for their messages, it also lists the terms of each number.
/// Its "state" is that of the character in play, whose switches the sheet itself may leave out.
std::string sheetAsJson(const Evaluation& evaluation, const Evaluation& inPlay, const TermMessage& messageOf = {});
/// "1d8+3", or a plain number where no die is rolled. The same in every language.
std::string damageFormula(const AttackLine& attack);

}  // namespace sheetwright::cli
