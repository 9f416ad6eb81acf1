#include "sheetwright/building/record.h"

#include <algorithm>

#include "sheetwright/character/journal.h"

namespace sheetwright {
namespace {

bool isOfType(const JournalEntry& entry, std::initializer_list<std::string_view> types) {
    return std::ranges::find(types, entry.type) != types.end();
}

bool movesItems(const JournalEntry& entry) {
    return std::ranges::any_of(entry.amounts, [](const auto& amount) {
        return amount.first.starts_with("item:") || amount.first.starts_with("own:");
    });
}

RecordTopic mainTopicOf(const JournalEntry& entry) {
    if (isOfType(entry, {"experience", "level", "counting", entry_types::milestones})) return RecordTopic::Experience;
    if (entry.type == entry_types::award) {
        if (entry.amounts.contains("experience")) return RecordTopic::Experience;
        return entry.copper != 0 ? RecordTopic::Coins : RecordTopic::Items;
    }
    if (isOfType(entry, {"downtime", "settle", "haggle", "abandon", "pace", entry_types::bounty}))
        return RecordTopic::Downtime;
    if (isOfType(entry, {"find", "give"}) && entry.what.empty() && !movesItems(entry)) return RecordTopic::Coins;
    if (isOfType(entry, {"buy", "sell", "find", "give", "unpack", "identify", entry_types::outfit}))
        return RecordTopic::Items;
    return RecordTopic::Play;
}

}  // namespace

std::vector<RecordTopic> topicsOf(const JournalEntry& entry) {
    const RecordTopic first = mainTopicOf(entry);
    std::vector<RecordTopic> topics{first};
    if (first != RecordTopic::Coins && entry.copper != 0) topics.push_back(RecordTopic::Coins);
    if (first != RecordTopic::Items && movesItems(entry)) topics.push_back(RecordTopic::Items);
    return topics;
}

RecordTotals recordTotalsOf(const Character& character) {
    RecordTotals totals;
    for (const JournalEntry& entry : character.journal) {
        (entry.copper < 0 ? totals.copperSpent : totals.copperGained) += std::abs(entry.copper);
        if (entry.type == "downtime") totals.downtimeDays += entry.quantity;
    }
    return totals;
}

}  // namespace sheetwright
