#pragma once

#include "sheetwright/downtime/activities.h"
#include "sheetwright/downtime/holdings.h"
#include "support/commands.h"

namespace sheetwright::test {

inline constexpr int startingGold = 100'000;

inline Forecast oddsOf(const Evaluation& character, const Plan& plan) {
    return std::get<Forecast>(forecastOf(character, plan));
}

inline Plan planOf(const std::string& id, std::string option = {}, int stake = 0) {
    return {.activity = id,
            .option = std::move(option),
            .lifestyle = "comfortable",
            .stake = stake,
            .complications = false};
}

inline Plan planAbout(const std::string& id, Ware ware) {
    Plan plan = planOf(id, "", 100);
    plan.ware = std::move(ware);
    return plan;
}

/// Strength +3, Dexterity and Constitution +2, Intelligence +1, Wisdom +0, Charisma -1; proficiency +3; 44 hit points.
inline Character townsman() {
    Character character = humanFighter(5);
    character.purse["gp"] = startingGold;
    character.inventory = {itemOf("smiths-tools"), itemOf("longsword", true), itemOf("bag-of-holding")};
    character.changes.emplace_back().effects =
        R"([{"proficiency": ["arcana", "smiths-tools", "herbalism-kit"]}, {"spells": ["identify"], "ability": "int"}])";
    character.campaign.settings["noble-access"] = 1;
    return character;
}

class DowntimeWeek : public Table {
protected:
    void SetUp() override { start(townsman()); }
    void spend(const Plan& plan, Faces rolls) { send(SpendDowntime{plan}, std::move(rolls)); }
    /// With this complication, every d20 on one face, and all other dice at their average.
    DowntimeReport spendWith(Plan plan, int complication, int d20) {
        plan.complication = complication;
        const Applied result = appliedWith(now, SpendDowntime{plan}, facesBySides({{20, {d20}}}, averageDice()));
        now = result.next;
        told.clear();
        for (const DowntimeEvent& event : eventsOf<DowntimeEvent>(result)) told.push_back(event.text);
        return downtimeReportOf(result);
    }
    void give(const std::string& effects) {
        edit([&](Character& character) { character.changes.emplace_back().effects = effects; });
    }
    void carry(const std::string& item, const std::string& magic = {}) {
        edit([&](Character& character) { character.inventory.emplace_back(itemOf(item)).magic = magic; });
    }
    [[nodiscard]] std::optional<Reason> refusalOfWeek(const Plan& plan) const {
        return refusalTo(now, SpendDowntime{plan});
    }
    [[nodiscard]] double gained() const {
        return (static_cast<double>(copperIn(now.character().purse)) / 100) - startingGold;
    }
    [[nodiscard]] int counter(const std::string& id) const {
        return state().counters.contains(id) ? state().counters.at(id) : 0;
    }
    [[nodiscard]] const Possession& newest() const { return now.character().inventory.back(); }

    std::vector<std::string> told;  ///< The texts of the last spendWith().
};

}  // namespace sheetwright::test
