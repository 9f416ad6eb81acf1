#pragma once

#include <QString>
#include <functional>

#include "sheetwright/campaign/audit.h"

namespace sheetwright {

using Evaluate = std::function<Evaluation(Character)>;

/// A character as its file has it. For a PDF, that is the attached sheet with what was typed into the fields.
struct Opened {
    Evaluation evaluation;
    Campaign ownRules;              ///< The packs and house rules that the sheet names, whichever it was evaluated by.
    std::vector<Problem> warnings;  ///< What could not be read: a field, or the portrait.
    Pages pages = Pages::None;

    [[nodiscard]] Version version() const { return {.judged = evaluation, .ownRules = ownRules, .pages = pages}; }
};

/// Throws FileError.
std::vector<Opened> openCharacters(const QString& path, const Evaluate& evaluate);
/// The same, where there must be just one.
Opened openCharacter(const QString& path, const Evaluate& evaluate);

}  // namespace sheetwright
