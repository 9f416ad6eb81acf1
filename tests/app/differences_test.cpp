#include <gmock/gmock.h>

#include "sheetwright/building/levels.h"
#include "sheetwright/gear/trade.h"
#include "sheetwright/play/harm.h"
#include "support/commands.h"
#include "wording/wording.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> changes(const Character& earlier, const Character& later, bool past) {
    std::vector<std::string> lines;
    for (const Difference& found : differences(evaluated(earlier), evaluated(later))) {
        if (found.ofThePast == past) lines.push_back(Wording::difference(found).toStdString());
    }
    return lines;
}

TEST(Comparison, SetsEditsToThePastApartFromAdvancement) {
    Character earlier = humanFighter(3);
    earlier.levels[1].hitDie = 4;
    earlier.levels[0].choices["skills"] = {"perception"};
    earlier.purse["gp"] = 10;
    Character later = after(evaluated(earlier), LevelUp{}).character();
    later.levels[3].choices["feat"] = {"alert"};
    later.levels[1].hitDie = 9;
    later.levels[0].choices["skills"] = {"survival"};
    later.inventory = {itemOf("rapier")};
    later.purse["gp"] = 500;
    EXPECT_THAT(changes(earlier, later, false),
                ElementsAre("Level 4: a level in Fighter", testing::StartsWith("Level 4: took Alert"), "Rapier added"));
    EXPECT_THAT(changes(earlier, later, true),
                ElementsAre("Level 1: Skills went from Perception to Survival", "Level 2: the hit die went from 4 to 9",
                            "The purse went from 10 gp to 500 gp, which the journal does not explain"));
    EXPECT_THAT(differences(evaluated(later), evaluated(later)), testing::IsEmpty());
}

TEST(Comparison, ShowsTheJournalAndNoticesWhatIsTakenOutOfIt) {
    Character earlier = humanFighter(3);
    earlier.purse["gp"] = 10;
    const Character fought = after(after(evaluated(earlier), TakeDamage{4}), TakeDamage{3}).character();
    const Character later = after(evaluated(fought), Buy{itemOf("dagger"), 200}).character();
    EXPECT_THAT(changes(earlier, later, false),
                ElementsAre("Dagger added", "Day 1: A fight: 7 damage taken", "Day 1: Bought Dagger for 2 gp",
                            "The purse went from 10 gp to 8 gp"));
    EXPECT_THAT(changes(earlier, later, true), testing::IsEmpty());
    const Character& bought = later;
    EXPECT_THAT(changes(bought, fought, true), ElementsAre("Gone from the journal, day 1: Bought Dagger for 2 gp"));
}

TEST(Comparison, NoticesAForgottenResurrection) {
    const Character raised = after(after(evaluated(humanFighter()), TakeDamage{99}), Resurrect{}, {20}).character();
    Character tidied = raised;
    tidied.changes.clear();
    EXPECT_THAT(changes(raised, tidied, true), ElementsAre("Level 1: Resurrection removed"));
}

}  // namespace
}  // namespace sheetwright::test
