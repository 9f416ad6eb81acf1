// Runs the cases in cases/: short recipes with values worked out from the book. docs/development.md has their form.

#include <gtest/gtest-spi.h>

#include <nlohmann/json.hpp>
#include <set>

#include "character/edits.h"
#include "cli/json_sheet.h"
#include "rules/case_play.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

using Json = nlohmann::json;
using Ids = std::vector<std::string>;

/// A recipe gives a level as a sheet does, or levels without picks as "fighter" or "fighter 3".
void addLevels(Json& levels, const Json& entry) {
    if (!entry.is_string()) {
        levels.push_back(entry);
        return;
    }
    const std::string words = entry;
    const std::size_t space = words.find(' ');
    const int count = space == std::string::npos ? 1 : std::stoi(words.substr(space));
    for (int level = 0; level < count; ++level) levels.push_back({{"class", words.substr(0, space)}});
}

Character fromRecipe(const Json& recipe) {
    Json sheet = recipe;
    sheet.update(
        {{"format", "sheetwright-sheet"}, {"version", 1}, {"abilities", Json::object()}, {"levels", Json::array()}});
    for (const Ability ability : allAbilities)
        sheet["abilities"][std::string(idOf(ability))] = recipe.at("abilities").at(static_cast<std::size_t>(ability));
    for (const Json& entry : recipe.at("levels")) addLevels(sheet["levels"], entry);
    return readSheet(sheet.dump());
}

struct OpenChoice {
    ChoiceLine line;
    Ids options;
};

std::vector<OpenChoice> openChoices(const Character& character, const Json& wish) {
    const Evaluation evaluation(rulesOf(character.packs), character);
    const std::string place =
        wish.at("at").is_string() ? "/choices/" : "/levels/" + std::to_string(wish.at("at").get<int>() - 1) + "/";
    std::vector<OpenChoice> found;
    for (const ChoiceLine& line : evaluation.sheet().choices) {
        if (line.room > 0 && line.path.starts_with(place) && line.kind == wish.at("kind").get<std::string>() &&
            line.source == wish.value("source", line.source)) {
            found.push_back({.line = line, .options = offered(evaluation, line.path)});
        }
    }
    std::ranges::stable_sort(found, {}, [](const OpenChoice& choice) { return choice.options.size(); });
    return found;
}

void pick(Character& character, const Json& wish) {
    const bool forced = wish.value("force", false);
    std::vector<Ids> batches;
    for (const std::string id : wish.at("take")) {
        if (batches.empty() || !forced) batches.emplace_back();
        batches.back().push_back(id);
    }
    for (const Ids& batch : batches) {
        const auto choices = openChoices(character, wish);
        const auto choice = std::ranges::find_if(choices, [&](const OpenChoice& open) {
            return forced || std::ranges::count(open.options, batch.front()) > 0;
        });
        ASSERT_NE(choice, choices.end()) << batch.front() << " is not on offer: " << wish;
        Picks picks = choice->line.picks;
        picks.insert(picks.end(), batch.begin(), batch.end());
        setPicks(character, choice->line.path, picks);
    }
}

void expectOffer(const Character& character, const Json& offer) {
    SCOPED_TRACE(offer.dump());
    int room = 0;
    Ids options;
    for (const OpenChoice& choice : openChoices(character, offer)) {
        room += choice.line.room;
        std::ranges::copy(choice.options, std::back_inserter(options));
    }
    EXPECT_EQ(room, offer.value("count", std::max(1, room)));
    for (const std::string& id : offer.value("has", Ids{})) EXPECT_THAT(options, testing::Contains(id));
    for (const std::string& id : offer.value("lacks", Ids{})) EXPECT_THAT(options, testing::Not(testing::Contains(id)));
}

void expectSheet(const Json& shown, const Json& rule) {
    const auto at = [&](const std::string& pointer) {
        return shown.value(Json::json_pointer(pointer), Json("<missing>"));
    };
    const Json none = Json::object();
    const Json values = rule.value("expect", none);
    for (const auto& [pointer, value] : values.items()) EXPECT_EQ(at(pointer), value) << pointer;
    for (const bool wanted : {true, false}) {
        const Json lists = rule.value(wanted ? "has" : "lacks", none);
        for (const auto& [pointer, members] : lists.items()) {
            const Json found = at(pointer);
            if (found == "<missing>") {
                ADD_FAILURE() << "the sheet shows no " << pointer;
                continue;
            }
            for (const std::string member : members) {
                const bool present =
                    found.is_string()
                        ? found.get<std::string>().find(member) != std::string::npos
                        : found.contains(member) || (found.is_array() && std::ranges::count(found, Json(member)) > 0);
                EXPECT_EQ(present, wanted) << pointer << " " << member;
            }
        }
    }
}

void expectOnlyKeys(const Json& object, const std::set<std::string>& known) {
    for (const auto& [key, value] : object.items()) {
        if (!known.contains(key)) ADD_FAILURE() << "unknown key " << key;
    }
}

/// The reader of sheets keeps what it does not know under `other`.
void expectOnlySheetKeys(const Character& character) {
    const auto expectNoOther = [](const auto& part) {
        for (const auto& [key, value] : part.other) ADD_FAILURE() << "unknown key " << key;
    };
    expectNoOther(character);
    expectNoOther(character.campaign);
    expectNoOther(character.state);
    std::ranges::for_each(character.state.projects, expectNoOther);
    std::ranges::for_each(character.state.deals, expectNoOther);
    std::ranges::for_each(character.levels, expectNoOther);
    std::ranges::for_each(character.planned, expectNoOther);
    std::ranges::for_each(character.changes, expectNoOther);
    std::ranges::for_each(character.journal, expectNoOther);
    for (const Possession& possession : character.inventory) {
        expectNoOther(possession);
        if (possession.weapon) expectNoOther(*possession.weapon);
    }
}

/// A misspelt key must fail, or what stands under it would go unchecked.
void runCase(const Json& rule) {
    expectOnlyKeys(rule, {"name", "why", "sheet", "picks", "offers", "problems", "play", "expect", "has", "lacks"});
    Character character = fromRecipe(rule.at("sheet"));
    expectOnlySheetKeys(character);
    for (const Json& wish : rule.value("picks", Json::array())) {
        expectOnlyKeys(wish, {"at", "kind", "source", "take", "force"});
        pick(character, wish);
    }
    for (const Json& offer : rule.value("offers", Json::array())) {
        expectOnlyKeys(offer, {"at", "kind", "source", "count", "has", "lacks"});
        expectOffer(character, offer);
    }
    Evaluation evaluation(rulesOf(character.packs), character);
    std::set<std::string> codes;
    for (const Problem& problem : evaluation.sheet().problems) codes.emplace(idOf(problem.code));
    EXPECT_EQ(codes, rule.value("problems", std::set<std::string>{})) << testing::PrintToString(problemsOf(evaluation));
    for (const Json& step : rule.value("play", Json::array())) evaluation = playStep(evaluation, step);
    expectSheet(Json::parse(cli::sheetAsJson(evaluation, evaluation)), rule);
}

TEST(CaseFormat, AnUnknownKeyFailsAtAnyLevel) {
    const Json sound = Json::parse(R"({
        "sheet": {"race": "human", "abilities": [15, 14, 13, 12, 10, 8], "levels": [{"class": "fighter"}],
                  "changes": [{"after_level": 1}], "state": {},
                  "inventory": [{"name": "Pole", "weapon": {"damage": "1d6"}}]},
        "picks": [{"at": 1, "kind": "fighting-style", "take": ["defense"]}],
        "offers": [{"at": 1, "kind": "proficiency", "has": ["athletics"]}],
        "expect": {"/level": 1}, "has": {}, "lacks": {}})");
    runCase(sound);
    for (const std::string place : {"", "/sheet", "/sheet/levels/0", "/sheet/changes/0", "/sheet/state",
                                    "/sheet/inventory/0", "/sheet/inventory/0/weapon", "/picks/0", "/offers/0"}) {
        SCOPED_TRACE(place);
        Json misspelt = sound;
        misspelt.at(Json::json_pointer(place))["expcet"] = 1;
        EXPECT_NONFATAL_FAILURE(runCase(misspelt), "unknown key expcet");
    }
    // Here the keys point into the sheet as shown.
    for (const char* check : {"expect", "has", "lacks"}) {
        Json misspelt = sound;
        misspelt.at(check)["/spels"] = Json::array({"light"});
        EXPECT_NONFATAL_FAILURE(runCase(misspelt), "/spels");
    }
}

std::vector<std::string> caseFiles() {
    std::vector<std::string> names;
    for (const std::filesystem::path& file : filesBelow("tests/rules/cases")) {
        if (file.extension() == ".json") names.push_back(file.stem().string());
    }
    return names;
}

/// The name of a test can hold no hyphen.
std::string testNameOf(const testing::TestParamInfo<std::string>& file) {
    std::string name = file.param;
    std::ranges::replace(name, '-', '_');
    return name;
}

class Book : public testing::TestWithParam<std::string> {};

TEST_P(Book, GivesTheValuesWorkedOutFromIt) {
    const Json cases = Json::parse(textOfFile("tests/rules/cases/" + GetParam() + ".json"));
    ASSERT_FALSE(cases.empty());
    for (const Json& rule : cases) {
        SCOPED_TRACE(rule.at("name").get<std::string>());
        runCase(rule);
    }
}

INSTANTIATE_TEST_SUITE_P(Cases, Book, testing::ValuesIn(caseFiles()), testNameOf);

}  // namespace
}  // namespace sheetwright::test
