#include "cli/json_sheet.h"

#include <algorithm>
#include <cmath>

#include "cli/json_text.h"
#include "sheetwright/evaluation/vitals.h"
#include "sheetwright/play/creatures.h"
#include "sheetwright/play/turns.h"

namespace sheetwright::cli {
namespace {

void addOnce(Json& list, const std::string& id) {
    if (std::ranges::count(list.get_ref<Json::array_t&>(), Json(id)) == 0) list.push_back(id);
}

std::string formulaOf(DiceSum sum) {
    if (sum.dice.sides <= 1) return std::to_string(sum.dice.count + sum.bonus);
    std::string formula = std::to_string(sum.dice.count) + "d" + std::to_string(sum.dice.sides);
    if (sum.bonus > 0) formula += '+';
    if (sum.bonus != 0) formula += std::to_string(sum.bonus);
    return formula;
}

/// Writes numbers by JSON Pointer, and beside them, if asked, their terms under the same pointer.
struct SheetWriter {
    void put(const std::string& pointer, const Number& number) {
        json[Json::json_pointer(pointer)] = number.total();
        if (!messageOf) return;
        Json& list = terms[pointer] = Json::array();
        for (const Term& term : number.terms) {
            list.push_back({{"source", term.source != nullptr ? term.source->id : ""},
                            {"message", messageOf(term)},
                            {"amount", term.amount},
                            {"counted", term.counted}});
        }
    }

    Json json;
    Json terms;
    TermMessage messageOf;
};

void writeRolls(SheetWriter& out, const Sheet& sheet) {
    for (const AbilityLine& line : sheet.abilities.values) out.put("/abilities/" + line.entry->id, line.score);
    for (const AbilityLine& line : sheet.abilities.values) out.put("/saves/" + line.entry->id, line.save);
    for (const SkillLine& line : sheet.skills) out.put("/skills/" + line.entry->id, line.bonus);
    for (const std::string id :
         {"proficiency_bonus", "passive_perception", "armor_class", "initiative", "hit_points", "speed.walk",
          "speed.fly", "speed.swim", "speed.climb", "death_save_dc", "massive_damage_threshold", "attacks_per_action",
          "attunement_slots", "pact_slots.count", "pact_slots.level"}) {
        const auto stat = sheet.stats.find(id);
        std::string pointer = "/" + id;
        std::ranges::replace(pointer, '.', '/');
        out.put(pointer, stat != sheet.stats.end() ? stat->second.value : Number{});
    }
}

void writeLists(SheetWriter& out, const Sheet& sheet) {
    Json& json = out.json;
    for (const char* key :
         {"proficiencies", "resistances", "immunities", "vulnerabilities", "features", "spells", "rituals"})
        json[key] = Json::array();
    for (const char* key : {"senses", "resources", "spellcasting", "attacks"}) json[key] = Json::object();
    for (const ProficiencyLine& line : sheet.proficiencies) json["proficiencies"].push_back(line.entry->id);
    for (const auto& [kind, words] : sheet.traits) {
        if (kind == TraitKind::Resistance) json["resistances"] = words;
        if (kind == TraitKind::Immunity) json["immunities"] = words;
        if (kind == TraitKind::Vulnerability) json["vulnerabilities"] = words;
    }
    for (const auto& [id, stat] : sheet.stats) {
        if (id.starts_with(stats::sensePrefix) && stat.value.total() > 0)
            out.put("/senses/" + id.substr(id.find('.') + 1), stat.value);
    }
    for (const FeatureLine& line : sheet.features) addOnce(json["features"], line.entry->key);
    for (const ResourceLine& line : sheet.resources) {
        if (!line.unlimited) out.put((Json::json_pointer("/resources") / line.id).to_string(), line.maximum);
    }
    for (const SpellLine& line : sheet.spells) {
        if (!line.fromClassList) addOnce(json["spells"], line.entry->id);
        if (line.asRitual) addOnce(json["rituals"], line.entry->id);
    }
}

/// As in ["1d6 cold", "3 necrotic"].
Json extraDamageOf(const AttackLine& attack, HitKind on) {
    Json list = Json::array();
    for (const ExtraDamage& extra : attack.extraDamage) {
        if (extra.on == on) list.push_back(formulaOf(extra.sum) + " " + extra.damageType);
    }
    return list;
}

void writeCombat(SheetWriter& out, const Sheet& sheet) {
    out.json["spell_slots"] = sheet.spellSlots;
    for (const CasterLine& line : sheet.casters) {
        out.put("/spellcasting/" + line.casterClass->key + "/save_dc", line.saveDc);
        out.put("/spellcasting/" + line.casterClass->key + "/attack_bonus", line.attackBonus);
        Json& caster = out.json["spellcasting"][line.casterClass->key];
        caster["cantrips_known"] = line.cantripsKnown;
        if (line.spellsKnown) caster["spells_known"] = *line.spellsKnown;
        if (line.prepared) caster["prepared"] = *line.prepared;
    }
    for (const AttackLine& line : sheet.attacks) {
        out.put((Json::json_pointer("/attacks") / line.key / (line.save ? "save_dc" : "to_hit")).to_string(),
                line.toHit);
        Json& attack = out.json["attacks"][line.key];
        attack["damage"] = damageFormula(line);
        attack["damage_type"] = line.damageType;
        attack["proficient"] = line.proficient;
        if (line.rangeFeet > 0) attack["range"] = line.rangeFeet;
        attack["disadvantage"] = line.hasDisadvantage();
        attack["extra_damage"] = extraDamageOf(line, HitKind::Any);
    }
}

Json companionOf(const CompanionLine& line) {
    Json json{{"source", line.source->key},
              {"armor_class", line.armorClass.total()},
              {"hit_points", line.hitPoints.total()},
              {"passive_perception", line.passivePerception},
              {"skills", Json::object()},
              {"attacks", Json::object()},
              {"traits", Json::object()}};
    for (const Ability ability : allAbilities) {
        json["abilities"][std::string(idOf(ability))] = line.scores[ability];
        json["saves"][std::string(idOf(ability))] = line.saves[ability];
    }
    for (const SkillLine& skill : line.skills) json["skills"][skill.entry->id] = skill.bonus.total();
    for (const AttackLine& attack : line.attacks) {
        json["attacks"][attack.key] = {{"to_hit", attack.toHit.total()}, {"damage", damageFormula(attack)}};
    }
    for (const CompanionTrait& trait : line.traits) json["traits"][trait.name] = trait.text;
    return json;
}

void writeBelongings(Json& json, const Sheet& sheet, const Character& character) {
    const double pounds = sheet.carriedPounds;
    json["carried_weight"] = pounds == std::trunc(pounds) ? Json(static_cast<std::int64_t>(pounds)) : Json(pounds);
    json["encumbrance"] =
        std::array{"none", "encumbered", "heavy", "overloaded"}.at(static_cast<std::size_t>(sheet.encumbrance));
    json["purse"] = character.purse;
    json["companions"] = Json::object();
    for (const CompanionLine& line : sheet.companions) {
        json["companions"]
            [line.entry->key + (json["companions"].contains(line.entry->key) ? "." + line.source->key : "")] =
                companionOf(line);
    }
    json["forms"] = Json::array();
    for (const ChoiceLine& choice : sheet.choices) {
        for (const Entry* form : choice.listed) addOnce(json["forms"], form->key);
    }
}

Json stateOf(const Evaluation& inPlay) {
    const PlayState& state = inPlay.character().state;
    const Vitals vitals = vitalsOf(inPlay);
    Json json{
        {"hit_points", vitals.hitPoints},
        {"temporary_hit_points", state.temporary},
        {"hit_dice", vitals.hitDiceInAll},
        {"spell_slots", vitals.slots},
        {"pact_slots", vitals.pactSlots},
        {"exhaustion", state.exhaustion},
        {"status", std::array{"conscious", "dying", "stable", "dead"}.at(static_cast<std::size_t>(vitals.status))},
        {"resources", Json::object()},
        {"conditions", Json::array()}};
    for (const ResourceLine& line : inPlay.sheet().resources) {
        if (!line.unlimited) json["resources"][line.id] = usesLeft(inPlay, line);
    }
    for (const Entry* condition : inPlay.sheet().conditions) addOnce(json["conditions"], condition->id);
    const auto effects = effectRowsOf(inPlay);
    const auto held = std::ranges::find_if(effects, &EffectRow::concentration);
    json["concentration"] = held != effects.end() ? Json(state.concentration) : Json();
    json["effects"] = Json::array();
    for (const EffectRow& effect : effects) {
        if (effect.onSelf) addOnce(json["effects"], effect.entry->key);
    }
    json["round"] = state.round;
    const auto creatureOf = [](const CreatureRow& row) {
        return Json{{"creature", row.line.entry->key}, {"hit_points", row.hitPoints}};
    };
    if (const auto form = formOf(inPlay)) json["form"] = creatureOf(*form);
    for (const CreatureRow& ally : alliesOf(inPlay)) json["allies"][ally.id] = creatureOf(ally);
    return json;
}

}  // namespace

std::string damageFormula(const AttackLine& attack) {
    const int bonus = attack.damageBonus.total();
    if (attack.dice.sides <= 1 && attack.dice.count + bonus < 0) return "0";
    return formulaOf({.dice = attack.dice, .bonus = bonus});
}

std::string sheetAsJson(const Evaluation& evaluation, const Evaluation& inPlay, const TermMessage& messageOf) {
    const Sheet& sheet = evaluation.sheet();
    const Character& character = evaluation.character();
    SheetWriter out;
    out.messageOf = messageOf;
    out.json = {{"name", character.name},     {"legal", sheet.legal()},
                {"complete", sheet.complete}, {"level", sheet.level},
                {"classes", Json::object()},  {"size", sheet.size.empty() ? "medium" : sheet.size}};
    for (const ClassLine& line : sheet.classes) out.json["classes"][line.entry->id] = line.level;
    writeRolls(out, sheet);
    writeLists(out, sheet);
    writeCombat(out, sheet);
    writeBelongings(out.json, sheet, character);
    out.json["state"] = stateOf(inPlay);
    if (messageOf) out.json["terms"] = out.terms;
    return textOf(out.json);
}

}  // namespace sheetwright::cli
