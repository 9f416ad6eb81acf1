#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "packs/action_rules.h"
#include "packs/catalog.h"
#include "sheetwright/dice/d20.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

/// The kinds of dice that an entry rolls, by their sides.
class RolledDice {
public:
    explicit RolledDice(const Entry& entry) {
        addEntry(entry);
        // A spell's ways, and a feature's hidden parts, roll for it.
        for (const Entry* part : entry.features) {
            if (part->hidden) addEntry(*part);
        }
        if (entry.hidden && entry.parent != nullptr) addEntry(*entry.parent);
    }

    [[nodiscard]] bool has(int sides) const { return m_hasWorkedOutSides || m_sides.contains(sides); }
    [[nodiscard]] bool hasAny() const { return m_hasWorkedOutSides || !m_sides.empty(); }

private:
    void addEntry(const Entry& entry) {
        if (!m_seen.insert(&entry).second) return;
        const Doings& doings = doingsOf(entry);
        for (const ActionRule& action : doings.actions.value_or(std::vector<ActionRule>{})) addAction(action);
        for (const RiderRule& rider : doings.riders) addRider(rider);
        for (const Effect& effect : entry.definition().effects)
            std::visit([&](const auto& action) { addEffect(action); }, effect.action);
        if (const auto& block = entry.definition().statBlock) {
            for (const StatBlock::Power& power : block->powers) {
                if (power.die) add(power.die->sides);
                if (power.rolls) addAction(*power.rolls);
            }
        }
        if (entry.hasTag(tags::surges)) m_sides.insert(d20Sides);
        if (const auto& item = entry.item(); item && item->weapon) m_sides.insert(item->weapon->damage.sides);
    }

    void add(const Expression& sides) {
        m_hasWorkedOutSides = m_hasWorkedOutSides || sides.op != Expression::Op::Constant;
        if (sides.constant > 1) m_sides.insert(sides.constant);
    }

    void add(const DiceFormula& formula) {
        for (const DiceFormula::Part& part : formula.parts) {
            if (part.sides) add(*part.sides);
        }
    }

    void add(const Entry* table) {
        if (table != nullptr) m_sides.insert(table->table().value_or(TableFacts{}).die);
    }

    void addYield(const Yield& yield) {
        for (const DamageRule& damage : yield.damage) add(damage.dice);
        for (const DamageRule& damage : yield.selfDamage) add(damage.dice);
        for (const RegainRule& regain : yield.regains) add(regain.amount);
        for (const DiceFormula* formula : {&yield.healing, &yield.temporary, &yield.dice}) add(*formula);
        add(yield.table);
    }

    void addAction(const ActionRule& action) {
        addYield(action.yield);
        add(action.added);
        if (!action.answer) return;
        add(action.answer->reduces);
        add(action.answer->armor);
    }

    void addRider(const RiderRule& rider) {
        addYield(rider.yield);
        add(rider.added);
        if (rider.reroll || rider.face || rider.leastFace) m_sides.insert(d20Sides);
    }

    template <typename Other>
    void addEffect(const Other& /*effect*/) {}
    void addEffect(const effect::Attack& attack) { add(attack.die.sides); }
    void addEffect(const effect::ExtraDamage& extra) { add(extra.die.sides); }
    void addEffect(const effect::DamageDie& die) { add(die.sides); }
    void addEffect(const effect::DieStep& /*step*/) { m_hasWorkedOutSides = true; }
    void addEffect(const effect::RollDie& die) { m_sides.insert(die.dice.sides); }
    void addEffect(const effect::AttackMode& mode) {
        if (mode.dice) m_sides.insert(mode.dice->sides);
    }
    void addEffect(const effect::Resource& resource) {
        if (resource.regains) m_sides.insert(resource.regains->dice.sides);
    }
    void addEffect(const effect::Trigger& trigger) {
        add(trigger.diceSides);
        add(trigger.table);
    }
    void addEffect(const effect::Spells& spells) {
        for (const Entry* spell : spells.entries) addEntry(*spell);
    }

    std::set<const Entry*> m_seen;
    std::set<int> m_sides;
    bool m_hasWorkedOutSides = false;
};

std::string wordsOf(const Entry& entry) {
    std::string words = entry.summary();
    if (const auto& block = entry.definition().statBlock) {
        for (const StatBlock::Power& power : block->powers) {
            for (const Text::Part& part : power.text.parts) words += " " + part.literal;
        }
    }
    return words;
}

/// The first die that the entry's words name and that it does not roll; empty if there is none.
std::string unrolledDieOf(const Entry& entry) {
    static const std::regex die(R"((?:^|[^a-zA-Z])d(\d+|\[))");
    const std::string words = wordsOf(entry);
    const RolledDice rolled(entry);
    for (auto match = std::sregex_iterator(words.begin(), words.end(), die); match != std::sregex_iterator(); ++match) {
        const std::string sides = (*match)[1];
        if (!(sides == "[" ? rolled.hasAny() : rolled.has(std::stoi(sides)))) return "d" + sides;
    }
    return {};
}

Entries playedEntriesOf(const Rulebook& rulebook) {
    Entries entries;
    for (const Kind kind : {Kind::Rule, Kind::Feature, Kind::Feat, Kind::FightingStyle, Kind::Option, Kind::Spell,
                            Kind::Item, Kind::MagicItem, Kind::Creature, Kind::Condition}) {
        std::ranges::copy_if(rulebook.catalog().all(kind), std::back_inserter(entries),
                             [](const Entry* entry) { return entry->banned.empty(); });
    }
    return entries;
}

class ShippedActions : public testing::TestWithParam<const char*> {};

TEST_P(ShippedActions, EveryDieOfASummaryIsRolledOrHasAReason) {
    std::string faults;
    for (const Entry* entry : playedEntriesOf(rulesOf({GetParam()}))) {
        const std::string die = unrolledDieOf(*entry);
        if (!die.empty() && doingsOf(*entry).unrolled.empty())
            faults += referenceTo(entry->kind, entry->id) + " names " + die + "\n";
    }
    EXPECT_TRUE(faults.empty()) << faults;
}

TEST_P(ShippedActions, WhateverIsDoneOrAddedHasALine) {
    std::string faults;
    for (const Entry* entry : playedEntriesOf(rulesOf({GetParam()}))) {
        const Doings& doings = doingsOf(*entry);
        const bool isImplied = !doings.actions && !entry->hidden &&
                               (entry->activation != Activation::Passive || entry->definition().isSwitch);
        const bool isPlayed = isImplied || (doings.actions && !doings.actions->empty()) || !doings.riders.empty();
        if (isPlayed && entry->line.empty()) faults += referenceTo(entry->kind, entry->id) + " has no line\n";
    }
    EXPECT_TRUE(faults.empty()) << faults;
}

INSTANTIATE_TEST_SUITE_P(Packs, ShippedActions, testing::Values("base", "companion", "variant-conditions"));

}  // namespace
}  // namespace sheetwright::test
