#include <QDir>

#include "cli/commands.h"
#include "cli/json_output.h"
#include "files/storage.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

/// Hands over each result as soon as it is there, so that memory does not grow with the number of files.
void checkOperand(Invocation& invocation, const QString& operand, const std::function<void(const Checked&)>& report) {
    const bool isFolder = !operand.isEmpty() && QDir(operand).exists();
    bool found = false;
    for (const QString& file : isFolder ? sheetFilesIn(operand) : QStringList{operand}) {
        for (const Checked& checked : checkFile(file, isFolder, std::bind_front(&Invocation::evaluate, &invocation))) {
            report(checked);
            found = true;
        }
    }
    if (!found) report({operand, {}, Commands::tr("%1: this folder has no character sheets").arg(operand)});
}

void sayReport(const QString& file, const Evaluation& evaluation) {
    const Sheet& sheet = evaluation.sheet();
    const auto line = [](const QString& label, std::string_view path, const QString& text) {
        say("  " + label.leftJustified(9) + Wording::placed(path, text));
    };
    const auto cited = [](const Problem& problem) {
        return Wording::problem(problem) + " [" + qs(problem.rule) + "] " + Wording::remedy(problem);
    };
    say(QString("%1: %2. %3").arg(file, Wording::name(evaluation.character()), Wording::verdict(sheet)));
    for (const Problem& problem : sheet.problems) line(Commands::tr("problem"), problem.path, cited(problem));
    for (const QString& step : Wording::missingSteps(evaluation.character())) line(Commands::tr("open"), {}, step);
    for (const ChoiceLine& choice : sheet.choices) {
        if (choice.room > 0 && !choice.optional) line(Commands::tr("open"), choice.path, Wording::openChoice(choice));
    }
    for (const Problem& warning : sheet.warnings)
        line(Commands::tr("warning"), warning.path, Wording::problem(warning));
}

}  // namespace

Exit Commands::check(Invocation& invocation) {
    const bool asJson = invocation.options->isSet("json");
    Exit exit = Exit::Fine;
    const char* separator = "[";
    const auto report = [&](const Checked& checked) {
        if (asJson) sayJson(std::exchange(separator, ",") + checkAsJson(checked));
        if (!checked.evaluation) {
            if (!asJson) complain(checked.error);
            exit = Exit::BadInput;
            return;
        }
        const Sheet& sheet = checked.evaluation->sheet();
        if (!asJson) sayReport(checked.file, *checked.evaluation);
        if (!sheet.legal() || !sheet.complete) exit = std::max(exit, Exit::RulesSayNo);
    };
    for (const QString& operand : std::as_const(invocation.operands)) checkOperand(invocation, operand, report);
    if (asJson) sayJson("]");
    return exit;
}

}  // namespace sheetwright::cli
