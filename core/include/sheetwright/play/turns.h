#pragma once

// The turn, and what lasts from one to the next.

#include "sheetwright/change/command.h"

namespace sheetwright {

/// Starts the character's next turn, so many times.
struct NextTurn {
    int count = 1;
};
void run(Change& change, const NextTurn& command);

/// Stops counting rounds. Nothing else changes.
struct EndFight {};
void run(Change& change, const EndFight& command);

/// What the turn has used. It is for the player to see, and refuses nothing.
struct TurnView {
    int round = 0;
    int attacksMade = 0;
    int attacks = 1;
    bool actionUsed = false;
    bool bonusUsed = false;
    bool reactionUsed = false;
    bool actionOrBonus = false;
};
TurnView turnOf(const Evaluation& character);

/// Lays on the character a spell that someone else has cast, or a boon of theirs.
struct ReceiveEffect {
    std::string id;
    int slot = 0;
    int points = 0;
};
void run(Change& change, const ReceiveEffect& command);

/// Ends a spell or a switch on the character, or one that they keep up on others.
struct EndEffect {
    std::string key;
    std::optional<bool> given{};  ///< Tells apart two castings of one spell.
};
void run(Change& change, const EndEffect& command);

struct EndConcentration {};
void run(Change& change, const EndConcentration& command);

struct EffectRow {
    const Entry* entry = nullptr;
    std::optional<int> rounds{};
    int slot = 0;  ///< If it is higher than the spell's own level.
    bool concentration = false;
    bool onSelf = false;
    EndEffect end{};
};
/// The spells and switches that are under way.
std::vector<EffectRow> effectRowsOf(const Evaluation& character);

/// Something that another can lay on the character.
struct EffectOffer {
    const Entry* entry = nullptr;
    std::vector<int> slots{};  ///< If the slot changes what it does.
    std::vector<int> strengths{};
};
std::vector<EffectOffer> effectOffersOf(const Rulebook& rulebook);

}  // namespace sheetwright
