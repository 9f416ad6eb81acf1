#include <QFileInfo>

#include "cli/commands.h"
#include "files/saving.h"
#include "files/storage.h"
#include "print/cards.h"
#include "print/pdf.h"
#include "sheetwright/campaign/screen.h"

namespace sheetwright::cli {
namespace {

auto paperOf(const QCommandLineParser& options) {
    if (!options.isSet("paper")) return localPaper();
    const QString word = options.value("paper").toLower();
    if (word != "a4" && word != "letter")
        throw UsageError(Commands::tr("--paper is a4 or letter, not \"%1\"").arg(word));
    return word == "a4" ? QPageSize::A4 : QPageSize::Letter;
}

qsizetype positionAmong(const QStringList& words, const QString& option, const QString& word) {
    const qsizetype position = words.indexOf(word.trimmed().toLower());
    if (position < 0) throw UsageError(Commands::tr("--%1 takes %2, not \"%3\"").arg(option, words.join(", "), word));
    return position;
}

PrintOptions printOptionsOf(const QCommandLineParser& options) {
    PrintOptions print{.paper = paperOf(options),
                       .pencil = options.isSet("pencil"),
                       .fillable = options.isSet("fillable"),
                       .attach = !options.isSet("no-attachment")};
    if (options.isSet("layout"))
        print.layout = static_cast<PrintLayout>(
            positionAmong({"full", "compact", "summary", "cards", "blank"}, "layout", options.value("layout")));
    for (const QString& word : options.values("without").join(',').split(',', Qt::SkipEmptyParts)) {
        print.omitted.insert(static_cast<PrintPart>(
            positionAmong({"features", "spells", "inventory", "companions", "story", "notes"}, "without", word)));
    }
    if (options.isSet("cards")) {
        if (options.isSet("layout") && print.layout != PrintLayout::Cards)
            throw UsageError(Commands::tr("%1 needs %2").arg("--cards", "--layout cards"));
        print.layout = PrintLayout::Cards;
        print.cards = options.values("cards").join(',').toLower().remove(' ').split(',', Qt::SkipEmptyParts);
    }
    return print;
}

void refuseUnknownCards(const QStringList& words, const std::vector<Evaluation>& characters) {
    QStringList unknown = words;
    unknown.removeIf([](const QString& word) { return print::cardKinds().contains(word); });
    if (unknown.isEmpty()) return;
    for (const Evaluation& character : characters) {
        for (const print::Card& card : print::cardsOf({atRest(character), {.layout = PrintLayout::Cards}}))
            unknown.removeIf([&](const QString& word) { return print::isMeantBy(card, word); });
    }
    if (!unknown.isEmpty())
        throw UsageError(Commands::tr("--cards takes %1, or the id of something that the character has, not \"%2\"")
                             .arg(print::cardKinds().join(", "), unknown.front()));
}

std::vector<Evaluation> charactersToPrint(Invocation& invocation, const QString& output) {
    std::vector<Evaluation> characters;
    for (const QString& file : std::as_const(invocation.operands)) {
        std::ranges::move(invocation.openAll(file), std::back_inserter(characters));
        if (QFileInfo(file) == QFileInfo(output))
            throw UsageError(Commands::tr("%1: the PDF would replace the sheet itself").arg(file));
    }
    return characters;
}

}  // namespace

Exit Commands::pdf(Invocation& invocation) {
    const QString output = invocation.required("output");
    const PrintOptions options = printOptionsOf(*invocation.options);
    const bool blank = options.layout == PrintLayout::Blank;
    if (blank != invocation.operands.isEmpty())
        throw UsageError(blank ? tr("a blank sheet takes no FILE") : tr("%1 needs %2").arg("pdf", "FILE..."));
    const auto characters = blank ? std::vector{invocation.evaluate({})} : charactersToPrint(invocation, output);
    refuseUnknownCards(options.cards, characters);
    saveExport(output, renderPdf(characters, options));
    if (const QString warning = fontWarning(characters); !warning.isEmpty()) complain(warning);
    return Exit::Fine;
}

Exit Commands::party(Invocation& invocation) {
    const QString output = invocation.required("output");
    const std::vector<Evaluation> members = charactersToPrint(invocation, output);
    const Handout handout = invocation.options->isSet("screen")
                                ? Handouts::screen(members.front(), members, usualPanels(members.front().rulebook()))
                                : Handouts::party(members);
    saveExport(output, renderPdf(handout, paperOf(*invocation.options)));
    return Exit::Fine;
}

}  // namespace sheetwright::cli
