#include "support/problems.h"

#include <algorithm>
#include <iomanip>

namespace sheetwright {

std::ostream& operator<<(std::ostream& out, const Reason& reason) {
    out << "{cause " << static_cast<int>(reason.cause) << ", subject " << std::quoted(reason.subject);
    out << ", needed " << reason.needed << ", actual " << reason.actual;
    for (const Reason& part : reason.parts) out << ", " << part;
    return out << "}";
}

std::ostream& operator<<(std::ostream& out, const Problem& problem) {
    out << idOf(problem.code) << " at " << std::quoted(problem.path);
    return out << " about " << std::quoted(problem.subject) << ": " << problem.reason;
}

}  // namespace sheetwright

namespace sheetwright::test {
namespace {

bool sameReason(const Reason& one, const Reason& other) {
    return one.cause == other.cause && one.subject == other.subject && one.needed == other.needed &&
           one.actual == other.actual && std::ranges::equal(one.parts, other.parts, sameReason);
}

/// A matcher in the form that GoogleTest asks for, which also dictates the names.
struct ProblemMatcher {
    using is_gtest_matcher = void;

    // NOLINTBEGIN(readability-identifier-naming)
    bool MatchAndExplain(const Problem& problem, std::ostream* /*explanation*/) const {
        return problem.subject == subject && sameReason(problem.reason, reason);
    }
    void DescribeTo(std::ostream* out) const { *out << "is about " << std::quoted(subject) << ": " << reason; }
    void DescribeNegationTo(std::ostream* out) const {
        *out << "is not about " << std::quoted(subject) << ": " << reason;
    }
    // NOLINTEND(readability-identifier-naming)

    std::string subject;
    Reason reason;
};

}  // namespace

std::vector<Problem> problemsOf(const Evaluation& evaluation) { return evaluation.sheet().problems; }

std::vector<Problem> warningsOf(const Evaluation& evaluation) { return evaluation.sheet().warnings; }

testing::Matcher<const Problem&> isAbout(const std::string& subject, const Reason& reason) {
    return ProblemMatcher{.subject = subject, .reason = reason};
}

}  // namespace sheetwright::test
