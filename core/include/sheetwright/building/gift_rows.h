#pragma once

#include "sheetwright/building/gifts.h"

namespace sheetwright {

/// One thing that a gift does. An effect that GiveGift could not have written is TextOnly, and its subject's
/// id is then its JSON text.
struct GiftEffect {
    GiftKind kind = GiftKind::TextOnly;
    GiftSubject subject;
    int amount = 0;
};

/// A lasting change: a gift, a pack's event or a swap.
struct GiftRow {
    std::string path;
    LastingChange change;
    const Entry* event = nullptr;
    std::vector<GiftEffect> effects{};
    std::vector<ChoiceLine> choices{};
    std::optional<Problem> problem{};
};
std::vector<GiftRow> giftRowsOf(const Evaluation& character);

}  // namespace sheetwright
