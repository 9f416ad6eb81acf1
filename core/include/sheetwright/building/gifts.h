#pragma once

#include "sheetwright/change/command.h"

namespace sheetwright {

enum class GiftKind : std::uint8_t { TextOnly, Modifier, Score, Feat, Proficiency, Spell, Resistance };

/// What a gift can give or change. A kind of roll and a damage type have no entry.
struct GiftSubject {
    std::string id;
    const Entry* entry = nullptr;
};

std::vector<GiftSubject> giftSubjectsOf(const Evaluation& character, GiftKind kind);
constexpr bool hasAmount(GiftKind kind) { return kind == GiftKind::Modifier || kind == GiftKind::Score; }

/// A boon or curse from the DM, after the level reached.
struct GiveGift {
    GiftKind kind = GiftKind::TextOnly;
    std::string subject{};
    int amount = 1;
    std::string label{};
    std::string note{};
    /// For a spell. By default the character's own casting ability, or the best of the three mental ones.
    std::optional<Ability> ability{};
};
void run(Change& change, const GiveGift& command);

struct RemoveLastingChange {
    LastingChange change;
};
void run(Change& change, const RemoveLastingChange& command);

}  // namespace sheetwright
