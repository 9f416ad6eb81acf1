#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "sheetwright/evaluation.h"

namespace sheetwright::cli {

/// A checked file: its character, or why it could not be read.
struct Checked {
    QString file;
    std::optional<Evaluation> evaluation;
    QString error;
};

void printChecksAsJson(const std::vector<Checked>& files);
void printSheetAsJson(const Evaluation& evaluation, bool explain);
void printEntriesAsJson(const std::vector<const Entry*>& entries);

}  // namespace sheetwright::cli
