#include <QDir>
#include <QMap>
#include <QThread>
#include <future>

#include "cli/commands.h"
#include "cli/json_output.h"
#include "files/storage.h"
#include "wording/findings.h"
#include "wording/house_rules.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

/// On all cores, in the order of the files.
QList<Checked> checkSideBySide(Invocation& invocation, const QStringList& files, bool inFolder) {
    std::mutex library;
    const auto evaluate = [&](Character character) {
        if (invocation.campaign) character = inCampaign(std::move(character), *invocation.campaign);
        std::unique_lock lock(library);
        const Rulebook& rules = invocation.packs.rulebookFor(character);
        lock.unlock();
        return Evaluation(rules, std::move(character));
    };
    std::vector<QList<Checked>> results(static_cast<std::size_t>(files.size()));
    std::atomic<qsizetype> next = 0;
    const auto work = [&] {
        for (qsizetype file = next++; file < files.size(); file = next++)
            results[static_cast<std::size_t>(file)] = checkFile(files[file], inFolder, evaluate);
    };
    std::vector<std::future<void>> helpers;
    while (std::ssize(helpers) + 1 < std::min<qsizetype>(QThread::idealThreadCount(), files.size()))
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers) helper.get();
    QList<Checked> all;
    for (const QList<Checked>& ofOneFile : results) all += ofOneFile;
    for (const Checked& checked : std::as_const(all)) {
        if (checked.evaluation) invocation.packs.explainUnknownIds(*checked.evaluation);
    }
    for (const QString& fault : invocation.packs.takeFaults()) complain(fault);
    return all;
}

/// Hands the results over a few at a time, so that memory does not grow with the number of files.
void checkOperand(Invocation& invocation, const QString& operand, const std::function<void(const Checked&)>& report) {
    const bool isFolder = !operand.isEmpty() && QDir(operand).exists();
    QStringList files{operand};
    try {
        if (isFolder) files = entriesOf(operand);
    } catch (const FileError& error) {
        report({.file = operand, .error = Wording::error(error)});
        return;
    }
    bool found = false;
    QMap<QString, QStringList> passedOver;
    constexpr qsizetype filesAtOnce = 32;
    for (qsizetype first = 0; first < files.size(); first += filesAtOnce) {
        for (const Checked& checked : checkSideBySide(invocation, files.mid(first, filesAtOnce), isFolder)) {
            if (checked.passedOver) {
                passedOver[checked.error] << QFileInfo(checked.file).fileName();
            } else {
                report(checked);
                found = true;
            }
        }
    }
    for (const auto& [reason, names] : passedOver.asKeyValueRange())
        complain(Commands::tr("%1: not checked (%2): %3").arg(operand, reason, names.join(", ")));
    if (!found)
        report({.file = operand, .error = Commands::tr("%1: this folder has no character sheets").arg(operand)});
}

/// So that nobody takes a verdict under the player's own rules for one by the book.
void sayOwnRules(const Campaign& ownRules, const Rulebook& rules) {
    const auto line = [](const QString& rule) {
        sayLine("  " + Commands::tr("warning").leftJustified(9) + HouseRules::takenFromSheet(rule));
    };
    if (const QString packs = HouseRules::packs(ownRules); !packs.isEmpty()) line(packs);
    for (const HouseRule& rule : HouseRules::of(ownRules, rules)) line(rule.text);
}

void sayReport(const Checked& checked, const Evaluation& evaluation) {
    const Sheet& sheet = evaluation.sheet();
    const auto line = [](const QString& label, std::string_view path, const QString& text) {
        sayLine("  " + label.leftJustified(9) + Wording::placed(path, text));
    };
    const auto cited = [](const Problem& problem) {
        return Wording::problem(problem) + " [" + qs(problem.rule) + "] " + Wording::remedy(problem);
    };
    sayLine(QString("%1: %2. %3").arg(checked.file, Wording::name(evaluation.character()), Wording::verdict(sheet)));
    if (checked.pages == Pages::Differ) line(Commands::tr("problem"), {}, Findings::pagesDiffer());
    for (const Problem& problem : sheet.problems) line(Commands::tr("problem"), problem.path, cited(problem));
    for (const Problem& problem : sheet.waived) line(Commands::tr("waived"), problem.path, Wording::problem(problem));
    for (const QString& step : Wording::missingSteps(evaluation.character())) line(Commands::tr("open"), {}, step);
    for (const ChoiceLine& choice : sheet.choices) {
        if (choice.needsPicks()) line(Commands::tr("open"), choice.path, Wording::openChoice(choice));
    }
    for (const Problem& warning : sheet.warnings)
        line(Commands::tr("warning"), warning.path, Wording::problem(warning));
    for (const Problem& warning : checked.unread)
        line(Commands::tr("warning"), warning.path, Wording::problem(warning));
}

}  // namespace

Exit Commands::check(Invocation& invocation) {
    const bool asJson = invocation.options->isSet("json");
    const bool byOwnRules = !invocation.campaign;
    Exit exit = Exit::Fine;
    const char* separator = "[";
    const auto report = [&](const Checked& checked) {
        if (asJson) sayJson(std::exchange(separator, ",") + checkAsJson(checked, byOwnRules));
        if (!checked.evaluation) {
            if (!asJson) complain(checked.error);
            exit = Exit::BadInput;
            return;
        }
        const Sheet& sheet = checked.evaluation->sheet();
        if (!asJson) sayReport(checked, *checked.evaluation);
        if (!asJson && byOwnRules) sayOwnRules(checked.ownRules, checked.evaluation->rulebook());
        if (!sheet.legal() || !sheet.complete || checked.pages == Pages::Differ)
            exit = std::max(exit, Exit::RulesSayNo);
    };
    for (const QString& operand : std::as_const(invocation.operands)) checkOperand(invocation, operand, report);
    if (asJson) sayJson("]");
    return exit;
}

}  // namespace sheetwright::cli
