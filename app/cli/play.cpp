#include "cli/sheet_change.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/play/casting.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/rests.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

struct PlayAction {
    Command command;
    DiceSource dice;
};

/// The rolls given are the Hit Dice. Anything else, such as a wand's charges, is rolled by the program.
PlayAction restAction(bool isLong, const Faces& rolls, const DiceSource& random) {
    const auto dice = [hitDice = givenFaces(rolls), random](const Pool& pool) {
        const bool isHitDice = pool.purpose != nullptr && pool.purpose->id == stats::hitPoints;
        return isHitDice ? hitDice(pool) : random(pool);
    };
    return {Rest{.isLong = isLong, .hitDice = static_cast<int>(rolls.size()), .rollsAreFinal = true}, dice};
}

/// The one roll given is the die that counts, after any advantage or reroll.
DiceSource typedD20(int face) {
    if (face < 1 || face > d20Sides)
        throw UsageError(Wording::reason({.cause = Cause::BadRoll, .needed = d20Sides, .actual = face}));
    return [face](const Pool& pool) { return Faces(static_cast<std::size_t>(pool.count), face); };
}

PlayAction playActionOf(const Invocation& invocation) {
    const QString& action = invocation.operands.at(1);
    const QCommandLineParser& options = *invocation.options;
    constexpr std::uint64_t most = 1'000'000;
    std::vector<int> numbers;
    for (const QString& word : invocation.operands.mid(2))
        numbers.push_back(static_cast<int>(std::min(most, wholeNumber(action, word))));
    const auto number = [&] {
        if (numbers.size() != 1) throw UsageError(Commands::tr("%1 needs one number").arg(action));
        return numbers.front();
    };
    const DiceSource random = seededDice(invocation.seed());
    if (action == "short-rest" || action == "long-rest") return restAction(action == "long-rest", numbers, random);
    if (action == "stabilise" && numbers.empty()) return {Stabilise{}, random};
    if (action == "damage") {
        return {TakeDamage{.amount = number(),
                           .critical = options.isSet("critical"),
                           .type = options.value("type").trimmed().toLower().toStdString()},
                random};
    }
    if (action == "heal") return {Heal{number()}, random};
    if (action == "temporary") return {GainTemporaryHitPoints{number()}, random};
    if (action == "xp") return {GainExperience{number()}, random};
    if (action == "cast") return {CastUnnamed{number()}, random};
    if (action == "death-save") return {RollDeathSave{}, typedD20(number())};
    if (action == "resurrect") return {Resurrect{}, typedD20(number())};
    throw UsageError(Commands::tr("no action \"%1\"; %2 --help lists them").arg(action, "play"));
}

}  // namespace

QList<QCommandLineOption> Commands::playOptions() {
    return {{"critical", tr("The damage is from a critical hit.")},
            {"type", tr("The damage type, for resistance and immunity."), "TYPE"},
            {"seed", tr("For the dice that the program rolls."), "N"}};
}

QString Commands::playActions() {
    return "ACTION: damage N, heal N, temporary N, cast LEVEL, death-save D20, stabilise, short-rest [ROLL...], "
           "long-rest [ROLL...], resurrect D20, xp N";
}

Exit Commands::play(Invocation& invocation) {
    if (invocation.operands.size() < 2) throw UsageError(tr("%1 needs %2").arg("play", "FILE ACTION"));
    const PlayAction action = playActionOf(invocation);
    const auto applied = changeSheet(invocation, invocation.operands.front(), action.command, action.dice);
    if (!applied) return Exit::RulesSayNo;
    say(Wording::status(applied->next));
    return Exit::Fine;
}

}  // namespace sheetwright::cli
