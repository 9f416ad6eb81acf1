#pragma once

#include <gmock/gmock.h>

#include "sheetwright/evaluation/evaluation.h"
#include "support/files.h"
#include "support/problems.h"

namespace sheetwright::test {

/// The rules of a new character: the companion over the published rules.
const Rulebook& rules();
/// The rules of these shipped packs, over those that they need. Each stack is loaded once.
const Rulebook& rulesOf(const std::vector<std::string>& packIds);
/// The same packs, not yet laid.
std::vector<Pack> stackOf(const std::vector<std::string>& packIds);
/// rules() with one more pack on top, given as the JSON text of its only file. Throws FormatError.
Rulebook rulesWith(const std::string& entries);

struct Levels {
    std::string classId;
    int count = 1;
};

/// Scores in the order str, dex, con, int, wis, cha. All choices stay open.
Character characterOf(const std::string& race, std::array<int, 6> scores, const std::vector<Levels>& levels);
/// Strength 16, Dexterity 15, Constitution 14, Intelligence 13, Wisdom 11, Charisma 9.
Character humanFighter(int level = 1);
Possession itemOf(const std::string& id, bool equipped = false, int quantity = 1);
/// The example character of a class.
Character example(const std::string& classId);
/// With only what a new character may own unasked.
Character withoutLoot(Character character);
Evaluation evaluated(Character character);

/// The keys of the options that may be picked at a path.
std::vector<std::string> offered(const Evaluation& evaluation, std::string_view path);
/// "+5 1d8+3", "DC 13 dex 2d6" or "none"
std::string attackOf(const Evaluation& evaluation, std::string_view key);
bool knows(const Evaluation& evaluation, std::string_view spell);

}  // namespace sheetwright::test
