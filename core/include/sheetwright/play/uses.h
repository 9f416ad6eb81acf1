#pragma once

// What runs out, and what is switched on.

#include "sheetwright/change/command.h"
#include "sheetwright/evaluation/vitals.h"

namespace sheetwright {

/// A negative count gives uses back.
struct UseResource {
    std::string resource;
    int count = 1;
};
void run(Change& change, const UseResource& command);
std::optional<Reason> refusalOf(const Evaluation& character, const UseResource& command);

/// Takes so many from an inventory entry, such as arrows or potions. A negative count recovers them.
struct Consume {
    std::string possession;
    int count = 1;
};
void run(Change& change, const Consume& command);
std::optional<Reason> refusalOf(const Evaluation& character, const Consume& command);

/// Switching on is the action that starts the switch, done on oneself, and so pays its cost.
struct SetSwitch {
    std::string key;
    bool on = true;
};
void run(Change& change, const SetSwitch& command);
std::optional<Reason> refusalOf(const Evaluation& character, const SetSwitch& command);

/// The rows point into the evaluation's sheet.
struct UsesView {
    struct Resource {
        const ResourceLine* line = nullptr;
        int left = 0;
        Proposal use;
        Proposal regain;
    };
    /// Ammunition.
    struct Supply {
        const ItemLine* line = nullptr;
        int left = 0;
        Proposal use;
        Proposal recover;
    };

    std::vector<Resource> resources;
    std::vector<Supply> supplies;
    int surgesUpTo = 0;  ///< The highest d20 on which the next spell sets off wild magic; 0 without it.
};

UsesView usesViewOf(const Evaluation& character);

}  // namespace sheetwright
