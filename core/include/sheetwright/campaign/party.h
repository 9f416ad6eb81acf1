#pragma once

// What a DM wants to know of several characters at once.

#include "sheetwright/change/command.h"

namespace sheetwright {

using Characters = std::vector<Evaluation>;

struct BestAt {
    const Entry* skill = nullptr;
    int bonus = 0;
    std::vector<std::size_t> members{};  ///< All who have that bonus, by their place in the party.
};

/// For each skill that someone is trained in, highest first.
std::vector<BestAt> bestOf(const Characters& party);
Entries skillsNobodyHas(const Characters& party);
/// Of the standard ones.
Entries languagesNobodyHas(const Characters& party);

/// A skill, an ability or a saving throw that can be rolled for everyone.
struct PartyRoll {
    const Entry* skill = nullptr;
    const Entry* abilityEntry = nullptr;
    Ability ability = Ability::Str;
    bool isSave = false;
    bool isUsual = false;  ///< DMs often roll it unseen.
};
std::vector<PartyRoll> partyRollsOf(const Evaluation& anyone);

struct MemberRoll {
    std::size_t member = 0;
    int total = 0;
    int natural = 0;
    bool fails = false;
};
/// Highest first, with all that bears on each one's roll. The dead do not roll, and nobody's sheet changes.
std::vector<MemberRoll> rollForAll(const Characters& party, const PartyRoll& roll, const DiceSource& dice);

/// What came up in a week of downtime without the player being told. Empty for any other entry.
std::string secretOf(const JournalEntry& entry, const Rulebook& rulebook);

/// The entry, and all that comes with it or is offered by it, as far as the packs over the standard game change that.
Entries changesWithin(const Entry& entry, const Rulebook& rulebook);
/// What the campaign's published packs change or refuse of the other packs' entries.
Entries houseRulesOf(const Campaign& campaign, const Rulebook& rulebook);
/// The changes to the game's general rules.
Entries changesForAll(const Rulebook& rulebook);

}  // namespace sheetwright
