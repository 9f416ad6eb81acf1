#pragma once

#include "sheetwright/building/gift_rows.h"
#include "wording/wording.h"

namespace sheetwright {

/// What gifts, and items with effects of their own, do.
class GiftWords {
    Q_DECLARE_TR_FUNCTIONS(GiftWords)

public:
    static QString nameOf(const GiftSubject& subject);
    /// The subject's name stands in it as %1.
    static QString pattern(const GiftEffect& effect);
    /// "+1 Armor Class"
    static QString effect(const GiftEffect& effect);
    /// The same for a JSON list in the packs' vocabulary.
    static QString effects(const Rulebook& rulebook, const std::string& list);
};

}  // namespace sheetwright
