#include "fuzz/targets.h"

#include "fuzz/shipped.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/campaign/audit.h"
#include "sheetwright/downtime/activities.h"
#include "sheetwright/json/format_error.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/rests.h"

namespace sheetwright::fuzz {
namespace {

const Rulebook& fullRules() {
    static const Rulebook rules({shipped("base"), shipped("companion")});
    return rules;
}

void exercise(const Rulebook& rules, const Character& character) {
    const Evaluation evaluation(rules, character);
    static_cast<void>(evaluation.openOptions());
    static_cast<void>(evaluation.nextClasses());
    audit({Evaluation(rules, {})}, {evaluation});
    auditOfNewcomer({evaluation});
    const DiceSource dice = seededDice(1);
    for (const Command& command :
         {Command(TakeDamage{7}), Command(RollDeathSave{}), Command(Rest{.isLong = true, .hitDice = 1}),
          Command(LevelUp{}), Command(LevelDown{})})
        apply(evaluation, command, dice);
    const auto activities = rules.list(Kind::Activity);
    const auto lifestyles = rules.list(Kind::Lifestyle);
    if (activities.empty() || lifestyles.empty()) return;
    const Plan plan{.activity = activities.at(character.levels.size() % activities.size())->id,
                    .lifestyle = lifestyles.front()->id,
                    .stake = 100};
    apply(evaluation, SpendDowntime{plan}, dice);
}

/// Loading all the shipped rules for each input would leave time for few of them.
void withPack(const std::string& entries) {
    static const Pack small{.manifest = {.id = "companion", .name = "", .version = "", .needs = {}},
                            .files = {{.name = "abilities", .text = textOf(SOURCE_DIR "/rules/base/abilities.json")},
                                      {.name = "stats", .text = textOf(SOURCE_DIR "/rules/base/stats.json")},
                                      {.name = "small", .text = textOf(SOURCE_DIR "/tests/fuzz/small-pack.json")}}};
    const std::vector<Pack> packs{small,
                                  {.manifest = {.id = "fuzz", .name = "", .version = "", .needs = {}},
                                   .files = {{.name = "fuzz", .text = entries}}}};
    if (const auto faults = faultsOf(packs); !faults.empty()) throw FormatError(faults.front());
    exercise(Rulebook(packs), readSheet(textOf(SOURCE_DIR "/tests/fuzz/small.sheet.json")));
}

bool survivesASave(const Character& character) {
    try {
        const std::string saved = writeSheet(character);
        return writeSheet(readSheet(saved)) == saved;
    } catch (const FormatError&) {
        return false;
    }
}

std::string asJsonText(std::string_view text) {
    std::string safe(text);
    std::erase_if(safe, [](char letter) { return letter == '"' || letter == '\\'; });
    return '"' + safe + '"';
}

}  // namespace

std::string run(std::string_view target, std::string_view input) {
    try {
        if (target == "sheet") {
            const Character character = readSheet(input);
            if (!survivesASave(character)) throw std::logic_error("a save changes the character");
            exercise(fullRules(), character);
        } else if (target == "campaign") {
            static const Character paladin = readSheet(textOf(SOURCE_DIR "/tests/fixtures/paladin-v1.sheet.json"));
            exercise(fullRules(), inCampaign(paladin, readCampaign(writeCampaign(readCampaign(input)))));
        } else if (target == "expression") {
            const std::string formula = asJsonText(input);
            withPack(R"([{"patch": "class:hero", "uses": )" + formula +
                     R"(, "effects": [{"stat": ["hit_points", "damage", "score.con"], "add": )" + formula +
                     R"(}], "summary": )" + asJsonText("{" + std::string(input) + "}") + "}]");
        } else if (target == "dice") {
            withPack(R"([{"patch": "class:hero", "uses": 3, "regains": )" + asJsonText(input) +
                     R"(}, {"patch": "item:sword", "weapon": {"damage": )" +
                     asJsonText(input.substr(0, input.find('+'))) + "}}]");
        } else {
            withPack(std::string(input));
        }
    } catch (const FormatError& refusal) {
        return refusal.what();
    }
    return {};
}

}  // namespace sheetwright::fuzz
