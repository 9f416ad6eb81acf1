#pragma once

#include <QList>
#include <QString>
#include <functional>

#include "sheetwright/campaign/audit.h"

namespace sheetwright {

/// A character in a file, or why there is none.
struct Checked {
    QString file;
    std::optional<Evaluation> evaluation{};
    QString error{};
    /// The file merely lies in a folder and is no character's, so `error` is only a remark.
    bool passedOver = false;
    /// The packs and house rules that the sheet itself names, whichever it was judged by.
    Campaign ownRules{};
    /// Warnings of parts of the file that could not be read, such as a field of a PDF.
    std::vector<Problem> unread{};
    Pages pages = Pages::None;

    /// Nothing without a character.
    [[nodiscard]] std::optional<Version> version() const;
};

/// At least one result for any file.
QList<Checked> checkFile(const QString& file, bool inFolder, const std::function<Evaluation(Character)>& evaluate);

/// Whether two files of one character disagree. What a PDF leaves out is no disagreement.
bool copiesDiffer(const Checked& first, const Checked& second);

}  // namespace sheetwright
