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

std::string sheetKeyOf(const Character& character) {
    return character.id.empty() ? "name:" + character.name : character.id;
}

bool isFor(const Award& award, std::string_view sheetKey) {
    return !award.withdrawn && (award.to.empty() || std::ranges::find(award.to, sheetKey) != award.to.end());
}

const Answers& answersTo(const Character& character) {
    static const Answers none;
    const auto found = character.campaign.answers.find(sheetKeyOf(character));
    return found != character.campaign.answers.end() ? found->second : none;
}

Character inCampaign(Character character, const Campaign& campaign) {
    const std::string key = sheetKeyOf(character);
    character.packs = campaign.packs.empty() ? Character().packs : campaign.packs;
    Campaign copy = campaign;
    if (copy.levelAllowed > 0) copy.levelAllowed = std::max(copy.levelAllowed, campaign.start.level);
    for (const Award& award : campaign.awards) {
        if (copy.levelAllowed > 0 && isFor(award, key)) copy.levelAllowed = std::max(copy.levelAllowed, award.level);
    }
    copy.awards.clear();
    std::erase_if(copy.answers, [&](const auto& answers) { return answers.first != key; });
    for (const auto& [sheet, answers] : copy.answers) {
        for (const auto& [id, value] : answers.settings) copy.settings[id] = value;
    }
    character.campaign = std::move(copy);
    return character;
}

bool Campaign::bans(const Entry& entry) const {
    return !banned.empty() && std::ranges::find(banned, referenceTo(entry.kind, entry.id)) != banned.end();
}

}  // namespace sheetwright
