#include "sheetwright/gear/item_powers.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "sheetwright/packs/damage_types.h"

namespace sheetwright {
namespace {

using EffectJson = nlohmann::json;

/// In the order of Recharge.
constexpr std::array rechargeWords{"long", "short", "dawn", "never"};

EffectJson jsonOfCharges(int charges, Recharge recharge) {
    return {
        {"resource", "charges"}, {"max", charges}, {"recharge", rechargeWords.at(static_cast<std::size_t>(recharge))}};
}

EffectJson jsonOfEffect(const ItemEffect& effect, bool isWeapon) {
    switch (effect.type) {
        case ItemEffect::Type::ScoreAtLeast: return {{"stat", effect.subject}, {"min", effect.amount}};
        case ItemEffect::Type::Resistance: return {{"resistance", effect.subject}};
        case ItemEffect::Type::Proficiency: return {{"proficiency", effect.subject}, {"if_known", "keep"}};
        case ItemEffect::Type::Spell:
            return {{"spells", effect.subject},
                    {"as", "innate"},
                    {"uses", 1},
                    {"recharge", "dawn"},
                    {"ability", idOf(effect.ability)}};
        case ItemEffect::Type::Bonus: break;
    }
    EffectJson bonus{{"stat", effect.subject}, {"add", effect.amount}};
    if (isWeapon && (effect.subject == stats::attack || effect.subject == stats::damage))
        bonus["when"]["this_item"] = true;
    return bonus;
}

std::string textIn(const EffectJson& json, const char* key) {
    return json.contains(key) && json.at(key).is_string() ? json.at(key).get<std::string>() : "";
}

int numberIn(const EffectJson& json, const char* key) {
    return json.contains(key) && json.at(key).is_number_integer() ? json.at(key).get<int>() : 0;
}

/// Only one that would be written back just as it is.
std::optional<ItemEffect> menuEffectOf(const EffectJson& json) {
    using Type = ItemEffect::Type;
    std::vector<ItemEffect> guesses{{Type::Bonus, textIn(json, "stat"), numberIn(json, "add")},
                                    {Type::ScoreAtLeast, textIn(json, "stat"), numberIn(json, "min")},
                                    {Type::Resistance, textIn(json, "resistance")},
                                    {Type::Proficiency, textIn(json, "proficiency")}};
    for (const Ability ability : allAbilities) guesses.push_back({Type::Spell, textIn(json, "spells"), 1, ability});
    for (const ItemEffect& guess : guesses) {
        if (json == jsonOfEffect(guess, false) || json == jsonOfEffect(guess, true)) return guess;
    }
    return std::nullopt;
}

bool readCharges(const EffectJson& json, ItemPowers& powers) {
    const int charges = numberIn(json, "max");
    if (powers.charges > 0 || charges <= 0) return false;
    for (const Recharge recharge : {Recharge::LongRest, Recharge::ShortRest, Recharge::Dawn, Recharge::Never}) {
        if (json != jsonOfCharges(charges, recharge)) continue;
        powers.charges = charges;
        powers.recharge = recharge;
    }
    return powers.charges > 0;
}

void addScoreSubjects(std::vector<EffectSubject>& subjects, const Sheet& sheet) {
    for (const AbilityLine& line : sheet.abilities.values)
        subjects.push_back({std::string(stats::scorePrefix) + line.entry->id, line.entry});
}

void addBonusSubjects(std::vector<EffectSubject>& subjects, const Evaluation& character) {
    for (const std::string_view id : {stats::armorClass, stats::hitPoints, stats::initiative, stats::speedWalk,
                                      stats::senseDarkvision, stats::passivePerception}) {
        if (const Entry* stat = character.rulebook().find(Kind::Stat, id)) subjects.push_back({stat->id, stat});
    }
    for (const std::string_view roll :
         {stats::attack, stats::damage, stats::save, stats::check, stats::spellAttack, stats::spellDc})
        subjects.push_back({std::string(roll)});
    addScoreSubjects(subjects, character.sheet());
    for (const SkillLine& skill : character.sheet().skills)
        subjects.push_back({std::string(stats::skillPrefix) + skill.entry->id, skill.entry});
}

}  // namespace

ItemPowers powersOf(const Possession& possession) {
    ItemPowers powers{.needsAttunement = possession.needsAttunement};
    if (possession.effects.empty()) return powers;
    for (const EffectJson& json : EffectJson::parse(possession.effects)) {
        if (const std::optional<ItemEffect> effect = menuEffectOf(json)) {
            powers.effects.push_back(*effect);
        } else if (!readCharges(json, powers)) {
            powers.handWritten.push_back(json.dump());
        }
    }
    return powers;
}

void setPowers(Possession& possession, const ItemPowers& powers, bool isWeapon) {
    EffectJson list = EffectJson::array();
    if (powers.charges > 0) list.push_back(jsonOfCharges(powers.charges, powers.recharge));
    for (const ItemEffect& effect : powers.effects) list.push_back(jsonOfEffect(effect, isWeapon));
    for (const std::string& text : powers.handWritten) list.push_back(EffectJson::parse(text));
    possession.effects = list.empty() ? "" : list.dump();
    possession.needsAttunement = powers.needsAttunement;
}

std::vector<EffectSubject> effectSubjectsOf(const Evaluation& character, ItemEffect::Type type) {
    std::vector<EffectSubject> subjects;
    const auto addAll = [&](Kind kind) {
        for (const Entry* entry : character.rulebook().list(kind)) subjects.push_back({entry->id, entry});
    };
    switch (type) {
        case ItemEffect::Type::Bonus: addBonusSubjects(subjects, character); break;
        case ItemEffect::Type::ScoreAtLeast: addScoreSubjects(subjects, character.sheet()); break;
        case ItemEffect::Type::Proficiency: addAll(Kind::Proficiency); break;
        case ItemEffect::Type::Spell: addAll(Kind::Spell); break;
        case ItemEffect::Type::Resistance:
            for (const std::string_view damageType : damageTypeIds) subjects.push_back({std::string(damageType)});
            break;
    }
    return subjects;
}

Ability itemCastingAbilityOf(const Sheet& sheet) {
    if (!sheet.casters.empty()) return sheet.casters.front().ability;
    return std::ranges::max({Ability::Cha, Ability::Wis, Ability::Int}, {},
                            [&](Ability ability) { return sheet.abilities[ability].score.total(); });
}

}  // namespace sheetwright
