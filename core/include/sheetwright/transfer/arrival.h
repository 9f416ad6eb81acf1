#pragma once

#include "sheetwright/evaluation/vitals.h"
#include "sheetwright/transfer/wanted.h"

// The commands by which a character comes in from another program, in the order of their use. They take its file's
// word, and leave it to the sheet's problems to say where that breaks a rule. What they cannot fit becomes a gift.

namespace sheetwright {

struct StateOrigin {
    ByAbility<int> scores;
    std::string race;
    std::string background;
    std::vector<Level> levels;
};
void run(Change& change, const StateOrigin& command);

/// Makes the scores, without items, come out as these.
struct ReachScores {
    ByAbility<int> scores;
    /// If the file does not say what was assigned, open increases are guessed, and all increases are taken off.
    bool isAssignedKnown = true;
    std::vector<Wanted> wanted{};  ///< They steer the guess, as a saving throw does for a feat that gives one.
    std::string label{};
};
void run(Change& change, const ReachScores& command);

/// A labelled gift that gives what is wanted or, with no meanings, is only words.
struct KeepAsGift {
    std::string label;
    std::string note{};
    std::vector<Wanted> gives{};
    /// For spells. With no uses they are known, and with -1 cast at will.
    int uses = 0;
    int speed = 0;  ///< For a race.
    std::string size{};
    std::string resistance{};
};
struct KeepAsGifts {
    std::vector<KeepAsGift> gifts;
};
void run(Change& change, const KeepAsGifts& command);

/// Of things that cannot be worn or held together, the first stay equipped. `inside` goes by the ids given.
struct BringGear {
    std::vector<Possession> things;
    Purse purse;
    std::string program;  ///< For the journal.
};
void run(Change& change, const BringGear& command);

/// Makes the hit point maximum come out as this, by the rolls of the levels after the first as far as they go.
struct ReachHitPoints {
    int maximum = 0;
    std::string label;
};
void run(Change& change, const ReachHitPoints& command);

/// A gift that adds to a stat or, for a speed or a sense that the character lacks, gives it.
struct KeepModifier {
    std::string stat;
    int amount = 0;
    std::string label;
};
void run(Change& change, const KeepModifier& command);

/// What is spent or lost.
struct TakeOverState {
    int damage = 0;
    int temporary = 0;
    int exhaustion = 0;
    int deathSuccesses = 0;
    int deathFailures = 0;
    std::vector<std::string> conditions{};
    Tally hitDiceSpent{};  ///< By class.
    Slots slotsSpent{};
    int pactSlotsSpent = 0;
    Tally used{};  ///< By resource.
};
void run(Change& change, const TakeOverState& command);

}  // namespace sheetwright
