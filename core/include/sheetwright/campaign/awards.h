#pragma once

// What the DM gives, and how a player takes it.

#include "sheetwright/change/command.h"
#include "sheetwright/gear/wares.h"

namespace sheetwright {

// For the DM.

/// So many of a ware. The reason is that for which there can be no such thing.
std::variant<Possession, Reason> itemToAward(const Rulebook& rulebook, const Ware& ware, int quantity = 1);
/// Divides its experience and coins among those that it names. What does not divide is left.
Award sharedOut(Award whole);

struct Given {
    int number = 0;
    /// What its unidentified items really are, under the ids that they have in the award. They are the DM's to keep.
    std::vector<Possession> secrets{};
};
/// Adds the award under the next number and today's day. Of an unidentified item it keeps only what anyone can see.
Given give(Campaign& campaign, Award award, const Rulebook& rulebook);
/// Tells those who got a secret item what it is, by an award of its own.
void reveal(Campaign& campaign, const Possession& secret);
/// Null if there is none of that number.
const Award* awardNumbered(const Campaign& campaign, int number);
/// The award that gave the item of this id, or that revealed it; else null.
const Award* awardOfItem(const Campaign& campaign, std::string_view itemId);
const Award* revelationOf(const Campaign& campaign, std::string_view itemId);
/// Those of the party who have taken it keep it. The number stays in use.
void withdraw(Campaign& campaign, int number, const std::vector<Evaluation>& party = {});

// For the player.

/// What the journal's entry for an award is about.
std::string referenceTo(const Campaign& campaign, const Award& award);
bool hasTaken(const Character& character, const Campaign& campaign, const Award& award);
/// The campaign's start is due once the character has its own starting gear.
std::vector<Award> awardsDueTo(const Character& character, const Campaign& campaign);

/// Takes all that is due, whether or not the character has joined.
struct TakeAwards {
    Campaign campaign;
};
void run(Change& change, const TakeAwards& command);

}  // namespace sheetwright
