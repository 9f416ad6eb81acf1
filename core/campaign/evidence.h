#pragma once

#include "sheetwright/campaign/audit.h"

namespace sheetwright {

/// What the journal has gained between two versions, set against what has really changed.
class Evidence {
public:
    struct Fresh {
        JournalEntry entry;  ///< Of one that went on, only the new part.
        std::size_t position = 0;
        // What it counts for. An award counts for no more than the DM gave.
        Tally amounts{};
        std::int64_t copper = 0;
        const Award* award = nullptr;
        Finding::Why doubt = Finding::Why::None;  ///< Why it counts for less than it says.
        bool isOld = false;                       ///< The first release wrote no amounts.
        bool isCited = false;
    };

    /// `earlier` is the approved character, levelled with the later one.
    Evidence(const Character& earlier, const Evaluation& approved, const Evaluation& later,
             const Campaign* dmsCampaign);

    [[nodiscard]] std::vector<Fresh>& entries() { return m_fresh; }
    [[nodiscard]] const std::vector<JournalEntry>& gone() const { return m_gone; }
    /// An entry was put before those that were there, or they changed places.
    [[nodiscard]] bool isReordered() const { return m_isReordered; }

    /// By how much each amount is higher than the journal has it.
    [[nodiscard]] Tally& surplus() { return m_surplus; }
    [[nodiscard]] const Tally& surplus() const { return m_surplus; }
    [[nodiscard]] std::int64_t copperSurplus() const { return m_copperSurplus; }

    /// The last entry by which an amount rose or, with a sign below 0, fell. Null if there is none.
    Fresh* moving(const std::string& amountId, int sign);
    [[nodiscard]] int count(std::string_view type) const;
    [[nodiscard]] int countOld(std::string_view type) const;
    /// The weeks of activities of this kind.
    std::vector<Fresh*> weeksOf(ActivityKind kind);
    /// Why an entry that claims some of this amount, or with no id of the coins, does not count.
    [[nodiscard]] Finding::Why doubtOf(const std::string& amountId = {}) const;
    /// Sets a price against coins that went for nothing else. Returns whether there were enough.
    bool pay(std::int64_t copper);

private:
    void gather(const Character& earlier, const Character& later);
    void weigh(Fresh& fresh, const Evaluation& approved);
    void weighAward(Fresh& fresh);
    void readOldEntry(Fresh& fresh, const Evaluation& approved) const;

    const Evaluation* m_later;
    const Campaign* m_dms;
    bool m_isCounting;  ///< Experience, as of the entry that is being weighed.
    std::vector<Fresh> m_fresh;
    std::vector<JournalEntry> m_gone;
    bool m_isReordered = false;
    Tally m_surplus;
    std::int64_t m_copperSurplus = 0;
    std::int64_t m_spentFreely = 0;
};

/// Of things owned, as opposed to slots, experience and the like.
bool isItemAmount(std::string_view amountId);
/// The activity of a week in the journal. An entry of the first release has only its name.
const Entry* activityOf(const JournalEntry& entry, const Rulebook& rulebook);

}  // namespace sheetwright
