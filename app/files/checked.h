#pragma once

#include <QList>
#include <QString>
#include <functional>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// A character in a file, or why the file could not be read.
struct Checked {
    QString file;
    std::optional<Evaluation> evaluation;
    QString error;
};

/// A PDF without a character is passed over if it merely lies in a folder.
QList<Checked> checkFile(const QString& file, bool inFolder, const std::function<Evaluation(Character)>& evaluate);

}  // namespace sheetwright
