#pragma once

#include <string>

#include "evaluation/build_state.h"

namespace sheetwright {

class Numbers;

/// An item or attack as it is being used, with the tags that this use gives it.
struct ItemUse {
    const Entry* entry = nullptr;
    const Carried* carried = nullptr;
    std::vector<std::string_view> tags{};
    std::optional<Ability> ability{};
    std::string_view damageType{};
    const Entry* casterClass = nullptr;  ///< The class through which a spell is had.

    int slot = 0;    ///< Of the spell that is being cast.
    int saveDc = 0;  ///< Of the creature's power that is being worked out.

    static ItemUse of(const Carried& carried);
    /// The item or creature that a grant is, or comes from.
    static std::optional<ItemUse> behind(const Grant& grant, const BuildState& build);
    [[nodiscard]] bool hasTag(std::string_view tag) const;
};

/// What was paid for an action or a running effect, as its formulas read it.
struct Outlay {
    int slot = 0;
    int points = 0;
    int rolled = 0;
    int casterLevel = 0;  ///< If set, it stands in for the character's level, as on a cantrip's scroll.
};

/// The standpoint from which a formula or condition is read. While the levels are replayed there are no numbers,
/// so scores are natural and other stats read 0.
struct Scope {
    const BuildState* build = nullptr;
    const Grant* grant = nullptr;
    Numbers* numbers = nullptr;
    const ItemUse* item = nullptr;
    std::optional<std::size_t> onlyFrom{};  ///< The inventory entry whose modifiers alone count.
    bool trained = false;                   ///< The roll that is being worked out adds the proficiency bonus.
    bool withinOwnStat = false;             ///< A change to a creature's DC or to a cost may read that stat.
    const ByAbility<int>* form = nullptr;   ///< The scores of the shape that is being worked out. It has no gear.
    std::optional<Outlay> outlay{};         ///< Without one, that with which the grant's entry is running.

    /// The same standpoint, but for another grant.
    [[nodiscard]] Scope from(const Grant& other) const;
    [[nodiscard]] int value(const Expression& expression) const;
    [[nodiscard]] std::string render(const Text& text) const;
    [[nodiscard]] bool holds(const Condition& condition) const;
    [[nodiscard]] bool applies(const LiveEffect& live) const { return from(*live.grant).holds(live.effect->when); }
    /// What is missing for a condition that does not hold.
    [[nodiscard]] Reason explain(const Condition& condition) const;
    [[nodiscard]] bool matches(const Filter& filter, const ItemUse& use) const;
    [[nodiscard]] bool matches(const Filter& filter, const Entry& entry) const {
        return matches(filter, ItemUse{.entry = &entry});
    }
    [[nodiscard]] Outlay currentOutlay() const;
    [[nodiscard]] std::optional<Ability> castingAbility() const;
    /// "spell_dc" or "spell_attack", for this grant's class if it casts that way, else for its ability.
    [[nodiscard]] std::string castingStatName(std::string_view family) const;
    [[nodiscard]] int castingStat(std::string_view family) const;

private:
    [[nodiscard]] int read(const Expression& variable) const;
    [[nodiscard]] int readStat(const Expression& variable) const;
    [[nodiscard]] int highestSpellLevel() const;
    [[nodiscard]] int modifier(Ability ability) const;
    [[nodiscard]] bool casts(Condition::Casting casting) const;
    [[nodiscard]] int costReduction() const;
    [[nodiscard]] int countGear(const Filter& filter, bool inHand) const;
    [[nodiscard]] bool isInOtherHand(const Filter& filter) const;
};

}  // namespace sheetwright
