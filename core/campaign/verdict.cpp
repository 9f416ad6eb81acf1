#include "sheetwright/campaign/verdict.h"

#include <algorithm>

#include "dice/dice_reader.h"
#include "sheetwright/campaign/excerpt.h"

namespace sheetwright {
namespace {

/// The position in a path such as "/changes/2".
std::size_t positionIn(const std::string& path) {
    return static_cast<std::size_t>(wholeNumber(std::string_view(path).substr(path.rfind('/') + 1)).value_or(0));
}

GiftReview giftReviewOf(const Problem& warning, const Character& now, const Character& approved) {
    const std::size_t position = positionIn(warning.path);
    if (warning.path.starts_with("/changes")) {
        const LastingChange& gift = now.changes.at(position);
        const bool noMoreOften = std::ranges::count(now.changes, gift) <= std::ranges::count(approved.changes, gift);
        return {.warning = warning, .approved = noMoreOften, .change = gift};
    }
    const Possession& own = now.inventory.at(position);
    const auto doesTheSame = [&](const Possession& other) {
        return other.weapon == own.weapon && other.effects == own.effects &&
               other.needsAttunement == own.needsAttunement;
    };
    return {.warning = warning, .approved = std::ranges::any_of(approved.inventory, doesTheSame)};
}

Verdict verdictOf(const Review& review, const Sheet& sheet, bool everApproved) {
    if (review.problems > 0) return Verdict::Problems;
    if (std::ranges::any_of(review.changes, &Difference::ofThePast)) return Verdict::PastEdited;
    if (!std::ranges::all_of(review.gifts, &GiftReview::approved)) return Verdict::UnapprovedGift;
    if (!sheet.complete) return Verdict::Unfinished;
    if (!review.changes.empty()) return Verdict::Changed;
    return everApproved ? Verdict::Approved : Verdict::NotYetApproved;
}

}  // namespace

Review reviewOf(const Evaluation& character, const std::optional<Evaluation>& approved,
                const std::function<bool(const Problem&)>& isWaived) {
    const Sheet& sheet = character.sheet();
    const Character lastApproved = approved ? levelledWith(approved->character(), character.character()) : Character();
    Review review{.problems = static_cast<int>(std::ranges::count_if(sheet.problems, std::not_fn(isWaived)))};
    if (approved) review.changes = differences(*approved, character);
    for (const Problem& warning : sheet.warnings) {
        if (warning.reason.cause != Cause::Gift) continue;
        review.gifts.push_back(giftReviewOf(warning, character.character(), lastApproved));
    }
    review.verdict = verdictOf(review, sheet, approved.has_value());
    return review;
}

}  // namespace sheetwright
