#pragma once

// The stats and tags that the program itself reads. Code names them only through these constants.
// One row gives the constant (stats::armorClass, tags::atZero), the line in the reference, and what `pack check`
// guards. An id that ends in "." or "-" is the start of several.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

// clang-format off
#define SHEETWRIGHT_ENGINE_STATS(ROW) \
    ROW(actionOrBonus, "action_or_bonus", Optional, "At 1, a turn has an action or a bonus action, not both.") \
    ROW(armorClass, "armor_class", Essential, "Armor Class.") \
    ROW(attacksPerAction, "attacks_per_action", Essential, "The attacks that one Attack action makes.") \
    ROW(attunedItems, "attuned_items", Optional, "How many items are attuned; the program counts them.") \
    ROW(attunementSlots, "attunement_slots", Optional, "How many items may be attuned at once.") \
    ROW(breathSeconds, "breath_seconds", Optional, "How long a breath can be held, for the DM screen.") \
    ROW(casterLevel, "caster_level", Optional, \
        "The level that spell slots go by; the program adds it up from the classes.") \
    ROW(channelExhaustion, "channel_exhaustion", Optional, "The level of exhaustion from which no spell is channeled.") \
    ROW(channelLevel, "channel_level", Optional, "The highest spell level that a level of exhaustion can pay for.") \
    ROW(chokingRounds, "choking_rounds", Optional, "The rounds that one lasts without air, for the DM screen.") \
    ROW(complicationChance, "complication_chance", Optional, \
        "The chance of a complication in a week of downtime, out of 20.") \
    ROW(counterDebt, "counter.debt", Optional, "The gold that is owed when the purse cannot pay.") \
    ROW(craftDaysPercent, "craft_days_percent", Essential, \
        "The time that crafting takes, worked out for each thing made.") \
    ROW(craftGoldPercent, "craft_gold_percent", Essential, "What crafting costs, worked out for each thing made.") \
    ROW(craftLevelBonus, "craft_level_bonus", Optional, \
        "Levels added when a rarity's craft_level is tested, worked out for each tool.") \
    ROW(deathSave, "death_save", Optional, "The bonus to death saves.") \
    ROW(deathSaveDc, "death_save_dc", Essential, "The total that a death save must reach.") \
    ROW(encumbrance, "encumbrance", Optional, \
        "How many of the three load limits are passed; the program counts them.") \
    ROW(exhaustingFailure, "exhausting_failure", Optional, \
        "The failed death save that adds a level of exhaustion; 0 for none.") \
    ROW(exhaustion, "exhaustion", Optional, \
        "The levels of exhaustion; the program takes them from the state of play.") \
    ROW(exhaustionRecovery, "exhaustion_recovery", Optional, "The levels of exhaustion that a long rest takes away.") \
    ROW(fallDie, "fall_die", Essential, "The sides of a die of falling damage.") \
    ROW(fallFeetPerDie, "fall_feet_per_die", Essential, "The feet fallen for each die of damage.") \
    ROW(fallMostDice, "fall_most_dice", Optional, "The most dice that a fall deals.") \
    ROW(wakesAtSpeech, "wakes_at_speech", Optional, "The passive Perception with which ordinary talk wakes a sleeper.") \
    ROW(wakesAtWhisper, "wakes_at_whisper", Optional, "The passive Perception with which whispers nearby wake a sleeper.") \
    ROW(encounterPrefix, "encounter.", Family, "A character's part in the experience that makes a fight `easy`, `medium`, `hard` or `deadly`.") \
    ROW(fatalExhaustion, "fatal_exhaustion", Optional, "The level of exhaustion that kills; 0 for none.") \
    ROW(freeSlotRecovery, "free_slot_recovery", Optional, \
        "The 1st-level slots that a rest returns on top of the others.") \
    ROW(healingMaximised, "healing_maximised", Optional, "At 1, dice that heal the character show their highest face.") \
    ROW(highSlotRecovery, "high_slot_recovery", Optional, "The slots above slot_recovery_level that a rest returns.") \
    ROW(hitDicePerRest, "hit_dice_per_rest", Optional, "The Hit Dice that one rest may spend.") \
    ROW(hitDiceRegained, "hit_dice_regained", Optional, "The Hit Dice that a long rest gives back.") \
    ROW(hitDieBonus, "hit_die_bonus", Optional, "Added to each Hit Die spent.") \
    ROW(hitDieLeast, "hit_die_least", Optional, "The least that a Hit Die heals, with its bonus.") \
    ROW(hitDieMaximised, "hit_die_maximised", Optional, "At 1, a Hit Die heals its highest face.") \
    ROW(hitDieExtraPercent, "hit_die_extra_percent", Optional, "The share that is added to what a Hit Die heals.") \
    ROW(hitDieReroll, "hit_die_reroll", Optional, "A Hit Die at or under this is rolled again.") \
    ROW(hitPoints, "hit_points", Essential, "The hit point maximum.") \
    ROW(infusedItems, "infused_items", Optional, "How many items may be infused at once.") \
    ROW(initiative, "initiative", Essential, "The bonus to initiative.") \
    ROW(leastTrainedRoll, "least_trained_roll", Optional, "The least that a d20 counts as on a proficient check.") \
    ROW(loadHeavy, "load.heavy", Essential, "The pounds past which one is heavily encumbered.") \
    ROW(loadLight, "load.light", Essential, "The pounds past which one is encumbered.") \
    ROW(loadMaximum, "load.maximum", Essential, "The most pounds that can be carried.") \
    ROW(longRestHealing, "long_rest_healing", Optional, "The hit points that a long rest returns without Hit Dice.") \
    ROW(longRestMinutes, "long_rest_minutes", Essential, "How long a long rest takes.") \
    ROW(longRestSlots, "long_rest_slots", Optional, \
        "At 1, a long rest returns every slot; at 0, those that slot_recovery_level and the like allow.") \
    ROW(massiveDamageThreshold, "massive_damage_threshold", Essential, \
        "The damage past 0 hit points that kills outright.") \
    ROW(nextLevelXp, "next_level_xp", Essential, "The experience that the next level needs.") \
    ROW(pactSlotsCount, "pact_slots.count", Optional, "The number of Pact Magic slots.") \
    ROW(pactSlotsLevel, "pact_slots.level", Optional, "The level of Pact Magic slots.") \
    ROW(passiveInsight, "passive_insight", Essential, "Passive Insight.") \
    ROW(passiveInvestigation, "passive_investigation", Essential, "Passive Investigation.") \
    ROW(passivePerception, "passive_perception", Essential, "Passive Perception.") \
    ROW(proficiencyBonus, "proficiency_bonus", Essential, "The proficiency bonus, which formulas call prof.") \
    ROW(regeneration, "regeneration", Optional, "The hit points that return in each hour of a rest.") \
    ROW(rerollOnes, "reroll_ones", Optional, "At 1, a natural 1 on a d20 is rolled again.") \
    ROW(resurrectionDc, "resurrection_dc", Optional, \
        "The total that the check to return from death must reach; 0 for no check.") \
    ROW(senseBlindsight, "sense.blindsight", Optional, "Blindsight, in feet.") \
    ROW(senseDarkvision, "sense.darkvision", Optional, "Darkvision, in feet.") \
    ROW(senseTremorsense, "sense.tremorsense", Optional, "Tremorsense, in feet.") \
    ROW(senseTruesight, "sense.truesight", Optional, "Truesight, in feet.") \
    ROW(shortRestMinutes, "short_rest_minutes", Essential, "How long a short rest takes. What lasts no longer ends in it.") \
    ROW(shortRests, "short_rests", Optional, "The short rests allowed between two long ones.") \
    ROW(slotPricePrefix, "slot_price.", Optional, \
        "With a spell level: what such a slot costs in the resource of the entry tagged buys-slots; 0 if it cannot be made.") \
    ROW(slotRecoveryLevel, "slot_recovery_level", Optional, \
        "A rest returns one slot for each spell level up to this.") \
    ROW(slotsPrefix, "slots.", Optional, "With a spell level: the number of such slots.") \
    ROW(speedClimb, "speed.climb", Optional, "Climbing speed, in feet.") \
    ROW(speedFly, "speed.fly", Optional, "Flying speed, in feet.") \
    ROW(speedSwim, "speed.swim", Optional, "Swimming speed, in feet.") \
    ROW(speedWalk, "speed.walk", Essential, "Walking speed, in feet.") \
    ROW(stabilises, "stabilises", Optional, "At 1, a character at 0 hit points becomes stable without a roll.") \
    ROW(sureSaves, "sure_saves", Optional, "At 1, a natural 20 passes any save, and a natural 1 fails it.") \
    ROW(surgeRolls, "surge_rolls", Optional, "Further rolls on a surge's table, among which the player picks.") \
    ROW(workTakeTen, "work_take_ten", Optional, "At 1, a tool check of an activity tagged work may take 10.") \
    ROW(attack, "attack", BuiltIn, "The bonus to hit, worked out for each attack.") \
    ROW(attackDc, "attack_dc", BuiltIn, "The save DC, worked out for each attack that calls for a save.") \
    ROW(attackLongRange, "attack_long_range", BuiltIn, "The long range in feet, worked out as attack_range is.") \
    ROW(attackRange, "attack_range", BuiltIn, \
        "The range in feet, worked out for each ranged attack and each spell. A base counts if it is longer.") \
    ROW(check, "check", BuiltIn, "Added to every ability check.") \
    ROW(companionArmorClass, "companion.armor_class", BuiltIn, "A companion's Armor Class.") \
    ROW(companionAttack, "companion.attack", BuiltIn, "A companion's bonus to hit.") \
    ROW(companionDamage, "companion.damage", BuiltIn, "A companion's bonus to damage.") \
    ROW(companionDc, "companion.dc", BuiltIn, "The dc of each of a companion's powers; it takes add, min and max.") \
    ROW(companionHitPoints, "companion.hit_points", BuiltIn, "A companion's hit points.") \
    ROW(companionLoss, "companion.loss", BuiltIn, "The levels of exhaustion that its owner gains when a companion dies.") \
    ROW(companionMultiattack, "companion.multiattack", BuiltIn, "At 0, a companion loses its multiattack.") \
    ROW(companionOwnTraining, "companion.own_training", BuiltIn, \
        "At 1, a creature is a shape of the owner's, who keeps proficiencies and the effects marked in_forms.") \
    ROW(companionSave, "companion.save", BuiltIn, "A companion's saving throws.") \
    ROW(companionSkill, "companion.skill", BuiltIn, "The skills that a companion has.") \
    ROW(concentration, "concentration", BuiltIn, "Added to saves that keep concentration.") \
    ROW(copyGold, "copy_gold", BuiltIn, "The cost of copying a spell into the spellbook, worked out for each spell.") \
    ROW(costReduction, "cost_reduction", BuiltIn, \
        "Worked out for the entry whose formula reads it, so that an effect can make some options cheaper.") \
    ROW(criticalDice, "critical_dice", BuiltIn, \
        "The extra dice of a critical hit, worked out for each attack from 0.") \
    ROW(criticalFrom, "critical_from", BuiltIn, \
        "The lowest d20 that is a critical hit, worked out for each attack from 20.") \
    ROW(damage, "damage", BuiltIn, "The bonus to damage, worked out for each attack.") \
    ROW(damageOnce, "damage_once", BuiltIn, "As damage, but for only one of a spell's beams, darts or damage types.") \
    ROW(damageReroll, "damage_reroll", BuiltIn, \
        "An attack's own damage die at or under this is rolled again once; worked out for each attack.") \
    ROW(noConcentration, "no_concentration", BuiltIn, "At 1, a spell needs no concentration; worked out for each spell.") \
    ROW(reach, "reach", BuiltIn, "The reach in feet, worked out for each melee attack.") \
    ROW(save, "save", BuiltIn, "Added to every saving throw.") \
    ROW(speed, "speed", BuiltIn, "Added to every speed that the character has.") \
    ROW(spellAttack, "spell_attack", BuiltIn, "Added to every spell attack bonus.") \
    ROW(spellDc, "spell_dc", BuiltIn, "Added to every spell save DC.") \
    ROW(weightPercent, "weight_percent", BuiltIn, \
        "The share of its weight that counts, worked out for each item from 100.") \
    ROW(wounds, "wounds", BuiltIn, "The hit points that are missing; the program takes them from the state of play.") \
    ROW(checkPrefix, "check.", Family, "With an ability: added to its checks, skills among them.") \
    ROW(companionPrefix, "companion.", Family, "With an ability: a companion's score.") \
    ROW(counterPrefix, "counter.", Family, \
        "With an id of your own, as a stat entry: a counter of downtime. Its base, if it has one, is its cap.") \
    ROW(resourcePrefix, "resource.", Family, "With a resource's id: its number of uses.") \
    ROW(savePrefix, "save.", Family, "With an ability: its saving throw. It also takes the modifiers of save.") \
    ROW(scorePrefix, "score.", Family, "With an ability: its score.") \
    ROW(sensePrefix, "sense.", Family, \
        "With an id of your own, as a stat entry: a sense that the sheet lists, in feet.") \
    ROW(skillPrefix, "skill.", Family, \
        "With a skill or a tool: its bonus. It also takes the modifiers of check and of its ability's checks.") \
    ROW(speedPrefix, "speed.", Family, \
        "With an id of your own, as a stat entry: a speed. It also takes the modifiers of speed.") \
    ROW(spellAttackPrefix, "spell_attack.", Family, "With a class or an ability: that spell attack bonus.") \
    ROW(spellDcPrefix, "spell_dc.", Family, "With a class or an ability: that spell save DC.")

#define SHEETWRIGHT_ENGINE_TAGS(ROW) \
    ROW(addsAbility, "adds-ability", Given, "An off-hand attack with it adds its ability modifier to damage.") \
    ROW(aided, "aided", Read, "An activity whose checks can be given advantage, as those of crafting can.") \
    ROW(ammunition, "ammunition", Read, "A weapon property, named in the weapon's description.") \
    ROW(armor, "armor", Read, "An item that is listed as armor.") \
    ROW(armorGroup, "armor-group", Read, "A proficiency that is listed under armor.") \
    ROW(atZero, "at-zero", Read, "A condition that is put on at 0 hit points.") \
    ROW(boon, "boon", Read, "A hidden option with a switch, which someone else can lay on the character.") \
    ROW(breaksConcentration, "breaks-concentration", Read, "A condition or a switch that ends concentration.") \
    ROW(buysSlots, "buys-slots", Read, "An entry whose resource pays for spell slots.") \
    ROW(callsForSave, "calls-for-save", Given, "An action against which a target saves.") \
    ROW(cantrip, "cantrip", Read, "A spell of level 0, which has this tag by itself.") \
    ROW(concentration, "concentration", Read, "A spell that needs concentration, which has this tag by itself.") \
    ROW(confines, "confines", Read, "A counter that allows no activity while it is above 0.") \
    ROW(consumable, "consumable", Read, \
        "An item that its action uses up. A magic one is priced by its rarity's consumable_percent.") \
    ROW(counted, "counted", Read, "A feature that the sheet's numbers and lists say all about, so print only names it.") \
    ROW(days, "days", Read, "A counter that runs down as days pass.") \
    ROW(earned, "earned", Read, "A lifestyle that cannot be bought.") \
    ROW(eases, "eases", Read, "A boon whose points each long rest lowers by 1, until it ends at 0.") \
    ROW(endsAfterDowntime, "ends-after-downtime", Read, "A condition that is over once downtime has been spent.") \
    ROW(endsIncapacitated, "ends-incapacitated", Read, "A switch that goes off when its holder is incapacitated.") \
    ROW(endsUnconscious, "ends-unconscious", Read, "A switch that goes off when its holder falls unconscious.") \
    ROW(everyday, "everyday", Read, \
        "A rarity or a magic item that shops buy and sell without downtime, which is noted on the item.") \
    ROW(flies, "flies", Read, "A creature that can fly. The best such form is always among those that print compares.") \
    ROW(finesse, "finesse", Read, "A weapon property, named in the weapon's description.") \
    ROW(gear, "gear", Read, "An item that the shop lists as gear.") \
    ROW(heavy, "heavy", Read, "A weapon property, named in the weapon's description.") \
    ROW(held, "held", Read, "An item that works only in hand.") \
    ROW(hovers, "hovers", Read, "A magic item that needs no hand while its switch is on.") \
    ROW(ignoresAttunementRequirements, "ignores-attunement-requirements", Read, "Its holder may attune to anything.") \
    ROW(improvement, "improvement", Read, "A feat that only raises scores, and so is not retrained.") \
    ROW(inTwoHands, "in-two-hands", Given, "A weapon that is used with both hands.") \
    ROW(infused, "infused", Given, "An item that carries one of the character's infusions.") \
    ROW(language, "language", Read, "A proficiency that is a language.") \
    ROW(lasting, "lasting", Given, "A spell that lasts a minute or more.") \
    ROW(light, "light", Read, "A weapon property, named in the weapon's description.") \
    ROW(loading, "loading", Read, "A weapon property, named in the weapon's description.") \
    ROW(magic, "magic", Given, "An item that is magical.") \
    ROW(magicArmor, "magic-armor", Read, "A magic item that is a suit of armor or a shield.") \
    ROW(magicWeapon, "magic-weapon", Read, "A magic item that is a weapon.") \
    ROW(martialWeapons, "martial-weapons", Read, "A martial weapon.") \
    ROW(melee, "melee", Read, "A weapon or attack that uses Strength and has a reach.") \
    ROW(meleeAttack, "melee-attack", Given, "Any attack roll in melee, with a weapon or a spell.") \
    ROW(natural, "natural", Given, "An attack of a shape that the character takes.") \
    ROW(selfLoading, "self-loading", Read, "A weapon whose shots spend nothing.") \
    ROW(noRest, "no-rest", Read, "A condition that allows no rest, or a lifestyle whose nights give none.") \
    ROW(offHand, "off-hand", Read, "The attack mode of the second weapon.") \
    ROW(oneAction, "one-action", Given, "A spell that is cast with an action.") \
    ROW(oneARest, "one-a-rest", Read, \
        "Of the resources from entries with this tag, a long rest restores one use in all.") \
    ROW(oneTarget, "one-target", Given, "An action that, as it is paid for, can be aimed at only one creature.") \
    ROW(pack, "pack", Read, "An item that can be unpacked into its contents.") \
    ROW(plain, "plain", Read, \
        "An option that stays off the feature list, and is named under the feature that asked for it.") \
    ROW(proficient, "proficient", Given, "An item that the character is proficient with.") \
    ROW(rangeSelf, "range-self", Given, "A spell whose range is self.") \
    ROW(ranged, "ranged", Read, "A weapon that is not for melee.") \
    ROW(rangedAttack, "ranged-attack", Given, "Any attack roll at range, with a weapon or a spell.") \
    ROW(reach, "reach", Read, "A weapon property, named in the weapon's description.") \
    ROW(reminder, "reminder", Read, "A topic whose `line` is among a printed sheet's house rules, or a setting that is once it is on.") \
    ROW(ritual, "ritual", Read, "A spell that can be cast as a ritual, which has this tag by itself.") \
    ROW(save, "save", Read, "A proficiency in a saving throw.") \
    ROW(screen, "screen", Read, "A topic or a table that is part of the DM screen.") \
    ROW(secretLanguage, "secret-language", Read, "A proficiency that is a secret language.") \
    ROW(shields, "shields", Read, "An item that, once equipped, takes a free hand by itself.") \
    ROW(shot, "shot", Read, "An item that is counted as ammunition.") \
    ROW(simpleWeapons, "simple-weapons", Read, "A simple weapon.") \
    ROW(skill, "skill", Read, "A proficiency that is a skill; it needs an ability.") \
    ROW(somatic, "somatic", Given, "A spell that is cast with gestures.") \
    ROW(spell, "spell", Read, "Any spell, which has this tag by itself.") \
    ROW(spellAttack, "spell-attack", Read, "A spell that makes an attack roll.") \
    ROW(strict, "strict", Read, "A setting that only makes the game harder, so a sheet may take it up by itself.") \
    ROW(breath, "breath", Read, "A feature that bears on how long one can go without air. The DM screen names it.") \
    ROW(rolledUnseen, "rolled-unseen", Read, "A skill that the desk offers first for a secret roll.") \
    ROW(standardLanguage, "standard-language", Read, "A language that is common enough for the desk to say when nobody has it.") \
    ROW(exposed, "exposed", Read, "A condition under which a monster's attacks on one have advantage.") \
    ROW(lying, "lying", Read, "A condition under which they have advantage in melee, and disadvantage from afar.") \
    ROW(unseen, "unseen", Read, "A condition under which they have disadvantage.") \
    ROW(helpless, "helpless", Read, "A condition under which a monster's hits from 5 feet are critical.") \
    ROW(personal, "personal", Read, "A setting that the DM can switch on for one character.") \
    ROW(aboutFalling, "about-falling", Read, "A topic whose panel on the DM screen rolls a fall.") \
    ROW(aboutBreath, "about-breath", Read, "A topic whose panel shows how long each character lasts without air.") \
    ROW(aboutSleep, "about-sleep", Read, "A topic whose panel says whom a noise wakes.") \
    ROW(aboutDying, "about-dying", Read, "A topic whose panel shows each character's death save DC and massive damage.") \
    ROW(aboutGrappling, "about-grappling", Read, "A topic whose panel shows each character's Athletics and Acrobatics.") \
    ROW(toll, "toll", Read, "An event that only costs, so it needs no approval.") \
    ROW(spendable, "spendable", Read, "A counter that the player spends one at a time.") \
    ROW(surgeRestores, "surge-restores", Read, "An entry whose uses a surge restores.") \
    ROW(swims, "swims", Read, "A creature that can swim, which print compares as it does one that `flies`.") \
    ROW(surges, "surges", Read, \
        "A feature that has its class's levelled spells checked for a surge, which rolls on its action's table.") \
    ROW(throwing, "throwing", Given, "An attack that is made by throwing the weapon.") \
    ROW(thrown, "thrown", Read, "A weapon that can be thrown.") \
    ROW(tool, "tool", Read, "An item that is a tool, and so also a proficiency.") \
    ROW(clothing, "clothing", Read, "Clothes, which a filled-in character is the last to leave at camp.") \
    ROW(usual, "usual", Read, "The activity that the Downtime screen opens on.") \
    ROW(transport, "transport", Read, "A mount or a vehicle, which is not carried.") \
    ROW(twoHanded, "two-handed", Read, "A weapon that is always used with both hands.") \
    ROW(untilStanding, "until-standing", Read, \
        "A condition that outlasts the one that brought it, until it is ended or the character rests.") \
    ROW(vehicle, "vehicle", Read, "A proficiency in vehicles, listed with the tools.") \
    ROW(verbal, "verbal", Given, "A spell that is cast with words.") \
    ROW(versatile, "versatile", Read, "A weapon that deals more damage in two hands.") \
    ROW(weapon, "weapon", Read, \
        "An item with a weapon block, which has this tag by itself and is also a proficiency.") \
    ROW(weaponGroup, "weapon-group", Read, "A proficiency in all the weapons that have its id as a tag.") \
    ROW(weightlessInside, "weightless-inside", Read, "A magic container whose contents weigh nothing.") \
    ROW(work, "work", Read, "An activity that is work: it earns the week's living, and its tool check may take 10.") \
    ROW(wornPrefix, "worn-", Read, \
        "With a place, as in worn-head: two items with the same such tag cannot be worn together.")
// clang-format on

namespace sheetwright {

#define SHEETWRIGHT_CONSTANT(constant, id, role, help) inline constexpr std::string_view constant = (id);
namespace stats {
SHEETWRIGHT_ENGINE_STATS(SHEETWRIGHT_CONSTANT)
}
namespace tags {
SHEETWRIGHT_ENGINE_TAGS(SHEETWRIGHT_CONSTANT)
}
#undef SHEETWRIGHT_CONSTANT

/// A stat of a family: memberOf(stats::savePrefix, "dex").
inline std::string memberOf(std::string_view prefix, std::string_view member) {
    return std::string(prefix).append(member);
}

enum class NameRole : std::uint8_t {
    Essential,  ///< A stat that a pack defines, and for which 0 makes no sense. It outlasts its removal.
    Optional,   ///< A stat that a pack defines, and for which 0 means "none".
    BuiltIn,    ///< A stat that needs no entry.
    Family,     ///< The start of stats whose members the packs decide.
    Read,       ///< A tag that packs give.
    Given,      ///< A tag that the program puts on an attack or an item in use.
};

struct EngineName {
    std::string_view id;
    NameRole role = NameRole::Read;
    std::string_view help;

    [[nodiscard]] constexpr bool isPrefix() const { return id.ends_with('.') || id.ends_with('-'); }
    [[nodiscard]] constexpr bool covers(std::string_view name) const {
        return isPrefix() ? name.starts_with(id) : name == id;
    }
};

std::span<const EngineName> engineStats();
std::span<const EngineName> engineTags();

/// The row of a stat that the program reads and a pack has to define; null for any other.
const EngineName* findDefinedEngineStat(std::string_view id);

}  // namespace sheetwright
