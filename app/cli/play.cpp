#include "cli/json_output.h"
#include "cli/sheet_change.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/play/answers.h"
#include "sheetwright/play/casting.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/rests.h"
#include "sheetwright/play/slots.h"
#include "sheetwright/play/turns.h"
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
DiceSource typedD20(int face, const DiceSource& otherDice) {
    if (face < 1 || face > d20Sides)
        throw UsageError(Wording::reason({.cause = Cause::BadRoll, .needed = d20Sides, .actual = face}));
    return [face, otherDice](const Pool& pool) -> std::optional<Faces> {
        if (pool.sides != d20Sides) return otherDice(pool);
        return Faces(static_cast<std::size_t>(pool.count), face);
    };
}

TakeDamage blowOf(int amount, const QCommandLineParser& options) {
    // In the order of DamageSource.
    const QStringList sources{"", "ranged-weapon", "silvered-weapon", "spell", "trap", "fall"};
    const qsizetype source = sources.indexOf(options.value("from").trimmed().toLower());
    if (source < 0) throw UsageError(Commands::tr("%1 needs one of %2").arg("--from", sources.mid(1).join(", ")));
    return {.amount = amount,
            .critical = options.isSet("critical"),
            .type = options.value("type").trimmed().toLower().toStdString(),
            .magical = options.isSet("magical"),
            .source = static_cast<DamageSource>(source),
            .stayUp = options.isSet("stay-up")};
}

Command answeredBlowOf(int amount, const QCommandLineParser& options) {
    AnswerBlow command{.blow = blowOf(amount, options), .missed = options.isSet("miss")};
    for (const RiderUse& answer : ridersOf(options)) {
        // The number is a slot for a spell, and points for anything else.
        const bool isSpell = answer.id.starts_with("spell:");
        command.answers.push_back(
            {.action = answer.id, .way = {.slot = isSpell ? answer.amount : 0}, .amount = isSpell ? 0 : answer.amount});
    }
    return command;
}

void sayWhatHappened(const Applied& applied) {
    for (const Event& event : applied.events) {
        if (std::holds_alternative<Journaled>(event)) continue;
        say(Wording::event(event));
        const auto* feature = std::get_if<StayingUp>(&event);
        if (feature != nullptr && !feature->taken) say(Commands::tr("The action %1 uses it now.").arg("stay-up"));
    }
}

PlayAction playActionOf(const Invocation& invocation) {
    const QString& action = invocation.operands.at(1);
    const QCommandLineParser& options = *invocation.options;
    if (const auto named = Commands::namedAction(invocation)) return {*named, invocation.dice()};
    std::vector<int> numbers;
    for (const QString& word : invocation.operands.mid(2)) numbers.push_back(smallNumber(action, word));
    const auto number = [&] {
        if (numbers.size() != 1) throw UsageError(Commands::tr("%1 needs one number").arg(action));
        return numbers.front();
    };
    const DiceSource random = invocation.dice();
    if (action == "short-rest" || action == "long-rest") return restAction(action == "long-rest", numbers, random);
    if (action == "stabilise" && numbers.empty()) return {Stabilise{}, random};
    if (action == "stay-up" && numbers.empty()) return {StayUp{}, random};
    if (action == "end-concentration" && numbers.empty()) return {EndConcentration{}, random};
    if (action == "turn") return {NextTurn{numbers.empty() ? 1 : number()}, random};
    if (action == "damage") return {answeredBlowOf(number(), options), random};
    if (action == "heal") return {Heal{number()}, random};
    if (action == "temporary") return {GainTemporaryHitPoints{number()}, random};
    if (action == "xp") return {GainExperience{number()}, random};
    if (action == "cast") return {CastUnnamed{.slotLevel = number(), .channeled = options.isSet("channel")}, random};
    if (action == "spend-slot") return {SpendSlot{.level = number()}, random};
    if (action == "death-save") return {RollDeathSave{}, typedD20(number(), random)};
    if (action == "resurrect") return {Resurrect{}, typedD20(number(), random)};
    throw UsageError(Commands::tr("no action \"%1\"; %2 --help lists them").arg(action, "play"));
}

}  // namespace

QList<QCommandLineOption> Commands::playOptions() {
    const QList<QCommandLineOption> atTheTable{
        {"critical", tr("The damage is from a critical hit.")},
        {"type", tr("The damage type that is taken, or that an action deals."), "TYPE"},
        {"magical", tr("The damage is magical.")},
        {"from",
         tr("What dealt the damage, if not a melee weapon: %1.")
             .arg("ranged-weapon, silvered-weapon, spell, trap, fall"),
         "SOURCE"},
        {"stay-up", tr("Use a feature that keeps the damage from leaving 0 hit points.")},
        {"channel", tr("Pay for the spell with a level of exhaustion.")},
        {"seed", tr("For the dice that the program rolls."), "N"},
        {"faces", tr("The faces of each kind of die, in turn; the last one repeats."), "d20=15/4,d8=5"}};
    return atTheTable + actionOptions() + downtimeOptions();
}

QString Commands::playActions() {
    return "ACTION: do ID, effect ID, condition ID, switch ID, turn [N], end-concentration, roll DICE, ally ID, damage "
           "N, heal N, temporary N, cast LEVEL, spend-slot LEVEL, death-save D20, stabilise, stay-up, "
           "short-rest [ROLL...], "
           "long-rest [ROLL...], resurrect D20, xp N, take-awards, " +
           downtimeActions();
}

Exit Commands::play(Invocation& invocation) {
    if (invocation.operands.size() < 2) throw UsageError(tr("%1 needs %2").arg("play", "FILE ACTION"));
    if (invocation.options->isSet("forecast") && invocation.operands.at(1) != "downtime")
        throw UsageError(tr("%1 does not expect \"%2\"").arg(invocation.operands.at(1), "--forecast"));
    if (isDowntimeAction(invocation.operands.at(1))) return downtime(invocation);
    if (invocation.operands.at(1) == "take-awards") return takeAwards(invocation);
    const PlayAction action = playActionOf(invocation);
    const auto applied = changeSheet(invocation, invocation.operands.front(), action.command, action.dice);
    if (!applied) return Exit::RulesSayNo;
    if (invocation.options->isSet("json")) {
        sayJson(playAsJson(*applied));
        return Exit::Fine;
    }
    sayWhatHappened(*applied);
    const auto experience = applied->next.character().experience;
    const bool gainedExperience = invocation.operands.at(1) == "xp" && experience;
    say(gainedExperience ? tr("%1 XP").arg(experience.value_or(0)) : Wording::status(applied->next));
    return Exit::Fine;
}

}  // namespace sheetwright::cli
