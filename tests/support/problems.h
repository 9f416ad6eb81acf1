#pragma once

#include <gmock/gmock.h>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// How a failed assertion shows these. A cause appears as its number in the enum.
std::ostream& operator<<(std::ostream& out, const Reason& reason);
std::ostream& operator<<(std::ostream& out, const Problem& problem);

}  // namespace sheetwright

namespace sheetwright::test {

std::vector<Problem> problemsOf(const Evaluation& evaluation);
std::vector<Problem> warningsOf(const Evaluation& evaluation);

/// Matches a problem or warning about this subject with just this reason, its numbers and parts included:
/// `isAbout("Druid", {.cause = Cause::NeedsScore, .subject = "Wisdom", .needed = 15, .actual = 13})`.
testing::Matcher<const Problem&> isAbout(const std::string& subject, const Reason& reason);

}  // namespace sheetwright::test
