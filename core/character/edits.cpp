#include "character/edits.h"

#include <algorithm>
#include <charconv>
#include <stdexcept>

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

Picks picksAt(Character character, std::string_view path) {
    try {
        Choices& choices = choicesAt(character, path);
        return choices[takeToken(path)];
    } catch (const std::out_of_range&) {
        return {};
    }
}

void addPossession(Character& character, Possession possession) {
    character.inventory.push_back(std::move(possession));
    character.inventory.back().id = inventoryIds(character).back();
}

void takePlannedLevels(Character& character) {
    std::ranges::move(character.planned, std::back_inserter(character.levels));
    character.planned.clear();
}

void returnLevelsToPlan(Character& character, std::size_t reached) {
    if (reached >= character.levels.size()) return;
    const auto first = character.levels.begin() + static_cast<std::ptrdiff_t>(reached);
    character.planned.insert(character.planned.begin(), first, character.levels.end());
    character.levels.resize(reached);
}

}  // namespace sheetwright
