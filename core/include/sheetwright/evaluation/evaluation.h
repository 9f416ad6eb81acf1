#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheetwright/character/character.h"
#include "sheetwright/evaluation/sheet.h"
#include "sheetwright/packs/rulebook.h"

namespace sheetwright {

class Numbers;

struct Option {
    const Entry* entry = nullptr;
    int cost = 1;
    std::optional<Reason> refusal;
};

/// Whether the conditions in the state of play bear on the sheet.
enum class Conditions : std::uint8_t { Count, Off };

/// All that follows from a character under a rulebook. It always answers, however unfinished or illegal the
/// character is. Copies share one state, which is not safe to use from two threads.
class Evaluation {
public:
    Evaluation(Rulebook rulebook, Character character, Conditions conditions = Conditions::Count);

    [[nodiscard]] const Rulebook& rulebook() const;
    [[nodiscard]] const Character& character() const;
    [[nodiscard]] const Sheet& sheet() const;
    /// The character with all planned levels taken.
    [[nodiscard]] const Evaluation& plan() const;

    /// The candidates for the next pick of the choice at a path, refused ones included.
    [[nodiscard]] std::vector<Option> options(std::string_view path) const;
    /// The same for every choice with room left, by path.
    [[nodiscard]] std::map<std::string, std::vector<Option>, std::less<>> openOptions() const;
    /// The classes that the next level could be taken in.
    [[nodiscard]] std::vector<Option> nextClasses() const;
    /// The races or backgrounds, refused ones included.
    [[nodiscard]] std::vector<Option> origins(Kind kind) const;
    /// An entry's summary with this character's values, whether or not the character has it.
    [[nodiscard]] std::string describe(const Entry& entry) const;
    /// The same for its one line.
    [[nodiscard]] std::string lineOf(const Entry& entry) const;

    /// A creature's block as published, with no bond to the character.
    [[nodiscard]] CompanionLine statBlock(const Entry& creature) const;
    /// The items that a magic weapon, armor or the like can be made from; none if it stands alone.
    [[nodiscard]] std::vector<const Entry*> basesOf(const Entry& magicItem) const;

    /// For core's own use.
    [[nodiscard]] Numbers& numbers() const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

}  // namespace sheetwright
