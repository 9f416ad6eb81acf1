#include "wording/actions.h"

#include "cli/commands.h"
#include "cli/json_output.h"
#include "sheetwright/play/creatures.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/rolls.h"
#include "sheetwright/play/uses.h"

namespace sheetwright::cli {
namespace {

/// 0 if the option is not given.
int positiveOption(const QCommandLineParser& options, const QString& name) {
    if (!options.isSet(name)) return 0;
    const int number = smallNumber("--" + name, options.value(name));
    if (number == 0) throw UsageError(Commands::tr("%1 needs a number above 0").arg("--" + name));
    return number;
}

std::string idIn(const QString& typed) { return typed.trimmed().toLower().toStdString(); }

Perform performOf(const QString& id, const QCommandLineParser& options) {
    Perform request{.action = idIn(id),
                    .way = {.slot = positiveOption(options, "slot")},
                    .amount = positiveOption(options, "amount"),
                    .riders = ridersOf(options),
                    .onSelf = options.isSet("on-self"),
                    .onOthers = options.isSet("on-another"),
                    .miss = options.isSet("miss"),
                    .pick = idIn(options.value("pick")),
                    .damageType = idIn(options.value("type"))};
    if (options.isSet("ritual")) request.way.payment = Payment::Ritual;
    if (options.isSet("channel")) request.way.payment = Payment::Exhaustion;
    const bool advantage = options.isSet("advantage");
    const bool disadvantage = options.isSet("disadvantage");
    if (advantage != disadvantage) request.asked = advantage ? RollMode::Advantage : RollMode::Disadvantage;
    // The two cancel, whatever else there is.
    request.overrules = advantage && disadvantage;
    return request;
}

QString whyNot(const ActionRow& row) { return row.refusal ? Wording::refusal(*row.refusal) : QString(); }

Command allyCommandOf(const QStringList& words, const QCommandLineParser& options) {
    const std::string ally = idIn(words.value(0));
    if (words.size() == 2 && words.at(1) == "dismiss") return DismissAlly{ally};
    if (words.size() == 3 && words.at(1) == "heal")
        return HealAlly{.ally = ally, .amount = smallNumber("heal", words.at(2))};
    if (words.size() != 3 || words.at(1) != "damage")
        throw UsageError(Commands::tr("%1 needs %2").arg("ally", "ID damage N | ID heal N | ID dismiss"));
    return HurtAlly{.ally = ally,
                    .blow = {.amount = smallNumber("damage", words.at(2)),
                             .type = idIn(options.value("type")),
                             .magical = options.isSet("magical")}};
}

}  // namespace

std::vector<RiderUse> ridersOf(const QCommandLineParser& options) {
    std::vector<RiderUse> riders;
    for (const QString& text : options.values("with")) {
        const bool hasAmount = text.contains('=');
        riders.push_back({.id = idIn(text.section('=', 0, 0)),
                          .amount = hasAmount ? smallNumber("--with", text.section('=', 1)) : 0});
    }
    return riders;
}

QList<QCommandLineOption> Commands::actionOptions() {
    return {{"slot", tr("The level of the spell slot."), "N"},
            {"ritual", tr("Cast it as a ritual.")},
            {"with", tr("Add a rider, or answer damage with an action. It may repeat."), "RIDER[=N]"},
            {"amount", tr("The points to spend."), "N"},
            {"on-self", tr("The character is a target.")},
            {"on-another", tr("Give the potion to someone else.")},
            {"pick", tr("The weapon, the creature, or the highest slot to regain."), "ID"},
            {"advantage", tr("Roll with advantage; in downtime, from help or a good library.")},
            {"disadvantage", tr("Roll with disadvantage.")},
            {"miss", tr("The attack misses.")},
            {"off", tr("End the effect, condition or switch.")}};
}

std::optional<Command> Commands::namedAction(const Invocation& invocation) {
    const QString& action = invocation.operands.at(1);
    const QCommandLineParser& options = *invocation.options;
    const QStringList words = invocation.operands.mid(2);
    if (action == "ally") return allyCommandOf(words, options);
    if (action == "roll") {
        const auto terms = readRoll(words.join(' ').toStdString());
        if (!terms) throw UsageError(tr("%1 needs dice such as 2d6+3").arg(action));
        return RollDice{*terms};
    }
    if (!QStringList{"do", "effect", "condition", "switch"}.contains(action)) return std::nullopt;
    if (words.size() != 1) throw UsageError(tr("%1 needs %2").arg(action, "ID"));
    const std::string id = idIn(words.front());
    const bool off = options.isSet("off");
    if (action == "do") return performOf(words.front(), options);
    if (action == "condition") return SetCondition{.condition = id, .on = !off};
    if (action == "switch") return SetSwitch{.key = id, .on = !off};
    if (off) return EndEffect{id};
    return ReceiveEffect{
        .id = id, .slot = positiveOption(options, "slot"), .points = positiveOption(options, "amount")};
}

Exit Commands::actions(Invocation& invocation) {
    const Evaluation character = invocation.open(invocation.operands.front()).evaluation;
    std::vector<ActionRow> rows = actionsOf(character);
    std::ranges::move(allyActionsOf(character), std::back_inserter(rows));
    if (invocation.options->isSet("json")) {
        sayJson(actionsAsJson(rows));
        return Exit::Fine;
    }
    const auto groupOf = [](const ActionRow& row) {
        return row.economy == Economy::Attack ? Economy::Action : row.economy;
    };
    std::ranges::stable_sort(rows, {}, groupOf);
    std::optional<Economy> group;
    for (const ActionRow& row : rows) {
        if (std::exchange(group, groupOf(row)) != groupOf(row)) say(ActionWords::economy(row.economy));
        QStringList riders;
        for (const RiderRow& rider : row.riders) riders << qs(rider.id);

        sayLine("  " + qs(row.id()) + "  " +
                joinedNonEmpty({ActionWords::outlook(row),
                                riders.isEmpty() ? QString() : "--with " + riders.join(" | "), whyNot(row)}));
    }
    return Exit::Fine;
}

}  // namespace sheetwright::cli
