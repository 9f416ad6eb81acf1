#pragma once

// Hit points, dying, exhaustion and conditions.

#include "sheetwright/change/command.h"
#include "sheetwright/evaluation/vitals.h"

namespace sheetwright {

struct TakeDamage {
    int amount = 0;
    bool critical = false;
    std::string type{};
};
void run(Change& change, const TakeDamage& command);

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
