#include "cli/json_output.h"
#include "cli/json_text.h"
#include "sheetwright/packs/monster.h"
#include "wording/findings.h"
#include "wording/house_rules.h"
#include "wording/transfers.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

Json problemsOf(const std::vector<Problem>& problems) {
    Json list = Json::array();
    for (const Problem& problem : problems) {
        list.push_back({{"code", idOf(problem.code)},
                        {"path", problem.path},
                        {"message", Wording::problem(problem).toStdString()},
                        {"rule", problem.rule}});
    }
    return list;
}

Json openChoicesOf(const Evaluation& evaluation) {
    auto options = evaluation.openOptions();
    Json list = Json::array();
    for (const ChoiceLine& line : evaluation.sheet().choices) {
        if (line.room == 0 || line.timing == ChoiceTiming::Copied) continue;
        Json ids = Json::array();
        for (const Option& option : options[line.path]) {
            if (!option.refusal) ids.push_back(option.entry->key);
        }
        list.push_back({{"path", line.path},
                        {"source", line.source},
                        {"kind", line.kind},
                        {"count", line.room},
                        {"optional", line.optional},
                        {"options", std::move(ids)}});
    }
    return list;
}

Json verdictOf(const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    return {{"name", character.character().name},
            {"legal", sheet.legal()},
            {"complete", sheet.complete},
            {"problems", problemsOf(sheet.problems)}};
}

Json reportOf(const Checked& checked, bool byOwnRules) {
    Json report{
        {"file", checked.file.toStdString()}, {"legal", false},       {"complete", false}, {"problems", Json::array()},
        {"warnings", Json::array()},          {"open", Json::array()}};
    if (!checked.evaluation) {
        report["problems"].push_back(
            {{"code", "unreadable"}, {"path", ""}, {"message", checked.error.toStdString()}, {"rule", "Sheet file"}});
        return report;
    }
    const Sheet& sheet = checked.evaluation->sheet();
    report["legal"] = sheet.legal();
    report["complete"] = sheet.complete;
    report["problems"] = problemsOf(sheet.problems);
    if (checked.pages == Pages::Differ) {
        report["legal"] = false;
        report["problems"].push_back({{"code", "pages"},
                                      {"path", ""},
                                      {"message", Findings::pagesDiffer().toStdString()},
                                      {"rule", "Sheet file"}});
    }
    report["warnings"] = problemsOf(sheet.warnings);
    if (!sheet.waived.empty()) report["waived"] = problemsOf(sheet.waived);
    for (const Json& warning : problemsOf(checked.unread)) report["warnings"].push_back(warning);
    report["open"] = openChoicesOf(*checked.evaluation);
    report["packs"] = checked.evaluation->character().packs;
    if (!byOwnRules) return report;
    for (const HouseRule& rule : HouseRules::of(checked.ownRules, checked.evaluation->rulebook())) {
        report["warnings"].push_back({{"code", idOf(ProblemCode::Caution)},
                                      {"path", rule.path},
                                      {"message", HouseRules::takenFromSheet(rule.text).toStdString()},
                                      {"rule", "Campaign"}});
    }
    return report;
}

void addSpellDice(Json& json, const SpellDice& dice) {
    if (!dice.attack.empty()) json["attack"] = dice.attack;
    if (dice.save) json["save"] = idOf(*dice.save);
    for (const auto& [level, formula] : dice.damage) json["damage"][std::to_string(level)] = formula;
    for (const auto& [level, formula] : dice.healing) json["healing"][std::to_string(level)] = formula;
}

}  // namespace

std::string checkAsJson(const Checked& checked, bool byOwnRules) { return textOf(reportOf(checked, byOwnRules)); }

std::string importAsJson(const exchange::Imported& imported) {
    constexpr std::array programs{"aurora", "beyond", "foundry"};
    Json report = verdictOf(imported.character);
    report["format"] = programs.at(static_cast<std::size_t>(imported.program));
    report["rules"] = imported.isOf2024 ? "2024" : "2014";
    if (imported.isOf2024) report["message"] = TransferWords::about2024(imported).toStdString();
    for (const char* list : {"came_over", "guessed", "missing"}) report[list] = Json::array();
    for (const exchange::ImportNote& note : imported.notes) {
        Json line{{"what", note.what}, {"name", note.name.toStdString()}};
        const Fact fact = TransferWords::note(note);
        if (!fact.text.isEmpty()) line["message"] = (fact.caption + ": " + fact.text).toStdString();
        const char* taken = note.isGuess() ? "guessed" : "came_over";
        report[note.isMissing() ? "missing" : taken].push_back(std::move(line));
    }
    return textOf(report);
}

std::string conversionAsJson(const Conversion& conversion) {
    constexpr std::array types{"array", "score", "race", "background", "class",   "pick",
                               "lost",  "gift",  "item", "number",     "feature", "rule"};
    Json report = verdictOf(conversion.converted());
    report["differences"] = Json::array();
    for (const Difference& difference : conversion.differences()) {
        report["differences"].push_back({{"what", types.at(static_cast<std::size_t>(difference.type))},
                                         {"subject", difference.subject},
                                         {"level", difference.level},
                                         {"from", difference.from},
                                         {"to", difference.to},
                                         {"rule", difference.why},
                                         {"message", TransferWords::line(difference).toStdString()}});
    }
    return textOf(report);
}

std::string findingsAsJson(const std::vector<Finding>& found, const Rulebook& rulebook) {
    constexpr std::array standings{"unexplained", "claimed", "in-order"};
    Json list = Json::array();
    for (const Finding& finding : found)
        list.push_back({{"level", finding.level},
                        {"past", finding.isUnexplained()},
                        {"standing", standings.at(static_cast<std::size_t>(finding.standing))},
                        {"message", Findings::line(finding, rulebook).toStdString()}});
    return textOf(list);
}

std::string entriesAsJson(const std::vector<const Entry*>& entries, const Evaluation& reader) {
    Json list = Json::array();
    for (const Entry* entry : entries) {
        const std::string summary = entry->kind == Kind::Item ? reader.describe(*entry) : entry->summary();
        Json json{{"id", entry->key}, {"name", entry->name}, {"summary", summary}};
        if (entry->id != entry->key) json["group"] = entry->id.substr(0, entry->id.rfind('/'));
        if (entry->kind == Kind::Archetype) json["class"] = entry->parent->id;
        if (entry->spell()) json["level"] = entry->spell()->level;
        if (entry->spell()) addSpellDice(json, spellDiceOf(*entry));
        if (entry->item() && entry->item()->rarity != nullptr) {
            json["rarity"] = entry->item()->rarity->id;
            json["attunement"] = entry->item()->attunement;
            json["base_copper"] = entry->item()->baseCopper;
        }
        if (const MonsterFacts* monster = entry->monster()) {
            json["armor_class"] = monster->armorClass;
            json["hit_points"] = monster->hitPoints;
            json["challenge"] =
                monster->challenge < 1 ? Json(monster->challenge) : Json(static_cast<int>(monster->challenge));
            json["experience"] = monster->experience;
        }
        if (entry->item()) json["copper"] = entry->item()->copper;
        if (!entry->change().empty()) json["change"] = entry->change();
        if (!entry->unverified().empty()) json["unverified"] = entry->unverified();
        list.push_back(std::move(json));
    }
    return textOf(list);
}

}  // namespace sheetwright::cli
