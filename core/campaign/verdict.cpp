#include "sheetwright/campaign/verdict.h"

#include <algorithm>

namespace sheetwright {
namespace {

std::pair<Verdict, std::ptrdiff_t> verdictOf(const Review& review, const Sheet& sheet, bool everApproved) {
    const auto countOpen = [&](Finding::Standing standing) {
        return std::ranges::count_if(review.findings, [&](const Finding& finding) {
            return finding.standing == standing && review.rejectionOf(finding) == nullptr;
        });
    };
    if (!sheet.legal()) return {Verdict::Illegal, std::ssize(sheet.problems)};
    if (const auto count = countOpen(Finding::Standing::Unexplained); count > 0) return {Verdict::Unexplained, count};
    if (!review.rejections.empty()) return {Verdict::Rejected, std::ssize(review.rejections)};
    if (!sheet.complete) return {Verdict::Unfinished, 0};
    if (const auto count = countOpen(Finding::Standing::Claimed); count > 0) return {Verdict::Claimed, count};
    if (!everApproved) return {Verdict::NotYetApproved, 0};
    if (const auto count = std::ranges::count(review.findings, Finding::Type::Class, &Finding::type); count > 0)
        return {Verdict::Advanced, count};
    return {review.findings.empty() ? Verdict::Approved : Verdict::InOrder, std::ssize(review.findings)};
}

}  // namespace

const Rejection* Review::rejectionOf(const Finding& finding) const {
    const auto found = std::ranges::find(rejections, finding.key, &Rejection::key);
    return found != rejections.end() ? &*found : nullptr;
}

Review reviewOf(const Version& now, const std::optional<Version>& approved, const Campaign& dmsCampaign,
                const std::set<std::string>& accepted) {
    Review review{.findings = approved ? audit(*approved, now, &dmsCampaign) : auditOfNewcomer(now, &dmsCampaign)};
    for (Finding& finding : review.findings) {
        if (finding.standing == Finding::Standing::InOrder || !accepted.contains(finding.key)) continue;
        finding.standing = Finding::Standing::InOrder;
        finding.why = Finding::Why::Accepted;
    }
    for (const Rejection& rejection : answersTo(now.judged.character()).rejections) {
        const auto stands = [&](const Finding& finding) {
            return finding.key == rejection.key && finding.standing != Finding::Standing::InOrder;
        };
        if (std::ranges::any_of(review.findings, stands)) review.rejections.push_back(rejection);
    }
    const auto [verdict, count] = verdictOf(review, now.judged.sheet(), approved.has_value());
    review.verdict = verdict;
    review.count = static_cast<int>(count);
    return review;
}

Rejection rejectionOf(const Finding& finding, const Character& character, std::string text, std::string note) {
    return {.key = finding.key,
            .text = std::move(text),
            .note = std::move(note),
            .corrections = finding.corrections,
            .journalLength = static_cast<int>(character.journal.size())};
}

}  // namespace sheetwright
