// The actions of `play` between adventures: weeks of downtime, their offers and counters, and everyday trade.

#include "cli/json_output.h"
#include "cli/sheet_change.h"
#include "files/storage.h"
#include "sheetwright/downtime/holdings.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

/// Throws UsageError.
int numberFrom(const QString& what, const QString& text, int least) {
    constexpr std::uint64_t most = 10'000'000;
    const auto number = static_cast<int>(std::min(most, wholeNumber(what, text)));
    if (number < least) throw UsageError(Commands::tr("%1 must be at least %2").arg(what).arg(least));
    return number;
}

std::optional<int> numberOption(const Invocation& invocation, const QString& option, int least) {
    if (!invocation.options->isSet(option)) return std::nullopt;
    return numberFrom("--" + option, invocation.options->value(option), least);
}

std::string idOption(const Invocation& invocation, const QString& option) {
    return invocation.options->value(option).toStdString();
}

Plan planFrom(const Invocation& invocation, const Rulebook& rulebook) {
    const QCommandLineParser& options = *invocation.options;
    Plan plan{.activity = invocation.operands.at(2).toStdString(),
              .option = idOption(invocation, "option"),
              .lifestyle = idOption(invocation, "lifestyle"),
              .stake = numberOption(invocation, "gold", 0),
              .ware = wareNamed(rulebook, idOption(invocation, "item"), idOption(invocation, "spell")),
              .advantage = options.isSet("advantage"),
              .takeTen = options.isSet("take-ten"),
              .takeAlternative = options.isSet("jail"),
              .buyOutright = options.isSet("outright"),
              .complication = numberOption(invocation, "complication", 0)};
    plan.quantity = numberOption(invocation, "quantity", 1).value_or(plan.quantity);
    plan.partySize = numberOption(invocation, "party", 1).value_or(plan.partySize);
    plan.dmDc = numberOption(invocation, "dc", 1).value_or(plan.dmDc);
    return plan;
}

Command downtimeCommandOf(const Invocation& invocation, const Rulebook& rulebook) {
    const QString& action = invocation.operands.at(1);
    const QString& operand = invocation.operands.at(2);
    if (action == "downtime") return SpendDowntime{planFrom(invocation, rulebook)};
    if (action == "haggle") return Haggle{numberFrom(action, operand, 0)};
    if (action == "accept") return AcceptDeal{numberFrom(action, operand, 0), idOption(invocation, "item")};
    if (action == "settle" && operand == "slowdown") return EndSlowdown{};
    if (action == "settle") return SettleCounter{operand.toStdString()};
    const Ware ware = wareNamed(rulebook, operand.toStdString(), idOption(invocation, "spell"));
    if (action == "buy") return BuyInShop{ware};
    return SellInShop{ware};
}

Exit sayForecast(const Invocation& invocation, const Evaluation& character) {
    const auto result = forecastOf(character, planFrom(invocation, character.rulebook()));
    if (const Reason* refusal = std::get_if<Reason>(&result)) {
        complain(Wording::refusal(*refusal));
        return Exit::RulesSayNo;
    }
    const auto& forecast = std::get<Forecast>(result);
    if (invocation.options->isSet("json")) {
        sayJson(forecastAsJson(forecast));
        return Exit::Fine;
    }
    say(Wording::timeAndCost(forecast));
    if (!forecast.checks.empty()) say(Wording::checks(forecast));
    constexpr int percentWidth = 7;
    for (const Fact& line : Wording::odds(forecast)) say(line.caption.rightJustified(percentWidth) + "  " + line.text);
    return Exit::Fine;
}

void sayDowntime(const Applied& result) {
    for (const QString& line : Wording::events(result.events)) say(line);
    for (const DealRow& offer : dealRowsOf(result.next)) {
        say((offer.selling ? Commands::tr("Offer %1: sell %2 for %3") : Commands::tr("Offer %1: buy %2 for %3"))
                .arg(QString::number(offer.number), Wording::goods(offer), Wording::price(offer.deal.copper)));
    }
    const Character& character = result.next.character();
    QStringList standing{Commands::tr("Day %1").arg(character.state.day + 1),
                         Wording::price(copperIn(character.purse))};
    for (const CounterRow& counter : counterRowsOf(result.next)) {
        if (counter.value > 0) standing << qs(counter.entry->name) + " " + QString::number(counter.value);
    }
    say(joinedNonEmpty(standing));
}

/// Each action, with what follows it.
const QList<std::pair<QString, QString>>& downtimeForms() {
    static const QList<std::pair<QString, QString>> forms{{"downtime", "ACTIVITY"}, {"haggle", "N"}, {"accept", "N"},
                                                          {"settle", "COUNTER"},    {"buy", "ITEM"}, {"sell", "ITEM"}};
    return forms;
}

QString operandOfAction(const QString& action) {
    for (const auto& [name, operand] : downtimeForms()) {
        if (name == action) return operand;
    }
    return {};
}

}  // namespace

bool Commands::isDowntimeAction(const QString& action) { return !operandOfAction(action).isEmpty(); }

QString Commands::downtimeActions() {
    QStringList forms;
    for (const auto& [name, operand] : downtimeForms()) forms << name + " " + operand;
    return forms.join(", ") +
           "\nACTIVITY: resting, buying, selling, crafting-magic, crafting-mundane, brewing, scribing, carousing, "
           "crime, gambling, pit-fighting, religious-service, research, honest-work, training, stronghold"
           "\nCOUNTER: contacts, tricks, grace, lore, debt, jail, pit-ban, slowdown"
           "\nITEM: ID, BASE+MAGIC";
}

QList<QCommandLineOption> Commands::downtimeOptions() {
    return {{"lifestyle", tr("wretched, poor, comfortable (the default) or aristocratic."), "ID", "comfortable"},
            {"option", tr("One of the activity's options; without it, the refusal lists them."), "ID"},
            {"gold", tr("The wager, or what goes into a search or research; by default the least."), "N"},
            {"item", tr("What is made or sold, or what the DM has for sale."), "ITEM"},
            {"spell", tr("The spell on a scroll."), "ID"},
            {"quantity", tr("How many of a cheap mundane item are made."), "N"},
            {"take-ten", tr("Take 10 on the tool check of honest work.")},
            {"jail", tr("If caught, go to jail rather than pay.")},
            {"outright", tr("Buy a house that already stands.")},
            {"complication", tr("The face of the d10 for the week's complication; 0 for none."), "N"},
            {"party", tr("The size of the party that a complication may fall on; by default 1."), "N"},
            {"dc", tr("The DM's DC where the book gives none; by default 15."), "N"},
            {"forecast", tr("Print a week's time, cost and odds, and change nothing.")},
            {"json", tr("Print JSON.")}};
}

Exit Commands::downtime(Invocation& invocation) {
    const QStringList& operands = invocation.operands;
    const QString& action = operands.at(1);
    if (operands.size() < 3) throw UsageError(tr("%1 needs %2").arg(action, operandOfAction(action)));
    if (operands.size() > 3) throw UsageError(tr("%1 does not expect \"%2\"").arg(action, operands.at(3)));
    const DiceSource dice = invocation.dice();
    const Evaluation character = invocation.evaluate(loadCharacter(operands.front()));
    if (invocation.options->isSet("forecast")) return sayForecast(invocation, character);

    const Command command = downtimeCommandOf(invocation, character.rulebook());
    const auto applied = changeSheet(invocation, operands.front(), command, dice);
    if (!applied) return Exit::RulesSayNo;
    if (invocation.options->isSet("json")) {
        sayJson(downtimeAsJson(*applied));
    } else {
        sayDowntime(*applied);
    }
    return Exit::Fine;
}

}  // namespace sheetwright::cli
