#pragma once

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// One way in which a later version of a character differs from an earlier one.
struct Difference {
    enum class Type : std::uint8_t {
        Name,
        Score,
        Race,
        Background,
        Class,
        HitDie,
        Choice,
        Gift,
        PackEvent,
        Item,
        Coins,
        Journal,
        Experience,
        Packs,
        Campaign
    };

    Type type = Type::Name;
    /// It rewrites what had already happened, as opposed to normal advancement.
    bool ofThePast = false;
    int level = 0;  ///< 0 where no level applies.
    std::string subject{};
    /// Names or numbers; empty for what was not there.
    std::string from{};
    std::string to{};
    std::optional<JournalEntry> entry{};
};

std::vector<Difference> differences(const Evaluation& earlier, const Evaluation& later);

}  // namespace sheetwright
