#pragma once

#include <array>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// The places where a character is worked on. Those up to Review are the book's steps of building.
enum class Step : std::uint8_t {
    Abilities,
    Race,
    Class,
    Background,
    Extras,
    Spells,
    Equipment,
    Details,
    Review,
    Gifts
};

/// Those of building.
inline constexpr std::array allSteps{Step::Abilities, Step::Race,      Step::Class,   Step::Background, Step::Extras,
                                     Step::Spells,    Step::Equipment, Step::Details, Step::Review};

/// How far along a step or a decision is, worst first.
enum class Standing : std::uint8_t { Wrong, Open, Optional, Doubtful, Done };

/// Something open or wrong, and where it is dealt with. With neither a problem nor a choice, the step is not begun.
struct Todo {
    Standing standing = Standing::Open;
    Step step = Step::Review;
    std::string path{};
    std::optional<Problem> problem{};
    std::optional<ChoiceLine> choice{};
    /// Picks for a choice that the character no longer has. ClearPicks removes them.
    bool isLeftover = false;
};

Step stepOf(const ChoiceLine& choice);
/// Those of abilities, race, class and background that are not begun.
std::vector<Step> missingSteps(const Character& character);
/// Whether it has room, and is either required or such that nobody would leave it open on purpose.
bool isWorthFilling(const ChoiceLine& choice);
/// Problems, then what is open, then warnings.
std::vector<Todo> todosOf(const Evaluation& character);
/// Nothing for the gifts, which are never done.
std::optional<Standing> standingOf(Step step, const Character& character, const std::vector<Todo>& todos);

}  // namespace sheetwright
