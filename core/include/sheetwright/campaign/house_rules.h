#pragma once

#include "sheetwright/change/command.h"

namespace sheetwright {

// After these, the character may need another rulebook than the one that `apply` had.

/// Takes the campaign's packs and a copy of its house rules.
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

int settingValue(const Campaign& campaign, const Entry& setting);
/// Flips a switch, or counts a number up and from its highest back to 1. The default is not stored.
void advanceSetting(Campaign& campaign, const Entry& setting);

}  // namespace sheetwright
