#include "sheetwright/packs/vocabulary.h"

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "support/characters.h"

namespace sheetwright::test {
namespace {

std::string sourceText(const std::filesystem::path& path) {
    const std::ifstream file(SOURCE_DIR / path);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

class PackSchema : public testing::Test {
protected:
    void SetUp() override {
        const auto json = nlohmann::json::parse(sourceText("rules/pack.schema.json"));
        valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(json), m_schema);
    }

    [[nodiscard]] bool accepts(const std::string& text) const {
        const auto json = nlohmann::json::parse(text);
        return valijson::Validator().validate(m_schema, valijson::adapters::NlohmannJsonAdapter(json), nullptr);
    }

private:
    valijson::Schema m_schema;
};

std::string featWithKeys(const std::string& keys) {
    return R"({"kind": "feat", "id": "x", "name": "X", )" + keys + "}";
}

/// A feat that has the example of every effect and every condition.
std::string featOfAllExamples() {
    std::string effects;
    for (const vocabulary::Shape& effect : vocabulary::effectShapes()) effects.append(effect.example).append(", ");
    std::string conditions;
    for (const vocabulary::Shape& condition : vocabulary::conditionShapes())
        conditions.append(conditions.empty() ? "" : ", ").append(condition.example);
    return featWithKeys(R"("effects": [)" + effects + R"({"warn": "W", "when": {"all": [)" + conditions + "]}}]");
}

std::string loadingErrorOf(const std::string& entry) {
    try {
        rulesWith("[" + entry + "]");
    } catch (const FormatError& error) {
        return error.what();
    }
    return "no error";
}

TEST(Vocabulary, TheSchemaAndTheReferenceAreCurrent) {
    const char* advice = "Regenerate it as docs/packs.md says under \"Extending the vocabulary\".";
    EXPECT_TRUE(sourceText("rules/pack.schema.json") == vocabulary::packSchema()) << advice;
    EXPECT_TRUE(sourceText("docs/pack-reference.md") == vocabulary::packReference()) << advice;
}

TEST(Vocabulary, EveryEffectAndConditionIsReadFromItsExample) {
    for (const auto shapes : {vocabulary::effectShapes(), vocabulary::conditionShapes()}) {
        for (const vocabulary::Shape& shape : shapes) {
            EXPECT_TRUE(nlohmann::json::parse(shape.example).contains(shape.name)) << shape.name;
            EXPECT_NE(vocabulary::findField(shape, shape.name), nullptr) << shape.name;
        }
    }
    EXPECT_EQ(loadingErrorOf(featOfAllExamples()), "no error");
}

void expectSoundRows(const vocabulary::Shape& shape, std::set<const vocabulary::Shape*>& seen) {
    if (!seen.insert(&shape).second) return;
    std::set<std::string_view> keys;
    for (const vocabulary::Field* field : vocabulary::allFields(shape)) {
        SCOPED_TRACE(std::string(shape.name).append(": ").append(field->key));
        EXPECT_TRUE(keys.insert(field->key).second);
        EXPECT_TRUE(field->help.ends_with('.'));
        EXPECT_EQ(field->type == vocabulary::Type::Word, !field->words.empty());
        EXPECT_EQ(field->type == vocabulary::Type::EntryId, field->refersTo.has_value());
        EXPECT_EQ(field->type == vocabulary::Type::Object || field->type == vocabulary::Type::Filter,
                  field->shape != nullptr);
        if (field->shape != nullptr) expectSoundRows(*field->shape, seen);
    }
}

TEST(Vocabulary, EveryRowHasItsOwnKeyItsHelpAndWhatItsTypeNeeds) {
    std::set<const vocabulary::Shape*> seen;
    for (const auto shapes : {vocabulary::entryShapes(), vocabulary::effectShapes(), vocabulary::conditionShapes()}) {
        for (const vocabulary::Shape& shape : shapes) expectSoundRows(shape, seen);
    }
}

TEST(Vocabulary, TheReaderHoldsValuesToTheirRows) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"patch": "class:bard", "hit_die": 1})", "class:bard /hit_die: expected a number from 2 to 100, found 1"},
        {R"({"patch": "class:bard", "hit_die": null})", R"(class:bard: "hit_die" is missing)"},
        {R"({"patch": "spell:aid", "spell": {"level": 10}})", "/spell/level: expected a number from 0 to 9, found 10"},
        {R"({"kind": "array", "id": "x", "name": "X", "scores": [8]})", "/scores: fewer than 6 entries"},
        {featWithKeys(R"("gold": -1)"), "/gold: expected a number from 0 to 10000000, found -1"},
        {featWithKeys(R"("action": "free")"), "/action: expected one of passive, action, bonus, reaction"},
        {featWithKeys(R"("effects": {"grant": "feat:alert", "when": {"on": "rage"}})"), R"(takes "if", not "when")"}};
    for (const auto& [entry, error] : cases) EXPECT_THAT(loadingErrorOf(entry), testing::HasSubstr(error));
}

TEST(EngineNames, TheShippedPacksDefineEveryStatThatNeedsAnEntry) {
    for (const EngineName& stat : engineStats()) {
        if (stat.role != NameRole::Essential && stat.role != NameRole::Optional) continue;
        const std::string id = std::string(stat.id) + (stat.isPrefix() ? "1" : "");
        EXPECT_NE(rules().find(Kind::Stat, id), nullptr) << id;
    }
}

TEST_F(PackSchema, AcceptsEveryShippedFile) {
    int files = 0;
    for (const char* root : {SOURCE_DIR "/rules", SOURCE_DIR "/resources/example-pack"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(root)) {
            const std::string name = file.path().filename().string();
            if (!name.ends_with(".json") || name == "pack.json" || name.ends_with(".schema.json")) continue;
            EXPECT_TRUE(accepts(sourceText(file.path()))) << file.path();
            ++files;
        }
    }
    EXPECT_GT(files, 50);
}

TEST_F(PackSchema, AcceptsTheExamplesAndPartialEntries) {
    EXPECT_TRUE(accepts("[" + featOfAllExamples() + "]"));
    EXPECT_TRUE(accepts(R"([{"patch": "spell:aid", "spell": {"level": 3}, "summary": null}])"));
    EXPECT_TRUE(accepts(R"([{"kind": "spell", "id": "x", "like": "spell:aid"}, {"remove": ["feat:lucky"]}])"));
}

TEST_F(PackSchema, RefusesWhatIsWrong) {
    ASSERT_TRUE(accepts("[" + featWithKeys(R"("summary": "Sound.")") + "]"));
    const std::vector<std::string> wrong{
        featWithKeys(R"("hit_die": "banana")"),
        featWithKeys(R"("hit_die": 8)"),
        featWithKeys(R"("sumary": "")"),
        featWithKeys(R"("hidden": "yes")"),
        featWithKeys(R"("effects": [{"teleport": 30}])"),
        featWithKeys(R"("effects": [{"stat": "initiative"}])"),
        featWithKeys(R"("effects": [{"grant": "feat:alert", "when": {"on": "rage"}}])"),
        featWithKeys(R"("prerequisite": {"not": {"wearing": 3}})"),
        featWithKeys(R"("choices": [{"id": "a", "kind": "feat", "from": {"tag": "x"}}])"),
        featWithKeys(R"("features": [{"id": "a"}])"),
        R"({"kind": "trinket", "id": "x", "name": "X"})",
        R"({"kind": "class", "id": "x", "name": "X", "hit_die": 1})",
        R"({"kind": "spell", "id": "x", "name": "X", "spell": {"level": 1}})",
        R"({"patch": "feat:alert", "hit_die": 8})",
        R"({"patch": ["feat:alert"], "id": "other"})",
        R"({"patch": "feat:alert", "add": {"effects": [{"teleport": 30}]}})",
        R"({"remove": "lucky"})"};
    for (const std::string& item : wrong) EXPECT_FALSE(accepts("[" + item + "]")) << item;
}

}  // namespace
}  // namespace sheetwright::test
