#include <QDir>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <memory>

#include "cli/commands.h"

namespace sheetwright::cli {
namespace {

enum class Operands : std::uint8_t { None, One, Many };

struct Command {
    QString name;
    QString operand;
    Operands operands;
    QString description;
    QList<QCommandLineOption> options;
    Exit (*run)(Invocation&);
};

QString tr(const char* text) { return Commands::tr(text); }

QList<Command> commands() {
    const QCommandLineOption json("json", tr("Print JSON."));
    const QCommandLineOption output({"o", "output"}, tr("The file to write."), "FILE");
    return {
        {"check", "PATH...", Operands::Many, tr("Check sheet files, or those in a folder."), {json}, Commands::check},
        {"show",
         "FILE",
         Operands::One,
         tr("Print the computed sheet."),
         {json, {"explain", tr("Give the terms of each number.")}},
         Commands::show},
        {"pdf",
         "FILE...",
         Operands::Many,
         tr("Write character sheets as one PDF."),
         {output, {"paper", tr("a4 or letter; by default, what your country uses."), "SIZE"}},
         Commands::pdf},
        {"list", "KIND", Operands::One, tr("List what may be taken."), {json}, Commands::list},
        {"random",
         "",
         Operands::None,
         tr("Make a complete, legal character."),
         {output,
          {"seed", tr("The same seed gives the same character."), "N"},
          {"level", tr("From 1 to 20; by default 1."), "L"},
          {"race", tr("A race's id."), "ID"},
          {"class", tr("A class's id."), "ID"},
          {"archetype", tr("An archetype's id."), "ID"},
          {"multiclass", tr("Take more than one class.")}},
         Commands::random}};
}

void sayOverview() {
    say(
        tr("Usage: sheetwright-cli COMMAND [OPTIONS]\n\nBuilds, checks and prints characters for the Expert Rulebook: "
           "Players Companion.\n"));
    for (const Command& command : commands())
        say("  " + (command.name + " " + command.operand).leftJustified(16) + command.description);
    say(
        tr("\nCOMMAND --help lists a command's options; --version prints the version.\n"
           "Exit status: 0 fine, 1 the rules say no, 2 bad usage or an unreadable file."));
}

Exit runCommand(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        command.description + (command.name == "list" ? "\nKIND: " + Commands::listKinds().join(", ") : QString()));
    parser.addOptions(command.options);
    parser.addOptions(
        {{"packs", tr("Also look for rule packs in this folder."), "DIR"}, {{"h", "help"}, tr("Print this help.")}});
    parser.addPositionalArgument(command.name, {}, command.name + " " + command.operand);
    if (!parser.parse(arguments)) throw UsageError(parser.errorText());
    if (parser.isSet("help")) {
        say(parser.helpText().section("\n\nArguments:", 0, 0));
        return Exit::Fine;
    }
    const QStringList operands = parser.positionalArguments().mid(1);
    if (operands.isEmpty() && command.operands != Operands::None)
        throw UsageError(tr("%1 needs %2").arg(command.name, command.operand));
    if (const auto most = static_cast<qsizetype>(command.operands);
        command.operands != Operands::Many && operands.size() > most) {
        throw UsageError(tr("%1 does not expect \"%2\"").arg(command.name, operands.at(most)));
    }
    for (const QString& folder : parser.values("packs")) {
        if (!QDir(folder).exists()) throw UsageError(tr("%1: no such folder").arg(folder));
    }
    Invocation invocation{.options = &parser, .operands = operands, .packs = PackLibrary(parser.values("packs"))};
    return command.run(invocation);
}

Exit run(const QStringList& arguments) {
    const QString first = arguments.value(1);
    if (first == "--version") {
        say("sheetwright-cli " SHEETWRIGHT_VERSION);
        return Exit::Fine;
    }
    if (first.isEmpty() || first == "--help" || first == "-h" || first == "help") {
        sayOverview();
        return first.isEmpty() ? Exit::BadInput : Exit::Fine;
    }
    for (const Command& command : commands()) {
        if (command.name == first) return runCommand(command, arguments);
    }
    throw UsageError(tr("no command \"%1\"; --help lists them").arg(first));
}

/// Only printing needs fonts, and it needs no display for them.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    if (argc < 2 || std::string_view(argv[1]) != "pdf") return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    return std::make_unique<QGuiApplication>(argc, argv);
}

}  // namespace
}  // namespace sheetwright::cli

int main(int argc, char** argv) {
    using namespace sheetwright::cli;
    try {
        // Qt would warn of a plain C locale, which makes no difference here.
        QLoggingCategory::setFilterRules("default.warning=false");
        const auto application = makeApplication(argc, argv);
        return static_cast<int>(run(QCoreApplication::arguments()));
    } catch (const std::exception& error) {
        complain(QString::fromUtf8(error.what()));
        return static_cast<int>(Exit::BadInput);
    }
}
