// The audit is complete: no place of a sheet file changes unseen, and honest play raises no alarm.

#include "character/file_parts.h"
#include "sheetwright/campaign/audit.h"
#include "sheetwright/json/format_error.h"
#include "support/proposals.h"

namespace sheetwright::test {
namespace {

Json sheetWithEveryKey() { return Json::parse(textOfFile("tests/fixtures/every-key.sheet.json")); }

TEST(AuditPlaces, TheFixtureHasEveryKey) {
    const Json sheet = sheetWithEveryKey();
    const auto expectKeys = [](const Json& objects, KnownKeys keys, std::vector<std::string_view> absent = {}) {
        const Json list = objects.is_array() ? objects : Json::array({objects});
        for (const std::string_view key : keys) {
            const auto hasIt = [&](const Json& object) { return object.contains(key); };
            EXPECT_NE(std::ranges::any_of(list, hasIt), std::ranges::count(absent, key) > 0) << key;
        }
    };
    expectKeys(sheet, rootKeys);
    expectKeys(sheet["levels"], levelKeys);
    expectKeys(sheet["changes"], changeKeys);
    expectKeys(sheet["spell_sets"], spellSetKeys);
    expectKeys(sheet["inventory"], possessionKeys);
    expectKeys(sheet["inventory"][5]["weapon"], weaponKeys);
    expectKeys(sheet["details"], detailKeys);
    expectKeys(sheet["state"], stateKeys);
    expectKeys(sheet["state"]["running"], runningKeys);
    expectKeys(sheet["state"]["allies"], allyKeys);
    expectKeys(sheet["state"]["projects"], projectKeys);
    expectKeys(sheet["state"]["deals"], dealKeys);
    expectKeys(sheet["journal"], journalKeys);
    expectKeys(sheet["notebook"], noteKeys);
    expectKeys(sheet["campaign"], campaignKeys, {"format", "version", "awards"});
}

std::vector<Json> otherValuesFor(const Json& leaf) {
    if (leaf.is_boolean()) return {!leaf.get<bool>()};
    if (leaf.is_number_integer()) return {leaf.get<int>() + 1, leaf.get<int>() - 1};
    if (leaf.is_number()) return {leaf.get<double>() + 1};
    const std::map<std::string, Json> words{
        {"main", "off"}, {"stable", "open"}, {"2d4", "3d4"}, {"debt", "diary"}, {"experience", "either"}};
    const auto word = words.find(leaf.get<std::string>());
    return {word != words.end() ? word->second : Json(leaf.get<std::string>() + "x")};
}

Version versionOfFile(const Json& sheet) {
    Character character = readSheet(sheet.dump());
    Campaign ownRules = character.campaign;
    ownRules.packs = character.packs;
    return {.judged = evaluated(std::move(character)), .ownRules = ownRules};
}

TEST(AuditPlaces, EachLeafIsReportedOrDeclaredFree) {
    const Json sheet = sheetWithEveryKey();
    const Version approved = versionOfFile(sheet);
    ASSERT_THAT(audit(approved, approved), testing::IsEmpty());
    const Json leaves = sheet.flatten();
    int reported = 0;
    for (const auto& leaf : leaves.items()) {
        if (leaf.key() == "/format" || leaf.key() == "/version") continue;
        for (const Json& value : otherValuesFor(leaf.value())) {
            Json edited = sheet;
            edited[Json::json_pointer(leaf.key())] = value;
            const bool isReported = !audit(approved, versionOfFile(edited)).empty();
            EXPECT_TRUE(isReported || isFreePlace(leaf.key())) << leaf.key() << " = " << value;
            reported += isReported ? 1 : 0;
        }
    }
    EXPECT_GT(reported, 200);
}

TEST(AuditPlaces, OnlyWhatNoNumberRestsOnIsFree) {
    for (const char* place : {"/notebook/0/text", "/planned/0/class", "/details/backstory", "/inventory/3/source"})
        EXPECT_TRUE(isFreePlace(place)) << place;
    for (const char* place : {"/purse/gp", "/details/alignment", "/inventory/3/magic", "/state/used/ki", "/x-tool"})
        EXPECT_FALSE(isFreePlace(place)) << place;
}

TEST(AuditPlaces, AKeyThatNobodyDeclaredIsUnexplained) {
    const Json sheet = sheetWithEveryKey();
    for (const char* place : {"/luck", "/state/karma", "/inventory/2/sharpness", "/levels/0/bonus", "/changes/1/why"}) {
        Json edited = sheet;
        edited[Json::json_pointer(place)] = 7;
        EXPECT_THAT(audit(versionOfFile(sheet), versionOfFile(edited)),
                    testing::ElementsAre(testing::Property(&Finding::isUnexplained, true)))
            << place;
    }
}

/// The rules let a player rebuild a character, take a level early or write down a gift. Those are for the DM to judge.
bool needsTheDm(const Evaluation& before, const Evaluation& after) {
    const Character& was = before.character();
    const Character& now = after.character();
    const auto gifts = [](const Character& one) {
        return std::ranges::count_if(one.changes, [](const LastingChange& change) { return !change.label.empty(); });
    };
    if (now.levels.size() > was.levels.size()) return !hasEarnedLevel(before);
    const bool hasOtherOrigin = was.race != now.race || was.background != now.background || was.choices != now.choices;
    const auto [end, other] = std::ranges::mismatch(was.changes, now.changes);
    return hasOtherOrigin || was.levels != now.levels || gifts(was) != gifts(now) || end != was.changes.end();
}

TEST(AuditPlaces, NoRunOfLegalCommandsIsFlagged) {
    const Entries classes = rules().list(Kind::Class);
    std::size_t played = 0;
    for (std::uint64_t seed = 0; seed < 26 && !HasFailure(); ++seed) {
        const Chooser chooser(seed + 1000);
        Character starter = example(classes.at(seed % classes.size())->id);
        starter.purse["gp"] = static_cast<int>(seed * seed * 20);
        std::vector<Evaluation> versions{evaluated(starter)};
        for (int step = 0; step < 120; ++step) {
            const Evaluation now = versions.back();
            const auto listed = chooser.upTo(4) > 1 ? proposalsOfAnyView(now, chooser) : std::vector<Proposal>{};
            const Command command = listed.empty() ? anyTypedCommand(now, chooser) : chooser.among(listed).command;
            const CommandResult result = apply(now, command, chooser.dice());
            const auto* applied = std::get_if<Applied>(&result);
            if (applied == nullptr || needsTheDm(now, applied->next)) continue;
            versions.push_back(applied->next);
            // The DM may have approved at any moment before.
            for (const Evaluation& approved : {now, chooser.among(versions)}) {
                for (const Finding& finding : audit({approved}, {applied->next}))
                    EXPECT_FALSE(finding.isUnexplained())
                        << "seed " << seed << ", step " << step << ": " << finding.key;
            }
        }
        played += versions.size();
    }
    EXPECT_GT(played, 1200);
}

}  // namespace
}  // namespace sheetwright::test
