#pragma once

#include <array>
#include <span>
#include <string_view>

namespace sheetwright {

inline constexpr std::string_view sheetFormatName = "sheetwright-sheet";
inline constexpr std::string_view campaignFormatName = "sheetwright-campaign";
inline constexpr int sheetFormatVersion = 1;

// The keys that this version reads in each kind of object.
using KnownKeys = std::span<const std::string_view>;
inline constexpr auto levelKeys = std::to_array<std::string_view>({"class", "hit_die", "choices"});
inline constexpr auto spellSetKeys = std::to_array<std::string_view>({"name", "prepared"});
inline constexpr auto changeKeys = std::to_array<std::string_view>(
    {"after_level", "swap", "event", "effects", "label", "note", "choices", "rest_day", "imported"});
inline constexpr auto weaponKeys = std::to_array<std::string_view>({"damage", "type", "range", "properties", "bonus"});
inline constexpr auto journalKeys = std::to_array<std::string_view>(
    {"type", "level", "what", "quantity", "copper", "day", "rolls", "note", "amounts", "about", "secret"});
inline constexpr auto noteKeys =
    std::to_array<std::string_view>({"id", "kind", "date", "day", "title", "text", "copper", "settled"});
inline constexpr auto noteKindWords = std::to_array<std::string_view>({"diary", "person", "debt"});
inline constexpr auto projectKeys =
    std::to_array<std::string_view>({"activity", "option", "item", "magic", "spell", "done", "needed", "days_percent"});
inline constexpr auto dealKeys = std::to_array<std::string_view>(
    {"activity", "lifestyle", "magic", "quantity", "copper", "haggled", "item", "spell", "possession"});
inline constexpr auto stateKeys = std::to_array<std::string_view>({"damage",         "temporary",
                                                                   "exhaustion",     "death_successes",
                                                                   "death_failures", "fate",
                                                                   "hit_dice_spent", "slots_spent",
                                                                   "slots_made",     "used",
                                                                   "short_rests",    "casts_since_surge",
                                                                   "concentration",  "switched_on",
                                                                   "conditions",     "day",
                                                                   "counters",       "projects",
                                                                   "deals",          "homes",
                                                                   "running",        "allies",
                                                                   "round",          "turn",
                                                                   "tries",          "concentration_dc",
                                                                   "pinned"});
inline constexpr auto runningKeys =
    std::to_array<std::string_view>({"source", "on", "given", "concentration", "rounds", "slot", "points", "rolled",
                                     "dc", "to_hit", "form", "form_damage"});
inline constexpr auto allyKeys = std::to_array<std::string_view>({"id", "creature", "source", "bound", "damage"});
inline constexpr auto campaignKeys = std::to_array<std::string_view>(
    {"format", "version", "id", "name", "packs", "level_cap", "banned", "settings", "revision", "level_allowed",
     "advancement", "awards_only", "day", "house_rules", "rulings", "start", "awards", "answers", "published_packs"});
inline constexpr auto awardKeys =
    std::to_array<std::string_view>({"number", "to", "day", "note", "experience", "level", "copper", "downtime_days",
                                     "items", "gifts", "reveals", "shared", "withdrawn", "complications"});
inline constexpr auto wareVerbWords = std::to_array<std::string_view>({"veto", "reprice", "add"});
inline constexpr auto advancementWords = std::to_array<std::string_view>({"either", "experience", "milestones"});
inline constexpr auto possessionKeys =
    std::to_array<std::string_view>({"id",           "item",        "magic",  "name",   "source",  "quantity",
                                     "equipped",     "attuned",     "hand",   "inside", "stored",  "infused",
                                     "unidentified", "description", "pounds", "weapon", "effects", "needs_attunement",
                                     "used",         "choices",     "made_by"});
inline constexpr auto detailKeys =
    std::to_array<std::string_view>({"player", "alignment", "deity", "deity_alignment", "appearance", "traits",
                                     "ideals", "bonds", "flaws", "backstory", "notes"});
inline constexpr auto rootKeys = std::to_array<std::string_view>(
    {"format",  "version", "id",      "name",     "packs",    "abilities",  "race",      "background", "choices",
     "levels",  "planned", "changes", "prepared", "copied",   "spell_sets", "inventory", "purse",      "starting_gold",
     "details", "state",   "journal", "campaign", "portrait", "experience", "notebook"});

}  // namespace sheetwright
