#pragma once

#include "campaign/evidence.h"
#include "character/file_parts.h"

namespace sheetwright {

/// One run of the audit. Each part of the sheet has its own source file.
class Auditor {
public:
    Auditor(const Version& approved, const Version& now, const Campaign* dmsCampaign, bool isNewcomer);

    std::vector<Finding> run();

private:
    using Type = Finding::Type;
    using Why = Finding::Why;
    using Standing = Finding::Standing;
    /// The positions of one thing in the earlier and the later list.
    using Twins = std::vector<std::pair<std::size_t, std::size_t>>;

    // audit.cpp
    /// `place` names the change for its key, in no language.
    void report(const std::string& place, Finding finding);
    /// Gives the finding this entry as its evidence.
    static void cite(Finding& finding, Evidence::Fresh& fresh);
    void coins();
    void experience();
    void journal();
    [[nodiscard]] Finding findingOf(const Evidence::Fresh& fresh) const;
    [[nodiscard]] bool wasTakenBack(const Finding& claim) const;
    void houseRules();
    [[nodiscard]] bool isExcerpt() const { return m_approved->pages != Pages::None || m_now->pages != Pages::None; }

    // audit_build.cpp
    void origin();
    void levels();
    void judgeNewLevel(Finding& finding) const;
    void lastingChanges();
    void judgeNewChange(Finding& finding, const LastingChange& change);
    bool hasTrained(Finding& finding);
    void picks();
    void comparePicks(const ChoiceLine* was, const ChoiceLine* now);
    void judgeCopies(Finding& finding, const Picks& gained);
    [[nodiscard]] std::string laterPathOf(const std::string& path) const;

    // audit_gear.cpp
    void pairItems();
    [[nodiscard]] bool isAnotherThing(const Possession& was, const Possession& now);
    void items();
    void compareNature(std::size_t earlier, std::size_t later);
    void comparePowers(std::size_t earlier, std::size_t later);
    void judgeIdentified(Finding& finding, std::size_t earlier, const Possession& now) const;
    void gain(std::size_t later, int count, bool isNew);
    void judgeUnjournaledGain(Finding& finding, std::size_t later);
    Evidence::Fresh* weekThatMade(const ItemLine& line, int count, bool onlyOldWeeks);
    [[nodiscard]] bool wasAwarded(const Possession& item);

    // audit_state.cpp
    void amounts();
    void judgeAmount(Finding& finding, const std::string& id);
    [[nodiscard]] bool isCoveredByOldRest(const std::string& id, int recovered) const;
    [[nodiscard]] bool isStillOwned(const std::string& resource) const;
    void setAsidePaidRecoveries();
    /// A ware was bought that the DM had vetoed, or for much less than the DM's price.
    [[nodiscard]] bool defiesARuling(const Evidence::Fresh& fresh) const;
    void life();
    void projects();
    void deals();

    // audit_places.cpp
    void otherPlaces();

    const Version* m_approved;
    const Version* m_now;
    const Campaign* m_dms;
    bool m_isNewcomer;
    Evaluation m_earlier;
    Evaluation m_later;
    Character m_old;  ///< The earlier character, but for what an excerpt leaves out.
    const Character* m_new;
    Evidence m_evidence;
    Twins m_items;
    Twins m_changes;
    std::vector<std::string> m_itemIds;  ///< Of the later inventory.
    std::vector<Finding> m_found;
};

inline std::string joined(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) text += (text.empty() ? "" : ", ") + word;
    return text;
}

/// Sets a place back to a value.
template <typename Value>
Correction restoring(std::string place, const Value& value) {
    return {.place = std::move(place), .value = Json(value).dump()};
}

}  // namespace sheetwright
