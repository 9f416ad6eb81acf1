#pragma once

#include <deque>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "packs/catalog.h"
#include "sheetwright/evaluation/sheet.h"

namespace sheetwright {

/// Levels past the cap still count, but a file cannot ask for endless work.
inline constexpr std::size_t mostLevelsReplayed = 40;

struct Grant;

struct HeldClass {
    const Entry* entry = nullptr;
    int level = 0;
    bool first = false;              ///< Taken at character level 1.
    const Grant* casting = nullptr;  ///< Its Spellcasting or Pact Magic.
};

/// What first made room for a grant. Whatever is swapped in for it keeps the same opening, and ends with its owner.
struct Opening {
    const Grant* owner = nullptr;
    const Choice* choice = nullptr;  ///< None if the first was given, not picked.
    bool operator==(const Opening&) const = default;
};

/// One thing that the character has, and how it came about.
struct Grant {
    static constexpr int notActivated = -1;

    const Entry* entry = nullptr;
    Role role = Role::Holding;
    const Grant* parent = nullptr;
    HeldClass* ofClass = nullptr;    ///< Whose level it goes by; without one, the character's.
    const Choice* choice = nullptr;  ///< If it was picked.
    std::size_t line = 0;            ///< Then, the index of that choice's line.
    Opening opening{};
    const SpellUse* use = nullptr;
    std::optional<Ability> ability{};
    std::string_view spellList{};
    std::optional<std::size_t> possession{};  ///< The index of the inventory entry that it comes from.
    int gainedAt = 1;
    int dueAt = 1;  ///< The level of its class to which it belongs, even if training brought it later.
    const Grant* replacedBy = nullptr;      ///< It is switched off only for as long as that one is kept.
    int appliedUpTo = notActivated;         ///< The level up to which its effects, features and choices are brought in.
    const Grant* earlierOfEntry = nullptr;  ///< The previous grant of the same entry.
    bool grows = true;                      ///< A later level may still bring something.
    bool fromOrigin = false;                ///< It does not come from a class.
    bool active = true;
    bool metPrerequisite = false;  ///< When it was picked. Only such a grant can lapse.

    /// The nearest race, background, class, archetype or feat above it, or the top of its chain.
    [[nodiscard]] const Entry& origin() const;
    /// Whether it stands for a running spell or a boon that the character does not have otherwise.
    [[nodiscard]] bool isLent() const { return role == Role::SourceOnly && parent == nullptr && !possession; }
    /// Whether it is active, and one of the picks that go by this name.
    [[nodiscard]] bool isIn(std::string_view pool) const {
        constexpr std::string_view skills = "skills";
        if (pool == skills) return active && role == Role::Proficient && entry->hasTag(tags::skill);
        return active && choice != nullptr && choice->pool == pool;
    }
};

/// An effect that counts for as long as its grant is active.
struct LiveEffect {
    const Effect* effect = nullptr;
    const Grant* grant = nullptr;
    std::size_t kind = effect->action.index();  ///< Kept here so that a search need not touch each effect.
};

/// An effect or a choice that was given, or withheld, because of what else the character had at the time.
/// Training that takes that away has it judged again.
struct Proviso {
    Grant* owner = nullptr;
    Condition condition{};
    bool held = false;
    const Effect* effect = nullptr;
    const Choice* choice = nullptr;
    int count = 0;                 ///< Of the choice's picks.
    const Entry* known = nullptr;  ///< A proficiency that the owner would have given, had it been new.
    /// The indexes of the grants that were made on the spot.
    std::size_t firstGrant = 0;
    std::size_t endOfGrants = 0;
    bool isRevised = false;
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
    bool inBothHands = false;

    [[nodiscard]] bool takesAttunementSlot() const {
        return possession->attuned && (possession->unidentified || (magic != nullptr && magic->needsAttunement()));
    }
};

/// What a character has gathered so far in the replay of its levels.
struct BuildState {
    BuildState(const Catalog& rules, const Character& decisions);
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
    std::vector<Proviso> provisos;
    std::vector<ScoreChange> scoreChanges;
    std::vector<HitDieTaken> hitDice;
    std::vector<Carried> gear;
    const Carried* mainHand = nullptr;
    const Carried* offHand = nullptr;
    // What the packs do not hold is made during the replay, and kept here since grants point to it.
    std::deque<Choice> madeChoices;
    std::deque<effect::Swap> madeSwaps;
    std::deque<Entry> madeEntries;        ///< Gifts and custom items.
    std::deque<Possession> outwardForms;  ///< Of the unidentified items.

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
    /// The oldest pick of this pool that is still held, or null.
    [[nodiscard]] const Grant* firstIn(std::string_view pool) const;
    [[nodiscard]] bool complete() const;
    /// The grant and all that came from it, oldest first.
    [[nodiscard]] std::vector<Grant*> familyOf(const Grant& grant);
    /// Switches off its whole family: for good, or for as long as the replacement is kept.
    void switchOff(const Grant& grant, const Grant* replacement = nullptr);
    /// Effects and parents refer to their grants as constants. This finds the same grant, to change it.
    [[nodiscard]] Grant& editable(const Grant& grant);

    template <typename Test>
    [[nodiscard]] bool anyGrantOf(const Entry& entry, Test test) const {
        const auto latest = latestOfEntry.find(&entry);
        if (latest == latestOfEntry.end()) return false;
        for (const Grant* grant = latest->second; grant != nullptr; grant = grant->earlierOfEntry) {
            if (test(*grant)) return true;
        }
        return false;
    }

    /// Visits the effects of one kind whose grants are active. Their conditions are left to the visitor.
    template <typename Action, typename Visit>
    void forEach(Visit visit) const {
        static const std::size_t kind = decltype(Effect::action)(Action{}).index();
        for (const LiveEffect& live : effects) {
            if (live.kind == kind && live.grant->active) visit(std::get<Action>(live.effect->action), live);
        }
    }
};

}  // namespace sheetwright
