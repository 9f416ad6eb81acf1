#pragma once

// The shape that the character has taken, and the creatures that fight beside them.

#include "sheetwright/play/harm.h"

namespace sheetwright {

struct CreatureRow {
    std::string id;  ///< An ally's; for a form, the switch that holds it.
    std::string name;
    CompanionLine line;
    int hitPoints = 0;
    bool called = false;  ///< It can be dismissed.
};

std::optional<CreatureRow> formOf(const Evaluation& character);
std::vector<CreatureRow> alliesOf(const Evaluation& character);

struct HurtAlly {
    std::string ally;
    TakeDamage blow;
};
void run(Change& change, const HurtAlly& command);

struct HealAlly {
    std::string ally;
    int amount = 0;
};
void run(Change& change, const HealAlly& command);

struct DismissAlly {
    std::string ally;
};
void run(Change& change, const DismissAlly& command);

}  // namespace sheetwright
