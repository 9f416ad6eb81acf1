// Runs the cases in cases/: short recipes with values worked out from the book. docs/development.md has their form.

#include <QDir>
#include <nlohmann/json.hpp>
#include <set>

#include "cli/json_output.h"
#include "files/storage.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

using Json = nlohmann::json;
using Ids = std::vector<std::string>;

Character fromRecipe(const Json& recipe) {
    Json sheet = recipe;
    sheet.update(
        {{"format", "sheetwright-sheet"}, {"version", 1}, {"abilities", Json::object()}, {"levels", Json::array()}});
    for (const Ability ability : allAbilities)
        sheet["abilities"][std::string(idOf(ability))] = recipe["abilities"][static_cast<std::size_t>(ability)];
    for (const Json& entry : recipe["levels"]) {
        const QString words = entry.is_string() ? QString::fromStdString(entry) : QString();
        const Json level = entry.is_string() ? Json{{"class", words.section(' ', 0, 0).toStdString()}} : entry;
        for (int count = std::max(1, words.section(' ', 1).toInt()); count > 0; --count)
            sheet["levels"].push_back(level);
    }
    return readSheet(sheet.dump());
}

struct OpenChoice {
    ChoiceLine line;
    Ids options;
};

std::vector<OpenChoice> openChoices(const Character& character, const Json& wish) {
    const Evaluation evaluation = evaluated(character);
    const std::string place =
        wish["at"].is_string() ? "/choices/" : "/levels/" + std::to_string(wish["at"].get<int>() - 1) + "/";
    std::vector<OpenChoice> found;
    for (const ChoiceLine& line : evaluation.sheet().choices) {
        if (line.room > 0 && line.path.starts_with(place) && line.kind == wish["kind"].get<std::string>() &&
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
    for (const std::string id : wish["take"]) {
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
            ASSERT_NE(found, "<missing>") << pointer;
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

const QDir& caseFolder() {
    static const QDir folder(SOURCE_DIR "/tests/rules/cases", "*.json");
    return folder;
}

class Book : public testing::TestWithParam<QString> {};

TEST_P(Book, GivesTheValuesWorkedOutFromIt) {
    const Json cases = Json::parse(readText(caseFolder().filePath(GetParam())));
    ASSERT_FALSE(cases.empty());
    for (const Json& rule : cases) {
        SCOPED_TRACE(rule["name"].get<std::string>());
        Character character = fromRecipe(rule["sheet"]);
        for (const Json& wish : rule.value("picks", Json::array())) pick(character, wish);
        for (const Json& offer : rule.value("offers", Json::array())) expectOffer(character, offer);
        const Evaluation evaluation = evaluated(character);
        std::set<std::string> codes;
        for (const Problem& problem : evaluation.sheet().problems) codes.emplace(idOf(problem.code));
        EXPECT_EQ(codes, rule.value("problems", std::set<std::string>{}))
            << testing::PrintToString(problemsOf(evaluation));
        expectSheet(Json::parse(cli::sheetAsJson(evaluation, false)), rule);
    }
}

INSTANTIATE_TEST_SUITE_P(Cases, Book, testing::ValuesIn(caseFolder().entryList()), [](const auto& file) {
    return file.param.section('.', 0, 0).replace('-', '_').toStdString();
});

}  // namespace
}  // namespace sheetwright::test
