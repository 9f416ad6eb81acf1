#include "json/rewriting.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace sheetwright {
namespace {

constexpr std::string_view blanks = " \t\r\n";

// The text has been parsed before, so these need not look for mistakes.

std::size_t afterBlanksAndComments(std::string_view text, std::size_t at) {
    for (;;) {
        at = std::min(text.size(), text.find_first_not_of(blanks, at));
        if (text.substr(at).starts_with("//")) {
            at = std::min(text.size(), text.find_first_of("\r\n", at));
        } else if (text.substr(at).starts_with("/*")) {
            at = text.find("*/", at + 2) + 2;
        } else {
            return at;
        }
    }
}

std::size_t afterValue(std::string_view text, std::size_t at) {
    if (text[at] == '"') {
        for (++at; text[at] != '"'; ++at) at += text[at] == '\\' ? 1U : 0U;
        return at + 1;
    }
    if (text[at] != '[' && text[at] != '{') return std::min(text.size(), text.find_first_of(",:]}/ \t\r\n", at));
    for (at = afterBlanksAndComments(text, at + 1); text[at] != ']' && text[at] != '}';) {
        const bool isMark = text[at] == ',' || text[at] == ':';
        at = afterBlanksAndComments(text, isMark ? at + 1 : afterValue(text, at));
    }
    return at + 1;
}

/// An item of a list or a member of an object, as it is written.
struct Written {
    std::string lead;  ///< The blanks and comments before it.
    std::string key;   ///< With its colon.
    std::string value;
    std::string trail{};  ///< Those before its comma.
};

struct Container {
    std::vector<Written> parts;
    std::string tail;  ///< What stands before the closing bracket.
};

Container containerIn(std::string_view text) {
    Container container;
    std::size_t at = 1;
    const auto takeUpTo = [&](std::size_t end) {
        const std::size_t begin = std::exchange(at, end);
        return std::string(text.substr(begin, end - begin));
    };
    for (container.tail = takeUpTo(afterBlanksAndComments(text, at)); at + 1 < text.size();) {
        Written& part = container.parts.emplace_back();
        part.lead = std::move(container.tail);
        if (text.front() == '{')
            part.key = takeUpTo(afterBlanksAndComments(text, afterBlanksAndComments(text, afterValue(text, at)) + 1));
        part.value = takeUpTo(afterValue(text, at));
        container.tail = takeUpTo(afterBlanksAndComments(text, at));
        if (text[at] != ',') break;
        part.trail = std::move(container.tail);
        ++at;
        container.tail = takeUpTo(afterBlanksAndComments(text, at));
    }
    return container;
}

bool hasComment(const std::string& gap) { return gap.find('/') != std::string::npos; }

std::size_t indentAfter(const std::string& gap, std::size_t otherwise) {
    const std::size_t line = gap.rfind('\n');
    return line == std::string::npos ? otherwise : gap.size() - line - 1;
}

/// For each part of `after`, the position of the part of `before` that it continues.
std::vector<std::optional<std::size_t>> forerunnersOf(const Json& before, const Json& after) {
    std::vector<std::optional<std::size_t>> found;
    if (after.is_object()) {
        for (const auto& member : after.items()) {
            const auto old = before.find(member.key());
            found.push_back(old == before.end() ? std::optional<std::size_t>() : std::distance(before.begin(), old));
        }
        return found;
    }
    // The items at the end that are as they were have only moved.
    std::size_t same = 0;
    while (same < std::min(before.size(), after.size()) &&
           before[before.size() - same - 1] == after[after.size() - same - 1])
        ++same;
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (index >= after.size() - same) {
            found.emplace_back(index + before.size() - after.size());
        } else {
            found.push_back(index < before.size() - same ? std::optional(index) : std::nullopt);
        }
    }
    return found;
}

std::string rewrittenValue(std::string_view text, const Json& before, const Json& after, std::size_t indent) {
    if (before == after) return std::string(text);
    // One line has no layout worth keeping, and may have grown too long.
    const bool isPlainLine = text.find('\n') == std::string_view::npos && text.find("/*") == std::string_view::npos;
    if (!after.is_structured() || before.type() != after.type() || isPlainLine) return laidOutJson(after, indent);

    const Container old = containerIn(text);
    const auto forerunners = forerunnersOf(before, after);
    std::string written(1, text.front());
    auto next = after.begin();
    for (const std::optional<std::size_t>& forerunner : forerunners) {
        if (next != after.begin()) written += ',';
        if (forerunner) {
            const Written& part = old.parts[*forerunner];
            const Json& was = *std::next(before.begin(), static_cast<std::ptrdiff_t>(*forerunner));
            written.append(part.lead).append(part.key);
            written.append(rewrittenValue(part.value, was, *next, indentAfter(part.lead, indent + 2)))
                .append(part.trail);
        } else {
            written.append("\n")
                .append(indent + 2, ' ')
                .append(after.is_object() ? Json(next.key()).dump() + ": " : "");
            written += laidOutJson(*next, indent + 2);
        }
        ++next;
    }
    // A comment beside what goes may be about its neighbour.
    for (std::size_t index = 0; index < old.parts.size(); ++index) {
        if (std::ranges::count(forerunners, std::optional(index)) > 0) continue;
        for (const std::string& gap : {old.parts[index].lead, old.parts[index].trail})
            written += hasComment(gap) ? gap : "";
    }
    return written + old.tail + text.back();
}

/// With a space after each comma and colon.
std::string onOneLine(const Json& value) {
    if (!value.is_structured()) return value.dump();
    std::string line;
    for (const auto& part : value.items()) {
        line.append(line.empty() ? "" : ", ").append(value.is_object() ? Json(part.key()).dump() + ": " : "");
        line += onOneLine(part.value());
    }
    return value.is_object() ? "{" + line + "}" : "[" + line + "]";
}

}  // namespace

std::string laidOutJson(const Json& value, std::size_t indent) {
    constexpr std::size_t longestLine = 100;
    std::string text = onOneLine(value);
    if (!value.is_structured() || value.empty() || indent + text.size() <= longestLine) return text;
    text.erase(1);
    for (const auto& part : value.items()) {
        text.append(text.size() > 1 ? ",\n" : "\n").append(indent + 2, ' ');
        text.append(value.is_object() ? Json(part.key()).dump() + ": " : "")
            .append(laidOutJson(part.value(), indent + 2));
    }
    return text.append("\n").append(indent, ' ').append(value.is_object() ? "}" : "]");
}

std::string rewrittenJson(std::string_view text, const Json& before, const Json& after) {
    const std::size_t begin = afterBlanksAndComments(text, text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    const std::size_t end = afterValue(text, begin);
    return std::string(text.substr(0, begin))
        .append(rewrittenValue(text.substr(begin, end - begin), before, after, 0))
        .append(text.substr(end));
}

}  // namespace sheetwright
