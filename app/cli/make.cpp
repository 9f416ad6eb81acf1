#include <QFileInfo>

#include "cli/commands.h"
#include "files/storage.h"
#include "print/pdf.h"
#include "sheetwright/generator.h"

namespace sheetwright::cli {
namespace {

QString required(const Invocation& invocation, const QString& option) {
    if (!invocation.options->isSet(option)) throw UsageError(Commands::tr("--%1 is missing").arg(option));
    return invocation.options->value(option);
}

std::uint64_t wholeNumber(const QString& option, const QString& text) {
    bool valid = false;
    const std::uint64_t value = text.toULongLong(&valid);
    if (!valid) throw UsageError(Commands::tr("--%1 needs a whole number, not \"%2\"").arg(option, text));
    return value;
}

}  // namespace

Exit Commands::pdf(Invocation& invocation) {
    const QString output = required(invocation, "output");
    QPageSize::PageSizeId paper = localPaper();
    if (invocation.options->isSet("paper")) {
        const QString word = invocation.options->value("paper").toLower();
        if (word != "a4" && word != "letter") throw UsageError(tr("--paper is a4 or letter, not \"%1\"").arg(word));
        paper = word == "a4" ? QPageSize::A4 : QPageSize::Letter;
    }
    std::vector<Evaluation> characters;
    for (const QString& file : std::as_const(invocation.operands)) {
        Character character = loadCharacter(file);
        if (QFileInfo(file) == QFileInfo(output))
            throw UsageError(tr("%1: the PDF would replace the sheet itself").arg(file));
        character.state.switchedOn.clear();
        characters.push_back(invocation.packs.evaluate(std::move(character)));
    }
    saveBytes(output, renderPdf(characters, paper));
    return Exit::Fine;
}

Exit Commands::random(Invocation& invocation) {
    const QCommandLineParser& options = *invocation.options;
    const QString output = required(invocation, "output");
    const bool multiclass = options.isSet("multiclass");
    const std::uint64_t level = options.isSet("level") ? wholeNumber("level", options.value("level")) : 1;
    const Wishes wishes{.seed = wholeNumber("seed", required(invocation, "seed")),
                        .level = static_cast<int>(std::min<std::uint64_t>(level, maxLevel + 1)),
                        .race = options.value("race").toStdString(),
                        .classId = options.value("class").toStdString(),
                        .archetype = options.value("archetype").toStdString(),
                        .multiclass = multiclass};
    try {
        saveCharacter(output, randomCharacter(invocation.packs.rulebook(), wishes));
    } catch (const ImpossibleWish& refusal) {
        complain(QString::fromUtf8(refusal.what()));
        return Exit::RulesSayNo;
    }
    return Exit::Fine;
}

}  // namespace sheetwright::cli
