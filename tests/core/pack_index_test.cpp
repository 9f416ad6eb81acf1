#include "sheetwright/packs/pack_index.h"

#include <thread>

#include "cli/json_sheet.h"
#include "packs/catalog.h"
#include "sheetwright/generator/generator.h"
#include "sheetwright/homebrew/pack_draft.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

const std::string& shippedIndex() {
    static const std::string index = writePackIndex({{"all", stackOf({"monsters", "companion"})}});
    return index;
}

Rulebook indexedRules() {
    std::optional<Rulebook> found = rulebookInIndex(shippedIndex(), "all");
    if (!found) throw std::logic_error("the index lacks its stack");
    return *found;
}

std::string shownOf(const Evaluation& character) { return cli::sheetAsJson(character, character); }

auto outlineOf(const Entry& entry) {
    const Definition& definition = entry.definition();
    const auto& item = entry.item();
    const auto& activity = entry.activity();
    return std::tuple(referenceTo(entry), entry.key, entry.name, entry.line, entry.icon, entry.banned, entry.aliases,
                      entry.tags, entry.packs, entry.hidden, entry.activation, entry.level, entry.hitDie,
                      entry.defaultValue, entry.parent != nullptr ? referenceTo(*entry.parent) : "",
                      entry.features.size(), entry.summary(), entry.change(), entry.lastChange(), entry.see().size(),
                      item ? item->copper : 0, item ? item->uses.size() : 0, activity && activity->offersAlternative,
                      entry.monster() != nullptr, definition.effects.size(), definition.choices.size());
}

TEST(PackIndex, ServesADraftsHouseRulesWithoutThePacksBeingRead) {
    bool wasRead = false;
    const auto read = [&] {
        wasRead = true;
        return stackOf({"monsters", "companion"});
    };
    const homebrew::PackDraft draft(homebrew::Workshop(read, textOfFile("resources/homebrew.json"), indexedRules()),
                                    {{"rules.json", R"([{"patch": "feature:barbarian/rage", "uses": 9}])"}});
    const std::vector<homebrew::Subject> subjects = draft.subjects();
    ASSERT_EQ(subjects.size(), 1);
    EXPECT_EQ(subjects.front().name, "Rage");
    EXPECT_EQ(subjects.front().owner, "class:barbarian");
    EXPECT_THAT(draft.featuresOf("class:barbarian"),
                testing::Contains(testing::Field(&homebrew::Subject::key, "rage")));
    EXPECT_FALSE(draft.subject("proficiency:longsword"));
    EXPECT_FALSE(wasRead);
}

TEST(PackIndex, EveryEntryIsAsInThePacksWhicheverThreadReadsItFirst) {
    const Rulebook indexed = indexedRules();
    const std::vector<Entry>& entries = indexed.catalog().ownEntries();
    const std::vector<Entry>& expected = rulesOf({"monsters", "companion"}).catalog().ownEntries();
    ASSERT_EQ(entries.size(), expected.size());
    const auto compareFromTheEnd = [&] {
        for (std::size_t index = entries.size(); index-- > 0;)
            ASSERT_EQ(outlineOf(entries[index]), outlineOf(expected[index]));
    };
    std::thread other(compareFromTheEnd);
    compareFromTheEnd();
    other.join();
}

TEST(PackIndex, ACharacterOfEachClassHasTheSameSheet) {
    std::uint64_t seed = 0;
    for (const Entry* ofClass : rules().list(Kind::Class)) {
        const Character character = randomCharacter(rules(), {.seed = ++seed, .level = 12, .classId = ofClass->id});
        EXPECT_EQ(shownOf(Evaluation(indexedRules(), character)), shownOf(Evaluation(rules(), character)))
            << ofClass->id;
    }
}

TEST(PackIndex, HasOnlyItsOwnStacksAndRefusesACutFile) {
    EXPECT_FALSE(rulebookInIndex(shippedIndex(), "other"));
    for (const std::size_t size :
         {std::size_t{0}, std::size_t{3}, shippedIndex().size() / 2, shippedIndex().size() - 1}) {
        EXPECT_THAT([&] { rulebookInIndex(std::string_view(shippedIndex()).substr(0, size), "all"); },
                    testing::ThrowsMessage<FormatError>(testing::HasSubstr("install the program again")));
    }
}

}  // namespace
}  // namespace sheetwright::test
