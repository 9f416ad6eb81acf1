#include "json/syntax_error.h"

#include <algorithm>
#include <array>

namespace sheetwright {
namespace {

constexpr std::string_view jsonBlanks = " \t\r\n";
constexpr auto curlyQuotes = std::to_array<std::string_view>({"“", "”", "„", "‘", "’", "«", "»"});

bool startsCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

Phrase placed(const Phrase& pattern, std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view ofLine = before.substr(before.rfind('\n') + 1);
    return pattern.with(std::to_string(std::ranges::count(before, '\n') + 1))
        .with(std::to_string(std::ranges::count_if(ofLine, startsCharacter) + 1));
}

/// For a mistake that the parser met within a text in quotes.
Phrase causeWithinText(std::string_view message) {
    if (message.find("control character") != std::string_view::npos)
        return phrase("Core",
                      R"(line %1, column %2: a closing " is missing, or a text has a line break or a tab in it)");
    if (message.find("UTF-8") != std::string_view::npos)
        return phrase("Core", "line %1, column %2: this is not UTF-8 text");
    return phrase("Core", R"(line %1, column %2: a backslash in a text must be written as \\)");
}

}  // namespace

Phrase syntaxErrorIn(std::string_view text, std::size_t bytesRead, std::string_view message) {
    if (text.find_first_not_of(jsonBlanks) == std::string_view::npos) return phrase("Core", "the file is empty");
    // The message goes on to quote the text, which must not be taken for the parser's words.
    const std::string_view verdict = message.substr(0, message.find("; last read"));
    const auto says = [&](std::string_view words) { return verdict.find(words) != std::string_view::npos; };
    if (says("number overflow"))
        return placed(phrase("Core", "line %1, column %2: the number is too large"), text, bytesRead - 1);
    if (bytesRead > text.size())
        return placed(
            phrase(
                "Core",
                "line %1, column %2: the file ends too soon; it is cut short, or a bracket or a quote is not closed"),
            text, text.size());

    const std::size_t offset = bytesRead - 1;
    const auto here = [&](const Phrase& pattern) { return placed(pattern, text, offset); };
    const std::string_view rest = text.substr(offset);
    const std::size_t previous = text.substr(0, offset).find_last_not_of(jsonBlanks);
    const bool followsComma = previous != std::string_view::npos && text[previous] == ',';
    if (says("invalid string")) return here(causeWithinText(verdict));
    if (followsComma && rest.find_first_of("]},") == 0)
        return placed(phrase("Core", "line %1, column %2: a comma too many"), text, previous);
    if (std::ranges::any_of(curlyQuotes, [&](std::string_view quote) { return rest.starts_with(quote); }))
        return here(phrase("Core", R"(line %1, column %2: curly quotes; use straight ones, as in "text")"));
    if (rest.starts_with('\''))
        return here(phrase("Core", R"(line %1, column %2: single quotes; use double ones, as in "text")"));
    if (says("invalid number")) return here(phrase("Core", "line %1, column %2: this is not a number"));
    if (says("while parsing object separator"))
        return here(phrase("Core", "line %1, column %2: a colon is missing after the key"));
    if (message.ends_with("expected end of input"))
        return here(phrase("Core", "line %1, column %2: there is more after the last closing bracket"));
    if (says("while parsing object key"))
        return here(phrase("Core", "line %1, column %2: expected a key in double quotes"));
    if (says("while parsing object") || says("while parsing array"))
        return here(phrase("Core", "line %1, column %2: a comma or a closing bracket is missing before this"));
    return here(phrase("Core", "line %1, column %2: expected a value, such as a number or a text in double quotes"));
}

}  // namespace sheetwright
