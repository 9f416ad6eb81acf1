#include "packs/senseless_numbers.h"

#include <algorithm>
#include <array>

#include "dice/dice_reader.h"
#include "json/spelling.h"
#include "packs/definition.h"
#include "packs/faults.h"
#include "packs/fields.h"

namespace sheetwright {
namespace {

using vocabulary::Range;

constexpr int noLimit = 1'000'000'000;
constexpr Range anyNumber{-noLimit, noLimit};
constexpr Range notNegative{0, noLimit};
constexpr Range positive{1, noLimit};
constexpr Range levelRange{0, 20};
constexpr Range spellLevelRange{0, 9};

struct SensibleRange {
    std::string_view key;
    Range range;
};

/// A key means the same sort of number wherever it stands.
constexpr auto sensibleRanges = std::to_array<SensibleRange>({
    {"uses", notNegative},
    {"count", notNegative},
    {"cantrips", notNegative},
    {"known", notNegative},
    {"spellbook", notNegative},
    {"prepared", notNegative},
    {"days", notNegative},
    {"copper", notNegative},
    {"capacity", notNegative},
    {"price_percent", notNegative},
    {"consumable_percent", notNegative},
    {"base_percent", notNegative},
    {"wealth_factor", notNegative},
    {"gold_per_spell_level", notNegative},
    {"armor_class", notNegative},
    {"hit_points", notNegative},
    {"max_challenge", notNegative},
    {"cost", positive},
    {"quantity", positive},
    {"sides", positive},
    {"damage_die", positive},
    {"die_step_up_to", positive},
    {"scores", {1, 30}},
    {"up_to", {1, largestRaise}},
    {"by", {-largestRaise, largestRaise}},
    {"level", levelRange},
    {"craft_level", levelRange},
    {"shared_level", levelRange},
    {"sole_level", levelRange},
    {"min_level", spellLevelRange},
    {"max_level", spellLevelRange},
    {"max_spell_level", spellLevelRange},
});

Range sensibleRangeOf(std::string_view key) {
    for (const SensibleRange& row : sensibleRanges) {
        if (row.key == key) return row.range;
    }
    return anyNumber;
}

bool readsNothing(const Expression& formula) {
    return formula.op != Expression::Op::Read && std::ranges::all_of(formula.operands, readsNothing);
}

/// Nothing if it depends on the character.
std::optional<int> fixedValueOf(const Expression& formula) {
    if (!readsNothing(formula)) return std::nullopt;
    return evaluate(formula, [](const Expression&) { return 0; });
}

bool dividesByZero(const Expression& formula) {
    using enum Expression::Op;
    const bool divides = formula.op == Divide || formula.op == DivideUp || formula.op == Remainder;
    if (divides && fixedValueOf(formula.operands.back()) == 0) return true;
    return std::ranges::any_of(formula.operands, dividesByZero);
}

class NumberCheck {
public:
    explicit NumberCheck(std::vector<FormatError>& warnings) : m_warnings(&warnings) {}

    void number(int value, Range range, const Node& place) const {
        if (value >= range.least && value <= range.most) return;
        const std::string least = std::to_string(range.least);
        const Phrase expected = range.most == noLimit
                                    ? phrase("Core", "expected a number of at least %1, found %2").with(least)
                                    : phrase("Core", "expected a number from %1 to %2, found %3")
                                          .with(least)
                                          .with(std::to_string(range.most));
        m_warnings->emplace_back(place.place(), expected.with(std::to_string(value)));
    }

    void amount(const Node& value, Range range) const {
        if (value.isNumber()) {
            number(value.integer(), range, value);
        } else if (value.isText()) {
            formula(value.text(), range, value);
        } else {
            levelKeys(value);
            for (const auto& [key, row] : value.members()) amount(row, key == "by" ? anyNumber : range);
        }
    }

    void levelKeys(const Node& table) const {
        if (table.has("by")) return;
        for (const auto& [key, row] : table.members()) {
            if (const auto level = wholeNumber(key)) number(*level, levelRange, row);
        }
    }

    void prose(const Node& value) const {
        const std::string text = value.text();
        for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
            std::string inside = text.substr(open + 1, text.find_first_of("{|}", open + 1) - open - 1);
            if (inside.starts_with('+')) inside.erase(0, 1);
            formula(inside, anyNumber, value);
        }
    }

private:
    void formula(const std::string& text, Range range, const Node& place) const {
        const auto anyName = [](const std::string&) { return Expression{.op = Expression::Op::Read}; };
        Expression parsed;
        std::vector<FormatError> unreadable;  // Loading names these.
        if (!attempt(&unreadable, [&] { parsed = parseExpression(asId(text), anyName); })) return;
        if (dividesByZero(parsed)) {
            m_warnings->emplace_back(place.place(), phrase("Core", R"(the formula "%1" divides by zero)").with(text));
        } else if (const auto value = fixedValueOf(parsed)) {
            number(*value, range, place);
        }
    }

    std::vector<FormatError>* m_warnings;
};

}  // namespace

void findSenselessNumbers(const Node& value, const vocabulary::Field& field, std::vector<FormatError>& warnings) {
    using enum vocabulary::Type;
    const NumberCheck check(warnings);
    // A row that allows a negative count means it.
    const bool mayBeNegative = field.key == "count" && field.range && field.range->least < 0;
    if (field.type == Integer && !mayBeNegative) check.amount(value, sensibleRangeOf(field.key));
    if (field.type == Amount) check.amount(value, field.range.value_or(sensibleRangeOf(field.key)));
    if (field.type == Labels) check.levelKeys(value);
    if (field.type == Prose) check.prose(value);
}

void findSenselessNumbers(const Node& object, const vocabulary::Shape& shape, std::vector<FormatError>& warnings) {
    const NumberCheck check(warnings);
    const auto quantity = object.find("quantity");
    if (quantity && quantity->isNumber() && object.has("any") && quantity->integer() > 0)
        check.number(quantity->integer(), {1, mostKitPicks}, *quantity);
    if (const auto most = object.find("max"); most && shape.name == "resource") check.amount(*most, notNegative);
    if (const auto scale = object.find("percent"); scale && shape.name == "stat") check.amount(*scale, notNegative);
    for (const auto& [key, value] : object.members()) {
        const vocabulary::Field* field = findField(shape, key);
        if (field != nullptr && field->form == vocabulary::Form::ByLevel && value.isObject()) check.levelKeys(value);
    }
}

}  // namespace sheetwright
