#pragma once

#include <memory>
#include <optional>
#include <string>

#include "evaluation/choice_resolver.h"
#include "evaluation/granter.h"
#include "evaluation/option_request.h"
#include "evaluation/problem_log.h"
#include "evaluation/replay_queue.h"
#include "evaluation/swap_resolver.h"

namespace sheetwright {

/// Takes a character's decisions in order: origin and first level, each later level with the lasting changes after
/// it, then gear and the lists that change from day to day.
///
/// Each step hands entries to the Granter, which puts the choices that they bring into the ReplayQueue. The
/// ChoiceResolver then empties the queue, and hands each allowed pick back to the Granter.
class LevelReplay {
public:
    static std::unique_ptr<BuildState> run(const Catalog& catalog, const Character& character);
    /// Replays a build's character again, to list the options of one choice or, without a path, of all that have room.
    static OptionsByPath optionsIn(const BuildState& finished, std::optional<std::string_view> path);
    /// What may be picked at a path.
    static Entries offeredAt(const BuildState& finished, const std::string& path);
    /// Why the next level cannot be in this class.
    static std::optional<Reason> classRefusal(const BuildState& build, const Entry& entry);

    LevelReplay(const LevelReplay&) = delete;
    LevelReplay& operator=(const LevelReplay&) = delete;
    ~LevelReplay() = default;

private:
    LevelReplay(BuildState& build, OptionRequest* request);

    void replayAll();
    void takeOrigin();
    void takeAbilityArray();
    void takeLevel(std::size_t index);
    void catchUpGrants();
    void takeHitDie(const Level& level, const Entry& ofClass, const std::string& path);
    void takeLastingChanges();
    void takeLastingChange(const LastingChange& change, const std::string& path);
    void takeGift(const LastingChange& change, const std::string& path);
    /// Switches off what no longer has the prerequisite that it had when it was picked.
    void switchOffLapsedPicks();
    /// Conditions, and the lifestyle and activity of a week of downtime.
    void takeCircumstances();
    /// Finds a race, background, class or event. If it is refused, the picks for its choices are excused.
    const Entry* findChosen(Kind kind, const std::string& id, const std::string& path, const std::string& rule);

    BuildState* m_build;
    const Character* m_character;
    OptionRequest* m_request;
    ProblemLog m_log;
    ReplayQueue m_queue;
    Granter m_granter;
    SwapResolver m_swaps;
    ChoiceResolver m_resolver;
    std::vector<Grant*> m_growing;  ///< Most grants bring nothing at later levels, and drop out of this.
    std::size_t m_grantsSeen = 0;
};

}  // namespace sheetwright
