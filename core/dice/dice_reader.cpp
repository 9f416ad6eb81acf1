#include "dice/dice_reader.h"

#include <charconv>

namespace sheetwright {
namespace {

constexpr int most = 100;

Dice diceOf(std::string_view text, const Node& place) {
    const std::size_t letter = text.find('d');
    const int count = wholeNumber(text.substr(0, letter)).value_or(-1);
    const int sides = letter == std::string_view::npos ? 1 : wholeNumber(text.substr(letter + 1)).value_or(0);
    if (count < 0 || count > most || sides < 1 || sides > most) place.fail(phrase("Core", "expected dice such as 2d6"));
    return {.count = count, .sides = sides};
}

DiceSum diceSumWithin(const Node& node, int leastBonus, int mostBonus) {
    std::string text = node.isNumber() ? std::to_string(node.integer()) : node.id();
    std::erase(text, ' ');
    const std::size_t sign = text.find_first_of("+-");
    const auto bonus = sign == std::string::npos ? 0 : wholeNumber(text.substr(text[sign] == '+' ? sign + 1 : sign));
    if (!bonus || *bonus < leastBonus || *bonus > mostBonus) node.fail(phrase("Core", "expected dice such as 1d4+1"));
    return {.dice = diceOf(text.substr(0, sign), node), .bonus = *bonus};
}

}  // namespace

std::optional<int> wholeNumber(std::string_view text) {
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

Dice readDice(const Node& node) { return diceOf(node.id(), node); }

DiceSum readDiceSum(const Node& node) { return diceSumWithin(node, 0, most); }

DiceSum readMonsterDice(const Node& node) {
    constexpr int mostOfAMonster = 1000;
    return diceSumWithin(node, -most, mostOfAMonster);
}

}  // namespace sheetwright
