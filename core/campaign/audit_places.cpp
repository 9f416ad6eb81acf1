// Every place of a sheet file, and how the audit treats it. A place that is not declared here is unexplained, so a
// new key cannot be forgotten.

#include <algorithm>
#include <ranges>
#include <set>

#include "campaign/auditor.h"

namespace sheetwright {
namespace {

constexpr std::size_t longestKey = 80;

enum class Treatment : std::uint8_t {
    Free,       ///< Nothing rests on it.
    Listed,     ///< The player may change it at will, but the DM is told.
    Unprinted,  ///< The same, but a PDF may lack it.
    Examined,   ///< Another part of the audit looks for evidence.
};

/// Keys of one kind of object. A * stands for any key or position.
struct Places {
    std::string_view within;
    Treatment treatment;
    std::vector<std::string_view> keys;
};

const std::vector<Places>& declaredPlaces() {
    using enum Treatment;
    static const std::vector<Places> places{
        {"", Free, {"format", "version", "planned", "spell_sets", "portrait", "notebook"}},
        {"",
         Examined,
         {"id", "name", "packs", "abilities", "race", "background", "choices", "prepared", "copied", "purse",
          "starting_gold", "experience", "journal", "campaign"}},
        {"/details", Unprinted, {"alignment", "deity", "deity_alignment"}},
        {"/details", Free, {"*"}},
        {"/levels/*", Examined, {"class", "hit_die", "choices"}},
        {"/changes/*", Examined, {changeKeys.begin(), changeKeys.end()}},
        {"/inventory/*", Free, {"id", "source"}},
        {"/inventory/*",
         Listed,
         {"name", "pounds", "equipped", "attuned", "hand", "inside", "stored", "infused", "unidentified", "made_by"}},
        {"/inventory/*", Unprinted, {"description"}},
        {"/inventory/*", Examined, {"item", "magic", "quantity", "effects", "needs_attunement", "used", "choices"}},
        {"/inventory/*/weapon", Examined, {weaponKeys.begin(), weaponKeys.end()}},
        {"/state", Free, {"round", "turn", "concentration_dc", "pinned"}},
        {"/state", Listed, {"fate", "death_successes", "death_failures", "short_rests", "casts_since_surge", "tries"}},
        {"/state", Unprinted, {"conditions", "concentration", "switched_on", "running", "allies"}},
        {"/state",
         Examined,
         {"damage", "temporary", "exhaustion", "hit_dice_spent", "slots_spent", "slots_made", "used", "day", "counters",
          "homes"}},
        {"/state/projects/*", Examined, {projectKeys.begin(), projectKeys.end()}},
        {"/state/deals/*", Examined, {dealKeys.begin(), dealKeys.end()}},
        // The desk goes by the DM's own file, so only the rules of a sheet's copy matter. Its packs are the sheet's.
        {"/campaign", Free, {"revision", "day", "packs"}},
        {"/campaign/published_packs/*", Free, {"name"}},
        {"/campaign/published_packs/*", Examined, {"id", "digest"}},
        {"/campaign", Examined, {campaignKeys.begin(), campaignKeys.end()}}};
    return places;
}

std::optional<Treatment> treatmentOf(std::string_view within, std::string_view key) {
    for (const Places& places : declaredPlaces()) {
        const auto covers = [&](std::string_view declared) { return declared == key || declared == "*"; };
        if (places.within == within && std::ranges::any_of(places.keys, covers)) return places.treatment;
    }
    return std::nullopt;
}

bool hasDeclaredParts(const std::string& pattern) {
    return std::ranges::any_of(declaredPlaces(), [&](const Places& places) {
        return places.within == pattern || places.within.starts_with(pattern + "/");
    });
}

struct ChangedPlace {
    std::string pointer;
    std::string key;
    std::optional<Treatment> treatment;
    Json was;
    Json now;
};

void collect(const Json& was, const Json& now, const std::string& pointer, const std::string& pattern,
             std::vector<ChangedPlace>& changed) {
    if (was == now) return;
    if (was.is_array() && now.is_array()) {
        // What came or went whole has been examined.
        for (std::size_t index = 0; index < std::min(was.size(), now.size()); ++index)
            collect(was[index], now[index], pointer + "/" + std::to_string(index), pattern + "/*", changed);
    }
    std::set<std::string> keys;
    for (const Json* object : {&was, &now}) {
        if (!object->is_object()) continue;
        for (const auto& member : object->items()) keys.insert(member.key());
    }
    for (const std::string& key : keys) {
        const auto memberOf = [&](const Json& object) {
            return object.is_object() ? object.value(key, Json()) : Json();
        };
        const Json earlier = memberOf(was);
        const Json later = memberOf(now);
        const std::string token = "/" + pointerToken(key);
        if (hasDeclaredParts(pattern + token)) {
            collect(earlier, later, pointer + token, pattern + token, changed);
        } else if (earlier != later) {
            changed.push_back({pointer + token, key, treatmentOf(pattern, key), earlier, later});
        }
    }
}

template <typename Item>
void lineUp(std::vector<Item>& earlier, std::vector<Item>& later,
            const std::vector<std::pair<std::size_t, std::size_t>>& twins) {
    const std::vector<Item> were = std::exchange(earlier, {});
    const std::vector<Item> are = std::exchange(later, {});
    for (const auto& [was, now] : twins) {
        earlier.push_back(were[was]);
        later.push_back(are[now]);
    }
}

std::string plainText(const Json& value) {
    if (value.is_array()) {
        std::string text;
        for (const Json& part : value) text += (text.empty() ? "" : ", ") + plainText(part);
        return text;
    }
    if (value.is_object()) return plainText(value.value("source", Json()));
    if (value.is_null()) return {};
    return value.is_string() ? value.get<std::string>() : value.dump();
}

}  // namespace

bool isFreePlace(std::string_view pointer) {
    std::string pattern;
    for (const auto part : pointer.substr(1) | std::views::split('/')) {
        const std::string key(part.begin(), part.end());
        if (treatmentOf(pattern, key) == Treatment::Free) return true;
        pattern += hasDeclaredParts(pattern + "/*") ? "/*" : "/" + key;
    }
    return false;
}

void Auditor::otherPlaces() {
    if (m_isNewcomer) return;
    Character was = m_old;
    Character now = *m_new;
    for (Character* character : {&was, &now}) {
        character->journal.clear();
        character->portrait.clear();
        character->campaign = {};
    }
    // The DM's own keys come with each version of the campaign.
    if (m_approved->ownRules && m_now->ownRules && m_approved->ownRules->revision == m_now->ownRules->revision &&
        m_approved->ownRules->id == m_now->ownRules->id &&
        (m_dms == nullptr || m_now->ownRules->other != m_dms->other)) {
        was.campaign.other = m_approved->ownRules->other;
        now.campaign.other = m_now->ownRules->other;
    }
    lineUp(was.inventory, now.inventory, m_items);
    lineUp(was.changes, now.changes, m_changes);
    std::vector<ChangedPlace> changed;
    collect(toJson(was), toJson(now), "", "", changed);
    for (const ChangedPlace& place : changed) {
        if (place.treatment == Treatment::Free || place.treatment == Treatment::Examined) continue;
        if (isExcerpt() && place.treatment != Treatment::Listed) continue;
        Finding finding{
            .type = Type::Place, .subject = place.pointer, .from = plainText(place.was), .to = plainText(place.now)};
        std::string pointer = place.pointer;
        if (constexpr std::string_view list = "/inventory/"; pointer.starts_with(list)) {
            const std::size_t end = pointer.find('/', list.size());
            const auto [earlier, later] = m_items.at(std::stoul(pointer.substr(list.size(), end - list.size())));
            // A PDF gives an unidentified thing the weight of what it is.
            const bool isVeiled = m_old.inventory[earlier].unidentified || m_new->inventory[later].unidentified;
            if (isExcerpt() && isVeiled && place.key == "pounds") continue;
            pointer = std::string(list) + pointerToken(m_itemIds[later]) + pointer.substr(end);
            finding = {.type = Type::ItemDetail,
                       .subject = m_earlier.sheet().items[earlier].name,
                       .from = place.key,
                       .to = finding.to};
        }
        // Another part of the audit has had more to say of it.
        if (std::ranges::count(m_found, pointer, &Finding::key) > 0) continue;
        if (!place.treatment) {
            finding.standing = Standing::Unexplained;
            finding.why = Why::UnknownPlace;
            finding.corrections = {{.place = pointer, .value = place.was.is_null() ? "" : place.was.dump()}};
        }
        report(pointer + " " + place.now.dump(-1, ' ', true).substr(0, longestKey), std::move(finding));
    }
}

}  // namespace sheetwright
