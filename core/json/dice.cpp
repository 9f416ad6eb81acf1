#include "json/dice.h"

#include <charconv>

namespace sheetwright {

std::optional<int> wholeNumber(std::string_view text) {
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

Dice readDice(const Node& node) {
    const std::string text = node.text();
    const std::size_t letter = text.find('d');
    const auto count = wholeNumber(text.substr(0, letter));
    const auto sides = letter == std::string::npos ? 1 : wholeNumber(text.substr(letter + 1));
    constexpr int most = 100;
    if (!count || !sides || *count < 0 || *count > most || *sides < 1 || *sides > most)
        node.fail("expected dice such as 2d6");
    return {.count = *count, .sides = *sides};
}

}  // namespace sheetwright
