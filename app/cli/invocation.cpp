#include <QRandomGenerator>
#include <QRegularExpression>

#include "cli/commands.h"
#include "files/opened.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

Opened afterWarnings(const QString& file, Opened opened) {
    for (const Problem& warning : opened.warnings) complain(file + ": " + Wording::problem(warning));
    return opened;
}

}  // namespace

Evaluation Invocation::evaluate(Character character) {
    Evaluation evaluation =
        packs.evaluate(campaign ? inCampaign(std::move(character), *campaign) : std::move(character));
    for (const QString& fault : packs.takeFaults()) complain(fault);
    return evaluation;
}

std::vector<Evaluation> Invocation::openAll(const QString& file) {
    std::vector<Evaluation> characters;
    for (const Opened& opened : openCharacters(file, std::bind_front(&Invocation::evaluate, this)))
        characters.push_back(afterWarnings(file, opened).evaluation);
    return characters;
}

Opened Invocation::open(const QString& file) {
    return afterWarnings(file, openCharacter(file, std::bind_front(&Invocation::evaluate, this)));
}

QString Invocation::required(const QString& option) const {
    if (!options->isSet(option)) throw UsageError(Commands::tr("--%1 is missing").arg(option));
    return options->value(option);
}

std::uint64_t Invocation::seed() const {
    return options->isSet("seed") ? wholeNumber("--seed", options->value("seed"))
                                  : QRandomGenerator::global()->generate64();
}

DiceSource Invocation::dice() const {
    static const QRegularExpression form(R"(^d([1-9]\d{0,3})=(\d{1,4}(/\d{1,4})*)$)");
    std::map<int, Faces> named;
    for (const QString& kind : options->values("faces").join(',').split(',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch parts = form.match(kind);
        if (!parts.hasMatch())
            throw UsageError(Commands::tr("%1 needs %2, not \"%3\"").arg("--faces", "d20=15/4,d8=5", kind));
        const int sides = parts.captured(1).toInt();
        for (const QString& word : parts.captured(2).split('/')) {
            const int face = word.toInt();
            if (face < 1 || face > sides)
                throw UsageError(Wording::reason({.cause = Cause::BadRoll, .needed = sides, .actual = face}));
            named[sides].push_back(face);
        }
    }
    return facesBySides(std::move(named), seededDice(seed()));
}

std::uint64_t wholeNumber(const QString& what, const QString& text) {
    bool valid = false;
    const std::uint64_t value = text.toULongLong(&valid);
    if (!valid)
        throw UsageError(
            QCoreApplication::translate("Commands", "%1 needs a whole number, not \"%2\"").arg(what, text));
    return value;
}

int smallNumber(const QString& what, const QString& text) {
    constexpr std::uint64_t most = 1'000'000;
    return static_cast<int>(std::min(most, wholeNumber(what, text)));
}

}  // namespace sheetwright::cli
