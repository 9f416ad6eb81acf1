#include <QTemporaryDir>

#include "files/storage.h"
#include "support/characters.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

class BuildCommand : public testing::Test {
protected:
    [[nodiscard]] Outcome build(const QString& action) const {
        return cli(QStringList{"build", file} + action.split(' '));
    }

    QTemporaryDir folder;
    QString file = folder.filePath("a.sheet.json");
};

TEST_F(BuildCommand, LeadsFromNothingToALegalCharacter) {
    for (const char* action :
         {"new", "abilities 15 14 13 12 10 8", "race half-orc", "background soldier", "level-up fighter",
          "level-up barbarian", "level-down", "take /levels/0/choices/skills survival history",
          "drop /levels/0/choices/skills history", "finish --seed 3"})
        ASSERT_EQ(build(action).status, 0) << action;
    EXPECT_EQ(cli({"check", file}).status, 0);
    const Character built = loadCharacter(file);
    EXPECT_EQ(built.race, "half-orc");
    ASSERT_EQ(built.levels.size(), 1);
    EXPECT_EQ(built.levels.front().choices.at("skills").front(), "survival");
}

TEST_F(BuildCommand, ARefusalGivesItsReasonAndLeavesTheFile) {
    saveCharacter(file, humanFighter());
    const QByteArray before = readBytes(file);
    for (const auto& [action, reason] : {std::pair{"new", "replaces no file"},
                                         {"level-up druid", "Druid: needs Wisdom 15, you have 11"},
                                         {"race half-ork", "did you mean \"half-orc\"?"},
                                         {"abilities 18 18 18 18 18 18", "The scores must be"},
                                         {"take /levels/0/choices/skills survival arcana", "Arcana: not on offer"},
                                         {"take /nowhere survival", "nothing to choose at"}}) {
        const Outcome refused = build(action);
        EXPECT_EQ(refused.status, 1) << action;
        EXPECT_THAT(refused.error, testing::HasSubstr(reason));
    }
    for (const char* misuse : {"abilities 15 14", "level-up", "level-down 2", "fly"})
        EXPECT_EQ(build(misuse).status, 2) << misuse;
    EXPECT_EQ(readBytes(file), before);
}

}  // namespace

}  // namespace sheetwright::test
