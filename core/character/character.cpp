#include "sheetwright/character/character.h"

#include <algorithm>
#include <set>

namespace sheetwright {

std::vector<std::string> inventoryIds(const Character& character) {
    std::set<std::string> taken;
    std::vector<std::string> ids;
    for (const Possession& possession : character.inventory) {
        const bool isOwn = taken.insert(possession.id).second;
        ids.push_back(isOwn ? possession.id : "");
    }
    std::size_t number = 0;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        number = std::max(number, index);
        while (ids[index].empty()) {
            const std::string id = "item-" + std::to_string(++number);
            if (!taken.contains(id)) ids[index] = id;
        }
    }
    return ids;
}

Character atRest(Character character) {
    character.state.switchedOn.clear();
    character.state.running.clear();
    character.state.concentration.clear();
    return character;
}

Character inCampaign(Character character, Campaign campaign) {
    character.packs = campaign.packs.empty() ? Character().packs : campaign.packs;
    character.campaign = std::move(campaign);
    return character;
}

bool Campaign::bans(const Entry& entry) const {
    return !banned.empty() && std::ranges::find(banned, referenceTo(entry.kind, entry.id)) != banned.end();
}

}  // namespace sheetwright
