#pragma once

#include "sheetwright/change/command.h"
#include "sheetwright/evaluation/vitals.h"

namespace sheetwright {

/// Spends a slot on something other than a listed spell, such as a smite.
struct SpendSlot {
    int level = 1;
    bool pactFirst = true;
};
void run(Change& change, const SpendSlot& command);
std::optional<Reason> refusalOf(const Evaluation& character, const SpendSlot& command);

/// Gives one spent slot back, as a feature or item may. Level 0 is a pact slot.
struct RegainSlot {
    int level = 1;
};
void run(Change& change, const RegainSlot& command);
std::optional<Reason> refusalOf(const Evaluation& character, const RegainSlot& command);

/// Makes a slot from points, such as a sorcerer's.
struct BuySlot {
    int level = 1;
};
void run(Change& change, const BuySlot& command);
std::optional<Reason> refusalOf(const Evaluation& character, const BuySlot& command);

/// Turns a slot into such points.
struct SellSlot {
    int level = 1;
};
void run(Change& change, const SellSlot& command);
std::optional<Reason> refusalOf(const Evaluation& character, const SellSlot& command);

struct SlotRow {
    int level = 0;
    bool pact = false;
    int left = 0;
    int maximum = 0;
    Proposal spend;
    Proposal regain;
    std::optional<Proposal> sell{};
    std::optional<Proposal> buy{};
    int price = 0;
};

std::vector<SlotRow> slotRowsOf(const Evaluation& character);

}  // namespace sheetwright
