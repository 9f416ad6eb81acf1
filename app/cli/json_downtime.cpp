#include <cmath>

#include "cli/json_output.h"
#include "cli/json_text.h"
#include "sheetwright/downtime/holdings.h"

namespace sheetwright::cli {
namespace {

std::int64_t inMillionths(double probability) {
    constexpr double million = 1e6;
    // So that an exact half rounds up, whichever way the sum of the chances has drifted.
    constexpr double drift = 1e-6;
    return std::llround((probability * million) + drift);
}

}  // namespace

std::string forecastAsJson(const Forecast& forecast) {
    Json chances = Json::array();
    for (const Chance& chance : forecast.chances) chances.push_back(inMillionths(chance.probability));
    return textOf({{"days", forecast.days},
                   {"days_in_all", forecast.daysInAll},
                   {"cost", forecast.copper + forecast.livingCopper},
                   {"chances", chances},
                   {"complication_chance", inMillionths(forecast.complication)}});
}

std::string downtimeAsJson(const Applied& result) {
    const DowntimeReport report = downtimeReportOf(result);
    Json json{{"days", report.days},
              {"copper", report.copper},
              {"items", Json::object()},
              {"checks", report.checks},
              {"complication", report.complication},
              {"left", report.left},
              {"prices", Json::array()},
              {"offers", Json::array()},
              {"counters", Json::object()}};
    for (const auto& [id, count] : report.items) json["items"][id] = count;
    for (const Deal& deal : result.next.character().state.deals) {
        json["prices"].push_back(deal.copper);
        json["offers"].push_back(deal.item.empty() ? deal.magic : deal.item + "+" + deal.magic);
    }
    for (const CounterRow& counter : counterRowsOf(result.next)) json["counters"][counter.key] = counter.value;
    if (report.bountyCopper) json["bounty"] = *report.bountyCopper;
    return textOf(json);
}

}  // namespace sheetwright::cli
