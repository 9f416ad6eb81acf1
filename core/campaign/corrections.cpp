// Takes back a change that the DM has rejected.

#include <algorithm>

#include "change/change.h"
#include "character/file_parts.h"
#include "character/purse.h"
#include "character/tally.h"
#include "sheetwright/campaign/audit.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/json/format_error.h"

namespace sheetwright {
namespace {

/// With an entry of the inventory by its position. Throws Refused.
Json::json_pointer pointerInto(const Character& character, std::string place) {
    // A correction comes in someone else's file, and has no say over the player's own words.
    constexpr std::size_t longest = 300;
    if (!place.starts_with('/') || place.size() > longest || isFreePlace(place) || place.starts_with("/journal") ||
        place == "/details")
        throw Refused({.cause = Cause::CannotBePutRight});
    if (constexpr std::string_view list = "/inventory/"; place.starts_with(list)) {
        const std::size_t length = place.find('/', list.size()) - list.size();
        const std::vector<std::string> ids = inventoryIds(character);
        const auto id = std::ranges::find(ids, place.substr(list.size(), length), pointerToken);
        if (id == ids.end()) throw Refused({.cause = Cause::CannotBePutRight});
        place.replace(list.size(), length, std::to_string(id - ids.begin()));
    }
    return Json::json_pointer(place);
}

/// Left to itself, the library would take a key such as a slot's level for a position, and fill a list up to there.
void makeTheWay(Json& sheet, const Json::json_pointer& place) {
    if (sheet.contains(place)) return;
    const Json::json_pointer parent = place.parent_pointer();
    makeTheWay(sheet, parent);
    if (sheet.at(parent).is_null()) sheet.at(parent) = Json::object();
    if (!sheet.at(parent).is_object()) throw Refused({.cause = Cause::CannotBePutRight});
    sheet.at(parent)[place.back()] = nullptr;
}

void correctList(Json& list, const Json& value, int by) {
    if (by > 0) {
        list.push_back(value);
    } else if (const auto found = std::ranges::find(list, value); found != list.end()) {
        list.erase(found);
    }
}

void correct(Character& character, const Correction& correction) {
    if (correction.place == "/purse" && correction.value.empty()) {
        pay(character.purse, bounded(std::clamp<std::int64_t>(-std::int64_t{correction.by}, 0,
                                                              std::max<std::int64_t>(0, copperIn(character.purse)))));
        return;
    }
    const Json::json_pointer place = pointerInto(character, correction.place);
    Json sheet = toJson(character);
    if (correction.by != 0 || !correction.value.empty()) makeTheWay(sheet, place);
    if (correction.value.empty() && correction.by == 0) {
        if (sheet.contains(place)) sheet.patch_inplace(Json::array({{{"op", "remove"}, {"path", place.to_string()}}}));
    } else if (correction.value.empty()) {
        const int absent = place.back() == "quantity" ? 1 : 0;
        sheet[place] = std::max(
            0, bounded(std::int64_t{sheet[place].is_null() ? absent : sheet[place].get<int>()} + correction.by));
    } else if (correction.by != 0) {
        correctList(sheet[place], Json::parse(correction.value), correction.by);
    } else {
        sheet[place] = Json::parse(correction.value);
    }
    character = readSheet(sheet.dump());
}

}  // namespace

void run(Change& change, const PutRight& command) {
    const Rejection& rejection = command.rejection;
    if (rejection.corrections.empty() || isPutRight(change.next(), rejection))
        throw Refused({.cause = Cause::CannotBePutRight});
    try {
        for (const Correction& correction : rejection.corrections) correct(change.next(), correction);
    } catch (const Json::exception&) {
        throw Refused({.cause = Cause::CannotBePutRight});
    } catch (const FormatError&) {
        throw Refused({.cause = Cause::CannotBePutRight});
    }
    change.journal(entry_types::correction, 1, rejection.text).about = rejection.key;
}

bool isPutRight(const Character& character, const Rejection& rejection) {
    const auto since =
        character.journal.begin() + std::min<std::ptrdiff_t>(rejection.journalLength, std::ssize(character.journal));
    return std::ranges::count(since, character.journal.end(), rejection.key, &JournalEntry::about) > 0;
}

}  // namespace sheetwright
