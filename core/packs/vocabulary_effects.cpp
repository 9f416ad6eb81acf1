// The effects. Each has its reading code under the same name in read_effects.cpp.

#include "packs/vocabulary_rows.h"
#include "sheetwright/packs/damage_types.h"

namespace sheetwright::vocabulary {
namespace {

constexpr auto listChangeWords = wordList("use", "add", "ban");
constexpr auto momentWords = wordList("level", "growth", "gain", "rest");
constexpr auto hitWords = wordList("hit", "critical", "natural-20");
constexpr auto attackAbilityWords = wordList("str", "dex", "con", "int", "wis", "cha", "spell");

std::span<const Shape> standingEffectAlone();

constexpr auto anyEffectRows = rowList(row("level", Type::Integer, "The level at which it starts."),
                                       row("if", Type::Condition, "Judged once, when it is gained."),
                                       row("unattuned", Type::Flag, "On a magic item, it needs no attunement."));
/// An effect with only these keys is settled while the levels are replayed, before there is a sheet to judge against.
constexpr Shape anyEffect{.name = "any effect",
                          .help = "The keys of every effect.",
                          .fields = anyEffectRows,
                          .tolerated = standingEffectAlone};

constexpr auto standingEffectRows = rowList(row("when", Type::Condition, "Judged against the finished sheet."));
constexpr Shape standingEffect{.name = "standing effect",
                               .help = "The keys of an effect that can come and go.",
                               .base = &anyEffect,
                               .fields = standingEffectRows};

/// A "when" that is null says nothing, so any effect may have it.
std::span<const Shape> standingEffectAlone() { return {&standingEffect, 1}; }

constexpr auto ownAttackRows = rowList(
    row("id", Type::Text, "Its key on the sheet; by default the entry's.").offering(Menu::Made),
    row("name", Type::Text, "What the player reads; by default the entry's name."),
    wordRow("ability", abilityWords, "The ability that it uses. Without one it is a spell attack."),
    wordRow("save", abilityWords, "The save that it calls for. It then shows a DC."),
    row("count", Type::Amount, "The number of damage dice; by default 1."),
    row("sides", Type::Amount, "The sides of a damage die.").required(),
    row("adds_ability", Type::Flag, "The ability modifier is added to damage."),
    row("type", Type::Text, "The damage type.").offering(Menu::DamageTypes).required(),
    row("range", Type::Text, "Its range."), row("tags", Type::GivenTag, "What an `item` condition can test.").many(),
    row("note", Type::Prose, "A few words on its line."),
    wordRow("economy", economyWords, "What it takes; by default an `attack`, or an `action` if it calls for a save."));
constexpr Shape ownAttackShape{.name = "own attack",
                               .help = "An attack that needs no weapon.",
                               .fields = ownAttackRows,
                               .usual = "name ability count sides type range"};

constexpr auto extraDamageRows = rowList(
    row("count", Type::Amount, "The number of dice; by default 1. A negative number takes them off.")
        .within(smallNumber),
    row("sides", Type::Amount, "The sides of a die; without it there are no dice."),
    row("bonus", Type::Amount, "A flat amount."),
    wordRow("type", damageTypeIds, "The damage type; by default the attack's own."),
    wordRow("on", hitWords, "The hits that deal it; by default every `hit`. Only such dice double on a critical hit."),
    row("once", Type::Flag, "Only one of a spell's beams or darts deals it."));
constexpr Shape extraDamageShape{.name = "extra damage",
                                 .help = "What a hit deals besides the attack's own damage.",
                                 .fields = extraDamageRows,
                                 .usual = "count sides bonus type"};

constexpr Row rollsRow = row("rolls", Type::Roll, "The rolls whose dice it steers.").many();

constexpr auto spellsEffectRows = rowList(
    idRow("spells", Kind::Spell, "The spells. The rows of a table by level add up.").as(Form::ByLevel).required(),
    spellAccessRow, spellAbilityRow, spellUsesRow, rechargeRow, spellNoteRow, spellTermsRow);

constexpr auto resourceEffectRows =
    rowList(row("resource", Type::Name, "Its id.").offering(Menu::Resources).required(),
            row("name", Type::Text, "What the player reads; by default the entry's name."),
            row("max", Type::Amount, "Its uses; the best of all sources counts."),
            row("add", Type::Amount, "Uses on top of the best `max`."),
            wordRow("recharge", rechargeWords, "When the uses return; the last one named counts."),
            row("unlimited", Type::Flag, "It never runs out."), regainsRow);

constexpr auto statEffectRows = rowList(
    row("stat", Type::Stat, "The stats.").many().required(),
    row("base", Type::Amount, "A value to start from; the best applies.").alternative(),
    row("add", Type::Amount, "A bonus.").alternative(), row("percent", Type::Amount, "Scales the total.").alternative(),
    row("min", Type::Amount, "A floor.").alternative(), row("max", Type::Amount, "A cap.").alternative(),
    row("group", Type::Name, "Of the bonuses in one group only the best applies. Only for `add`.").offering(Menu::Seen),
    row("in_forms", Type::Flag, "It also counts in a shape that the character takes, read with that shape's scores."));

constexpr auto increaseEffectRows = rowList(wordRow("increase", abilityWords, "The abilities.").many().required(),
                                            raiseByRow, row("up_to", Type::Integer, "The score that it stops at."));

constexpr auto increaseMaximumEffectRows =
    rowList(wordRow("increase_maximum", abilityWords, "The abilities.").many().required(), raiseByRow,
            row("up_to", Type::Integer, "As for `increase`."));

constexpr auto proficiencyEffectRows = rowList(
    idRow("proficiency", Kind::Proficiency, "The proficiencies, weapons or tools.").many().required(),
    wordRow("if_known", ifKnownWords,
            "For a skill or tool known already: open a choice of another (the default), do nothing, or double it."));

constexpr auto expertiseEffectRows =
    rowList(idRow("expertise", Kind::Proficiency, "The skills or tools.").many().required());

constexpr auto expertiseInEffectRows =
    rowList(filterRow("expertise_in", "The proficiencies.").among(Kind::Proficiency).required());

constexpr auto grantEffectRows = rowList(row("grant", Type::Reference, "The entries.").many().required());

constexpr auto replaceEffectRows = rowList(row("replace", Type::Reference, "The entries.").many().required());

constexpr auto spellListEffectRows =
    rowList(wordRow("spell_list", listChangeWords, "Whether it replaces, expands or narrows the list.").required(),
            filterRow("of", "The spells.").among(Kind::Spell).required());

constexpr auto quotaEffectRows =
    rowList(row("quota", Type::Pool, "The pool.").required(),
            filterRow("of", "What those picks must match.").among(Kind::Spell).required(),
            row("count", Type::Amount, "How many picks are bound.").required(),
            row("name", Type::Text, "What the player reads for those that match.").required());

constexpr auto swapEffectRows = rowList(
    row("swap", Type::Pool, "The pool.").required(),
    wordRow("on", momentWords, "At each class level, when the pool grows, once when this is gained, or on a rest.")
        .required(),
    row("same_level", Type::Flag, "The new spell must be of the level of the old one."),
    row("name", Type::Text, "What the player reads; by default the entry's name."),
    objectRow("from", queryShape, "What may be taken, if not what the first choice offered.").many());

constexpr auto ritualsEffectRows = rowList(filterRow("rituals", "The spells.").among(Kind::Spell).required());

constexpr auto barsCastingEffectRows = rowList(row("bars_casting", Type::Flag, "No spell can be cast.").required());

constexpr Row againstRow = objectRow("against", damageFilterShape, "The damage that it applies to.");

constexpr auto resistanceEffectRows = rowList(
    row("resistance", Type::Text,
        "Words for the sheet. Without `against`, these also apply to damage: a type, `all damage`, `nonmagical TYPE` "
        "and `nonmagical damage`.")
        .offering(Menu::Defences)
        .many()
        .required(),
    againstRow, rollsRow);

constexpr auto immunityEffectRows =
    rowList(row("immunity", Type::Text,
                "As for `resistance`. A condition's id keeps it off, and `critical hits` makes them ordinary.")
                .offering(Menu::Defences)
                .many()
                .required(),
            againstRow, rollsRow);

constexpr auto vulnerabilityEffectRows =
    rowList(row("vulnerability", Type::Text, "As for `resistance`.").offering(Menu::Defences).many().required(),
            againstRow, rollsRow);

constexpr auto damageReductionEffectRows =
    rowList(row("damage_reduction", Type::Amount, "The points taken off.").required(), againstRow);

constexpr auto stayUpEffectRows =
    rowList(row("stay_up", Type::Amount, "The hit points that are left.").required(),
            row("spends", Type::Name,
                "The resource that it takes a use of. By default the entry's own `uses`; with none, its switch ends.")
                .offering(Menu::Resources),
            row("unasked", Type::Flag, "The player has no say, and it also stops a blow that would kill."), againstRow,
            wordRow("save", abilityWords, "A save that it needs. Nothing is spent on a failure."),
            row("dc", Type::Amount,
                "That save's DC. It reads the damage as `rolled`, and the tries since the last rest as `points`."));

constexpr auto wardEffectRows = rowList(row("ward", Type::Name, "The resource.").offering(Menu::Resources).required());

constexpr auto barsActionsEffectRows =
    rowList(wordRow("bars_actions", economyWords, "What cannot be taken.").many().required());

constexpr auto takesEffectRows = rowList(wordRow("takes", economyWords, "What they take instead.").required());

constexpr auto spellFailureEffectRows =
    rowList(row("spell_failure", Type::Amount, "The DC, before the spell's level is added.").required());

constexpr auto ammunitionEffectRows = rowList(filterRow("ammunition", "What fits.").among(Kind::Item).required());

constexpr auto occasionWords = wordList("short-rest", "long-rest", "hit-dice", "initiative", "start", "spend", "damage",
                                        "turn", "attack", "cast", "stop", "emptied");
constexpr auto triggerRows = rowList(
    wordRow("after", occasionWords,
            "When it happens. `hit-dice` is a short rest that spends any; `start` is switching its entry on, or using "
            "up such an item, and `stop`, for `exhaust` alone, the switch's end; `turn` is the start of the "
            "character's; `emptied` is spending the last of its entry's own uses.")
        .many()
        .required(),
    row("spent", Type::Name, "After `spend`: the resource. The amount counts for each use spent.")
        .offering(Menu::Resources),
    againstRow);
constexpr Shape triggerEffect{.name = "triggered effect",
                              .help = "The keys of an effect that happens on an occasion in play.",
                              .base = &standingEffect,
                              .fields = triggerRows};

constexpr Row addedSidesRow = row("sides", Type::Amount, "The sides of dice that are rolled and added.");
constexpr Row addedCountRow = row("count", Type::Amount, "The number of those dice; by default 1.");

constexpr auto healEffectRows =
    rowList(row("heal", Type::Amount, "The hit points.").required(), addedSidesRow, addedCountRow);

constexpr auto temporaryEffectRows =
    rowList(row("temporary_hit_points", Type::Amount, "Their number.").required(), addedSidesRow, addedCountRow);

constexpr auto regainEffectRows =
    rowList(row("regain", Type::Name, "The resource.").offering(Menu::Resources).required(),
            row("amount", Type::Amount, "The uses; by default 1."),
            row("exactly", Type::Flag, "That many are left, however many there were."),
            row("if_empty", Type::Flag, "Only if none is left."));

constexpr auto relieveExhaustionEffectRows = rowList(row("relieve_exhaustion", Type::Amount, "The levels.").required());

constexpr auto endEffectRows = rowList(row("end", Type::Reference, "The conditions or switches.").many().required());

constexpr auto exhaustEffectRows = rowList(row("exhaust", Type::Amount, "The levels.").required());

constexpr auto sufferEffectRows = rowList(row("suffer", Type::Amount, "The damage.").required(), addedSidesRow,
                                          addedCountRow, wordRow("type", damageTypeIds, "Its type."));

constexpr auto rollOnEffectRows = rowList(idRow("roll_on", Kind::Table, "The table.").required());

constexpr auto conferEffectRows = rowList(idRow("confer", Kind::Condition, "The conditions.").many().required());

constexpr auto advantageEffectRows =
    rowList(row("advantage", Type::Text, "Words for the sheet.").many().required(), rollsRow);

constexpr auto disadvantageEffectRows =
    rowList(row("disadvantage", Type::Text, "Words for the sheet.").many().required(), rollsRow);

constexpr auto failsEffectRows = rowList(row("fails", Type::Text, "Words for the sheet.").many().required(), rollsRow);

constexpr auto sizeEffectRows = rowList(row("size", Type::Name, "The size.").offering(Menu::Seen).required());

constexpr auto sizeStepEffectRows =
    rowList(row("size_step", Type::Integer, "The sizes gained; a negative number shrinks.").within({-5, 5}).required());

constexpr auto rollDieEffectRows =
    rowList(row("roll_die", Type::Integer, "The sides of a die.").within({2, 100}).required(),
            row("count", Type::Integer, "The number of dice; by default 1. A negative number takes them off.")
                .within({-100, 100}),
            row("rolls", Type::Roll, "The rolls.").many().required());

constexpr auto warnEffectRows = rowList(row("warn", Type::Text, "The warning.").required());

constexpr auto forbidEffectRows = rowList(row("forbid", Type::Text, "The reason.").required());

constexpr auto attackAbilityEffectRows =
    rowList(wordRow("attack_ability", attackAbilityWords, "The ability; `spell` is the casting ability.").required());

constexpr auto damageDieEffectRows = rowList(row("damage_die", Type::Amount, "Their sides.").required(),
                                             row("count", Type::Amount, "Their number; by default 1."));

constexpr auto dieStepUpToEffectRows =
    rowList(row("die_step_up_to", Type::Integer, "The largest die that it grows to.").required());

constexpr auto damageTypeEffectRows = rowList(wordRow("damage_type", damageTypeIds, "The type.").required());

constexpr auto extraDamageEffectRows = rowList(objectRow("extra_damage", extraDamageShape, "The damage.").required());

constexpr auto attackNoteEffectRows = rowList(row("attack_note", Type::Prose, "The words.").required());

constexpr auto itemNoteEffectRows = rowList(row("item_note", Type::Prose, "The sentence.").required());

constexpr auto companionNoteEffectRows = rowList(row("companion_note", Type::Prose, "The trait.").required());

constexpr auto weaponTagEffectRows = rowList(row("weapon_tag", Type::GivenTag, "The tag.").required());

constexpr auto attackModeEffectRows =
    rowList(row("attack_mode", Type::GivenTag, "The tag that the line is worked out with.").required(),
            row("name", Type::Text, "What the player reads.").required(),
            row("dice", Type::Dice, "Damage dice in place of the weapon's."),
            row("type", Type::Text, "A damage type in place of the weapon's.").offering(Menu::DamageTypes),
            wordRow("economy", economyWords, "What it takes, if not one `attack`."),
            row("no_ability_damage", Type::Flag, "The ability modifier is not added to damage."),
            row("on_top_of", Type::TestedTag, "Other modes that it can be added to, each for one more line.").many());

constexpr auto conjureEffectRows =
    rowList(row("conjure", Type::Pool, "The pool in which the weapon is picked.").required(),
            row("modes", Type::TestedTag, "Its attack modes. While there is a pick, no other weapon has them.")
                .many()
                .required());

constexpr auto attackEffectRows = rowList(objectRow("attack", ownAttackShape, "The attack.").required());

constexpr auto effectTable = std::to_array<Shape>({
    {.name = "spells",
     .help = "Gives spells.",
     .base = &anyEffect,
     .fields = spellsEffectRows,
     .example = R"({"spells": {"3": "misty-step"}, "as": "innate", "ability": "cha", "uses": 1})",
     .usual = "as ability uses recharge"},
    {.name = "resource",
     .help = "A limited use. Its sources share it by id. One that only items give is counted for each item apart.",
     .base = &standingEffect,
     .fields = resourceEffectRows,
     .example = R"({"resource": "grit", "name": "Grit", "max": "prof", "recharge": "short"})",
     .usual = "name max recharge regains"},
    {.name = "stat",
     .help = "Modifies stats, in exactly one of five ways.",
     .base = &standingEffect,
     .fields = statEffectRows,
     .example = R"({"stat": "speed.walk", "add": 10})",
     .usual = "when"},
    {.name = "increase",
     .help = "Raises ability scores, never past their maximum.",
     .base = &anyEffect,
     .fields = increaseEffectRows,
     .example = R"({"increase": "str", "by": 2, "up_to": 20})",
     .usual = "by"},
    {.name = "increase_maximum",
     .help = "Moves the maximum of ability scores.",
     .base = &anyEffect,
     .fields = increaseMaximumEffectRows,
     .example = R"({"increase_maximum": "con", "by": 4})"},
    {.name = "proficiency",
     .help = "Gives proficiencies.",
     .base = &standingEffect,
     .fields = proficiencyEffectRows,
     .example = R"({"proficiency": "stealth", "if_known": "expertise"})",
     .usual = "proficiency"},
    {.name = "expertise",
     .help = "Doubles the proficiency bonus, given proficiency.",
     .base = &anyEffect,
     .fields = expertiseEffectRows,
     .example = R"({"expertise": "stealth"})"},
    {.name = "expertise_in",
     .help = "Doubles the proficiency bonus of all that match, whenever they were learned.",
     .base = &standingEffect,
     .fields = expertiseInEffectRows,
     .example = R"({"expertise_in": "tool"})"},
    {.name = "grant",
     .help = "Gives other entries.",
     .base = &anyEffect,
     .fields = grantEffectRows,
     .example = R"({"grant": "feat:alert"})"},
    {.name = "replace",
     .help = "Takes other entries away.",
     .base = &anyEffect,
     .fields = replaceEffectRows,
     .example = R"({"replace": "feature:fighter/second-wind"})"},
    {.name = "spell_list",
     .help = "Changes the class's spell list.",
     .base = &standingEffect,
     .fields = spellListEffectRows,
     .example = R"({"spell_list": "add", "of": {"ids": "fireball"}})"},
    {.name = "quota",
     .help = "Binds some picks each time a choice of a pool opens. A swap is bound if it would leave the pool short.",
     .base = &standingEffect,
     .fields = quotaEffectRows,
     .example = R"({"quota": "wizard.spells", "of": "evocation", "count": 1, "name": "evocation"})"},
    {.name = "swap",
     .help = "Allows one pick to be exchanged.",
     .base = &standingEffect,
     .fields = swapEffectRows,
     .example = R"({"swap": "wizard.cantrips", "on": "rest"})"},
    {.name = "rituals",
     .help = "Spells that are known, prepared or in the spellbook can be cast as rituals. Under a class, only its own.",
     .base = &standingEffect,
     .fields = ritualsEffectRows,
     .example = R"({"rituals": "ritual"})"},
    {.name = "bars_casting",
     .help = "Refuses every spell in play.",
     .base = &standingEffect,
     .fields = barsCastingEffectRows,
     .example = R"({"bars_casting": true, "when": {"on": "rage"}})"},
    {.name = "resistance",
     .help = "Lists a resistance, which halves damage.",
     .base = &standingEffect,
     .fields = resistanceEffectRows,
     .example = R"({"resistance": "fire"})",
     .usual = "when"},
    {.name = "immunity",
     .help = "Lists an immunity.",
     .base = &standingEffect,
     .fields = immunityEffectRows,
     .example = R"({"immunity": ["poison", "poisoned"]})",
     .usual = "when"},
    {.name = "vulnerability",
     .help = "Lists a vulnerability, which doubles damage after any resistance.",
     .base = &standingEffect,
     .fields = vulnerabilityEffectRows,
     .example = R"({"vulnerability": "fire"})",
     .usual = "when"},
    {.name = "damage_reduction",
     .help = "Lowers damage, before resistance and vulnerability.",
     .base = &standingEffect,
     .fields = damageReductionEffectRows,
     .example = R"({"damage_reduction": 3, "against": {"from": ["nonmagical", "weapon"]}})"},
    {.name = "stay_up",
     .help = "Damage that would leave 0 hit points, and does not kill, may leave more.",
     .base = &standingEffect,
     .fields = stayUpEffectRows,
     .example = R"({"stay_up": 1, "spends": "ki"})"},
    {.name = "heal",
     .help = "Restores hit points.",
     .base = &triggerEffect,
     .fields = healEffectRows,
     .example = R"({"heal": 2, "count": 2, "sides": 4, "after": "start"})",
     .usual = "count sides after"},
    {.name = "temporary_hit_points",
     .help = "Gives temporary hit points.",
     .base = &triggerEffect,
     .fields = temporaryEffectRows,
     .example = R"({"temporary_hit_points": "level + cha", "after": ["short-rest", "long-rest"]})",
     .usual = "count sides after"},
    {.name = "regain",
     .help = "Gives uses back.",
     .base = &triggerEffect,
     .fields = regainEffectRows,
     .example = R"({"regain": "ki", "amount": 4, "if_empty": true, "after": "initiative"})"},
    {.name = "relieve_exhaustion",
     .help = "Takes exhaustion away.",
     .base = &triggerEffect,
     .fields = relieveExhaustionEffectRows,
     .example = R"({"relieve_exhaustion": 1, "after": "short-rest"})"},
    {.name = "end",
     .help = "Ends conditions or switches.",
     .base = &triggerEffect,
     .fields = endEffectRows,
     .example = R"({"end": "condition:poisoned", "after": "start"})"},
    {.name = "exhaust",
     .help = "Adds exhaustion.",
     .base = &triggerEffect,
     .fields = exhaustEffectRows,
     .example = R"({"exhaust": 1, "after": "stop"})"},
    {.name = "suffer",
     .help = "Deals damage to the character.",
     .base = &triggerEffect,
     .fields = sufferEffectRows,
     .example = R"({"suffer": 0, "sides": 10, "type": "fire", "after": "turn"})"},
    {.name = "roll_on",
     .help = "Rolls on a table, and tells the result.",
     .base = &triggerEffect,
     .fields = rollOnEffectRows,
     .example = R"({"roll_on": "last-charge", "after": "emptied"})"},
    {.name = "ward",
     .help = "A resource takes damage first, point for point, before the character's own defences.",
     .base = &standingEffect,
     .fields = wardEffectRows,
     .example = R"({"ward": "ki", "when": {"on": "rage"}})"},
    {.name = "bars_actions",
     .help = "Refuses all that takes certain parts of a turn.",
     .base = &standingEffect,
     .fields = barsActionsEffectRows,
     .example = R"({"bars_actions": "reaction"})"},
    {.name = "takes",
     .help = "Changes the economy of the spells and actions that its `when` selects, apart from those that follow.",
     .base = &standingEffect,
     .fields = takesEffectRows,
     .example = R"({"takes": "bonus", "when": {"item": {"ids": "wild-shape"}}})"},
    {.name = "spell_failure",
     .help = "A spell that its `when` selects is wasted unless a check with its casting ability succeeds.",
     .base = &standingEffect,
     .fields = spellFailureEffectRows,
     .example = R"({"spell_failure": 10, "when": {"item": "somatic"}})"},
    {.name = "ammunition",
     .help = "Each shot of a weapon that its `when` selects spends a piece.",
     .base = &standingEffect,
     .fields = ammunitionEffectRows,
     .example = R"({"ammunition": {"ids": "arrow"}, "when": {"item": "bow"}})"},
    {.name = "confer",
     .help = "The character has conditions for as long as its `when` holds.",
     .base = &standingEffect,
     .fields = conferEffectRows,
     .example = R"({"confer": "invisible", "when": {"on": "rage"}})"},
    {.name = "advantage",
     .help = "Lists an advantage.",
     .base = &standingEffect,
     .fields = advantageEffectRows,
     .example = R"({"advantage": "Initiative", "rolls": "initiative"})",
     .usual = "rolls when"},
    {.name = "disadvantage",
     .help = "Lists a disadvantage.",
     .base = &standingEffect,
     .fields = disadvantageEffectRows,
     .example = R"({"disadvantage": "Stealth", "rolls": "skill.stealth"})",
     .usual = "rolls when"},
    {.name = "fails",
     .help = "Lists rolls that fail by themselves.",
     .base = &standingEffect,
     .fields = failsEffectRows,
     .example = R"({"fails": "Strength saves", "rolls": "save.str"})"},
    {.name = "size",
     .help = "Sets the character's size.",
     .base = &standingEffect,
     .fields = sizeEffectRows,
     .example = R"({"size": "small"})"},
    {.name = "size_step",
     .help = "Makes the character larger or smaller.",
     .base = &standingEffect,
     .fields = sizeStepEffectRows,
     .example = R"({"size_step": 1})"},
    {.name = "roll_die",
     .help = "Adds dice to the total of d20 rolls.",
     .base = &standingEffect,
     .fields = rollDieEffectRows,
     .example = R"({"roll_die": 4, "rolls": ["attack", "save"]})"},
    {.name = "warn",
     .help = "Puts a warning on the sheet.",
     .base = &standingEffect,
     .fields = warnEffectRows,
     .example = R"({"warn": "Too loud to hide", "when": {"wearing": "heavy-armor"}})"},
    {.name = "forbid",
     .help = "Makes a problem of each equipped item that its `when` selects.",
     .base = &standingEffect,
     .fields = forbidEffectRows,
     .example = R"({"forbid": "Your oath allows no metal", "when": {"item": "metal"}})"},
    {.name = "attack_ability",
     .help = "An attack may use another ability, if it is better.",
     .base = &standingEffect,
     .fields = attackAbilityEffectRows,
     .example = R"({"attack_ability": "dex", "when": {"item": "finesse"}})"},
    {.name = "damage_die",
     .help = "An attack may use other damage dice, if they are better.",
     .base = &standingEffect,
     .fields = damageDieEffectRows,
     .example = R"({"damage_die": 6, "when": {"item": "unarmed"}})"},
    {.name = "die_step_up_to",
     .help = "The damage die grows one size.",
     .base = &standingEffect,
     .fields = dieStepUpToEffectRows,
     .example = R"({"die_step_up_to": 12})"},
    {.name = "damage_type",
     .help = "An attack deals another type of damage. Changes are made in the order gained.",
     .base = &standingEffect,
     .fields = damageTypeEffectRows,
     .example = R"({"damage_type": "cold", "when": {"deals": "fire"}})"},
    {.name = "extra_damage",
     .help = "An attack's hits deal more damage.",
     .base = &standingEffect,
     .fields = extraDamageEffectRows,
     .example = R"({"extra_damage": {"sides": 6, "type": "cold"}, "when": {"item": "sword"}})",
     .usual = "when"},
    {.name = "attack_note",
     .help = "Puts a few words on an attack's line.",
     .base = &standingEffect,
     .fields = attackNoteEffectRows,
     .example = R"({"attack_note": "{+prof} damage once a turn"})"},
    {.name = "item_note",
     .help = "Adds a sentence to the description of each item that its `when` selects.",
     .base = &standingEffect,
     .fields = itemNoteEffectRows,
     .example = R"({"item_note": "It rusts in your hands.", "when": {"item": "metal"}})"},
    {.name = "companion_note",
     .help = "Adds a trait to a companion.",
     .base = &standingEffect,
     .fields = companionNoteEffectRows,
     .example = R"({"companion_note": "It shares your senses.", "when": {"item": "familiar"}})"},
    {.name = "weapon_tag",
     .help = "Adds a tag to a weapon. Tags are added in the order gained.",
     .base = &standingEffect,
     .fields = weaponTagEffectRows,
     .example = R"({"weapon_tag": "finesse", "when": {"item": {"ids": "spear"}}})"},
    {.name = "attack_mode",
     .help = "Adds a further line for each weapon that its `when` selects.",
     .base = &standingEffect,
     .fields = attackModeEffectRows,
     .example = R"({"attack_mode": "pommel", "name": "pommel", "dice": "1d4", "when": {"item": "sword"}})"},
    {.name = "conjure",
     .help = "Gives attack lines for a picked weapon, which need not be carried.",
     .base = &standingEffect,
     .fields = conjureEffectRows,
     .example = R"({"conjure": "kensei-weapons", "modes": "throwing"})"},
    {.name = "attack",
     .help = "Gives an attack of its own.",
     .base = &standingEffect,
     .fields = attackEffectRows,
     .example = R"({"attack": {"name": "Horns", "ability": "str", "sides": 6, "type": "piercing"}})"},
});

}  // namespace

std::span<const Shape> effectShapes() { return effectTable; }

}  // namespace sheetwright::vocabulary
