#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "evaluation/pick_slots.h"
#include "evaluation/scope.h"

namespace sheetwright {

/// One choice at one moment. Its refusal() decides both what the builder offers and what the checker accepts.
class Offer {
public:
    /// How many picks may still fall outside a quota.
    struct QuotaRoom {
        const effect::Quota* quota = nullptr;
        int needed = 0;
        int free = 0;
    };

    /// With slots, the picks stand for those of earlier levels, and are judged as they would have been there.
    Offer(const Choice& choice, const Scope& scope, int count, std::vector<QuotaRoom> quotas = {},
          std::optional<PickSlots> slots = {})
        : m_choice(&choice),
          m_scope(scope),
          m_count(count),
          m_room(count),
          m_quotas(std::move(quotas)),
          m_slots(std::move(slots)) {}

    [[nodiscard]] int room() const { return m_room; }
    [[nodiscard]] int cost(const Entry& entry) const;
    /// The entry that a pick means here, or anywhere if it is not on offer.
    [[nodiscard]] const Entry* entryMeantBy(const std::string& pick) const;
    /// What the choice is among, whether or not it can be taken now.
    [[nodiscard]] Entries candidates() const;
    [[nodiscard]] bool hasLegalCandidate() const;
    /// Why it cannot be picked at all.
    [[nodiscard]] std::optional<Reason> obstacle(const Entry& entry) const;
    [[nodiscard]] std::optional<Reason> unmetPrerequisite(const Entry& entry) const;
    /// The obstacle or the unmet prerequisite. A lack of room comes last, since the player can make room.
    [[nodiscard]] std::optional<Reason> refusal(const Entry& entry) const;
    /// Whether picking the entry would repeat this grant.
    [[nodiscard]] bool repeats(const Entry& entry, const Grant& grant) const;
    void take(const Entry& entry);
    /// Takes up the room of a pick about which nothing is known.
    void keepPlace() { --m_room; }

private:
    [[nodiscard]] std::optional<Reason> whyNoCandidate(const Entry& entry) const;
    [[nodiscard]] std::optional<Reason> whyUseless(const Entry& entry) const;

    const Choice* m_choice;
    Scope m_scope;
    int m_count;
    int m_room;
    std::vector<QuotaRoom> m_quotas;
    std::optional<PickSlots> m_slots;
    Entries m_taken;
};

}  // namespace sheetwright
