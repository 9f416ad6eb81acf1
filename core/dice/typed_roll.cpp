#include <algorithm>
#include <cctype>
#include <charconv>

#include "sheetwright/dice/roll_terms.h"

namespace sheetwright {
namespace {

constexpr int mostTypedDice = 200;
constexpr int largestTypedNumber = 10'000;

class TypedRoll {
public:
    explicit TypedRoll(std::string_view text) : m_rest(text) {}

    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }

    bool take(std::string_view mark) {
        const bool isThere = m_rest.starts_with(mark);
        if (isThere) m_rest.remove_prefix(mark.size());
        return isThere;
    }

    std::optional<RollTerm> term(int sign) {
        const std::optional<int> count = number();
        // German dice are written with a w.
        if (!take("d") && !take("w")) return count ? std::optional(RollTerm{.bonus = sign * *count}) : std::nullopt;
        constexpr int percentile = 100;
        const std::optional<int> sides = take("%") ? percentile : number();
        if (!sides || *sides < 2 || count == 0) return std::nullopt;
        RollTerm dice{.dice = {.count = sign * count.value_or(1), .sides = *sides}};
        if (take("kl")) {
            dice.keeps = -number().value_or(1);
        } else if (take("kh") || take("k")) {
            dice.keeps = number().value_or(1);
        }
        return dice;
    }

private:
    std::optional<int> number() {
        unsigned value = 0;
        const auto [end, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value);
        if (error != std::errc{} || value > largestTypedNumber) return std::nullopt;
        m_rest.remove_prefix(static_cast<std::size_t>(end - m_rest.data()));
        return static_cast<int>(value);
    }

    std::string_view m_rest;
};

}  // namespace

std::optional<RollTerms> readRoll(std::string_view text) {
    std::string plain;
    for (const char letter : text) {
        if (letter != ' ') plain += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    TypedRoll typed(plain);
    RollTerms terms;
    int dice = 0;
    do {
        const bool isTakenOff = typed.take("-");
        if (!isTakenOff && !typed.take("+") && !terms.empty()) return std::nullopt;
        const std::optional<RollTerm> term = typed.term(isTakenOff ? -1 : 1);
        if (!term) return std::nullopt;
        dice += std::max(1, std::abs(term->dice.count));
        if (dice > mostTypedDice) return std::nullopt;
        terms.push_back(*term);
    } while (!typed.atEnd());
    return terms;
}

}  // namespace sheetwright
