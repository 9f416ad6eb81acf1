#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "evaluation/scope.h"

namespace sheetwright {

/// One choice at one moment. Its refusal() decides both what the builder offers and what the checker accepts.
class Offer {
public:
    /// How many picks may still fall outside a quota.
    struct Leeway {
        const effect::Quota* quota = nullptr;
        int needed = 0;
        int free = 0;
    };

    Offer(const Choice& choice, const Scope& scope, int count, std::vector<Leeway> quotas)
        : m_choice(&choice), m_scope(scope), m_count(count), m_room(count), m_quotas(std::move(quotas)) {}

    [[nodiscard]] int room() const { return m_room; }
    [[nodiscard]] int cost(const Definition& entry) const;
    /// The entry that a pick means here, or anywhere if it is not on offer.
    [[nodiscard]] const Definition* resolve(const std::string& pick) const;
    /// What the choice is among, whether or not it can be taken now.
    [[nodiscard]] Definitions candidates() const;
    [[nodiscard]] bool hasLegalCandidate() const;
    /// Why it cannot be picked at all.
    [[nodiscard]] std::optional<Reason> obstacle(const Definition& entry) const;
    [[nodiscard]] std::optional<Reason> unmetPrerequisite(const Definition& entry) const;
    [[nodiscard]] std::optional<Reason> refusal(const Definition& entry) const;
    /// Whether picking the entry would repeat this grant.
    [[nodiscard]] bool repeats(const Definition& entry, const Grant& grant) const;
    void take(const Definition& entry);

private:
    [[nodiscard]] std::optional<Reason> mismatch(const Definition& entry) const;
    [[nodiscard]] std::optional<Reason> uselessness(const Definition& entry) const;

    const Choice* m_choice;
    Scope m_scope;
    int m_count;
    int m_room;
    std::vector<Leeway> m_quotas;
    Definitions m_taken;
};

}  // namespace sheetwright
