#pragma once

// Works out what a request would cost and roll. A row shows the plan, and a command carries it out, so they agree.

#include "play/reckoning.h"
#include "play/repertoire.h"

namespace sheetwright {

struct DamageTerm {
    RollTerm term;
    std::string type;
    bool isOwn = false;  ///< Of the weapon or the spell itself.
    bool doubles = true;
    bool firstHitOnly = false;
    HitKind on = HitKind::Any;
};

/// What riders and effects do to an action's own dice.
struct DiceHandling {
    int rerollsUpTo = 0;
    int rerolledDice = 0;
    int leastDie = 0;
    bool maximises = false;
    bool rollsTwice = false;
    bool explodes = false;
};

struct AppliedRider {
    const RiderSource* source = nullptr;
    Scope scope;  ///< With its outlay, and without an item.
    std::vector<Price> prices;
};

struct ActionPlan {
    ActionRow row;
    const Act* act = nullptr;
    const Casting* casting = nullptr;
    Scope scope;  ///< With its outlay, and without an item.
    Outlay outlay;

    std::optional<ItemUse> ownUse;     ///< The spell or the feature, as conditions test it.
    std::optional<ItemUse> weaponUse;  ///< The same for the weapon that it attacks with.
    D20 laterD20;  ///< For the attacks after the first, which have only the riders that cost nothing.
    Words rollNames;
    bool isTrained = false;
    bool isSave = false;

    std::vector<DamageTerm> damage;
    DiceHandling handling;
    int criticalFrom = d20Sides;
    int criticalDice = 0;
    bool alwaysCritical = false;
    int damagePercent = 100;

    const Entry* creature = nullptr;
    std::optional<int> rounds;
    std::vector<AppliedRider> riders;

    /// The first reason counts.
    void refuse(const std::optional<Reason>& reason) {
        if (!row.refusal) row.refusal = reason;
    }
};

/// It always answers; a plan that cannot be carried out has a refusal in its row.
ActionPlan planOf(const Repertoire& repertoire, const Act& act, const Perform& request);

// The steps of planOf, in their order.
void planPayment(ActionPlan& plan, const Repertoire& repertoire, Reckoning& reckoning);
void planRolls(ActionPlan& plan, const Repertoire& repertoire);
void planAmmunition(ActionPlan& plan, const Repertoire& repertoire, const Reckoning& reckoning);
void planRiders(ActionPlan& plan, const Repertoire& repertoire, Reckoning& reckoning);

/// Adds the damage and the save of an action or a rider. `pattern` says how the damage is treated.
void planYield(ActionPlan& plan, const Yield& yield, const Scope& scope, const DamageTerm& pattern);
std::string lineOfDeed(const DeedRule& rule, const Entry& entry, const Scope& scope);
/// The spell save DC of a scope; without a casting ability, the character's best.
int usualSaveDc(const Scope& scope, const Sheet& sheet);

}  // namespace sheetwright
