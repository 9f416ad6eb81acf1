#pragma once

#include "sheetwright/change/command.h"

namespace sheetwright {

// After these, the character may need another rulebook than the one that `apply` had.

/// Takes the campaign's packs, a copy of its house rules, and the DM's answers. A member takes a newer version so.
struct JoinCampaign {
    using NeedsNoRules = void;
    Campaign campaign;
};
void run(Change& change, const JoinCampaign& command);

/// Keeps the packs.
struct LeaveCampaign {
    using NeedsNoRules = void;
};
void run(Change& change, const LeaveCampaign& command);

struct UsePacks {
    using NeedsNoRules = void;
    std::vector<std::string> packs;
};
void run(Change& change, const UsePacks& command);

/// One way in which two versions of a campaign differ for a player.
struct RuleChange {
    enum class Type : std::uint8_t {
        Name,
        Packs,
        Homebrew,
        LevelCap,
        LevelAllowed,
        Advancement,
        AwardsOnly,
        Ban,
        Setting,
        InWords,
        Start,
        Ruling,
        Waiver,
        Rejection,
        Note,
        Ware,
        Material,
        Home
    };

    Type type = Type::Name;
    std::string subject{};  ///< A name.
    int value = 0;          ///< The new one; for a ban, a waiver or a rejection, 1 if it came and 0 if it went.
    bool loosens = false;   ///< It allows what was not allowed before.
};

/// Between two sheets' copies. The day and the revision are no rules.
std::vector<RuleChange> ruleChanges(const Campaign& from, const Campaign& to, const Rulebook& rulebook);
/// What the character would get by joining this version of a campaign.
std::vector<RuleChange> newsFor(const Character& character, const Campaign& campaign, const Rulebook& rulebook);
/// By their ids; where one has none, by their names.
bool isSameCampaign(const Campaign& one, const Campaign& other);

/// Puts this version of a pack into the campaign, in place of any other, and has the campaign use it.
void publish(Campaign& campaign, const PublishedPack& pack);

/// Races, classes and all else that a DM may ban.
Entries bannable(const Rulebook& rulebook);
/// Milestones need a level that is allowed, which at first is the party's highest.
void setAdvancement(Campaign& campaign, Advancement advancement, const std::vector<Evaluation>& party);
int settingValue(const Campaign& campaign, const Entry& setting);
/// Flips a switch, or counts a number up and from its highest back to 1. The default is not stored.
void advanceSetting(Campaign& campaign, const Entry& setting);

}  // namespace sheetwright
