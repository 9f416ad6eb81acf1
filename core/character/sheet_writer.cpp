#include <nlohmann/json.hpp>

#include "character/file_parts.h"
#include "json/node.h"
#include "sheetwright/character/character.h"

namespace sheetwright {
namespace {

using sheetwright::toJson;

Json toJson(const Level& level) {
    Json json{{"class", level.classId}};
    if (level.hitDie) json["hit_die"] = *level.hitDie;
    put(json, "choices", level.choices);
    return withOtherKeys(std::move(json), level.other);
}

Json toJson(const SpellSet& set) {
    Json json{{"name", set.name}};
    put(json, "prepared", set.prepared);
    return withOtherKeys(std::move(json), set.other);
}

Json toJson(const LastingChange& change) {
    Json json{{"after_level", change.afterLevel}};
    put(json, "label", change.label);
    put(json, "note", change.note);
    put(json, "swap", change.swap);
    put(json, "event", change.event);
    if (!change.effects.empty()) json["effects"] = Json::parse(change.effects);
    put(json, "choices", change.choices);
    if (change.restDay) json["rest_day"] = *change.restDay;
    if (change.imported) json["imported"] = true;
    return withOtherKeys(std::move(json), change.other);
}

Json toJson(const CustomWeapon& weapon) {
    Json json{{"damage", std::to_string(weapon.damage.count) + "d" + std::to_string(weapon.damage.sides)}};
    put(json, "type", weapon.damageType);
    put(json, "range", weapon.range);
    put(json, "properties", weapon.properties);
    put(json, "bonus", weapon.bonus);
    return withOtherKeys(std::move(json), weapon.other);
}

Json toJson(const JournalEntry& entry) {
    Json json{{"type", entry.type}};
    put(json, "level", entry.level);
    put(json, "what", entry.what);
    put(json, "quantity", entry.quantity, 1);
    put(json, "copper", entry.copper);
    put(json, "day", entry.day);
    put(json, "rolls", entry.rolls);
    put(json, "note", entry.note);
    put(json, "amounts", entry.amounts);
    put(json, "about", entry.about);
    put(json, "secret", entry.secret);
    return withOtherKeys(std::move(json), entry.other);
}

Json toJson(const Note& note) {
    Json json{{"id", note.id}, {"kind", noteKindWords.at(static_cast<std::size_t>(note.kind))}};
    put(json, "date", note.date);
    put(json, "day", note.day);
    put(json, "title", note.title);
    put(json, "text", note.text);
    put(json, "copper", note.copper);
    put(json, "settled", note.settled);
    return withOtherKeys(std::move(json), note.other);
}

Json toJson(const Project& project) {
    Json json{{"activity", project.activity}};
    put(json, "option", project.option);
    put(json, "item", project.item);
    put(json, "magic", project.magic);
    put(json, "spell", project.spell);
    put(json, "done", project.done);
    put(json, "needed", project.needed);
    put(json, "days_percent", project.daysPercent, 100);
    return withOtherKeys(std::move(json), project.other);
}

Json toJson(const Running& running) {
    Json json{{"source", running.source}};
    put(json, "on", running.on);
    put(json, "given", running.given);
    put(json, "concentration", running.concentration);
    if (running.rounds) json["rounds"] = *running.rounds;
    put(json, "slot", running.slot);
    put(json, "points", running.points);
    put(json, "rolled", running.rolled);
    if (running.saveDc) json["dc"] = *running.saveDc;
    if (running.toHit) json["to_hit"] = *running.toHit;
    put(json, "form", running.form);
    put(json, "form_damage", running.formDamage);
    return withOtherKeys(std::move(json), running.other);
}

Json toJson(const Ally& ally) {
    Json json{{"id", ally.id}};
    put(json, "creature", ally.creature);
    put(json, "source", ally.source);
    put(json, "bound", ally.bound);
    put(json, "damage", ally.damage);
    return withOtherKeys(std::move(json), ally.other);
}

template <typename T>
void putList(Json& object, const char* key, const std::vector<T>& values) {
    for (const T& value : values) object[key].push_back(toJson(value));
}

Json stateAsJson(const PlayState& state) {
    constexpr std::array fates{"open", "stable", "dead", "truly-dead"};
    Json json = Json::object();
    put(json, "damage", state.damage);
    put(json, "temporary", state.temporary);
    put(json, "exhaustion", state.exhaustion);
    put(json, "death_successes", state.deathSuccesses);
    put(json, "death_failures", state.deathFailures);
    if (state.fate != Fate::Open) json["fate"] = fates.at(static_cast<std::size_t>(state.fate));
    put(json, "hit_dice_spent", state.hitDiceSpent);
    put(json, "slots_spent", state.slotsSpent);
    put(json, "slots_made", state.slotsMade);
    put(json, "used", state.used);
    put(json, "short_rests", state.shortRests);
    put(json, "casts_since_surge", state.castsSinceSurge);
    put(json, "concentration", state.concentration);
    put(json, "switched_on", state.switchedOn);
    put(json, "conditions", state.conditions);
    putList(json, "running", state.running);
    putList(json, "allies", state.allies);
    put(json, "round", state.round);
    put(json, "turn", state.turn);
    put(json, "tries", state.tries);
    put(json, "concentration_dc", state.concentrationDc);
    put(json, "pinned", state.pinned);
    put(json, "day", state.day);
    put(json, "counters", state.counters);
    putList(json, "projects", state.projects);
    putList(json, "deals", state.deals);
    put(json, "homes", state.homes);
    return withOtherKeys(std::move(json), state.other);
}

}  // namespace

Json toJson(const Deal& deal) {
    Json json{{"activity", deal.activity}, {"magic", deal.magic}};
    put(json, "lifestyle", deal.lifestyle);
    put(json, "quantity", deal.quantity, 1);
    put(json, "copper", deal.copper);
    put(json, "haggled", deal.haggled);
    put(json, "item", deal.item);
    put(json, "spell", deal.spell);
    put(json, "possession", deal.possession);
    return withOtherKeys(std::move(json), deal.other);
}

Json toJson(const Possession& possession) {
    constexpr std::array hands{"none", "main", "off", "both"};
    Json json = Json::object();
    put(json, "id", possession.id);
    put(json, "item", possession.item);
    put(json, "magic", possession.magic);
    if (!possession.name.empty() || possession.item.empty()) json["name"] = possession.name;
    put(json, "quantity", possession.quantity, 1);
    put(json, "equipped", possession.equipped);
    put(json, "attuned", possession.attuned);
    if (possession.hand != Hand::Unstated) json["hand"] = hands.at(static_cast<std::size_t>(possession.hand));
    put(json, "inside", possession.inside);
    put(json, "stored", possession.stored);
    put(json, "infused", possession.infused);
    put(json, "unidentified", possession.unidentified);
    put(json, "description", possession.description);
    if (possession.pounds) json["pounds"] = *possession.pounds;
    if (possession.weapon) json["weapon"] = toJson(*possession.weapon);
    if (!possession.effects.empty()) json["effects"] = Json::parse(possession.effects);
    put(json, "needs_attunement", possession.needsAttunement);
    put(json, "used", possession.used);
    put(json, "source", possession.source);
    put(json, "choices", possession.choices);
    put(json, "made_by", possession.madeBy);
    return withOtherKeys(std::move(json), possession.other);
}

Json toJson(const Character& character) {
    Json json{{"format", sheetFormatName}, {"version", sheetFormatVersion}};
    put(json, "id", character.id);
    put(json, "name", character.name);
    json["packs"] = character.packs;
    if (character.abilities) {
        for (const Ability ability : allAbilities) {
            json["abilities"][std::string(idOf(ability))] = (*character.abilities)[ability];
        }
    }
    put(json, "race", character.race);
    put(json, "background", character.background);
    put(json, "choices", character.choices);
    putList(json, "levels", character.levels);
    putList(json, "planned", character.planned);
    putList(json, "changes", character.changes);
    put(json, "prepared", character.prepared);
    put(json, "copied", character.copied);
    putList(json, "spell_sets", character.spellSets);
    putList(json, "inventory", character.inventory);
    put(json, "purse", character.purse);
    put(json, "starting_gold", character.startingGold);
    put(json, "details", character.details);
    if (character.experience) json["experience"] = *character.experience;
    if (character.state != PlayState{}) json["state"] = stateAsJson(character.state);
    putList(json, "journal", character.journal);
    putList(json, "notebook", character.notes);
    if (character.campaign != Campaign{}) json["campaign"] = withCampaign(Json::object(), character.campaign);
    put(json, "portrait", character.portrait);
    return withOtherKeys(std::move(json), character.other);
}

std::string writeSheet(const Character& character) { return fileTextOf(toJson(character)); }

}  // namespace sheetwright
