#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "evaluation/build_state.h"

namespace sheetwright {

/// An object of the sheet file that holds picks, such as a level's "choices".
struct PickPlace {
    std::string path;
    const Choices* picks = nullptr;
    int level = 0;
    bool isRestSwap = false;  ///< It belongs to a swap made on a rest or by training, not on gaining a level.
    bool isTraining = false;
};

/// A choice to resolve, a swap to offer or, with neither, a late feature to activate.
struct ReplayTask {
    Stage stage = Stage::First;
    Grant* owner = nullptr;
    const Choice* choice = nullptr;
    int count = 0;
    PickPlace place{};
    std::string key{};   ///< Within the place.
    std::string path{};  ///< The place's path with the key.
    const effect::Swap* swap = nullptr;
    bool isSwapSpent = false;  ///< This rest's one swap has been made.
    ChoicePurpose purpose = ChoicePurpose::Gain;
    Opening opening{};  ///< That of its picks.

    /// What the sheet file has picked for the choice.
    [[nodiscard]] const Picks& picks() const;
    /// The choice's line on the sheet, before any pick is judged.
    [[nodiscard]] ChoiceLine unjudgedLine() const;
};

/// The tasks that wait for their stage. It gives each choice its own path in the sheet file.
class ReplayQueue {
public:
    explicit ReplayQueue(BuildState& build);

    /// Choices added from now on read their picks from this place.
    void moveTo(PickPlace place) { m_place = std::move(place); }
    void markPlaceAsRestSwap() { m_place.isRestSwap = true; }
    /// Until this, the choices of race and background stand in the origin's place, even if the first level opens them.
    void endCreation() { m_creating = false; }

    /// The task can be adjusted until the queue next changes.
    ReplayTask& addChoice(const Choice& choice, Grant& owner, int count);
    /// Also adds a provisional pass over the same picks, for a choice whose size the level's feat may change.
    void addRecountedChoice(const Choice& choice, Grant& owner, int count);
    /// Adds the first half of a swap: the choice of what to drop.
    ReplayTask& addSwap(const effect::Swap& swap, Grant& owner, Stage stage);
    void addLateFeature(Grant& feature);

    [[nodiscard]] bool empty() const { return m_tasks.empty(); }
    /// Removes the oldest task of the earliest stage.
    ReplayTask takeNext();
    [[nodiscard]] bool hasChoiceInPool(std::string_view pool) const;
    /// Whether a choice was ever added with this path.
    [[nodiscard]] bool wasAsked(const std::string& path) const { return m_askedPaths.contains(path); }

private:
    void assignUnusedPath(ReplayTask& task);

    BuildState* m_build;
    PickPlace m_origin;
    PickPlace m_place;
    bool m_creating = true;
    std::vector<ReplayTask> m_tasks;
    std::unordered_set<std::string> m_askedPaths;
};

}  // namespace sheetwright
