#include <gmock/gmock.h>

#include <set>

#include "sheetwright/generator/generator.h"
#include "sheetwright/play/actions.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

/// What is left of all that an action can cost.
Tally meansOf(const Evaluation& character) {
    const Vitals vitals = vitalsOf(character);
    Tally means{{"pact slots", vitals.pactSlots}, {"hit dice", vitals.hitDiceInAll}};
    for (int level = 1; const int left : vitals.slots) means["slot " + std::to_string(level++)] = left;
    for (const ResourceLine& resource : character.sheet().resources) {
        if (!resource.unlimited) means["resource " + resource.id] = usesLeft(character, resource);
    }
    const std::vector<std::string> ids = inventoryIds(character.character());
    for (std::size_t index = 0; index < ids.size(); ++index)
        means["item " + ids[index]] = character.character().inventory[index].quantity;
    return means;
}

void takeOff(Tally& means, const std::vector<Price>& prices) {
    for (const Price& price : prices) {
        if (price.what == Price::What::Slot) --means["slot " + std::to_string(price.amount)];
        if (price.what == Price::What::PactSlot) --means["pact slots"];
        if (price.what == Price::What::HitDice) means["hit dice"] -= price.amount;
        if (price.what == Price::What::Resource) means["resource " + price.id] -= price.amount;
        if (price.what == Price::What::Piece) means["item " + price.id] -= price.amount;
    }
}

bool givesSomethingBack(const Applied& result) {
    const auto isOfMeans = [](const Restored& gain) {
        return gain.what == Restored::What::Uses || gain.what == Restored::What::Slot;
    };
    return std::ranges::any_of(eventsOf<Restored>(result), isOfMeans) ||
           std::ranges::any_of(eventsOf<SurgeChecked>(result), &SurgeChecked::surged);
}

/// Returns the character after it, or as it was if the row has a refusal.
Evaluation expectRowToHold(const Evaluation& character, const ActionRow& row, const DiceSource& dice) {
    SCOPED_TRACE(row.id() + (row.request.riders.empty() ? "" : " with " + row.request.riders.back().id));
    const CommandResult result = apply(character, row.request, dice);
    const auto* done = std::get_if<Applied>(&result);
    if (done == nullptr) {
        EXPECT_EQ(std::optional(std::get<Reason>(result)), row.refusal);
        return character;
    }
    EXPECT_EQ(row.refusal, std::nullopt);
    const bool hits = std::ranges::any_of(deedOf(*done).strikes, &Strike::hits);
    Tally expected = meansOf(character);
    takeOff(expected, row.prices);
    for (const RiderRow& rider : row.riders) {
        if (rider.taken && (hits || rider.moment != Moment::Hit)) takeOff(expected, rider.prices);
    }
    Tally left = meansOf(done->next);
    // A switch may bring a resource of its own, or a slot.
    std::erase_if(left, [&](const auto& kept) { return !expected.contains(kept.first); });
    for (const auto& [what, count] : left) {
        const bool mayBeMore = givesSomethingBack(*done) || !eventsOf<EffectBegun>(*done).empty();
        EXPECT_TRUE(mayBeMore ? count >= expected.at(what) : count == expected.at(what))
            << what << " is " << count << ", not " << expected.at(what);
    }
    return done->next;
}

void tryEverything(const Evaluation& character, std::uint64_t seed) {
    const DiceSource dice = seededDice(seed);
    std::set<std::string> tried;
    // What a switch or a running spell brings is tried once it is there.
    std::vector<Evaluation> states{character};
    for (std::size_t index = 0; index < states.size(); ++index) {
        const Evaluation state = states[index];
        for (const ActionRow& row : actionsOf(state)) {
            const bool isNew = tried.insert(row.id() + (row.refusal ? " refused" : "")).second;
            const Evaluation next = isNew ? expectRowToHold(state, row, dice) : state;
            if (next.character().state.running != state.character().state.running && index == 0) states.push_back(next);
            for (const RiderRow& rider : row.riders) {
                // The checks and skills differ only in their numbers.
                if (!tried.insert((row.sort == ActionSort::Roll ? "roll" : row.id()) + " " + rider.id).second) continue;
                Perform request = row.request;
                if (!rider.beside.empty()) request.riders.push_back({rider.beside});
                request.riders.push_back({rider.id});
                expectRowToHold(state, actionRowOf(state, request).value_or(row), dice);
            }
        }
    }
    for (const ActionRow& row : allyActionsOf(character)) {
        if (row.sort != ActionSort::Roll) expectRowToHold(character, row, dice);
    }
}

TEST(ActionProperties, EveryActionOfEachArchetypeWorksOrIsRefusedAndPaysExactlyItsCost) {
    std::uint64_t seed = 0;
    for (const Entry* archetype : rules().list(Kind::Archetype)) {
        SCOPED_TRACE(archetype->id);
        ++seed;
        tryEverything(
            evaluated(randomCharacter(rules(), {.seed = seed, .level = maxLevel, .archetype = archetype->id})), seed);
    }
}

TEST(ActionProperties, EverySpellAndMagicItemWorksOrIsRefusedAndPaysExactlyItsCost) {
    const Character wizard = characterOf("human", {8, 13, 14, 15, 12, 10}, {{"wizard", 17}});
    const auto tryRowsOf = [](const Character& character, const std::string& prefix) {
        const Evaluation state = evaluated(character);
        for (const ActionRow& row : actionsOf(state)) {
            if (!row.id().starts_with(prefix)) continue;
            const Evaluation next = expectRowToHold(state, row, seededDice(1));
            for (const ActionRow& later : actionsOf(next)) {
                if (later.id().starts_with(row.id() + ".") && !actionRowOf(state, later.request))
                    expectRowToHold(next, later, seededDice(1));
            }
        }
    };
    for (const Entry* spell : rules().list(Kind::Spell)) {
        Character caster = wizard;
        caster.changes.emplace_back().effects = R"([{"ability": "int", "spells": ")" + spell->id + R"("}])";
        tryRowsOf(caster, "spell:" + spell->id);
    }
    const Evaluation nobody = evaluated(wizard);
    for (const Entry* magic : rules().list(Kind::MagicItem)) {
        Character owner = wizard;
        Possession& item = owner.inventory.emplace_back(itemOf(magic->id, true));
        item.attuned = true;
        if (const Entries bases = nobody.basesOf(*magic); !bases.empty())
            std::tie(item.item, item.magic) = std::pair(bases.front()->id, magic->id);
        tryRowsOf(owner, "item:");
    }
}

}  // namespace
}  // namespace sheetwright::test
