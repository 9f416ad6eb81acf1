#include "sheetwright/campaign/house_rules.h"

#include "change/change.h"

namespace sheetwright {

void run(Change& change, const JoinCampaign& command) { change.next() = inCampaign(change.next(), command.campaign); }

void run(Change& change, const LeaveCampaign& /*command*/) { change.next().campaign = {}; }

void run(Change& change, const UsePacks& command) { change.next().packs = command.packs; }

int settingValue(const Campaign& campaign, const Entry& setting) {
    const auto set = campaign.settings.find(setting.id);
    return set == campaign.settings.end() ? setting.defaultValue : set->second;
}

void advanceSetting(Campaign& campaign, const Entry& setting) {
    constexpr int highestNumber = 4;
    const int value = settingValue(campaign, setting);
    int next = value == 0 ? 1 : 0;
    if (setting.defaultValue > 0) next = value >= 1 && value < highestNumber ? value + 1 : 1;
    if (next == setting.defaultValue) {
        campaign.settings.erase(setting.id);
    } else {
        campaign.settings[setting.id] = next;
    }
}

}  // namespace sheetwright
