// The commands import, convert and export.

#include "cli/json_output.h"
#include "cli/sheet_change.h"
#include "files/exchanging.h"
#include "files/storage.h"
#include "wording/plain_text.h"
#include "wording/transfers.h"

namespace sheetwright::cli {
namespace {

QString outputBeside(const Invocation& invocation) {
    const QString output = invocation.required("output");
    if (isSameFile(output, invocation.operands.front()))
        throw UsageError(
            Commands::tr("%1 is the file that is read, and stays as it is; choose another name").arg(output));
    return output;
}

void sayUnder(const QString& heading, const QStringList& lines) {
    if (!lines.isEmpty()) say("\n" + heading);
    for (const QString& line : lines) sayLine("  " + line);
}

void sayImport(const exchange::Imported& imported) {
    sayLine(TransferWords::heading(imported));
    if (imported.isOf2024) say(TransferWords::about2024(imported));
    QStringList came;
    QStringList guessed;
    QStringList missing;
    for (const Fact& fact : TransferWords::cameOver(imported)) came << fact.caption + ": " + fact.text;
    for (const exchange::ImportNote& note : imported.notes) {
        const Fact fact = TransferWords::note(note);
        if (note.isGuess() || note.isMissing()) (note.isGuess() ? guessed : missing) << fact.caption + ": " + fact.text;
    }
    sayUnder(Commands::tr("Came over"), came);
    sayUnder(Commands::tr("Guessed"), guessed);
    sayUnder(Commands::tr("Not in our books"), missing);
    sayUnder(Commands::tr("Left to do"), TransferWords::leftToDo(imported.character));
}

}  // namespace

Exit Commands::import(Invocation& invocation) {
    if (invocation.campaign) throw UsageError(tr("%1 does not expect \"%2\"").arg("import", "--campaign"));
    LockedFile file(outputBeside(invocation));
    const exchange::Imported imported = importFile(invocation.operands.front(), invocation.packs);
    saveSheet(file, imported.character.character());
    if (invocation.options->isSet("json")) {
        sayJson(importAsJson(imported));
    } else {
        sayImport(imported);
    }
    return imported.character.sheet().legal() ? Exit::Fine : Exit::RulesSayNo;
}

Exit Commands::convert(Invocation& invocation) {
    if (const QString target = invocation.required("to"); target != "companion")
        throw UsageError(tr("%1 needs %2, not \"%3\"").arg("--to", "companion", target));
    const QString output = outputBeside(invocation);
    // --campaign is where the character goes to, so the old one is read by its own rules.
    const Evaluation blank = invocation.evaluate({});
    invocation.campaign.reset();
    const Evaluation old = invocation.open(invocation.operands.front()).evaluation;
    if (blank.rulebook().game() != Game::Companion)
        throw UsageError(tr("the campaign does not play with the companion"));
    if (old.rulebook().game() == Game::Companion) {
        complain(tr("%1 is a character of the companion already").arg(invocation.operands.front()));
        return Exit::RulesSayNo;
    }
    const std::variant<Conversion, Reason> proposal = Conversion::propose(old, blank);
    if (const auto* refusal = std::get_if<Reason>(&proposal)) {
        complain(Wording::refusal(*refusal));
        return Exit::RulesSayNo;
    }
    const auto& conversion = std::get<Conversion>(proposal);
    const Evaluation& converted = conversion.converted();
    LockedFile file(output);
    saveSheet(file, asNewCharacter(converted.character()));
    if (invocation.options->isSet("json")) {
        sayJson(conversionAsJson(conversion));
    } else {
        sayLine(joinedNonEmpty({Wording::identity(converted.sheet()), Wording::verdict(converted.sheet())}, ". "));
        for (const Difference& difference : conversion.differences()) sayLine("  " + TransferWords::line(difference));
        sayUnder(tr("Left to do"), TransferWords::leftToDo(converted) + TransferWords::cautions(converted.sheet()));
    }
    return converted.sheet().legal() && converted.sheet().complete ? Exit::Fine : Exit::RulesSayNo;
}

Exit Commands::exportTo(Invocation& invocation) {
    const QString target = invocation.required("to");
    if (target != "foundry" && target != "text")
        throw UsageError(tr("%1 needs %2, not \"%3\"").arg("--to", "foundry, text", target));
    const Evaluation character = invocation.open(invocation.operands.front()).evaluation;
    if (target == "text" && !invocation.options->isSet("output")) {
        say(PlainText::of(character).trimmed());
    } else {
        exportFile(outputBeside(invocation), target == "text" ? ExportFormat::Text : ExportFormat::Foundry, character);
    }
    return Exit::Fine;
}

}  // namespace sheetwright::cli
