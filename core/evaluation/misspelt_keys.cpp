#include "evaluation/misspelt_keys.h"

#include <algorithm>

#include "character/sheet_format.h"
#include "json/node.h"
#include "json/spelling.h"

namespace sheetwright {

std::vector<Problem> misspeltKeys(const Character& character) {
    constexpr std::size_t mostWarnings = 50;
    std::vector<Problem> warnings;
    const auto check = [&](const OtherKeys& unknownKeys, KnownKeys known, const std::string& path) {
        for (const auto& [key, value] : unknownKeys) {
            if (warnings.size() == mostWarnings) return;
            if (std::ranges::find(known, key) != known.end()) continue;
            const std::string typed = asId(key);
            NearestWord nearest(typed);
            for (const std::string_view word : known) nearest.consider(word);
            if (nearest.best().empty()) continue;
            warnings.push_back({.code = ProblemCode::Caution,
                                .path = path + "/" + pointerToken(key),
                                .subject = key,
                                .reason = {.cause = Cause::MisspeltKey, .subject = nearest.best()},
                                .rule = "Files"});
        }
    };
    const auto checkEach = [&](const auto& list, KnownKeys known, const std::string& path) {
        for (std::size_t index = 0; index < list.size(); ++index) {
            if (!list[index].other.empty()) check(list[index].other, known, path + "/" + std::to_string(index));
        }
    };
    check(character.other, rootKeys, "");
    checkEach(character.levels, levelKeys, "/levels");
    checkEach(character.planned, levelKeys, "/planned");
    checkEach(character.changes, changeKeys, "/changes");
    checkEach(character.inventory, possessionKeys, "/inventory");
    for (std::size_t index = 0; index < character.inventory.size(); ++index) {
        if (const auto& weapon = character.inventory[index].weapon)
            check(weapon->other, weaponKeys, "/inventory/" + std::to_string(index) + "/weapon");
    }
    check(character.details, detailKeys, "/details");
    check(character.state.other, stateKeys, "/state");
    checkEach(character.state.projects, projectKeys, "/state/projects");
    checkEach(character.state.deals, dealKeys, "/state/deals");
    checkEach(character.journal, journalKeys, "/journal");
    checkEach(character.notes, noteKeys, "/notebook");
    check(character.campaign.other, campaignKeys, "/campaign");
    return warnings;
}

}  // namespace sheetwright
