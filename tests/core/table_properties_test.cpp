#include <gmock/gmock.h>

#include "sheetwright/downtime/downtime.h"
#include "sheetwright/gear/inventory.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

template <typename T>
const T& among(const std::vector<T>& values, const DieSource& dice) {
    if (values.empty()) throw Refused(Bar::NothingChosen);
    return values.at(static_cast<std::size_t>(dice(static_cast<int>(values.size()), nullptr)) - 1);
}

Character afterAnyDowntime(const Evaluation& now, const DieSource& dice) {
    const Entry* activity = among(rules().list(Kind::Activity), dice);
    ActivityFacts facts = activity->activity().value_or(ActivityFacts{});
    if (facts.options.empty()) facts.options.emplace_back();
    const Plan plan{.activity = activity,
                    .option = among(facts.options, dice).id,
                    .lifestyle = among(rules().list(Kind::Lifestyle), dice),
                    .stake = dice(10, nullptr) * 100,
                    .item = facts.work == ActivityKind::CraftMundane ? among(rules().list(Kind::Item), dice) : nullptr,
                    .magic = among(rules().list(Kind::MagicItem), dice),
                    .spell = now.sheet().spells.empty() ? nullptr : among(now.sheet().spells, dice).entry,
                    .takeAlternative = dice(2, nullptr) == 1};
    return afterDowntime(now, plan, dice).character;
}

Character afterAnyAction(const Evaluation& now, const DieSource& dice) {
    const auto upTo = [&](int most) { return dice(most, nullptr); };
    switch (upTo(20)) {
        case 1: return afterDamage(now, upTo(now.sheet().stat("hit_points")), upTo(4) == 1);
        case 2: return afterHealing(now, upTo(30));
        case 3: return afterTemporaryHitPoints(now, upTo(9));
        case 4: return afterDeathSave(now, dice);
        case 5: return afterResurrection(now, dice, true);
        case 6: return afterRest(now, {.isLong = upTo(2) == 1, .hitDice = upTo(4) - 1}, dice);
        case 7: return afterCasting(now, {.slotLevel = upTo(4)}, dice).character;
        case 8: return afterRegainingSlot(now, upTo(4) - 1);
        case 9: return afterUsing(now, among(now.sheet().resources, dice), upTo(7) - 3);
        case 10: return upTo(2) == 1 ? afterBuyingSlot(now, upTo(3)) : afterSellingSlot(now, upTo(3));
        case 11: return withExhaustion(now, now.character().state.exhaustion + upTo(3) - 2);
        case 12: return afterSettling(now, *among(countersOf(rules()), dice));
        case 13: return afterBuying(now, itemOf("torch"), upTo(5000)).value_or(now.character());
        case 14: return withCondition(now, *among(rules().list(Kind::Condition), dice), upTo(2) == 1);
        case 15:
        case 16:
            if (now.character().state.deals.empty()) return afterAnyDowntime(now, dice);
            return upTo(2) == 1 ? afterHaggling(now, 0, dice) : afterClosing(now, 0);
        default: return afterAnyDowntime(now, dice);
    }
}

void expectInRange(const Evaluation& now, std::int64_t copperAtStart) {
    const PlayState& state = now.character().state;
    const auto within = [](int value, int most) { return value >= 0 && value <= most; };
    EXPECT_TRUE(within(vitalsOf(now).hitPoints, now.sheet().stat("hit_points")));
    EXPECT_TRUE(within(state.exhaustion, 6) && within(state.shortRests, 2) && within(state.deathFailures, 2) &&
                within(state.deathSuccesses, 2));
    int spentDice = 0;
    for (const auto& [die, spent] : state.hitDiceSpent) spentDice += spent;
    EXPECT_EQ(spentDice + vitalsOf(now).hitDiceInAll, now.sheet().level);
    for (const auto& [level, spent] : state.slotsSpent)
        EXPECT_TRUE(within(spent, now.sheet().stat(level == "pact" ? "pact_slots.count" : "slots." + level))) << level;
    for (const ResourceLine& resource : now.sheet().resources)
        EXPECT_TRUE(within(usesLeft(now, resource), resource.maximum.total())) << resource.id;
    for (const Entry* counter : countersOf(rules())) {
        const int cap = now.sheet().stat(counter->id);
        EXPECT_TRUE(within(counterValue(now.character(), *counter), cap > 0 ? cap : 1'000'000)) << counter->id;
    }
    std::int64_t copper = copperAtStart;
    for (const JournalEntry& entry : now.character().journal) copper += entry.copper;
    EXPECT_EQ(copperIn(now.character().purse), copper);
    for (const auto& [coin, count] : now.character().purse) EXPECT_GE(count, 0);
}

TEST(Properties, NoSequenceOfActionsLeavesARangeOrUnbalancesThePurse) {
    int allowed = 0;
    for (std::uint64_t seed = 0; seed < 39 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Character character = example(QString::fromStdString(rules().list(Kind::Class).at(seed % 13)->id));
        character.journal.clear();
        character.purse["gp"] = static_cast<int>(seed * seed * 10);
        Evaluation now = evaluated(character);
        const DieSource dice = seededDice(seed);
        for (int step = 0; step < 120; ++step) {
            if (refusalOf([&] { now = evaluated(afterAnyAction(now, dice)); }) == "allowed") ++allowed;
            expectInRange(now, copperIn(character.purse));
        }
        EXPECT_EQ(readSheet(writeSheet(now.character())), now.character());
    }
    EXPECT_GT(allowed, 1000);
}

}  // namespace
}  // namespace sheetwright::test
