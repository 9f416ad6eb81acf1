#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sheetwright/packs/ability.h"

namespace sheetwright {

struct Entry;

enum class Variable : std::uint8_t {
    Level,
    CharacterLevel,
    ClassLevel,
    Modifier,
    SpellModifier,
    SpellDc,
    SpellAttack,
    SpellLevel,
    Stat,
    Slot,
    Points,
    Rolled,
};

/// Whole-number arithmetic over a character's values.
struct Expression {
    enum class Op : std::uint8_t {
        Constant,
        Read,
        Sum,
        Negate,
        Multiply,
        Divide,
        DivideUp,
        Remainder,
        Min,
        Max,
        Table
    };

    Op op = Op::Constant;
    int constant = 0;
    Variable variable = Variable::Level;
    Ability ability = Ability::Str;
    std::string stat{};
    const Entry* subject = nullptr;  ///< The class, ability or stat that is read.
    /// For a table: what it goes by, then one value for each threshold.
    std::vector<Expression> operands{};
    std::vector<int> thresholds{};

    static Expression of(int value) { return {.constant = value}; }
};

/// Turns a name into what it stands for, or throws.
using NameResolver = std::function<Expression(const std::string&)>;

/// Throws a FormatError without a place.
Expression parseExpression(std::string_view text, const NameResolver& resolve);

/// Division rounds down and gives 0 for a zero divisor; results saturate far beyond any real value.
int evaluate(const Expression& expression, const std::function<int(const Expression&)>& read);

}  // namespace sheetwright
