#pragma once

#include <gmock/gmock.h>

#include "files/pack_library.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright::test {

PackLibrary& packs();
const Rulebook& rules();
/// The shipped packs with one more on top, given as the JSON text of its only file.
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
Character example(const QString& classId);
Evaluation evaluated(Character character);
/// Dice that show these faces in turn, and throw std::out_of_range when asked for more.
DieSource faces(std::vector<int> rolls);
/// Why the rules refuse an action, or "allowed".
std::string refusalOf(const std::function<void()>& action);

std::vector<std::string> problemsOf(const Evaluation& evaluation);
std::vector<std::string> warningsOf(const Evaluation& evaluation);
std::vector<std::string> offered(const Evaluation& evaluation, std::string_view path);
/// "+5 1d8+3"
std::string attackOf(const Evaluation& evaluation, std::string_view key);
bool knows(const Evaluation& evaluation, std::string_view spell);

}  // namespace sheetwright::test
