#pragma once

// What downtime leaves a character with: offers, projects and counters.

#include "sheetwright/change/command.h"

namespace sheetwright {

/// One roll settles the price for good.
struct Haggle {
    int offer = 1;  ///< Its place among the open offers, from 1, since two can be alike.
};
void run(Change& change, const Haggle& command);
std::optional<Reason> refusalOf(const Evaluation& character, const Haggle& command);

/// Buys or sells. Where the offer leaves open what the magic sits on, the buyer names a base and pays for that too.
struct AcceptDeal {
    int offer = 1;
    std::string base{};
};
void run(Change& change, const AcceptDeal& command);
std::optional<Reason> refusalOf(const Evaluation& character, const AcceptDeal& command);

/// What was paid is lost.
struct GiveUpProject {
    Project project;
};
void run(Change& change, const GiveUpProject& command);

/// Ends what complications have done to the pace of one project or, without one, of all.
struct EndSlowdown {
    std::optional<Project> project{};
};
void run(Change& change, const EndSlowdown& command);
std::optional<Reason> refusalOf(const Evaluation& character, const EndSlowdown& command);

/// Spends one of a counter, pays off debt, or serves out the days of a sentence.
struct SettleCounter {
    std::string counter;  ///< As in PlayState::counters: "debt".
};
void run(Change& change, const SettleCounter& command);
std::optional<Reason> refusalOf(const Evaluation& character, const SettleCounter& command);

struct DealRow {
    int number = 1;  ///< As commands name it.
    Deal deal;
    const Entry* magic = nullptr;  ///< None if the packs lack it.
    const Entry* item = nullptr;
    const Entry* spell = nullptr;
    bool selling = false;
    Entries bases{};  ///< To choose from, where the offer names none.
    bool canHaggle = false;
};

/// Contacts, debt, jail time and the like.
struct CounterRow {
    enum class Settling : std::uint8_t { SpendOne, PayOff, WaitOut };

    const Entry* entry = nullptr;
    std::string key;
    int value = 0;
    int cap = 0;  ///< 0 for none.
    Settling settling = Settling::SpendOne;
    Proposal settle;
};

std::vector<DealRow> dealRowsOf(const Evaluation& character);
std::vector<CounterRow> counterRowsOf(const Evaluation& character);

}  // namespace sheetwright
