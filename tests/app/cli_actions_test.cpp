#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include "files/storage.h"
#include "support/characters.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

/// Strength +3, Dexterity +2 and a proficiency bonus of +3, with a mace and no armor.
class ActionsCommand : public testing::Test {
protected:
    void SetUp() override {
        Character character = humanFighter(5);
        character.inventory = {itemOf("mace", true), itemOf("shortbow", true)};
        saveCharacter(file, character);
    }
    [[nodiscard]] Outcome play(const QString& action) const {
        return cli(QStringList{"play", file} + action.split(' '));
    }
    [[nodiscard]] nlohmann::json listed(const std::string& id) const {
        for (const nlohmann::json& action : nlohmann::json::parse(cli({"actions", file, "--json"}).out)) {
            if (action.at("id") == id) return action;
        }
        return {};
    }

    QTemporaryDir folder;
    QString file = folder.filePath("a.sheet.json");
};

TEST_F(ActionsCommand, RollsWhatItListed) {
    EXPECT_EQ(listed("attack:mace").at("to_hit"), 6);
    EXPECT_EQ(listed("attack:mace").at("damage"), R"([{"dice": "1d6+3", "type": "bludgeoning"}])"_json);
    const auto result = nlohmann::json::parse(play("do attack:mace --faces d20=20,d6=4/2 --json").out);
    EXPECT_EQ(result.at("total"), 26);
    EXPECT_EQ(result.at("critical"), true);
    EXPECT_EQ(result.at("damage"), R"({"bludgeoning": 9})"_json);
}

TEST_F(ActionsCommand, WhatCannotBePaidStaysListedAndChangesNothing) {
    const QByteArray before = readBytes(file);
    EXPECT_EQ(listed("attack:shortbow").at("available"), false);
    const Outcome shot = play("do attack:shortbow");
    EXPECT_EQ(shot.status, 1);
    EXPECT_THAT(shot.out + shot.error, testing::HasSubstr("no ammunition is left"));
    EXPECT_EQ(play("do attack:mace --slot many").status, 2);
    EXPECT_EQ(readBytes(file), before);
}

TEST_F(ActionsCommand, AnEffectCountsOnlyNowAndUntilItsMinuteIsOver) {
    const auto effectsNow = [this] {
        return nlohmann::json::parse(cli({"show", file, "--json", "--now"}).out).at("state").at("effects");
    };
    ASSERT_EQ(play("effect bless").status, 0);
    EXPECT_EQ(listed("attack:mace").at("added"), "1d4");
    ASSERT_EQ(play("turn 9").status, 0);
    EXPECT_EQ(effectsNow(), R"(["bless"])"_json);
    ASSERT_EQ(play("turn").status, 0);
    EXPECT_EQ(effectsNow(), nlohmann::json::array());
}

}  // namespace
}  // namespace sheetwright::test
