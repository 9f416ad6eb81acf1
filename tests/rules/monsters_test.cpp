#include <gmock/gmock.h>

#include <set>

#include "sheetwright/packs/monster.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

Entries allMonsters() { return rulesOf({"monsters", "companion"}).list(Kind::Monster); }

int averageOf(const DiceSum& sum) { return (sum.dice.count * (sum.dice.sides + 1) / 2) + sum.bonus; }

int proficiencyOf(const MonsterFacts& monster) {
    return 2 + (std::max(0, static_cast<int>(monster.challenge) - 1) / 4);
}

TEST(Monsters, AveragesAreThoseOfTheirDice) {
    ASSERT_EQ(allMonsters().size(), 334);
    for (const Entry* entry : allMonsters()) {
        const MonsterFacts& monster = *entry->monster();
        EXPECT_EQ(monster.hitPoints, std::max(1, averageOf(monster.hitDice))) << entry->id;
        const int ofConstitution = monster.hitDice.dice.count * modifierOf(monster.scores[Ability::Con]);
        EXPECT_EQ(monster.hitDice.bonus == ofConstitution, entry->id != "cult-fanatic") << entry->id;
        for (const MonsterPower& power : monster.powers) {
            for (const auto& parts : {power.damage, power.save.value_or(MonsterSave{}).damage}) {
                for (const MonsterDamage& part : parts)
                    EXPECT_EQ(part.average, std::max(1, averageOf(part.dice))) << entry->id << " " << power.name;
            }
        }
    }
}

TEST(Monsters, AttackBonusesAreProficiencyAndAScore) {
    // The published figures of these follow from no score of theirs, and are kept.
    const std::set<std::string> published{"bat",
                                          "black-bear",
                                          "brown-bear",
                                          "cat",
                                          "chain-devil",
                                          "clay-golem",
                                          "couatl",
                                          "crab",
                                          "ghast",
                                          "ghost",
                                          "ghoul",
                                          "gynosphinx",
                                          "half-red-dragon-veteran",
                                          "iron-golem",
                                          "lemure",
                                          "lizard",
                                          "quasit",
                                          "rat",
                                          "sprite",
                                          "violet-fungus"};
    std::set<std::string> misfits;
    for (const Entry* entry : allMonsters()) {
        const MonsterFacts& monster = *entry->monster();
        for (const MonsterPower& power : monster.powers) {
            const auto fits = [&](Ability ability) {
                return power.toHit == proficiencyOf(monster) + modifierOf(monster.scores[ability]);
            };
            const bool isSound =
                power.isSpell ? std::ranges::any_of(allAbilities, fits) : fits(Ability::Str) || fits(Ability::Dex);
            if (power.toHit && !isSound) misfits.insert(entry->id);
        }
    }
    EXPECT_THAT(misfits, testing::ContainerEq(published));
}

TEST(Monsters, AMultiattackNamesPowersThatItsMonsterHas) {
    for (const Entry* entry : allMonsters()) {
        const std::vector<MonsterPower>& powers = entry->monster()->powers;
        for (const MonsterPower& power : powers) {
            for (const std::string& name : power.makes)
                EXPECT_GT(std::ranges::count(powers, name, &MonsterPower::name), 0) << entry->id << " " << name;
        }
    }
}

TEST(Monsters, NoSheetLoadsThem) { EXPECT_THAT(rules().list(Kind::Monster), testing::IsEmpty()); }

}  // namespace
}  // namespace sheetwright::test
