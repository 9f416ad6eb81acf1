#include <algorithm>

#include "character/tally.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/downtime/activities.h"

namespace sheetwright {
namespace {

void addToReport(DowntimeReport& report, const JournalEntry& entry) {
    constexpr std::string_view itemPrefix = "item:";
    if (entry.type == entry_types::bounty) report.bountyCopper = entry.quantity;
    report.copper += entry.copper;
    report.days += countOf(entry.amounts, "day");
    for (const auto& [id, amount] : entry.amounts) {
        if (id.starts_with(itemPrefix)) addAmounts(report.items, {{id.substr(itemPrefix.size()), amount}});
    }
}

void addToReport(DowntimeReport& report, const DowntimeEvent& event) {
    using enum DowntimeEvent::Type;
    if (event.type == Check || event.type == Avoided) report.checks.push_back(event.amount);
    if (event.type == Complication && report.complication == 0) report.complication = event.amount;
    if (event.type == Progress) report.left = event.target - event.amount;
    if (event.type == Made || event.type == Spoiled || event.type == Lost || event.type == Trained) report.left = 0;
}

}  // namespace

DowntimeReport downtimeReportOf(const Applied& result) {
    DowntimeReport report;
    for (const Event& event : result.events) {
        if (const auto* line = std::get_if<Journaled>(&event)) addToReport(report, line->entry);
        if (const auto* happening = std::get_if<DowntimeEvent>(&event)) addToReport(report, *happening);
    }
    std::ranges::sort(report.checks);
    return report;
}

}  // namespace sheetwright
