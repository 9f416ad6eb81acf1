#pragma once

#include <map>
#include <memory>
#include <set>

#include "evaluation/offer.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// Asks a walk to list the options of one choice, or of all that have room.
struct OptionRequest {
    std::optional<std::string_view> path;
    const BuildState* finished = nullptr;  ///< An earlier walk, to see what later levels have picked.
    std::map<std::string, std::vector<Option>, std::less<>> options;
};

/// Takes a character's decisions in order: origin and first level, each later level with the lasting changes after
/// it, then gear and the lists that change from day to day.
class LevelReplay {
public:
    static std::unique_ptr<BuildState> run(const Catalog& catalog, const Character& character,
                                           OptionRequest* probe = nullptr);
    /// Why the next level cannot be in this class.
    static std::optional<Reason> classRefusal(const BuildState& build, const Entry& entry);

private:
    /// A level-20 character has some hundreds. Features within features could multiply without end.
    static constexpr std::size_t mostGrants = 20'000;

    /// A "choices" object of the sheet file.
    struct Place {
        std::string path;
        const Choices* picks = nullptr;
        int level = 0;
    };

    /// A choice to settle, a swap to offer or, with neither, a late feature to apply.
    struct Task {
        Stage stage = Stage::First;
        Grant* owner = nullptr;
        const Choice* choice = nullptr;
        int count = 0;
        Place place{};
        std::string path{};
        std::string key{};
        const effect::Swap* swap = nullptr;
        ChoicePurpose purpose = ChoicePurpose::Gain;
    };

    LevelReplay(BuildState& build, OptionRequest* probe)
        : m_build(&build), m_character(build.character), m_probe(probe) {}

    // walk.cpp
    void origin();
    void checkArray();
    const Entry* named(Kind kind, const std::string& id, const std::string& path, const std::string& rule);
    void beginLevel(std::size_t index);
    void takeHitDie(const Level& level, const Entry& ofClass, const std::string& path);
    void lastingChanges();
    void lastingChange(const LastingChange& change, const std::string& path);
    void switchOffLapsed();
    /// Conditions, and the lifestyle and activity of a week of downtime.
    void takeCircumstances();

    // walk_reports.cpp
    void gatherWarnings(Numbers& numbers);
    /// House rules and conditions that name nothing in the packs.
    void warnOfUnknownIds();
    void reportStrays(const Choices& choices, const std::string& path);
    Problem& report(ProblemCode code, std::string path, std::string subject, Reason reason, std::string rule);
    void report(ProblemCode code, std::string path, const Entry& subject, Reason reason, std::string rule);
    /// Looks for the nearest id only while problems are few, since each search reads a whole shelf.
    [[nodiscard]] Reason unknownId(Kind kind, std::string_view id) const;
    void warn(std::string path, std::string subject, Reason reason, std::string rule);

    // walk_grants.cpp
    Grant& record(const Entry& entry, Role role, const Grant* parent);
    Grant& give(const Entry& entry, const Grant* parent);
    void activate(Grant& grant);
    void catchUp(Grant& grant);
    void apply(const Effect& effect, Grant& grant);
    void learn(Grant& spell, const SpellUse& use);
    void giveProficiency(const Entry& entry, IfKnown ifKnown, Grant& source);
    void raise(Ability ability, const ScoreRaise& by, const Grant& grant);
    [[nodiscard]] Scope scopeOf(const Grant& grant) const;
    [[nodiscard]] bool holdsOnGain(const Condition& condition, const Grant& grant) const;
    [[nodiscard]] std::string pathOf(const Grant& grant) const;

    // walk_choices.cpp
    void openChoices(Grant& grant, int fromLevel);
    Task& enqueue(const Choice& choice, Grant& owner, int count);
    void resolvePending();
    void resolveChoice(const Task& task);
    void settleProvisionally(const Task& task);
    void settleCurrentLists();
    [[nodiscard]] Offer offerOf(const Task& task);
    [[nodiscard]] static const Picks& picksOf(const Task& task);
    [[nodiscard]] static ChoiceLine lineOf(const Task& task);
    void judge(const Task& task, Offer& offer, std::size_t line, const std::string& pick);
    Grant& accept(const Task& task, const Entry& entry, std::size_t line);
    [[nodiscard]] bool probes(const ChoiceLine& line) const;
    void listOptions(const Offer& offer, std::size_t line);

    // walk_swaps.cpp
    void offerLevelSwaps(const HeldClass& advanced);
    void offerSwap(const effect::Swap& swap, Grant& owner, Stage stage);
    bool offerRestSwap(const std::string& pool);
    bool offerTraining();
    void settleSwap(const Task& task);
    [[nodiscard]] std::optional<Reason> neededBy(const Grant& grant);
    void askReplacement(const Task& task, const Grant& dropped);
    [[nodiscard]] Grant& own(const Grant& grant);

    // walk_gear.cpp
    void takeGear();
    Carried resolve(const Possession& possession, std::size_t index);
    const Entry* customised(const Possession& possession, const Entry* item, const std::string& path);
    void stow(Carried& carried, bool handsStated);
    void checkContainers(Numbers& numbers);
    void useGear(const Carried& carried);
    void checkGear(Numbers& numbers);

    BuildState* m_build;
    const Character* m_character;
    OptionRequest* m_probe;
    Numbers* m_numbers = nullptr;
    Place m_origin;
    Place m_place;
    bool m_creating = true;
    bool m_restSwap = false;
    /// Set when something was refused whose own choices would otherwise be reported as strays.
    bool m_branchCut = false;
    std::vector<Task> m_tasks;
    std::vector<Grant*> m_provisional;
    std::set<std::string, std::less<>> m_paths;
    std::map<const effect::Quota*, int> m_quotaOwed;
};

}  // namespace sheetwright
