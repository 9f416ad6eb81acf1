#pragma once

#include "sheetwright/evaluation/vitals.h"
#include "sheetwright/play/actions.h"
#include "support/characters.h"

namespace sheetwright::test {

/// The result of a command with dice that show these faces in turn. Throws if it is refused or wants more dice.
Applied applied(const Evaluation& character, const Command& command, Faces faces = {});
Applied appliedWith(const Evaluation& character, const Command& command, const DiceSource& dice);
Evaluation after(const Evaluation& character, const Command& command, Faces faces = {});
/// Nothing if the command is accepted.
std::optional<Reason> refusalTo(const Evaluation& character, const Command& command, Faces faces = {});
/// The same, but only the cause, and without any name that stands before it.
std::optional<Cause> causeAgainst(const Evaluation& character, const Command& command, Faces faces = {});

template <typename T>
std::vector<T> eventsOf(const Applied& result) {
    std::vector<T> found;
    for (const Event& event : result.events) {
        if (const T* wanted = std::get_if<T>(&event)) found.push_back(*wanted);
    }
    return found;
}

/// What the command's action did.
inline Performed deedOf(const Applied& result) { return eventsOf<Performed>(result).at(0); }
/// The total of its first d20 roll.
inline int totalOf(const Applied& result) { return deedOf(result).strikes.at(0).roll.value_or(D20Result{}).total; }
/// The damage of its first type.
inline int damageOf(const Applied& result) { return deedOf(result).damage().at(0).total; }
inline Perform castingOf(const std::string& spell, int slot = 0) {
    return {.action = "spell:" + spell, .way = {.slot = slot}};
}
inline Perform castingOf(const std::string& spell, Payment payment) {
    return {.action = "spell:" + spell, .way = {.payment = payment}};
}

/// For tests that take one character through several commands.
class Table : public testing::Test {
protected:
    void start(Character character) { now = evaluated(std::move(character)); }
    /// Changes the file, as by hand.
    void edit(const std::function<void(Character&)>& change);
    Applied send(const Command& command, Faces faces = {});
    [[nodiscard]] std::optional<Cause> refused(const Command& command, Faces faces = {}) const {
        return causeAgainst(now, command, std::move(faces));
    }
    [[nodiscard]] const Character& file() const { return now.character(); }
    [[nodiscard]] const PlayState& state() const { return file().state; }

    // 44 hit points, so a massive damage threshold of 11; death saves at DC 13.
    Evaluation now = evaluated(humanFighter(5));
};

}  // namespace sheetwright::test
