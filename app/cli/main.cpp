#include <QDir>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <iostream>
#include <memory>

#include "cli/commands.h"
#include "cli/utf8_console.h"
#include "files/backups.h"
#include "files/pack_sharing.h"
#include "files/storage.h"
#include "wording/language.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

enum class Operands : std::uint8_t { None, One, Many, Any };

struct Subcommand {
    QString name;
    QString operand;
    Operands operands;
    QString description;
    QList<QCommandLineOption> options;
    Exit (*run)(Invocation&);
    QString details{};
};

QList<Subcommand> commands() {
    const QCommandLineOption json("json", Commands::tr("Print JSON."));
    const QCommandLineOption output({"o", "output"}, Commands::tr("The file to write."), "FILE");
    const QCommandLineOption paper("paper", Commands::tr("a4 or letter; by default, what your country uses."), "SIZE");
    return {
        {"check",
         "PATH...",
         Operands::Many,
         Commands::tr("Check sheet files, or those in a folder."),
         {json},
         Commands::check},
        {"show",
         "FILE",
         Operands::One,
         Commands::tr("Print the computed sheet."),
         {json,
          {"explain", Commands::tr("Give the terms of each number.")},
          {"now", Commands::tr("With the effects and conditions that are on.")}},
         Commands::show},
        {"actions",
         "FILE",
         Operands::One,
         Commands::tr("List what the character can do now."),
         {json},
         Commands::actions},
        {"pdf",
         "FILE...",
         Operands::Any,
         Commands::tr("Write character sheets as one PDF."),
         {output,
          paper,
          {"layout", Commands::tr("full (the default), compact, summary, cards or blank."), "KIND"},
          {"cards", Commands::tr("The cards to print: spells (the default), items, features, beasts, or ids."), "A,B"},
          {"without", Commands::tr("Leave out any of: features, spells, inventory, companions, story, notes."), "A,B"},
          {"pencil", Commands::tr("Leave hit points, coins and quantities empty.")},
          {"fillable", Commands::tr("Add form fields for what changes in play; they are read back.")},
          {"no-attachment", Commands::tr("Do not put the sheet file into the PDF.")}},
         Commands::pdf},
        {"party",
         "FILE...",
         Operands::Many,
         Commands::tr("Write the party overview as a PDF."),
         {output, paper, {"screen", Commands::tr("Write the DM screen instead.")}},
         Commands::party},
        {"diff",
         "OLD NEW",
         Operands::Many,
         Commands::tr("Say what changed between two versions of a character, and what accounts for it."),
         {json},
         Commands::diff},
        {"award", "CAMPAIGN", Operands::One, Commands::tr("Give experience, coins or items in a campaign's file."),
         Commands::awardOptions(), Commands::award},
        {"play", "FILE ACTION", Operands::Many, Commands::tr("Act, take damage, rest, spend downtime, or trade."),
         Commands::playOptions(), Commands::play, Commands::playActions()},
        {"build",
         "FILE ACTION",
         Operands::Many,
         Commands::tr("Build a character, one decision at a time."),
         {{"seed", Commands::tr("The same seed finishes a character in the same way."), "N"}},
         Commands::build,
         "ACTION: new, abilities STR DEX CON INT WIS CHA, race ID, background ID, level-up CLASS, level-down, "
         "take PATH ID..., drop PATH ID..., finish"},
        {"import",
         "FILE",
         Operands::One,
         Commands::tr("Read a character of Aurora, D&D Beyond or Foundry into a sheet of the standard game."),
         {output, json},
         Commands::import},
        {"convert",
         "FILE",
         Operands::One,
         Commands::tr("Write the nearest character of the companion, and list what differs."),
         {{"to", Commands::tr("The rules to convert to: companion."), "RULES"}, output, json},
         Commands::convert},
        {"export",
         "FILE",
         Operands::One,
         Commands::tr("Write a character for Foundry, or as plain text."),
         {{"to", Commands::tr("foundry or text. Without -o, the text is printed."), "FORMAT"}, output},
         Commands::exportTo},
        {"pack",
         "ACTION PACK",
         Operands::Many,
         Commands::tr("Check a rule pack, write it as one file, or install such a file."),
         {output},
         Commands::pack,
         "ACTION: check DIR..., export DIR -o FILE, install FILE"},
        {"publish",
         "CAMPAIGN DIR",
         Operands::Many,
         Commands::tr("Put a rule pack into a campaign's file, for its players."),
         {},
         Commands::publish},
        {"list",
         "KIND",
         Operands::One,
         Commands::tr("List what may be taken."),
         {json},
         Commands::list,
         "KIND: " + Commands::listKinds().join(", ")},
        {"random",
         "",
         Operands::None,
         Commands::tr("Make a complete, legal character."),
         {output,
          {"seed", Commands::tr("The same seed gives the same character."), "N"},
          {"level", Commands::tr("From 1 to 20; by default 1."), "L"},
          {"race", Commands::tr("A race's id."), "ID"},
          {"class", Commands::tr("A class's id."), "ID"},
          {"archetype", Commands::tr("An archetype's id."), "ID"},
          {"multiclass", Commands::tr("Take more than one class.")}},
         Commands::random}};
}

void sayOverview() {
    say(Commands::tr(
        "Usage: sheetwright-cli COMMAND [OPTIONS]\n\nBuilds, checks and prints characters for the Expert Rulebook: "
        "Players Companion.\n"));
    for (const Subcommand& command : commands())
        say("  " + (command.name + " " + command.operand).leftJustified(22) + command.description);
    say(
        Commands::tr("\nCOMMAND --help lists a command's options; --version prints the version.\n"
                     "Exit status: 0 fine, 1 the rules say no, 2 bad usage or an unreadable file."));
}

/// For each of the files that was a sheet and no longer opens.
void nameEarlierSaves(const QStringList& files) {
    for (const QString& file : files) {
        const QList<Backup> backups = backupsOf({FileKind::Sheet, file});
        if (backups.isEmpty() || holdsCharacter(file)) continue;
        complain(Commands::tr("%1: its newest earlier save is %2").arg(file, backups.front().file));
    }
}

Exit runCommand(const Subcommand& command, const QStringList& arguments, const QString& language) {
    QCommandLineParser parser;
    parser.setApplicationDescription((command.description + "\n" + command.details).trimmed());
    parser.addOptions(command.options);
    parser.addOptions(
        {{"packs", Commands::tr("Also look for rule packs in this folder."), "DIR"},
         {"campaign", Commands::tr("Use this campaign's packs and house rules, whatever a sheet names."), "FILE"},
         {{"h", "help"}, Commands::tr("Print this help.")}});
    parser.addPositionalArgument(command.name, {}, command.name + " " + command.operand);
    if (!parser.parse(arguments)) throw UsageError(parser.errorText());
    if (parser.isSet("help")) {
        say(parser.helpText().section("\n\nArguments:", 0, 0));
        return Exit::Fine;
    }
    const QStringList operands = parser.positionalArguments().mid(1);
    if (operands.isEmpty() && command.operands != Operands::None && command.operands != Operands::Any)
        throw UsageError(Commands::tr("%1 needs %2").arg(command.name, command.operand));
    if (const auto most = static_cast<qsizetype>(command.operands);
        command.operands < Operands::Many && operands.size() > most) {
        throw UsageError(Commands::tr("%1 does not expect \"%2\"").arg(command.name, operands.at(most)));
    }
    for (const QString& folder : parser.values("packs")) {
        if (!QDir(folder).exists()) throw UsageError(Commands::tr("%1: no such folder").arg(folder));
    }
    // A process runs one command, and its rules last until the end.
    static Invocation invocation{
        .options = &parser,
        .operands = operands,
        .packs = PackLibrary(parser.values("packs"), parser.optionNames().contains("json") ? QString() : language),
        .campaign = parser.isSet("campaign") ? std::optional(loadCampaign(parser.value("campaign"))) : std::nullopt};
    if (invocation.campaign) invocation.packs.receive(invocation.campaign->published);
    try {
        return command.run(invocation);
    } catch (const PackMistakes& mistakes) {
        for (const QString& line : QString::fromUtf8(mistakes.what()).split('\n')) complain(line);
        return Exit::RulesSayNo;
    } catch (const FileError& error) {
        complain(Wording::error(error));
        nameEarlierSaves(operands);
        return Exit::BadInput;
    }
}

Exit run(const QStringList& arguments) {
    const QString language = installTranslations(qEnvironmentVariable("SHEETWRIGHT_LANGUAGE"));
    const QString first = arguments.value(1);
    if (first == "--version") {
        say("sheetwright-cli " SHEETWRIGHT_VERSION);
        return Exit::Fine;
    }
    if (first.isEmpty() || first == "--help" || first == "-h" || first == "help") {
        sayOverview();
        return first.isEmpty() ? Exit::BadInput : Exit::Fine;
    }
    for (const Subcommand& command : commands()) {
        if (command.name == first) return runCommand(command, arguments, language);
    }
    throw UsageError(Commands::tr("no command \"%1\"; --help lists them").arg(first));
}

/// Only printing needs fonts, and it needs no display for them.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    if (argc < 2 || (std::string_view(argv[1]) != "pdf" && std::string_view(argv[1]) != "party"))
        return std::make_unique<QCoreApplication>(argc, argv);
    // Windows and macOS always have their own platform, which alone knows the system's fonts.
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    return std::make_unique<QGuiApplication>(argc, argv);
}

Exit runAndReport() {
    [[maybe_unused]] const Utf8Console console;
    try {
        const Exit exit = run(QCoreApplication::arguments());
        finishOutput();
        return exit;
    } catch (const std::exception& error) {
        complain(Wording::error(error));
        std::cout.flush();
        return Exit::BadInput;
    }
}

}  // namespace
}  // namespace sheetwright::cli

int main(int argc, char** argv) {
    // Qt would warn of a plain C locale, which makes no difference here.
    QLoggingCategory::setFilterRules("default.warning=false");
    const auto application = sheetwright::cli::makeApplication(argc, argv);
    // By then all is written, and the console is as it was. The system frees the rest faster than we could.
    std::_Exit(static_cast<int>(sheetwright::cli::runAndReport()));
}
