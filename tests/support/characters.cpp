#include "support/characters.h"

#include <QTemporaryDir>

#include "files/storage.h"
#include "sheetwright/json/format_error.h"
#include "wording/wording.h"

namespace sheetwright::test {
namespace {

std::vector<std::string> worded(const std::vector<Problem>& problems) {
    std::vector<std::string> texts(problems.size());
    std::ranges::transform(problems, texts.begin(),
                           [](const Problem& problem) { return Wording::problem(problem).toStdString(); });
    return texts;
}

}  // namespace

PackLibrary& packs() {
    static PackLibrary library;
    return library;
}

const Rulebook& rules() { return packs().rulebook(); }

Rulebook rulesWith(const std::string& entries) {
    const QTemporaryDir folder;
    saveBytes(folder.filePath("pack.json"),
              R"({"id": "house", "name": "House", "version": "1", "needs": ["companion"]})");
    saveBytes(folder.filePath("house.json"), QByteArray::fromStdString(entries));
    PackLibrary library({folder.path()});
    Rulebook rulebook = library.rulebook({"house"});
    if (const QStringList faults = library.takeFaults(); !faults.isEmpty())
        throw FormatError("", Phrase().with(faults.front().toStdString()));
    return rulebook;
}

Character characterOf(const std::string& race, std::array<int, 6> scores, const std::vector<Levels>& levels) {
    Character character;
    character.race = race;
    character.abilities = ByAbility<int>{scores};
    for (const auto& [classId, count] : levels) {
        for (int level = 0; level < count; ++level) character.levels.emplace_back().classId = classId;
    }
    return character;
}

Character humanFighter(int level) {
    return characterOf("human", {15, 14, 13, 12, 10, 8}, {{.classId = "fighter", .count = level}});
}

Possession itemOf(const std::string& id, bool equipped, int quantity) {
    Possession possession;
    possession.item = id;
    possession.equipped = equipped;
    possession.quantity = quantity;
    return possession;
}

Character example(const QString& classId) { return loadCharacter(shippedPath("examples/" + classId + ".sheet.json")); }

DieSource faces(std::vector<int> rolls) {
    return [rolls = std::move(rolls), next = std::make_shared<std::size_t>(0)](int, const Entry*) {
        return rolls.at((*next)++);
    };
}

std::string refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Refused& refused) {
        return Wording::refusal(refused).toStdString();
    }
    return "allowed";
}

Evaluation evaluated(Character character) { return {rules(), std::move(character)}; }

std::vector<std::string> problemsOf(const Evaluation& evaluation) { return worded(evaluation.sheet().problems); }

std::vector<std::string> warningsOf(const Evaluation& evaluation) { return worded(evaluation.sheet().warnings); }

std::vector<std::string> offered(const Evaluation& evaluation, std::string_view path) {
    std::vector<std::string> keys;
    for (const Option& option : evaluation.options(path)) {
        if (!option.refusal) keys.push_back(option.entry->key);
    }
    return keys;
}

std::string attackOf(const Evaluation& evaluation, std::string_view key) {
    const auto& attacks = evaluation.sheet().attacks;
    const auto line = std::ranges::find(attacks, key, &AttackLine::key);
    return line == attacks.end()
               ? "none"
               : (Wording::toHit(*line) + " " + Wording::dice(line->dice, line->damageBonus.total())).toStdString();
}

bool knows(const Evaluation& evaluation, std::string_view spell) {
    return std::ranges::any_of(evaluation.sheet().spells,
                               [&](const SpellLine& line) { return line.entry->id == spell; });
}

}  // namespace sheetwright::test
