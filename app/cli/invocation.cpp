#include <QRandomGenerator>

#include "cli/commands.h"

namespace sheetwright::cli {

Evaluation Invocation::evaluate(Character character) {
    Evaluation evaluation =
        packs.evaluate(campaign ? inCampaign(std::move(character), *campaign) : std::move(character));
    for (const QString& fault : packs.takeFaults()) complain(fault);
    return evaluation;
}

QString Invocation::required(const QString& option) const {
    if (!options->isSet(option)) throw UsageError(Commands::tr("--%1 is missing").arg(option));
    return options->value(option);
}

std::uint64_t Invocation::seed() const {
    return options->isSet("seed") ? wholeNumber("--seed", options->value("seed"))
                                  : QRandomGenerator::global()->generate64();
}

std::uint64_t wholeNumber(const QString& what, const QString& text) {
    bool valid = false;
    const std::uint64_t value = text.toULongLong(&valid);
    if (!valid)
        throw UsageError(
            QCoreApplication::translate("Commands", "%1 needs a whole number, not \"%2\"").arg(what, text));
    return value;
}

}  // namespace sheetwright::cli
