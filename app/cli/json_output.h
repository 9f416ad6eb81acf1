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

std::string checksAsJson(const std::vector<Checked>& files);
std::string sheetAsJson(const Evaluation& evaluation, bool explain);
std::string entriesAsJson(const std::vector<const Entry*>& entries);

}  // namespace sheetwright::cli
