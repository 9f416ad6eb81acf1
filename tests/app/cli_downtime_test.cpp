#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include "files/storage.h"
#include "support/characters.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

/// Intelligence +1, Wisdom +0 and Charisma -1, with 5,000 gp.
class DowntimeCommand : public testing::Test {
protected:
    void SetUp() override {
        Character character = humanFighter(5);
        character.purse["gp"] = 5000;
        saveCharacter(file, character);
    }
    [[nodiscard]] Outcome play(const QString& action) const {
        return cli(QStringList{"play", file} + action.split(' '));
    }
    [[nodiscard]] nlohmann::json resultOf(const QString& action) const {
        return nlohmann::json::parse(play(action + " --json").out);
    }

    QTemporaryDir folder;
    QString file = folder.filePath("a.sheet.json");
};

TEST_F(DowntimeCommand, PrintsWhatAWeekChanged) {
    EXPECT_EQ(resultOf("downtime research --gold 250 --lifestyle poor --complication 1 --faces d20=13,d6=2/3"),
              R"({"days": 10, "copper": -75200, "items": {}, "checks": [15], "complication": 1, "left": 0,
                  "prices": [], "offers": [], "counters": {"contacts": 0, "tricks": 0, "grace": 0, "lore": 1,
                  "debt": 0, "jail": 0, "pit-ban": 0}})"_json);
    EXPECT_EQ(resultOf("settle lore").at("counters").at("lore"), 0);
    EXPECT_EQ(resultOf("downtime training").at("left"), 80);
    EXPECT_EQ(resultOf("downtime crime --option magnate --jail --complication 1 --faces d20=2").at("bounty"), 500'000);
    EXPECT_EQ(resultOf("settle jail").at("days"), 200);
}

TEST_F(DowntimeCommand, AForecastChangesNothing) {
    const QByteArray before = readBytes(file);
    EXPECT_EQ(resultOf("downtime research --gold 400 --party 4 --forecast"),
              R"({"days": 10, "days_in_all": 10, "cost": 42000, "chances": [550000, 250000, 200000],
                  "complication_chance": 50000})"_json);
    EXPECT_THAT(play("downtime research --forecast").out, testing::HasSubstr("100 gp, and 20 gp for living"));
    EXPECT_EQ(readBytes(file), before);
}

TEST_F(DowntimeCommand, HagglesOverAnOfferAndAcceptsIt) {
    EXPECT_THAT(play("downtime buying --item rapier+weapon-1 --complication 0 --faces d20=10,d4=1").out,
                testing::HasSubstr("Offer 2: buy Weapon, +1 (Rapier) for 2,025 gp"));
    EXPECT_EQ(resultOf("haggle 2 --faces d20=11").at("prices"), "[202500, 222750]"_json);
    const nlohmann::json bought = resultOf("accept 1");
    EXPECT_EQ(bought.at("items"), R"({"rapier+weapon-1": 1})"_json);
    EXPECT_EQ(bought.at("prices"), "[222750]"_json);
    EXPECT_EQ(resultOf("buy spell-scroll-2nd-level --spell continual-flame").at("copper"), -55'000);
    EXPECT_EQ(resultOf("sell spell-scroll-2nd-level").at("copper"), 30'000);
}

TEST_F(DowntimeCommand, ARefusalGivesItsReasonAndLeavesTheFile) {
    const QByteArray before = readBytes(file);
    for (const auto& [action, reason] : {std::pair{"downtime gamblin", "did you mean \"gambling\"?"},
                                         {"downtime carousing", "lower, middle, upper"},
                                         {"downtime gambling --gold 1001", "from 10 to 1000 gp"},
                                         {"downtime selling --item driftglobe --forecast", "no \"Driftglobe\""},
                                         {"accept 1", "no offer 1"},
                                         {"settle slowdown", "No project is slowed"},
                                         {"buy bag-of-holding", "takes downtime"},
                                         {"buy galley", "the purse holds"}}) {
        const Outcome refused = play(action);
        EXPECT_EQ(refused.status, 1) << action;
        EXPECT_THAT(refused.error, testing::HasSubstr(reason));
    }
    for (const char* misuse : {"downtime", "downtime resting now", "haggle x", "downtime research --party 0",
                               "downtime research --faces d20=21", "downtime research --faces 20",
                               "buy dagger --forecast", "heal 1 --forecast"})
        EXPECT_EQ(play(misuse).status, 2) << misuse;
    EXPECT_EQ(readBytes(file), before);
}

}  // namespace
}  // namespace sheetwright::test
