#include <QDir>

#include "cli/commands.h"
#include "cli/json_output.h"
#include "files/storage.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

std::vector<Checked> checkAll(Invocation& invocation) {
    std::vector<Checked> results;
    for (const QString& operand : std::as_const(invocation.operands)) {
        QStringList files{operand};
        if (const QDir folder(operand); !operand.isEmpty() && folder.exists()) {
            files = folder.entryList({"*.sheet.json"}, QDir::Files, QDir::Name);
            for (QString& name : files) name = folder.filePath(name);
            if (files.isEmpty())
                results.push_back(
                    {operand, {}, Commands::tr("%1: this folder has no *.sheet.json files").arg(operand)});
        }
        for (const QString& file : std::as_const(files)) {
            try {
                results.push_back({file, invocation.packs.evaluate(loadCharacter(file)), {}});
            } catch (const std::runtime_error& error) {
                results.push_back({file, {}, QString::fromUtf8(error.what())});
            }
        }
    }
    return results;
}

void sayReport(const QString& file, const Evaluation& evaluation) {
    const Sheet& sheet = evaluation.sheet();
    const auto line = [](const QString& label, std::string_view path, const QString& text) {
        const QString place = Wording::place(path);
        say("  " + label.leftJustified(9) + (place.isEmpty() ? text : place + ", " + text));
    };
    const auto cited = [](const Problem& problem) { return Wording::problem(problem) + " [" + qs(problem.rule) + "]"; };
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
    const std::vector<Checked> results = checkAll(invocation);
    const bool asJson = invocation.options->isSet("json");
    if (asJson) sayJson(checksAsJson(results));
    Exit exit = Exit::Fine;
    for (const Checked& checked : results) {
        if (!checked.evaluation) {
            if (!asJson) complain(checked.error);
            exit = Exit::BadInput;
            continue;
        }
        const Sheet& sheet = checked.evaluation->sheet();
        if (!asJson) sayReport(checked.file, *checked.evaluation);
        if (!sheet.legal() || !sheet.complete) exit = std::max(exit, Exit::RulesSayNo);
    }
    return exit;
}

}  // namespace sheetwright::cli
