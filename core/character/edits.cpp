#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "sheetwright/character/character.h"

namespace sheetwright {
namespace {

/// Splits the first token off a JSON Pointer.
std::string takeToken(std::string_view& path) {
    std::string token;
    std::size_t end = 1;
    for (; end < path.size() && path[end] != '/'; ++end) {
        if (path[end] == '~' && end + 1 < path.size()) {
            token += path[++end] == '1' ? '/' : '~';
        } else {
            token += path[end];
        }
    }
    path = path.substr(std::min(end, path.size()));
    return token;
}

template <typename T>
Choices& choicesWithin(std::vector<T>& list, std::string_view& path) {
    const std::string token = takeToken(path);
    std::size_t index = list.size();
    std::from_chars(token.data(), token.data() + token.size(), index);
    if (takeToken(path) != "choices") throw std::out_of_range("not the path of a choice");
    return list.at(index).choices;
}

Choices& choicesAt(Character& character, std::string_view& path) {
    const std::string head = takeToken(path);
    if (head == "choices") return character.choices;
    if (head == "prepared") return character.prepared;
    if (head == "copied") return character.copied;
    if (head == "levels") return choicesWithin(character.levels, path);
    if (head == "changes") return choicesWithin(character.changes, path);
    if (head == "inventory") return choicesWithin(character.inventory, path);
    throw std::out_of_range("not the path of a choice");
}

}  // namespace

void setPicks(Character& character, std::string_view path, Picks picks) {
    Choices& choices = choicesAt(character, path);
    const std::string key = takeToken(path);
    if (picks.empty()) {
        choices.erase(key);
    } else {
        choices[key] = std::move(picks);
    }
}

std::string ensureId(Character& character, std::size_t index) {
    for (std::size_t number = index + 1; character.inventory.at(index).id.empty(); ++number) {
        const std::string id = "item-" + std::to_string(number);
        if (std::ranges::find(character.inventory, id, &Possession::id) == character.inventory.end())
            character.inventory[index].id = id;
    }
    return character.inventory[index].id;
}

void addPossession(Character& character, Possession possession) {
    if (std::ranges::find(character.inventory, possession.id, &Possession::id) != character.inventory.end())
        possession.id.clear();
    character.inventory.push_back(std::move(possession));
    ensureId(character, character.inventory.size() - 1);
}

Character withNextLevel(Character character) {
    if (!character.planned.empty()) return withPlanAfter(withPlanTaken(character), character.levels.size() + 1);
    if (character.levels.empty()) return character;
    std::string lastClass = character.levels.back().classId;
    character.levels.emplace_back().classId = std::move(lastClass);
    return character;
}

Character withPlanTaken(Character character) {
    std::ranges::move(character.planned, std::back_inserter(character.levels));
    character.planned.clear();
    return character;
}

Character withPlanAfter(Character character, std::size_t reached) {
    if (reached >= character.levels.size()) return character;
    const auto first = character.levels.begin() + static_cast<std::ptrdiff_t>(reached);
    character.planned.insert(character.planned.begin(), first, character.levels.end());
    character.levels.resize(reached);
    return character;
}

Character atRest(Character character) {
    character.state.switchedOn.clear();
    character.state.conditions.clear();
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
