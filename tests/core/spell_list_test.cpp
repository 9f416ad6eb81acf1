#include "sheetwright/building/spell_list.h"

#include "sheetwright/building/spell_sets.h"
#include "sheetwright/campaign/excerpt.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class SpellLists : public Table {
protected:
    static ListedSpell spellIn(const std::vector<ListedSpell>& spells, const std::string& key) {
        EXPECT_EQ(std::ranges::count(spells, key, &ListedSpell::key), 1) << key;
        return spells.at(static_cast<std::size_t>(std::ranges::find(spells, key, &ListedSpell::key) - spells.begin()));
    }

    [[nodiscard]] CopyCost costOf(const std::string& path, const std::string& key) const {
        return spellIn(spellsOfList(now, path), key).offers.at(0).cost.value_or(CopyCost{});
    }
};

TEST_F(SpellLists, EachSpellStandsOnceWithAllItsSources) {
    start(example("wizard"));
    const std::vector<ListedSpell> spells = allSpellsOf(now);
    EXPECT_TRUE(std::ranges::is_sorted(spells, {}, &ListedSpell::level));
    // From the high elf, and from the robes.
    EXPECT_EQ(spellIn(spells, "prestidigitation").sources.size(), 2);
    EXPECT_EQ(spellIn(spells, "fire-bolt").readiness, Readiness::Known);
    EXPECT_EQ(spellIn(spells, "fireball").readiness, Readiness::Prepared);
    EXPECT_EQ(spellIn(spells, "identify").readiness, Readiness::InBook);
}

TEST_F(SpellLists, AClericPreparesFromTheWholeListButNotTheDomainsSpells) {
    start(example("cleric"));
    const std::vector<ListedSpell> spells = allSpellsOf(now);
    EXPECT_EQ(spellIn(spells, "bane").readiness, Readiness::AlwaysPrepared);
    EXPECT_TRUE(spellIn(spells, "bane").offers.at(0).isBarred());
    EXPECT_EQ(spellIn(spells, "command").readiness, Readiness::NotHad);
    EXPECT_FALSE(spellIn(spells, "command").offers.at(0).isBarred());
}

TEST_F(SpellLists, CopyingIsPaidAndJournaled) {
    start(example("wizard"));
    EXPECT_EQ(costOf("/copied/wizard", "cone-of-cold").minutes, 10 * 60);
    send(TakeOptions{"/copied/wizard", {"cone-of-cold"}});
    EXPECT_EQ(copperIn(file().purse), 90 * 100);
    ASSERT_EQ(file().journal.size(), 1);
    EXPECT_EQ(file().journal[0].type, "copy");
    EXPECT_EQ(file().journal[0].copper, -250 * 100);
    EXPECT_EQ(file().journal[0].amounts, (Tally{{"copied:cone-of-cold", 1}}));
    EXPECT_EQ(refused(TakeOptions{"/copied/wizard", {"haste"}}), Cause::TooPoor);
    EXPECT_EQ(refused(TakeOptions{"/copied/wizard", {"alarm", "sleep"}}), Cause::TooPoor);
    send(DropOptions{"/copied/wizard", {"cone-of-cold"}});
    EXPECT_EQ(copperIn(file().purse), 90 * 100);
}

TEST_F(SpellLists, SpellsThatWereCopiedBeforeStayUnpaid) {
    Character wizard = example("wizard");
    wizard.copied["wizard"] = {"haste"};
    start(wizard);
    send(TakeOptions{"/copied/wizard", {"alarm"}});
    EXPECT_EQ(copperIn(file().purse), 290 * 100);
    EXPECT_TRUE(now.sheet().legal());
}

TEST_F(SpellLists, ASavantCopiesTheSchoolInHalfTheTimeForHalfTheGold) {
    Character wizard = characterOf("human", {8, 14, 13, 15, 12, 10}, {{.classId = "wizard", .count = 3}});
    wizard.levels[0].choices["archetype"] = {"school-of-evocation"};
    start(wizard);
    EXPECT_EQ(costOf("/copied/wizard", "shatter").copper, 50 * 100);
    EXPECT_EQ(costOf("/copied/wizard", "shatter").minutes, 2 * 60);
    EXPECT_EQ(costOf("/copied/wizard", "web").copper, 100 * 100);
    EXPECT_EQ(costOf("/copied/wizard", "web").minutes, 4 * 60);
}

TEST_F(SpellLists, ARitualBookHasItsPriceToo) {
    Character wizard = example("wizard");
    wizard.levels[7].choices["feat"] = {"ritual-caster"};
    start(wizard);
    const auto& choices = now.sheet().choices;
    const auto list = std::ranges::find_if(
        choices, [](const ChoiceLine& choice) { return choice.path.starts_with("/levels/7/choices/ritual-caster"); });
    ASSERT_NE(list, choices.end());
    const std::string path = list->path;
    send(TakeOptions{path, {offered(now, path).at(0)}});
    int books = 0;
    for (const SpellList& book : spellListsOf(now)) {
        if (book.type != SpellList::Type::Copied) continue;
        ++books;
        const ListedSpell spell = spellsOfList(now, book.path).at(0);
        EXPECT_EQ(costOf(book.path, spell.key).copper, 50 * 100);
    }
    EXPECT_EQ(books, 2);
}

TEST_F(SpellLists, ASwapIsMadeWholeOrNotAtAll) {
    start(example("cleric"));
    const std::string path = "/swap/cleric.cantrips";
    EXPECT_FALSE(spellIn(spellsInPlaceOf(now, path, "guidance"), "light").offers.at(0).refusal);
    EXPECT_EQ(refused(SwapSpell{path, "guidance", "fireball"}), Cause::NotOnOffer);
    send(SwapSpell{path, "guidance", "light"});
    EXPECT_TRUE(knows(now, "light"));
    EXPECT_FALSE(knows(now, "guidance"));
    EXPECT_EQ(refused(SwapSpell{path, "light", "guidance"}), Cause::SwappedAlready);
}

TEST_F(SpellLists, ASetIsSavedPreparedRenamedAndDeleted) {
    start(example("cleric"));
    const Choices morning = file().prepared;
    EXPECT_EQ(refused(SaveSpellSet{" "}), Cause::NoName);
    send(SaveSpellSet{"Road"});
    send(DropOptions{"/prepared/cleric", {"bless"}});
    send(SaveSpellSet{"Town"});
    EXPECT_FALSE(spellSetRowsOf(now).at(0).isPrepared);
    send(PrepareSpellSet{0});
    EXPECT_EQ(file().prepared, morning);
    EXPECT_TRUE(spellSetRowsOf(now).at(0).isPrepared);
    send(SaveSpellSet{"Town"});
    EXPECT_TRUE(spellSetRowsOf(now).at(1).isPrepared);
    EXPECT_EQ(refused(RenameSpellSet{0, "Town"}), Cause::AlreadyHeld);
    send(RenameSpellSet{0, "Crypt"});
    EXPECT_EQ(readSheet(writeSheet(file())), file());
    EXPECT_THAT(excerptOf(now, {}, "Rest").spellSets, IsEmpty());
    send(DeleteSpellSet{1});
    EXPECT_EQ(refused(DeleteSpellSet{1}), Cause::NoSuchPlace);
    EXPECT_EQ(file().spellSets.at(0).name, "Crypt");
}

TEST_F(SpellLists, ASetSkipsWhatCanNoLongerBeHad) {
    Character cleric = example("cleric");
    // Wisdom 16 at level 2 prepares four spells, all of the 1st level.
    const Picks wanted{"aid", "command", "gone", "bane", "sanctuary", "bless", "cure-wounds", "healing-word"};
    cleric.spellSets = {{.name = "Old", .prepared = {{"cleric", wanted}, {"druid", {"entangle"}}}}};
    start(cleric);
    send(PrepareSpellSet{0});
    EXPECT_EQ(file().prepared, (Choices{{"cleric", {"command", "sanctuary", "bless", "cure-wounds"}}}));
    EXPECT_THAT(spellSetRowsOf(now).at(0).missingNames, ElementsAre("Aid", "gone", "Healing Word", "Entangle"));
    EXPECT_EQ(file().spellSets, cleric.spellSets);
}

}  // namespace
}  // namespace sheetwright::test
