#include "building/decision_place.h"

#include <algorithm>

#include "character/edits.h"
#include "dice/dice_reader.h"

namespace sheetwright {
namespace {

struct IndexedPath {
    std::size_t index = 0;
    std::string rest;
};

/// Splits "/levels/3/choices/feat" into 3 and "/choices/feat".
std::optional<IndexedPath> splitAfter(std::string_view list, const std::string& path) {
    if (!path.starts_with(list)) return std::nullopt;
    const std::size_t end = std::min(path.find('/', list.size()), path.size());
    const std::optional<int> index = wholeNumber(std::string_view(path).substr(list.size(), end - list.size()));
    if (!index || *index < 0) return std::nullopt;
    return IndexedPath{.index = static_cast<std::size_t>(*index), .rest = path.substr(end)};
}

Picks lonePick(const std::string& id) { return id.empty() ? Picks{} : Picks{id}; }

}  // namespace

DecisionPlace placeOfDecision(const Character& character, const std::string& path) {
    using enum Decision::Type;
    if (path == "/race") return {.type = Race, .path = path};
    if (path == "/background") return {.type = Background, .path = path};
    if (path.starts_with(swapPrefix)) return {.type = RestSwap, .path = path.substr(swapPrefix.size())};
    const std::optional<IndexedPath> planned = splitAfter("/planned/", path);
    const std::optional<IndexedPath> level = planned ? planned : splitAfter("/levels/", path);
    if (!level) return {.type = Choice, .path = path};
    const std::size_t index = level->index + (planned ? character.levels.size() : 0);
    return {.type = level->rest.empty() ? Class : Choice,
            .planned = planned.has_value(),
            .path = "/levels/" + std::to_string(index) + level->rest,
            .levelIndex = index};
}

std::string pathOutsidePlan(const Character& character, const std::string& pathInPlan) {
    const std::optional<IndexedPath> level = splitAfter("/levels/", pathInPlan);
    if (!level || level->index < character.levels.size()) return pathInPlan;
    return "/planned/" + std::to_string(level->index - character.levels.size()) + level->rest;
}

Evaluation judgedIn(const Evaluation& character, const DecisionPlace& place) {
    return place.planned ? character.plan() : character;
}

Picks picksAt(const Character& character, const DecisionPlace& place) {
    switch (place.type) {
        case Decision::Type::Race: return lonePick(character.race);
        case Decision::Type::Background: return lonePick(character.background);
        case Decision::Type::Class:
            return lonePick(place.levelIndex < character.levels.size() ? character.levels[place.levelIndex].classId
                                                                       : "");
        case Decision::Type::Choice: return picksAt(character, std::string_view(place.path));
        case Decision::Type::RestSwap: break;
    }
    return {};
}

void setPicks(Character& character, const DecisionPlace& place, Picks picks) {
    const std::string only = picks.empty() ? "" : picks.back();
    switch (place.type) {
        case Decision::Type::Race: character.race = only; break;
        case Decision::Type::Background: character.background = only; break;
        case Decision::Type::Class:
            if (place.levelIndex == character.levels.size()) character.levels.emplace_back();
            character.levels.at(place.levelIndex).classId = only;
            break;
        case Decision::Type::Choice: setPicks(character, std::string_view(place.path), std::move(picks)); break;
        case Decision::Type::RestSwap: {
            LastingChange& swap = character.changes.emplace_back();
            swap.afterLevel = static_cast<int>(character.levels.size());
            swap.swap = place.path;
            swap.restDay = character.state.day;
            if (!picks.empty()) swap.choices["drop"] = std::move(picks);
            break;
        }
    }
}

}  // namespace sheetwright
