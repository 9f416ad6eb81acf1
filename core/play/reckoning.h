#pragma once

#include "change/change.h"
#include "evaluation/scope.h"
#include "packs/action_rules.h"

namespace sheetwright {

/// Adds up what an action and its riders cost, against what the character has left.
class Reckoning {
public:
    Reckoning(const Evaluation& character, const Vitals& vitals);

    /// Each returns why it cannot be paid, and then takes nothing. The price is noted all the same.
    /// `asked` is the slot's level or the points, or 0 for the least. The outlay learns what they came to.
    std::optional<Reason> add(const CostRule& cost, const Scope& scope, int asked, Outlay& outlay,
                              std::vector<Price>& prices);
    std::optional<Reason> addUses(const ResourceLine& resource, int count, std::vector<Price>& prices);
    std::optional<Reason> addPiece(std::size_t possession, std::vector<Price>& prices) const;

    /// The slot levels that could pay for a cost now.
    [[nodiscard]] std::vector<int> slotsFor(const CostRule& cost, const Scope& scope) const;
    /// The least and the most points that could; both 0 if there is no choice.
    [[nodiscard]] std::pair<int, int> pointsFor(const CostRule& cost, const Scope& scope) const;
    /// For an item, its own charges. Null if the character has no such resource.
    [[nodiscard]] const ResourceLine* resourceOf(std::string_view id, const Grant* payer, int wanted = 1) const;

private:
    std::optional<Reason> addOne(const CostRule& cost, const Scope& scope, int asked, Outlay& outlay,
                                 std::vector<Price>& prices);
    std::optional<Reason> addSlot(const CostRule& cost, const Scope& scope, int asked, Outlay& outlay,
                                  std::vector<Price>& prices);
    [[nodiscard]] int left(const ResourceLine& resource) const;

    const Evaluation* m_character;
    Slots m_slots;
    int m_pactSlots;
    int m_pactLevel;
    int m_hitDice;
    std::vector<std::pair<const ResourceLine*, int>> m_taken;
};

/// The prices must be those of a Reckoning for the character as last settled.
void pay(Change& change, const std::vector<Price>& prices);

}  // namespace sheetwright
