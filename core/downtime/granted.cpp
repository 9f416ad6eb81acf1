#include "sheetwright/downtime/granted.h"

#include <utility>

#include "character/tally.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/downtime/activities.h"

namespace sheetwright {
namespace {

/// A letter for each week follows it.
constexpr std::string_view troublePrefix = "weeks:";
constexpr char troubledWeek = 'x';
/// Of one award, so that no number in a file can make the list endless.
constexpr int mostWeeks = 1000;

void addWeeks(std::vector<GrantedWeek>& weeks, const JournalEntry& award) {
    const std::string_view rolls =
        award.secret.starts_with(troublePrefix) ? std::string_view(award.secret).substr(troublePrefix.size()) : "";
    for (int place = 0; place * daysPerWeek < award.quantity && place < mostWeeks; ++place) {
        GrantedWeek& week = weeks.emplace_back(
            GrantedWeek{award.about, place, std::min(daysPerWeek, award.quantity - (place * daysPerWeek))});
        if (std::cmp_less(place, rolls.size()))
            week.isTroubled = rolls[static_cast<std::size_t>(place)] == troubledWeek;
    }
}

int daysSpentBy(const JournalEntry& entry) {
    if (entry.type == entry_types::downtime) return entry.quantity;
    // A sentence that is served.
    return entry.type == "settle" ? countOf(entry.amounts, "day") : 0;
}

}  // namespace

std::vector<GrantedWeek> grantedWeeksOf(const Character& character) {
    std::vector<GrantedWeek> weeks;
    std::size_t open = 0;
    for (std::size_t position = 0; position < character.journal.size(); ++position) {
        const JournalEntry& entry = character.journal[position];
        if (entry.type == entry_types::award) addWeeks(weeks, entry);
        for (int days = daysSpentBy(entry); days > 0 && open < weeks.size();) {
            GrantedWeek& week = weeks[open];
            const int part = std::min(days, week.days - week.spent);
            week.spent += part;
            week.entries.push_back(position);
            days -= part;
            if (week.spent == week.days) ++open;
        }
    }
    return weeks;
}

std::optional<int> downtimeDaysLeft(const Character& character) {
    std::optional<int> left;
    for (const GrantedWeek& week : grantedWeeksOf(character)) left = left.value_or(0) + week.days - week.spent;
    return left;
}

std::optional<bool> isTroubleDue(const Character& character, int days) {
    std::optional<bool> isDue;
    for (const GrantedWeek& week : grantedWeeksOf(character)) {
        if (week.spent == week.days || days <= 0) continue;
        if (week.isTroubled) isDue = isDue.value_or(false) || (*week.isTroubled && week.spent == 0);
        days -= week.days - week.spent;
    }
    return isDue;
}

std::string troubleSecretOf(const Award& award, const std::string& sheetKey) {
    std::string rolls;
    for (const std::string& victim : award.complications) rolls += victim == sheetKey ? troubledWeek : 'o';
    return rolls.empty() ? rolls : std::string(troublePrefix) + rolls;
}

}  // namespace sheetwright
