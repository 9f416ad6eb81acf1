#pragma once

#include <set>

#include "sheetwright/campaign/audit.h"

namespace sheetwright {

/// Worst first.
enum class Verdict : std::uint8_t {
    Illegal,
    Unexplained,
    Rejected,  ///< The DM has answered all that is unexplained, and waits for the player.
    Unfinished,
    Claimed,
    NotYetApproved,
    Advanced,
    InOrder,
    Approved
};

/// What the DM is told of one sheet.
struct Review {
    Verdict verdict = Verdict::Approved;
    int count = 0;  ///< Of the problems or findings that give the verdict.
    std::vector<Finding> findings{};
    /// Of the sheet's rejections, those whose change still stands.
    std::vector<Rejection> rejections{};

    [[nodiscard]] const Rejection* rejectionOf(const Finding& finding) const;
};

/// The DM's answers are those in the campaign that `now` is judged by. What was accepted goes by the findings' keys.
Review reviewOf(const Version& now, const std::optional<Version>& approved, const Campaign& dmsCampaign,
                const std::set<std::string>& accepted = {});

/// `text` is the finding in words.
Rejection rejectionOf(const Finding& finding, const Character& character, std::string text, std::string note);

}  // namespace sheetwright
