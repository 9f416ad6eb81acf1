#pragma once

// Hit points, dying, exhaustion and conditions.

#include "sheetwright/change/command.h"
#include "sheetwright/evaluation/vitals.h"

namespace sheetwright {

/// Unless it is stated, bludgeoning, piercing and slashing damage is from a melee weapon.
enum class DamageSource : std::uint8_t { Unstated, RangedWeapon, SilveredWeapon, Spell, Trap, Fall, AdamantineWeapon };

struct FurtherDamage {
    int amount = 0;
    std::string type{};
};

struct TakeDamage {
    int amount = 0;
    bool critical = false;
    std::string type{};
    bool magical = false;
    DamageSource source = DamageSource::Unstated;
    bool stayUp = false;  ///< If it would leave 0 hit points, a feature that prevents that is used.
    bool irreducible = false;
    bool saved = false;                    ///< A save halves it.
    std::vector<FurtherDamage> further{};  ///< Other types in the same blow.
};
void run(Change& change, const TakeDamage& command);
/// Of the save that keeps concentration through so much damage.
int concentrationDcOf(int damage);
/// Names the nearest type to one that is misspelt.
std::optional<Reason> refusalOfDamageType(const Evaluation& character, const std::string& type);

/// Uses the feature that a StayingUp has offered, after the blow and before any death save.
struct StayUp {};
void run(Change& change, const StayUp& command);

struct Heal {
    int amount = 0;
};
void run(Change& change, const Heal& command);

/// Temporary hit points do not add up; the higher number stays.
struct GainTemporaryHitPoints {
    int amount = 0;
};
void run(Change& change, const GainTemporaryHitPoints& command);

struct RollDeathSave {};
void run(Change& change, const RollDeathSave& command);
std::optional<Reason> refusalOf(const Evaluation& character, const RollDeathSave& command);

struct Stabilise {};
void run(Change& change, const Stabilise& command);

struct Resurrect {
    bool advantage = false;
};
void run(Change& change, const Resurrect& command);
std::optional<Reason> refusalOf(const Evaluation& character, const Resurrect& command);

struct SetExhaustion {
    int levels = 0;
};
void run(Change& change, const SetExhaustion& command);
std::optional<Reason> refusalOf(const Evaluation& character, const SetExhaustion& command);

struct SetCondition {
    std::string condition;
    bool on = true;
};
void run(Change& change, const SetCondition& command);
std::optional<Reason> refusalOf(const Evaluation& character, const SetCondition& command);

struct ConditionRow {
    const Entry* entry = nullptr;
    bool on = false;
    bool implied = false;  ///< It follows from another.
    Proposal toggle;
};

std::vector<ConditionRow> conditionRowsOf(const Evaluation& character);

}  // namespace sheetwright
