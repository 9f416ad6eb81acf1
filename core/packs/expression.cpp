#include "packs/expression.h"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "sheetwright/json/format_error.h"

namespace sheetwright {
namespace {

using Op = Expression::Op;

constexpr std::size_t maxLength = 300;
constexpr std::int64_t saturation = 1'000'000;

class Parser {
public:
    Parser(std::string_view text, const NameResolver& resolve) : m_rest(text), m_resolve(&resolve) {}

    Expression whole() {
        Expression result = sum();
        if (peek() != '\0' || !m_rest.empty())
            throw FormatError("", phrase("Core", "the formula has an unexpected \"%1\"").with(m_rest));
        return result;
    }

private:
    char peek() {
        while (m_rest.starts_with(' ')) m_rest.remove_prefix(1);
        return m_rest.empty() ? '\0' : m_rest.front();
    }

    bool take(char symbol) {
        if (peek() != symbol) return false;
        m_rest.remove_prefix(1);
        return true;
    }

    void require(char symbol) {
        if (!take(symbol))
            throw FormatError("", phrase("Core", "the formula lacks a \"%1\"").with(std::string(1, symbol)));
    }

    Expression sum() {
        Expression result{.op = Op::Sum, .operands = {product()}};
        while (take('+') || peek() == '-') result.operands.push_back(subtrahendOrProduct());
        if (result.operands.size() == 1) return std::move(result.operands.front());
        return result;
    }

    Expression subtrahendOrProduct() {
        return take('-') ? Expression{.op = Op::Negate, .operands = {product()}} : product();
    }

    Expression product() {
        Expression result = atom();
        while (true) {
            Op op = Op::Multiply;
            if (take('/')) {
                op = Op::Divide;
            } else if (take('%')) {
                op = Op::Remainder;
            } else if (!take('*')) {
                return result;
            }
            result = Expression{.op = op, .operands = {result, atom()}};
        }
    }

    Expression atom() {
        if (take('-')) return {.op = Op::Negate, .operands = {atom()}};
        if (take('(')) {
            Expression inner = sum();
            require(')');
            return inner;
        }
        if (std::isdigit(static_cast<unsigned char>(peek())) != 0) return number();
        const std::string word(m_rest.substr(0, m_rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.-")));
        if (word.empty()) throw FormatError("", phrase("Core", "expected a number or a name at \"%1\"").with(m_rest));
        m_rest.remove_prefix(word.size());
        return take('(') ? call(word) : (*m_resolve)(word);
    }

    Expression number() {
        int value = 0;
        const auto [end, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value);
        if (error != std::errc{}) throw FormatError("", phrase("Core", "the number is too large"));
        m_rest.remove_prefix(static_cast<std::size_t>(end - m_rest.data()));
        return Expression::of(value);
    }

    Expression call(const std::string& name) {
        Expression result{.op = Op::DivideUp};
        if (name == "min" || name == "max") {
            result.op = name == "min" ? Op::Min : Op::Max;
        } else if (name != "up") {
            throw FormatError("", phrase("Core", "no function \"%1\"; there are min, max and up").with(name));
        }
        result.operands.push_back(sum());
        require(',');
        result.operands.push_back(sum());
        require(')');
        return result;
    }

    std::string_view m_rest;
    const NameResolver* m_resolve;
};

std::int64_t divideDown(std::int64_t left, std::int64_t right) {
    if (right == 0) return 0;
    return (left / right) - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0);
}

std::int64_t unsaturated(const Expression& expression, const std::function<int(const Expression&)>& read) {
    const auto operand = [&](std::size_t index) -> std::int64_t { return evaluate(expression.operands[index], read); };
    switch (expression.op) {
        case Op::Constant: return expression.constant;
        case Op::Read: return read(expression);
        case Op::Negate: return -operand(0);
        case Op::Multiply: return operand(0) * operand(1);
        case Op::Divide: return divideDown(operand(0), operand(1));
        case Op::DivideUp: return -divideDown(-operand(0), operand(1));
        case Op::Remainder: {
            const std::int64_t divisor = operand(1);
            return divisor == 0 ? 0 : operand(0) % divisor;
        }
        case Op::Min: return std::min(operand(0), operand(1));
        case Op::Max: return std::max(operand(0), operand(1));
        case Op::Sum: {
            std::int64_t total = 0;
            for (const Expression& addend : expression.operands) total += evaluate(addend, read);
            return total;
        }
        case Op::Table: {
            const auto reached =
                std::ranges::upper_bound(expression.thresholds, operand(0)) - expression.thresholds.begin();
            return reached == 0 ? 0 : operand(static_cast<std::size_t>(reached));
        }
    }
    return 0;
}

}  // namespace

Expression parseExpression(std::string_view text, const NameResolver& resolve) {
    if (text.size() > maxLength)
        throw FormatError("", phrase("Core", "a formula may be no longer than %1 characters").with(maxLength));
    return Parser(text, resolve).whole();
}

int evaluate(const Expression& expression, const std::function<int(const Expression&)>& read) {
    return static_cast<int>(std::clamp(unsaturated(expression, read), -saturation, saturation));
}

}  // namespace sheetwright
