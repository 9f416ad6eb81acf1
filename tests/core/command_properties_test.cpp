#include <ranges>

#include "sheetwright/change/revision.h"
#include "sheetwright/character/journal.h"
#include "support/proposals.h"

namespace sheetwright::test {
namespace {

struct Move {
    Evaluation before;
    Applied result;
};

/// The example of each class in turn, with more gold from seed to seed.
Evaluation starterOf(std::uint64_t seed) {
    const Entries classes = rules().list(Kind::Class);
    Character character = example(classes.at(seed % classes.size())->id);
    character.purse["gp"] = static_cast<int>(seed * seed * 10);
    return evaluated(character);
}

/// Plays seeded commands, and checks on the way that views and `apply` agree.
std::vector<Move> movesOf(std::uint64_t seed) {
    const Chooser chooser(seed);
    std::vector<Move> moves;
    Evaluation now = starterOf(seed);
    for (int step = 0; step < 150; ++step) {
        const std::vector<Proposal> listed =
            chooser.upTo(4) > 1 ? proposalsOfAnyView(now, chooser) : std::vector<Proposal>{};
        const Proposal proposal = listed.empty() ? Proposal{anyTypedCommand(now, chooser)} : chooser.among(listed);
        const std::string text = writeSheet(now.character());
        const CommandResult result = apply(now, proposal.command, chooser.dice());
        const auto* refusal = std::get_if<Reason>(&result);
        if (!listed.empty()) {
            EXPECT_EQ(refusal != nullptr, proposal.refusal.has_value())
                << "step " << step << ": " << (refusal != nullptr ? *refusal : proposal.refusal.value_or(Reason{}));
        }
        EXPECT_EQ(writeSheet(now.character()), text) << "the character that a command was given has changed";
        if (refusal != nullptr) continue;
        moves.push_back({now, std::get<Applied>(result)});
        now = moves.back().result.next;
    }
    return moves;
}

void expectUndoable(const std::vector<Move>& moves) {
    Character character = moves.back().result.next.character();
    EXPECT_EQ(readSheet(writeSheet(character)), character);
    for (const Move& move : moves | std::views::reverse)
        character = Revision(move.result.next.character(), move.before.character()).appliedTo(character);
    EXPECT_EQ(writeSheet(character), writeSheet(moves.front().before.character()));
}

void expectJournalToAddUp(const std::vector<Move>& moves) {
    const Character& first = moves.front().before.character();
    const Character& last = moves.back().result.next.character();
    Tally amounts = amountsOf(first);
    std::int64_t copper = copperIn(first.purse);
    for (const auto& [journal, sign] : {std::pair{&first.journal, -1}, std::pair{&last.journal, 1}}) {
        for (const JournalEntry& entry : *journal) {
            addAmounts(amounts, entry.amounts, sign);
            copper += std::int64_t{entry.copper} * sign;
        }
    }
    EXPECT_EQ(amounts, amountsOf(last));
    EXPECT_EQ(copper, copperIn(last.purse));
}

void expectNoEffectWithoutItsCause(const Move& move) {
    const Evaluation& now = move.result.next;
    const PlayState& state = now.character().state;
    const auto isOn = [&](const std::string& key) { return std::ranges::count(state.switchedOn, key) > 0; };
    const bool down = vitalsOf(now).status != Status::Conscious;
    const bool incapacitated = std::ranges::count(now.sheet().conditions, "incapacitated", &Entry::id) > 0;
    EXPECT_FALSE(!state.concentration.empty() && (down || incapacitated || isOn("rage")));
    EXPECT_FALSE(isOn("rage") && down);
    const std::string& heldBefore = move.before.character().state.concentration;
    EXPECT_FALSE(heldBefore != state.concentration && isOn(heldBefore));
    for (const std::string& key : state.switchedOn) {
        const auto keyOf = [](const SwitchLine& line) { return line.entry->key; };
        EXPECT_GT(std::ranges::count(now.sheet().switches, key, keyOf), 0) << key;
    }
    const auto levels = std::ssize(now.character().levels) + std::ssize(now.character().planned);
    for (const LastingChange& change : now.character().changes)
        EXPECT_TRUE(change.swap.empty() || change.afterLevel <= levels);
}

/// Only a rest, a week, a slot turned into points, a surge or the Regain button gives anything back.
void expectNoRefund(const Move& move) {
    const Character& before = move.before.character();
    const Character& now = move.result.next.character();
    const auto gives = [](const JournalEntry& entry) {
        return entry.type.ends_with("rest") || entry.type == "downtime";
    };
    const auto told = eventsOf<Journaled>(move.result);
    const bool regained = now.journal != before.journal && now.journal.back().type == entry_types::regain;
    if (regained || std::ranges::any_of(told, gives, &Journaled::entry)) return;
    const bool paidWithASlot =
        now.state.slotsSpent != before.state.slotsSpent || now.state.slotsMade != before.state.slotsMade;
    Tally change = amountsOf(now);
    addAmounts(change, amountsOf(before), -1);
    for (const auto& [id, amount] : change) {
        const bool isSpent =
            id.starts_with("slot:") || id.starts_with("hit-dice:") || (id.starts_with("used:") && !paidWithASlot);
        EXPECT_FALSE(isSpent && amount < 0) << id;
    }
}

void expectNoOverspending(const Move& move) {
    const Sheet& sheet = move.result.next.sheet();
    const PlayState& state = move.result.next.character().state;
    const PlayState& before = move.before.character().state;
    const auto countIn = [](const Tally& tally, const std::string& key) {
        return tally.contains(key) ? tally.at(key) : 0;
    };
    // A count may stand above a maximum that has fallen, but never rises above it.
    const auto expectWithin = [&](const Tally PlayState::* tally, const std::string& key, int maximum) {
        EXPECT_LE(countIn(state.*tally, key), std::max(maximum, countIn(before.*tally, key))) << key;
    };
    EXPECT_LE(state.damage, std::max(1, sheet.stat("hit_points")));
    EXPECT_TRUE(state.exhaustion <= 6 && state.shortRests <= 2 && state.deathFailures <= 2 &&
                state.deathSuccesses <= 2);
    for (const auto& [die, spent] : state.hitDiceSpent) expectWithin(&PlayState::hitDiceSpent, die, sheet.level);
    for (const auto& [level, spent] : state.slotsSpent)
        expectWithin(&PlayState::slotsSpent, level,
                     sheet.stat(level == "pact" ? "pact_slots.count" : "slots." + level));
    for (const ResourceLine& resource : sheet.resources)
        expectWithin(&PlayState::used, resource.id, resource.maximum.total());
    for (const auto& [key, value] : state.counters) {
        if (const int cap = sheet.stat("counter." + key); cap > 0) expectWithin(&PlayState::counters, key, cap);
    }
    for (const auto& [coin, count] : move.result.next.character().purse) EXPECT_GE(count, 0);
}

TEST(Properties, HoldAfterAnyRunOfCommands) {
    std::size_t accepted = 0;
    for (std::uint64_t seed = 0; seed < 39 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const std::vector<Move> moves = movesOf(seed);
        ASSERT_FALSE(moves.empty());
        accepted += moves.size();
        expectUndoable(moves);
        expectJournalToAddUp(moves);
        for (const Move& move : moves) {
            expectNoEffectWithoutItsCause(move);
            expectNoRefund(move);
            expectNoOverspending(move);
        }
    }
    EXPECT_GT(accepted, 2000);
}

TEST(Properties, AllThatAViewListsIsAcceptedOrRefusedAsItSays) {
    for (std::uint64_t seed = 0; seed < 13; ++seed) {
        const Chooser chooser(seed);
        const Evaluation character = starterOf(seed + 13);
        for (int view = 0; view < 15; ++view) {
            for (const Proposal& proposal : proposalsOfAnyView(character, chooser)) {
                const CommandResult result = apply(character, proposal.command, chooser.dice());
                const auto* refusal = std::get_if<Reason>(&result);
                ASSERT_EQ(refusal != nullptr, proposal.refusal.has_value())
                    << "seed " << seed << ": " << (refusal != nullptr ? *refusal : proposal.refusal.value_or(Reason{}));
            }
        }
    }
}

}  // namespace

}  // namespace sheetwright::test
