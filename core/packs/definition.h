#pragma once

// The typed form of what packs say. The tables in vocabulary_*.cpp describe the JSON form.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "packs/expression.h"
#include "packs/play_effects.h"
#include "sheetwright/packs/entry.h"
#include "sheetwright/packs/rule_words.h"

namespace sheetwright {

using Words = std::vector<std::string>;

/// Prose with values to be worked out.
struct Text {
    struct Part {
        std::string literal;
        std::optional<Expression> value;
        bool withSign = false;
        Words labels;          ///< If any, the value is a position among them, from 1.
        std::string singular;  ///< If there is one, it or the plural follows the value.
        std::string plural;
    };
    std::vector<Part> parts;
};

/// A test of one entry by what it is.
struct Filter {
    Words ids;
    Words notIds;
    Words tags;
    Words anyTags;
    Words notTags;
    std::string among;  ///< It must have been picked in this pool.
};

struct Condition {
    enum class Test : std::uint8_t {
        Always,
        All,
        Any,
        Not,
        AtLeast,
        Has,
        Proficient,
        ProficientTag,
        Casts,
        Setting,
        Wearing,
        Holding,
        SwitchedOn,
        Item,
        ThisItem,
        Trained,
        Uses,
        FirstClass,
        Deals,
        CastAs,
        OtherHand,
        Concentrating,
        Detail,
    };
    enum class Casting : std::uint8_t { AnySpell, LevelledSpell, WithSlots, Feature };

    Test test = Test::Always;
    std::vector<Condition> parts;
    // Few conditions have these two, and there are very many conditions.
    std::shared_ptr<const Expression> value;
    std::shared_ptr<const Filter> filter;
    int amount = 1;
    const Entry* entry = nullptr;
    std::string word;
    Casting casting = Casting::AnySpell;
    std::string text;  ///< Says what is needed, where the structure cannot.
};

/// The candidates of a choice.
struct Query {
    Kind kind = Kind::Option;
    std::string group;
    const Entry* parent = nullptr;  ///< For archetypes of another class than one's own.
    Filter filter;
    std::optional<Expression> minLevel;
    std::optional<Expression> maxLevel;
    std::optional<Expression> maxChallenge;  ///< In eighths.
    Condition onlyIf;
    bool classList = false;
    bool knownToClass = false;
    bool proficient = false;
    std::string listsOf;
    std::string rowOf;
    std::string ownClassOffers;  ///< A choice's id.
    std::string anyClassOffers;  ///< A choice's kind.
};

struct CastingTerms;

/// How a granted or picked spell is cast.
struct SpellUse {
    SpellAccess access = SpellAccess::Known;
    std::optional<Ability> ability;
    std::optional<Expression> uses;
    Recharge recharge = Recharge::LongRest;
    std::string note;
    std::shared_ptr<const CastingTerms> terms{};  ///< For its castings without a slot.
};

enum class IfKnown : std::uint8_t { Repick, Keep, Expertise };

/// Of a score, up or down.
inline constexpr int largestRaise = 100;

struct ScoreRaise {
    int by = 1;
    std::optional<int> upTo;
};

namespace effect {

struct Modify {
    Words stats;
    TermRole role = TermRole::Bonus;
    Expression amount;
    std::string group;
    bool inForms = false;
};
struct Increase {
    std::vector<Ability> abilities;
    ScoreRaise raise;
    bool ofMaximum = false;
};
struct Proficiency {
    Entries entries;
    IfKnown ifKnown = IfKnown::Repick;
};
struct Expertise {
    Entries entries;
};
struct ExpertiseIn {
    Filter filter;
};
struct Grant {
    Entries entries;
};
struct Replace {
    Entries entries;
};
struct Spells {
    Entries entries;
    SpellUse use;
};
struct SpellList {
    enum class Change : std::uint8_t { Use, Add, Ban };
    Change change = Change::Add;
    Filter filter;
};
struct Quota {
    std::string pool;
    Filter filter;
    Expression count;
    std::string name;
};
struct Swap {
    enum class Moment : std::uint8_t { Level, Growth, Gain, Rest };
    std::string pool;
    Moment moment = Moment::Level;
    bool sameLevel = false;
    std::string name;
    std::vector<Query> from;
};
struct Resource {
    std::string id;
    std::string name;
    std::optional<Recharge> recharge;
    bool unlimited = false;
    std::optional<DiceSum> regains{};
};
struct Trait {
    TraitKind kind = TraitKind::Resistance;
    Words words;
    Words rolls{};
};
struct Rituals {
    Filter filter;
};
struct Confer {
    Entries conditions;
};
struct Size {
    std::string size;
};
struct SizeStep {
    int steps = 0;
};
struct RollDie {
    Dice dice;  ///< A negative count is taken off the roll.
    Words rolls;
};
struct Warn {
    std::string text;
};
struct Forbid {
    std::string text;
};
struct AttackAbility {
    std::optional<Ability> ability;  ///< Without one, the spellcasting ability.
};
struct DamageDie {
    Expression count;
    Expression sides;
};
struct DieStep {
    int upTo = 0;
};
struct DamageType {
    std::string type;
};
struct ExtraDamage {
    DamageDie die;
    Expression bonus;
    std::string type;  ///< Without one, the attack's own.
    HitKind on = HitKind::Any;
    bool once = false;
};
struct Ammunition {
    Filter filter;
};
struct WeaponTag {
    std::string tag;
};
struct AttackNote {
    Text text;
};
struct ItemNote {
    Text text;
};
struct CompanionNote {
    Text text;
};
struct AttackMode {
    std::string tag;
    std::string name;
    std::optional<Dice> dice;
    std::string damageType;
    bool addsAbility = true;
    Words onTopOf{};  ///< The tags of the modes that it can be added to.
    std::optional<Economy> economy{};
};
struct Conjure {
    std::string pool;
    Words modes;
};
struct Attack {
    std::string key;
    std::string name;
    std::optional<Ability> ability;  ///< Without one, the spellcasting ability.
    std::optional<Ability> save;
    DamageDie die;
    bool addsAbility = false;
    std::string damageType;
    std::string range;
    Words tags;
    Text note;
    Economy economy = Economy::Attack;
};

}  // namespace effect

struct Effect {
    std::variant<effect::Modify, effect::Increase, effect::Proficiency, effect::Expertise, effect::Grant,
                 effect::Replace, effect::Spells, effect::SpellList, effect::Quota, effect::Swap, effect::Resource,
                 effect::Trait, effect::Size, effect::Warn, effect::Forbid, effect::AttackAbility, effect::DamageDie,
                 effect::DieStep, effect::WeaponTag, effect::AttackNote, effect::AttackMode, effect::Attack,
                 effect::DamageType, effect::ExtraDamage, effect::Conjure, effect::SizeStep, effect::RollDie,
                 effect::ItemNote, effect::CompanionNote, effect::ExpertiseIn, effect::Rituals, effect::Confer,
                 effect::Defence, effect::Trigger, effect::StayUp, effect::BarsCasting, effect::BarsActions,
                 effect::SpellFailure, effect::Ward, effect::Ammunition, effect::ChangeEconomy>
        action;
    int level = 0;
    Condition onGain{};  ///< Judged once.
    Condition when{};    ///< Judged against the finished sheet.
    bool unattuned = false;
};

/// What having an entry means. A source-only grant just lends the entry's name to some effects.
enum class Role : std::uint8_t { Holding, Proficient, Expert, Spell, Prepared, NamedOnly, Increase, SourceOnly };

/// The order in which the choices of one level are settled.
enum class Stage : std::uint8_t { First, Spells, Late, Provisional, Feat, Recount, Expertise };

struct Choice {
    struct Cost {
        Filter filter;
        int cost = 1;
    };

    std::string id;
    std::string key;  ///< In the sheet file.
    std::string name;
    std::string kind;
    std::string source;
    std::string pool;
    Role role = Role::Holding;
    Stage stage = Stage::First;
    ChoiceTiming timing = ChoiceTiming::Level;
    int level = 0;
    Expression count = Expression::of(1);
    std::vector<Query> from;
    std::vector<Cost> costs;
    Condition onGain;
    bool optional = false;
    bool repeats = false;
    bool skipIfEmpty = false;
    bool listed = false;
    IfKnown ifKnown = IfKnown::Repick;
    ScoreRaise raise;
    SpellUse spellUse;
    int goldPerSpellLevel = 0;
    std::map<std::string, std::vector<Effect>, std::less<>> effectsByPick;
    std::vector<Choice> then;
};

struct Spellcasting {
    std::optional<Expression> sharedLevel;  ///< Its part of a multiclass caster level; none for Pact Magic.
    std::optional<Expression> soleLevel;
    Expression maxSpellLevel;
    Expression cantrips;
    std::optional<Expression> known;
    std::optional<Expression> prepared;
};

/// Each of "any two weapons" is picked by itself, so there cannot be many.
inline constexpr int mostKitPicks = 10;

struct KitPart {
    const Entry* item = nullptr;
    std::optional<Filter> any;
    std::string name;
    int quantity = 1;
    bool ifProficient = false;
};
using KitAlternatives = std::vector<std::vector<KitPart>>;

struct ActionRule;

struct StatBlock {
    /// A trait, or with dice, an attack.
    struct Power {
        std::string name;
        Text text;
        Expression saveDc;
        bool multiattack = false;
        std::optional<effect::DamageDie> die;
        Ability ability = Ability::Str;
        Expression toHit;
        std::optional<Expression> damageBonus;
        std::string damageType;
        std::string range;
        std::shared_ptr<const ActionRule> rolls;  ///< For an attack, what a hit adds.
    };

    Expression armorClass;
    Expression hitPoints;
    ByAbility<Expression> scores;
    ByAbility<std::optional<Expression>> saves;
    std::vector<std::pair<const Entry*, Expression>> skills;
    std::vector<Power> powers;
    std::vector<effect::Defence> defences;
};

struct Activity;
struct Advice;
struct Doings;
struct Outcome;

inline constexpr int roundsInAMinute = 10;

/// What an entry does.
struct Definition {
    Text text;
    std::optional<Text> line;  ///< Only if it has a formula.
    Condition prerequisite;    ///< For a class, entering it as a second class; for a magic item, attuning to it.
    Condition toLeave;         ///< What a class asks of those who add another.
    std::vector<Effect> effects;
    std::vector<Choice> choices;
    std::vector<int> levels;  ///< A feature is gained at each.
    bool late = false;
    bool repeatable = false;
    bool isSwitch = false;
    std::optional<int> lastsRounds;  ///< Of a switch, a spell or a condition, if it ends by itself.
    std::string companionRole;       ///< The tag of the creatures that it brings.
    std::shared_ptr<const StatBlock> statBlock;
    std::shared_ptr<const Doings> doings;  ///< Null if it says nothing of play.
    std::optional<Ability> ability;        ///< A skill's or save's, or the one that spells are cast with.
    const Entry* passiveOf = nullptr;      ///< The skill whose passive score a stat is.
    std::string spellList;
    std::shared_ptr<const Spellcasting> spellcasting;
    std::shared_ptr<const Filter> baseItem;
    Words nearest;  ///< A substitute's.
    std::vector<Ability> priorities;
    std::shared_ptr<const Advice> advice;
    /// A background's questions to the player, by the key of the detail that they help to write.
    std::map<std::string, Words, std::less<>> prompts;
    std::vector<KitAlternatives> kit;
    std::vector<KitPart> contents;
    int gold = 0;
    Dice wealth;
    int wealthFactor = 1;

    int consumablePercent = 100;
    int basePercent = 100;
    int craftLevel = 0;
    /// The last part of a magic item's crafting, in gold pieces, and how much of it a week does whatever the check.
    int fixedWork = 0;
    int fixedWorkPerWeek = 1;
    std::shared_ptr<const Activity> procedure;
    std::shared_ptr<const std::vector<std::vector<Outcome>>> outcomes;  ///< A table's, row by row; a lifestyle has one.
};

}  // namespace sheetwright
