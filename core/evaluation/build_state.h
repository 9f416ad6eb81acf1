#pragma once

#include <deque>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "packs/catalog.h"
#include "sheetwright/evaluation/sheet.h"

namespace sheetwright {

struct Grant;

struct HeldClass {
    const Entry* entry = nullptr;
    int level = 0;
    bool first = false;
    const Grant* casting = nullptr;  ///< Its Spellcasting or Pact Magic.
};

/// One thing that the character has, and how it came about.
struct Grant {
    const Entry* entry = nullptr;
    Role role = Role::Holding;
    const Grant* parent = nullptr;
    HeldClass* ofClass = nullptr;    ///< Whose level it goes by; without one, the character's.
    const Choice* choice = nullptr;  ///< If it was picked.
    std::size_t line = 0;            ///< Then, the index of that choice's line.
    const SpellUse* use = nullptr;
    std::optional<Ability> ability{};
    std::string_view spellList{};
    std::optional<std::size_t> possession{};
    int gainedAt = 1;
    int settledLevel = -1;  ///< Effects and choices up to this level have been dealt with.
    const Grant* earlierOfEntry = nullptr;
    bool grows = true;  ///< A later level may still bring something.
    bool fromOrigin = false;
    bool active = true;
    bool metPrerequisite = false;

    /// The nearest race, background, class, archetype, feat or item above it, or the top of its chain.
    [[nodiscard]] const Entry& origin() const;
    [[nodiscard]] bool isIn(std::string_view pool) const;
};

struct LiveEffect {
    const Effect* effect = nullptr;
    const Grant* grant = nullptr;
    std::size_t kind = effect->action.index();  ///< Kept here so that a search need not touch each effect.
};

struct ScoreChange {
    Ability ability = Ability::Str;
    int amount = 0;
    bool ofMaximum = false;
    const Grant* grant = nullptr;
};

struct HitDieTaken {
    const Entry* ofClass = nullptr;
    int points = 0;
};

/// An entry of the inventory, resolved.
struct Carried {
    const Possession* possession = nullptr;
    const Entry* item = nullptr;
    const Entry* magic = nullptr;
    std::size_t index = 0;
    const Carried* container = nullptr;
    bool stored = false;
    bool weighs = true;
    bool inUse = false;
    bool held = false;
};

/// What a character has gathered so far on the walk through its levels.
struct BuildState {
    BuildState(const Catalog& rules, const Character& decisions) : catalog(&rules), character(&decisions) {}
    BuildState(const BuildState&) = delete;
    BuildState& operator=(const BuildState&) = delete;
    ~BuildState() = default;

    const Catalog* catalog;
    const Character* character;
    int level = 0;
    std::deque<HeldClass> classes;
    std::deque<Grant> grants;
    std::unordered_map<const Entry*, const Grant*> latestOfEntry;
    std::vector<LiveEffect> effects;
    std::vector<ScoreChange> scoreChanges;
    std::vector<HitDieTaken> hitDice;
    std::vector<Carried> gear;
    std::deque<Choice> madeChoices;
    std::deque<effect::Swap> madeSwaps;
    std::deque<Entry> madeEntries;  ///< Gifts and custom items.

    std::vector<ChoiceLine> choices;
    std::vector<Problem> problems;
    std::vector<Problem> warnings;

    [[nodiscard]] int assignedScore(Ability ability) const;
    [[nodiscard]] int score(Ability ability) const;
    [[nodiscard]] int maximum(Ability ability) const;
    [[nodiscard]] int levelIn(const Entry* ofClass) const;
    [[nodiscard]] int levelOf(const Grant& grant) const;
    /// An id without a slash stands for every entry with that key, as with Extra Attack from any class.
    [[nodiscard]] int countHeld(const Entry& entry) const;
    [[nodiscard]] bool has(const Entry& entry, Role role) const;
    /// Directly or through a group, such as martial weapons.
    [[nodiscard]] bool proficient(const Entry& entry) const;
    [[nodiscard]] Training training(const Entry& entry) const;
    [[nodiscard]] bool complete() const;
    void switchOff(const Grant& grant);

    template <typename Test>
    [[nodiscard]] bool anyGrantOf(const Entry& entry, Test test) const {
        const auto latest = latestOfEntry.find(&entry);
        for (const Grant* grant = latest != latestOfEntry.end() ? latest->second : nullptr; grant != nullptr;
             grant = grant->earlierOfEntry) {
            if (test(*grant)) return true;
        }
        return false;
    }

    template <typename Action, typename Visit>
    void forEach(Visit visit) const {
        static const std::size_t kind = decltype(Effect::action)(Action{}).index();
        for (const LiveEffect& live : effects) {
            if (live.kind == kind && live.grant->active) visit(std::get<Action>(live.effect->action), live);
        }
    }
};

}  // namespace sheetwright
