#pragma once

// The stats and tags that the program itself reads. Code names them only through these constants.

#include <string_view>

namespace sheetwright::stats {

inline constexpr std::string_view armorClass = "armor_class";
inline constexpr std::string_view attacksPerAction = "attacks_per_action";
inline constexpr std::string_view attunedItems = "attuned_items";
inline constexpr std::string_view attunementSlots = "attunement_slots";
inline constexpr std::string_view breathSeconds = "breath_seconds";
inline constexpr std::string_view casterLevel = "caster_level";
inline constexpr std::string_view chokingRounds = "choking_rounds";
inline constexpr std::string_view complicationChance = "complication_chance";
inline constexpr std::string_view counterDebt = "counter.debt";
inline constexpr std::string_view craftDaysPercent = "craft_days_percent";
inline constexpr std::string_view craftGoldPercent = "craft_gold_percent";
inline constexpr std::string_view craftLevelBonus = "craft_level_bonus";
inline constexpr std::string_view deathSave = "death_save";
inline constexpr std::string_view deathSaveDc = "death_save_dc";
inline constexpr std::string_view encumbrance = "encumbrance";
inline constexpr std::string_view exhaustingFailure = "exhausting_failure";
inline constexpr std::string_view exhaustion = "exhaustion";
inline constexpr std::string_view exhaustionRecovery = "exhaustion_recovery";
inline constexpr std::string_view fallDie = "fall_die";
inline constexpr std::string_view fallFeetPerDie = "fall_feet_per_die";
inline constexpr std::string_view fallMostDice = "fall_most_dice";
inline constexpr std::string_view fatalExhaustion = "fatal_exhaustion";
inline constexpr std::string_view freeSlotRecovery = "free_slot_recovery";
inline constexpr std::string_view highSlotRecovery = "high_slot_recovery";
inline constexpr std::string_view hitDicePerRest = "hit_dice_per_rest";
inline constexpr std::string_view hitDiceRegained = "hit_dice_regained";
inline constexpr std::string_view hitDieBonus = "hit_die_bonus";
inline constexpr std::string_view hitDieMaximised = "hit_die_maximised";
inline constexpr std::string_view hitDieReroll = "hit_die_reroll";
inline constexpr std::string_view hitPoints = "hit_points";
inline constexpr std::string_view infusedItems = "infused_items";
inline constexpr std::string_view initiative = "initiative";
inline constexpr std::string_view leastTrainedRoll = "least_trained_roll";
inline constexpr std::string_view loadHeavy = "load.heavy";
inline constexpr std::string_view loadLight = "load.light";
inline constexpr std::string_view loadMaximum = "load.maximum";
inline constexpr std::string_view massiveDamageThreshold = "massive_damage_threshold";
inline constexpr std::string_view nextLevelXp = "next_level_xp";
inline constexpr std::string_view pactSlotsCount = "pact_slots.count";
inline constexpr std::string_view pactSlotsLevel = "pact_slots.level";
inline constexpr std::string_view passiveInsight = "passive_insight";
inline constexpr std::string_view passiveInvestigation = "passive_investigation";
inline constexpr std::string_view passivePerception = "passive_perception";
inline constexpr std::string_view proficiencyBonus = "proficiency_bonus";
inline constexpr std::string_view rerollOnes = "reroll_ones";
inline constexpr std::string_view resurrectionDc = "resurrection_dc";
inline constexpr std::string_view senseBlindsight = "sense.blindsight";
inline constexpr std::string_view senseDarkvision = "sense.darkvision";
inline constexpr std::string_view senseTremorsense = "sense.tremorsense";
inline constexpr std::string_view senseTruesight = "sense.truesight";
inline constexpr std::string_view shortRests = "short_rests";
inline constexpr std::string_view slotRecoveryLevel = "slot_recovery_level";
inline constexpr std::string_view speedClimb = "speed.climb";
inline constexpr std::string_view speedFly = "speed.fly";
inline constexpr std::string_view speedSwim = "speed.swim";
inline constexpr std::string_view speedWalk = "speed.walk";
inline constexpr std::string_view workTakeTen = "work_take_ten";

}  // namespace sheetwright::stats

namespace sheetwright::tags {

inline constexpr std::string_view addsAbility = "adds-ability";
inline constexpr std::string_view aided = "aided";
inline constexpr std::string_view armor = "armor";
inline constexpr std::string_view atZero = "at-zero";
inline constexpr std::string_view breaksConcentration = "breaks-concentration";
inline constexpr std::string_view buysSlots = "buys-slots";
inline constexpr std::string_view cantrip = "cantrip";
inline constexpr std::string_view concentration = "concentration";
inline constexpr std::string_view confines = "confines";
inline constexpr std::string_view consumable = "consumable";
inline constexpr std::string_view days = "days";
inline constexpr std::string_view earned = "earned";
inline constexpr std::string_view endsIncapacitated = "ends-incapacitated";
inline constexpr std::string_view endsUnconscious = "ends-unconscious";
inline constexpr std::string_view everyday = "everyday";
inline constexpr std::string_view held = "held";
inline constexpr std::string_view ignoresAttunementRequirements = "ignores-attunement-requirements";
inline constexpr std::string_view improvement = "improvement";
inline constexpr std::string_view inTwoHands = "in-two-hands";
inline constexpr std::string_view infused = "infused";
inline constexpr std::string_view language = "language";
inline constexpr std::string_view magic = "magic";
inline constexpr std::string_view magicArmor = "magic-armor";
inline constexpr std::string_view magicWeapon = "magic-weapon";
inline constexpr std::string_view martialWeapons = "martial-weapons";
inline constexpr std::string_view melee = "melee";
inline constexpr std::string_view noRest = "no-rest";
inline constexpr std::string_view oneARest = "one-a-rest";
inline constexpr std::string_view pack = "pack";
inline constexpr std::string_view plain = "plain";
inline constexpr std::string_view proficient = "proficient";
inline constexpr std::string_view ranged = "ranged";
inline constexpr std::string_view ritual = "ritual";
inline constexpr std::string_view save = "save";
inline constexpr std::string_view screen = "screen";
inline constexpr std::string_view secretLanguage = "secret-language";
inline constexpr std::string_view shot = "shot";
inline constexpr std::string_view simpleWeapons = "simple-weapons";
inline constexpr std::string_view skill = "skill";
inline constexpr std::string_view spell = "spell";
inline constexpr std::string_view spendable = "spendable";
inline constexpr std::string_view surgeRestores = "surge-restores";
inline constexpr std::string_view surges = "surges";
inline constexpr std::string_view throwing = "throwing";
inline constexpr std::string_view thrown = "thrown";
inline constexpr std::string_view tool = "tool";
inline constexpr std::string_view transport = "transport";
inline constexpr std::string_view twoHanded = "two-handed";
inline constexpr std::string_view versatile = "versatile";
inline constexpr std::string_view weapon = "weapon";
inline constexpr std::string_view weaponGroup = "weapon-group";
inline constexpr std::string_view weightlessInside = "weightless-inside";
inline constexpr std::string_view work = "work";

}  // namespace sheetwright::tags
