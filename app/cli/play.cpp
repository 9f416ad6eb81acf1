#include <QRandomGenerator>

#include "cli/commands.h"
#include "files/backups.h"
#include "files/storage.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

Character afterRestWith(const Evaluation& character, bool isLong, QList<int> rolls, const DieSource& random) {
    const Rest rest{.isLong = isLong, .hitDice = static_cast<int>(rolls.size()), .rollsAreFinal = true};
    return afterRest(character, rest, [&](int sides, const Entry* purpose) {
        const bool isHitDie = purpose != nullptr && purpose->kind == Kind::Stat && !rolls.isEmpty();
        return isHitDie ? rolls.takeFirst() : random(sides, purpose);
    });
}

Character afterAction(const Evaluation& character, const QString& action, const QList<int>& numbers,
                      const QCommandLineParser& options) {
    const DieSource random = seededDice(options.isSet("seed") ? wholeNumber("--seed", options.value("seed"))
                                                              : QRandomGenerator::global()->generate64());
    if (action == "short-rest" || action == "long-rest")
        return afterRestWith(character, action == "long-rest", numbers, random);
    if (action == "stabilise" && numbers.isEmpty()) return afterStabilising(character);
    const QStringList withOneNumber{"damage", "heal", "temporary", "cast", "death-save", "resurrect", "xp"};
    if (!withOneNumber.contains(action))
        throw UsageError(Commands::tr("no action \"%1\"; play --help lists them").arg(action));
    if (numbers.size() != 1) throw UsageError(Commands::tr("%1 needs one number").arg(action));
    const int number = numbers.front();
    if (action == "damage")
        return afterDamage(character, number, options.isSet("critical"),
                           options.value("type").trimmed().toLower().toStdString());
    if (action == "heal") return afterHealing(character, number);
    if (action == "temporary") return afterTemporaryHitPoints(character, number);
    if (action == "xp") return afterExperience(character, number);
    if (action == "cast") return afterCasting(character, {.slotLevel = number}, random).character;
    if (number < 1 || number > d20Sides)
        throw UsageError(Wording::reason({.cause = Cause::BadRoll, .needed = d20Sides, .actual = number}));
    // The one roll given is the die that counts, after any advantage or reroll.
    const DieSource typed = [number](int, const Entry*) { return number; };
    return action == "resurrect" ? afterResurrection(character, typed) : afterDeathSave(character, typed);
}

}  // namespace

Exit Commands::play(Invocation& invocation) {
    if (invocation.operands.size() < 2) throw UsageError(tr("%1 needs %2").arg("play", "FILE ACTION"));
    const QString& file = invocation.operands.front();
    const QString& action = invocation.operands.at(1);
    if (isPdf(file)) throw UsageError(tr("%1: play changes a .sheet.json file, not a PDF").arg(file));
    constexpr std::uint64_t most = 1'000'000;
    QList<int> numbers;
    for (const QString& word : invocation.operands.mid(2))
        numbers << static_cast<int>(std::min(most, wholeNumber(action, word)));
    const Character before = loadCharacter(file);
    try {
        Character after = afterAction(invocation.evaluate(before), action, numbers, *invocation.options);
        after.packs = before.packs;
        after.campaign = before.campaign;
        if (hasComments(readText(file))) {
            keepBackup(file);
            complain(tr("%1: saving drops the comments in this file; a copy with them is kept as %2")
                         .arg(file, backupsOf(file).front().file));
        }
        saveCharacter(file, after);
        say(Wording::status(invocation.evaluate(std::move(after))));
        return Exit::Fine;
    } catch (const Refused& refused) {
        complain(Wording::refusal(refused));
        return Exit::RulesSayNo;
    }
}

}  // namespace sheetwright::cli
