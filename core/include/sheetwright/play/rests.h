#pragma once

#include "sheetwright/change/command.h"
#include "sheetwright/evaluation/vitals.h"

namespace sheetwright {

struct Rest {
    bool isLong = false;
    int hitDice = 0;              ///< How many to spend.
    bool smallDiceFirst = false;  ///< For spending and regaining.
    int extraPerDie = 0;          ///< From a companion's care.
    int extraHitDice = 0;         ///< From a good meal, on a long rest.
    int songDie = 0;              ///< The sides of the die of a companion's song, which counts if any Hit Die is spent.
    std::vector<int> dieSizes{};  ///< The sides of the first Hit Dice, where the player has picked them.
    bool fed = true;
    bool rollsAreFinal = false;    ///< The rolls given already include any that a feature lets one repeat.
    std::optional<Slots> slots{};  ///< What a long rest recovers; by default, the highest that it may.
    std::string rationed{};  ///< The one such resource that it restores; by default, the last one spent on the sheet.
    bool takeLevel = false;
};
void run(Change& change, const Rest& command);

/// What there is to decide about a long rest.
struct LongRestView {
    Slots spent{};
    Slots recovered{};  ///< The highest slots that the rest may recover.
    /// The spent resources of which it restores only one, in the evaluation's sheet.
    std::vector<const ResourceLine*> rationed;
    bool returnsAllSlots = false;
    bool healsFully = false;  ///< So it has no use for Hit Dice.
    bool canTakeLevel = false;
    bool usuallyTakesLevel = false;  ///< With milestones, only the DM knows.
};

/// What a rest would bring, before any Hit Die is spent.
struct RestPreview {
    struct Gain {
        std::string name;
        int amount = 0;
        std::optional<DiceSum> rolled{};  ///< In place of the amount.
    };
    std::optional<Reason> refusal;
    std::vector<Gain> uses;
    Slots slots{};
    int pactSlots = 0;
    int hitPoints = 0;
    int temporary = 0;
    int hitDice = 0;
    int exhaustion = 0;
    Entries ended;
    /// The Hit Dice that there are to spend then, by sides, and how many of them the rest allows.
    std::map<int, int, std::greater<>> spendable;
    int mostHitDice = 0;
};

RestPreview previewOf(const Evaluation& character, Rest rest);
/// Nothing if the rules set no limit.
std::optional<int> shortRestsLeft(const Evaluation& character);

LongRestView longRestViewOf(const Evaluation& character);

}  // namespace sheetwright
