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
        try {
            for (Character& character : loadCharacters(file))
                report({file, invocation.evaluate(std::move(character)), {}});
        } catch (const ForeignPdf& error) {
            if (isFolder) continue;
            report({file, {}, QString::fromUtf8(error.what())});
        } catch (const std::runtime_error& error) {
            report({file, {}, QString::fromUtf8(error.what())});
        }
        found = true;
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

Exit Commands::diff(Invocation& invocation) {
    if (invocation.operands.size() != 2) throw UsageError(tr("%1 needs %2").arg("diff", "OLD NEW"));
    const Evaluation earlier = invocation.evaluate(loadCharacter(invocation.operands.front()));
    const Evaluation later = invocation.evaluate(loadCharacter(invocation.operands.back()));
    const std::vector<Difference> found = differences(earlier, later);
    if (invocation.options->isSet("json")) {
        sayJson(differencesAsJson(found));
        return Exit::Fine;
    }
    if (found.empty()) say(tr("Nothing has changed."));
    for (const bool past : {true, false}) {
        QString heading = past ? tr("Edits to the past") : tr("Advancement and play");
        for (const Difference& difference : found) {
            if (difference.ofThePast != past) continue;
            if (!heading.isEmpty()) say(std::exchange(heading, {}));
            say("  " + Wording::difference(difference));
        }
    }
    return Exit::Fine;
}

Exit Commands::pack(Invocation& invocation) {
    if (invocation.operands.front() != "check" || invocation.operands.size() < 2)
        throw UsageError(tr("%1 needs %2").arg("pack", "check DIR..."));
    Exit exit = Exit::Fine;
    for (const QString& folder : invocation.operands.mid(1)) {
        if (!QDir(folder).exists("pack.json")) throw UsageError(tr("%1: no pack.json in this folder").arg(folder));
        const QStringList faults = invocation.packs.check(folder);
        say(faults.isEmpty() ? tr("%1: no mistakes").arg(folder) : faults.join('\n'));
        if (!faults.isEmpty()) exit = Exit::RulesSayNo;
    }
    return exit;
}

}  // namespace sheetwright::cli
