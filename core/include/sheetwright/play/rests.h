#pragma once

#include "sheetwright/change/command.h"
#include "sheetwright/evaluation/vitals.h"

namespace sheetwright {

struct Rest {
    bool isLong = false;
    int hitDice = 0;              ///< How many to spend.
    bool smallDiceFirst = false;  ///< For spending and regaining.
    int extraPerDie = 0;          ///< From a companion's care.
    int extraHealing = 0;         ///< From a companion's song, if any Hit Die is spent.
    int extraHitDice = 0;         ///< From a good meal, on a long rest.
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
    bool canTakeLevel = false;
    bool usuallyTakesLevel = false;  ///< With milestones, only the DM knows.
};

LongRestView longRestViewOf(const Evaluation& character);

}  // namespace sheetwright
