#include <QFileInfo>

#include "cli/sheet_change.h"
#include "files/storage.h"
#include "sheetwright/building/decisions.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/building/scores.h"
#include "sheetwright/generator/generator.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

SetScores scoresFrom(const QStringList& words) {
    constexpr std::uint64_t most = 1000;
    SetScores command;
    for (const Ability ability : allAbilities) {
        const std::uint64_t score = wholeNumber("abilities", words.at(static_cast<qsizetype>(ability)));
        command.scores[ability] = static_cast<int>(std::min(most, score));
    }
    return command;
}

Command buildCommandOf(const Invocation& invocation) {
    const QString& action = invocation.operands.at(1);
    const QStringList words = invocation.operands.mid(2);
    const auto expect = [&](bool fits, const char* form) {
        if (!fits) throw UsageError(Commands::tr("%1 needs %2").arg(action, form));
    };
    Picks ids;
    for (const QString& word : words) ids.push_back(word.toStdString());
    if (action == "abilities") {
        expect(ids.size() == allAbilities.size(), "STR DEX CON INT WIS CHA");
        return scoresFrom(words);
    }
    if (action == "race" || action == "background") {
        expect(ids.size() == 1, "ID");
        return TakeOptions{.path = "/" + action.toStdString(), .keys = ids};
    }
    if (action == "level-up") {
        expect(ids.size() == 1 && !ids.front().empty(), "CLASS");
        return LevelUp{ids.front()};
    }
    if (action == "take" || action == "drop") {
        expect(ids.size() >= 2, "PATH ID...");
        const Picks keys(ids.begin() + 1, ids.end());
        if (action == "take") return TakeOptions{.path = ids.front(), .keys = keys};
        return DropOptions{.path = ids.front(), .keys = keys};
    }
    if (action == "level-down") return LevelDown{};
    if (action == "finish") return Finish{invocation.seed()};
    throw UsageError(Commands::tr("no action \"%1\"; %2 --help lists them").arg(action, "build"));
}

Exit startSheet(Invocation& invocation, const QString& file) {
    LockedFile locked(file);
    if (const QFileInfo target(file); target.exists() || target.isSymLink()) {
        complain(Commands::tr("%1 exists already, and new replaces no file").arg(file));
        return Exit::RulesSayNo;
    }
    const Evaluation blank = invocation.evaluate(asNewCharacter({}));
    saveSheet(locked, blank.character());
    say(Wording::verdict(blank.sheet()));
    return Exit::Fine;
}

}  // namespace

Exit Commands::build(Invocation& invocation) {
    const QStringList& operands = invocation.operands;
    if (operands.size() < 2) throw UsageError(tr("%1 needs %2").arg("build", "FILE ACTION"));
    const QString& action = operands.at(1);
    if (operands.size() > 2 && QStringList{"new", "level-down", "finish"}.contains(action))
        throw UsageError(tr("%1 does not expect \"%2\"").arg(action, operands.at(2)));
    if (action == "new") return startSheet(invocation, operands.front());
    const auto applied = changeSheet(invocation, operands.front(), buildCommandOf(invocation), givenFaces());
    if (!applied) return Exit::RulesSayNo;
    for (const QString& line : Wording::events(applied->events)) say(line);
    const Sheet& sheet = applied->next.sheet();
    say(joinedNonEmpty({Wording::identity(sheet), Wording::verdict(sheet)}, ". "));
    return Exit::Fine;
}

}  // namespace sheetwright::cli
