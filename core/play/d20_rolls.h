#pragma once

// The d20 rolls by the names that packs give them.

#include "change/change.h"
#include "packs/definition.h"

namespace sheetwright {

struct NamedRoll {
    D20 d20;
    Number bonus;
    Words names;  ///< All that rules and riders may call it: "skill.stealth", "check.dex", "check".
    std::optional<Ability> ability;
    bool trained = false;
    bool isSave = false;
};

/// Who makes a roll: the character, the character in a form, or an ally.
struct Roller {
    const Evaluation* character = nullptr;
    const CompanionLine* body = nullptr;
    bool isAlly = false;
};

inline constexpr std::string_view toolPrefix = "tool.";

/// A tool's check has the ability that the DM asks for.
NamedRoll toolRoll(const Roller& roller, const Entry& tool, Ability ability);
/// For "check.str", "save.dex", "skill.stealth", "initiative", "concentration" or "death_save".
NamedRoll rollNamed(const Roller& roller, std::string_view name);
NamedRoll attackRollOf(const Roller& roller, const AttackLine& attack);
bool passesSave(const Sheet& sheet, const D20& save, const D20Result& result, int dc);
/// Counts a death save that has been rolled, and returns whether it was a success.
bool countDeathSave(Change& change, const D20Result& result);

inline void addMode(D20& d20, RollMode mode) {
    d20.advantage = d20.advantage || mode == RollMode::Advantage;
    d20.disadvantage = d20.disadvantage || mode == RollMode::Disadvantage;
}

}  // namespace sheetwright
