#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sheetwright/character/character.h"
#include "sheetwright/evaluation/problem.h"
#include "sheetwright/packs/ability.h"
#include "sheetwright/packs/entry.h"
#include "sheetwright/packs/rule_words.h"

namespace sheetwright {

/// One line in the answer to "why is this number what it is?"
struct Term {
    const Entry* source = nullptr;
    const Entry* input = nullptr;  ///< The ability or stat that the source reads here, if just one.
    int amount = 0;                ///< For a scale, floor or cap, the correction that it makes.
    TermRole role = TermRole::Bonus;
    bool counted = true;  ///< False when outranked.
};

/// A derived number. It holds only its terms, so total and explanation always agree.
struct Number {
    std::vector<Term> terms;
    [[nodiscard]] int total() const;
};

enum class Training : std::uint8_t { None, Proficient, Expert };

struct AbilityLine {
    const Entry* entry = nullptr;
    Number score;
    Number save;
    Training saveTraining = Training::None;
};

struct SkillLine {
    const Entry* entry = nullptr;
    Ability ability = Ability::Str;
    Training training = Training::None;
    Number bonus;
};

struct ProficiencyLine {
    const Entry* entry = nullptr;
    Training training = Training::Proficient;
};

struct StatLine {
    const Entry* entry = nullptr;
    Number value;
};

struct ClassLine {
    const Entry* entry = nullptr;
    const Entry* archetype = nullptr;
    int level = 0;
};

struct FeatureLine {
    const Entry* entry = nullptr;
    const Entry* origin = nullptr;  ///< The race, background, class, archetype or feat that brought it.
    int gainedAt = 1;               ///< A character level.
    std::string text;
    std::vector<const Entry*> marked;  ///< What was singled out for it, such as a specialised weapon.
};

struct ResourceLine {
    std::string id;  ///< A second item of the same kind adds "#2".
    std::string name;
    Number maximum;
    Recharge recharge = Recharge::LongRest;
    bool unlimited = false;
    const Entry* source = nullptr;
    std::optional<DiceSum> regains{};         ///< In place of a full recharge.
    std::optional<std::size_t> possession{};  ///< The inventory entry whose own charges these are.
    const Entry* spell = nullptr;             ///< The spell whose castings without a slot these are.
    int piece = 1;                            ///< Which of that entry's quantity they belong to.
};

struct SpellLine {
    const Entry* entry = nullptr;
    const Entry* source = nullptr;
    const Entry* casterClass = nullptr;
    SpellAccess access = SpellAccess::Known;
    bool fromClassList = false;  ///< Prepared out of the whole list, so not known.
    bool asRitual = false;       ///< This character can cast it as a ritual.
    std::optional<Ability> ability;
    int saveDc = 0;
    int attackBonus = 0;
    int uses = 0;  ///< Castings without a slot.
    Recharge recharge = Recharge::LongRest;
    int copyGold = 0;  ///< What copying it cost.
    std::string note;
    std::string text;
    std::string range{};

    /// The spell's facts, with its range for this character.
    [[nodiscard]] SpellFacts facts() const;
    /// Whether it goes by the feature or item that gives it, rather than by a class's spellcasting.
    [[nodiscard]] bool hasOwnSource() const {
        return casterClass == nullptr || access == SpellAccess::Innate || uses > 0;
    }
};

struct CasterLine {
    const Entry* casterClass = nullptr;
    Ability ability = Ability::Int;
    Number saveDc;
    Number attackBonus;
    int cantripsKnown = 0;
    std::optional<int> spellsKnown;
    std::optional<int> prepared;
};

/// An advantage, a disadvantage, added dice or a sure failure on one kind of roll.
struct RollRule {
    TraitKind kind = TraitKind::Advantage;
    std::string roll;  ///< "attack", "save.dex", "skill.stealth"
    const Entry* source = nullptr;
    Dice dice{};  ///< A negative count is taken off.
};

/// What a hit deals besides the attack's own damage.
struct ExtraDamage {
    DiceSum sum;  ///< A negative count of dice is taken off.
    std::string damageType;
    HitKind on = HitKind::Any;
    const Entry* source = nullptr;
    bool once = false;  ///< Only one of a spell's beams deals it.
    bool operator==(const ExtraDamage&) const = default;
};

struct AttackNote {
    std::string text;
    const Entry* source = nullptr;
};

struct AttackLine {
    std::string key;
    std::string name;
    std::string mode;             ///< Another way to use the weapon, such as thrown; empty for the usual one.
    std::optional<Ability> save;  ///< If set, toHit is the DC of this save.
    Ability ability = Ability::Str;
    const Entry* source = nullptr;  ///< The weapon, feature or spell.
    Number toHit;
    Dice dice;
    Number damageBonus;
    std::string damageType;
    std::vector<ExtraDamage> extraDamage;
    int rerollsUpTo = 0;  ///< One of its own dice that shows this or less is rolled again, once.
    std::string range;    ///< Empty in melee.
    int rangeFeet = 0;    ///< The normal range, if that is given in feet.
    int reach = 0;
    int criticalFrom = 20;  ///< The lowest natural roll that is a critical hit.
    int criticalDice = 0;   ///< Further dice on one, after the doubling.
    bool proficient = true;
    std::vector<AttackNote> notes;
    std::vector<RollRule> rollRules;  ///< All that bear on this attack.
    Economy economy = Economy::Attack;
    // What conditions can test of it besides its source.
    std::vector<std::string_view> tags;
    std::optional<std::size_t> possession;

    /// With no advantage to cancel it.
    [[nodiscard]] bool hasDisadvantage() const;
};

struct ItemLine {
    const Entry* item = nullptr;
    const Entry* magic = nullptr;
    std::string name;
    double pounds = 0;    ///< Of the whole quantity, wherever it is.
    bool carried = true;  ///< Whether its weight counts.
    std::string text;
    const Entry* described = nullptr;  ///< Whose facts and rule are shown for it; none while it is unidentified.
    const Entry* spell = nullptr;      ///< On a scroll.
    // The prices of one bundle of a magic item, with what it sits on, its spell's components and its quality.
    int copper = 0;
    int baseCopper = 0;
};

struct CompanionTrait {
    std::string name;
    std::string text;
};

/// A creature that the character commands or turns into.
struct CompanionLine {
    const Entry* entry = nullptr;
    const Entry* source = nullptr;
    CreatureFacts facts;
    Number armorClass;
    Number hitPoints;
    ByAbility<int> scores;
    ByAbility<int> saves;
    std::vector<SkillLine> skills;
    int passivePerception = 0;
    std::vector<AttackLine> attacks;
    std::vector<CompanionTrait> traits;
    bool isForm = false;
    int exhaustsOnLoss = 0;
};

struct SwitchLine {
    const Entry* entry = nullptr;
    bool on = false;
};

enum class Encumbrance : std::uint8_t { None, Encumbered, Heavy, Overloaded };
enum class ChoicePurpose : std::uint8_t { Gain, InPlaceOfKnown, Drop, Replacement };

/// A place in the sheet file that takes picks, filled or not.
struct ChoiceLine {
    std::string path;
    std::string name;
    std::string kind;
    std::string source;
    const Entry* owner = nullptr;
    int level = 0;  ///< The character level at which it stands; 0 for the origin and for current lists.
    ChoiceTiming timing = ChoiceTiming::Level;
    ChoicePurpose purpose = ChoicePurpose::Gain;
    int count = 0;
    int room = 0;
    bool optional = false;
    bool repeats = false;
    bool ofSpells = false;
    Picks picks;
    std::vector<std::string> pickNames;
    /// All that could be picked, where the sheet lists it, as with Wild Shape forms.
    std::vector<const Entry*> listed{};

    /// Whether it keeps the character from being complete.
    [[nodiscard]] bool needsPicks() const { return room > 0 && !optional; }
};

/// A pool in which a rest allows one pick to be exchanged.
struct RestSwap {
    std::string pool;
    std::string name;
    bool ofSpells = false;
};

struct Sheet {
    int level = 0;
    const Entry* race = nullptr;
    const Entry* background = nullptr;
    std::vector<ClassLine> classes;
    std::string size;
    ByAbility<AbilityLine> abilities;
    std::vector<SkillLine> skills;
    /// Every stat that the packs declare, by id: "armor_class", "speed.walk".
    std::map<std::string, StatLine, std::less<>> stats;
    std::vector<ProficiencyLine> proficiencies;
    std::map<TraitKind, std::vector<std::string>> traits;
    std::vector<RollRule> rollRules;
    std::vector<const Entry*> conditions;  ///< Those implied by others included.
    std::vector<FeatureLine> features;
    std::vector<ResourceLine> resources;
    std::vector<SwitchLine> switches;
    std::vector<CasterLine> casters;
    std::vector<SpellLine> spells;
    std::array<int, 9> spellSlots{};
    std::vector<AttackLine> attacks;
    std::vector<ItemLine> items;  ///< One for each entry of the inventory, in its order.
    std::vector<CompanionLine> companions;
    double carriedPounds = 0;
    Encumbrance encumbrance = Encumbrance::None;

    std::vector<ChoiceLine> choices;
    std::vector<RestSwap> restSwaps;
    std::vector<Problem> problems;
    std::vector<Problem> waived;  ///< Problems that the DM allows, so they do not count.
    std::vector<Problem> warnings;
    bool complete = false;

    /// A stat's total, or 0 if the packs have none of that id.
    [[nodiscard]] int stat(std::string_view id) const;
    /// Whether the rules have a load below the maximum at which one is slower.
    [[nodiscard]] bool hasLoadBands() const { return stat(stats::loadLight) < stat(stats::loadMaximum); }
    [[nodiscard]] bool legal() const { return problems.empty(); }
};

}  // namespace sheetwright
