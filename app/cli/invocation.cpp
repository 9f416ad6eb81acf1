#include "cli/commands.h"

namespace sheetwright::cli {

Evaluation Invocation::evaluate(Character character) {
    Evaluation evaluation =
        packs.evaluate(campaign ? inCampaign(std::move(character), *campaign) : std::move(character));
    for (const QString& fault : packs.takeFaults()) complain(fault);
    return evaluation;
}

auto wholeNumber(const QString& what, const QString& text) -> std::uint64_t {
    bool valid = false;
    const std::uint64_t value = text.toULongLong(&valid);
    if (!valid) throw UsageError(Commands::tr("%1 needs a whole number, not \"%2\"").arg(what, text));
    return value;
}

}  // namespace sheetwright::cli
