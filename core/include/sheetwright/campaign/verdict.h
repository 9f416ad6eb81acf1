#pragma once

#include <functional>

#include "sheetwright/campaign/comparison.h"

namespace sheetwright {

/// Worst first.
enum class Verdict : std::uint8_t {
    Problems,
    PastEdited,
    UnapprovedGift,
    Unfinished,
    Changed,
    NotYetApproved,
    Approved
};

/// A gift, or an item with numbers or effects of its own.
struct GiftReview {
    Problem warning;
    bool approved = false;
    std::optional<LastingChange> change{};  ///< None for a weapon.
};

/// What the DM is told of one sheet.
struct Review {
    Verdict verdict = Verdict::Approved;
    int problems = 0;  ///< Those that are not waived.
    std::vector<Difference> changes{};
    std::vector<GiftReview> gifts{};
};

Review reviewOf(const Evaluation& character, const std::optional<Evaluation>& approved,
                const std::function<bool(const Problem&)>& isWaived);

}  // namespace sheetwright
