#include "evaluation/pick_slots.h"

#include <algorithm>
#include <utility>

#include "evaluation/query.h"

namespace sheetwright {
namespace {

/// A wizard's book has 44. A pack's formula could ask for a million.
constexpr int mostGainsAtOneLevel = 50;

/// For as long as it lives, formulas and conditions see the class at another level.
class AtClassLevel {
public:
    AtClassLevel(HeldClass& held, int level) : m_held(&held), m_actual(std::exchange(held.level, level)) {}
    AtClassLevel(const AtClassLevel&) = delete;
    AtClassLevel& operator=(const AtClassLevel&) = delete;
    ~AtClassLevel() { m_held->level = m_actual; }

private:
    HeldClass* m_held;
    int m_actual;
};

}  // namespace

PickSlots::PickSlots(const BuildState& build, HeldClass& ofClass, std::string_view pool)
    : m_build(&build), m_class(&ofClass) {
    for (const Grant& grant : build.grants) {
        if (!grant.active) continue;
        if (grant.choice != nullptr && grant.choice->pool == pool && grant.parent->ofClass == m_class)
            m_heldAtStart.push_back(&grant);
        if (grant.ofClass != m_class || grant.role != Role::Holding) continue;
        for (const Choice& choice : grant.entry->definition().choices) {
            if (choice.pool == pool && choice.timing == ChoiceTiming::Level) countGains(choice, grant);
        }
    }
    for (const auto& [level, count] : m_gainsByLevel)
        m_slots.insert(m_slots.end(), static_cast<std::size_t>(count), Slot{.level = level});
    build.forEach<effect::Swap>([&](const effect::Swap& swap, const LiveEffect& live) {
        if (swap.pool == pool && live.grant->ofClass == m_class) useSwaps(swap, *live.grant);
    });
    for (const Slot& slot : m_slots) m_slotLevels.set(static_cast<std::size_t>(slot.level));
    for (const Grant* held : m_heldAtStart) take(*held->choice, *held->entry, {.build = &build, .grant = held->parent});
}

void PickSlots::countGains(const Choice& choice, const Grant& owner) {
    const Scope scope{.build = m_build, .grant = &owner};
    const int reached = m_class->level;
    int total = 0;
    for (int level = std::max(owner.dueAt, choice.level); level <= reached; ++level) {
        const AtClassLevel then(*m_class, level);
        const int before = std::exchange(total, scope.value(choice.count));
        if (total > before)
            m_gainsByLevel[level] = std::min(m_gainsByLevel[level] + total - before, mostGainsAtOneLevel);
        // Only a table grows; a formula is read once.
        if (choice.count.op != Expression::Op::Table) return;
    }
}

/// Each swap that a level allowed could have renewed the oldest pick.
void PickSlots::useSwaps(const effect::Swap& swap, const Grant& source) {
    using enum effect::Swap::Moment;
    if (m_slots.empty() || swap.sameLevel) return;
    for (int level = source.dueAt + 1; level <= m_class->level; ++level) {
        const bool isDue = swap.moment == Level || (swap.moment == Growth && m_gainsByLevel.contains(level));
        Slot& oldest = *std::ranges::min_element(m_slots, {}, &Slot::level);
        if (isDue) oldest.level = std::max(oldest.level, level);
    }
}

std::map<int, int> PickSlots::demandsOf(const effect::Quota& quota, const Grant& source) const {
    const Scope scope{.build = m_build, .grant = &source};
    std::map<int, int> demands;
    for (const auto& [level, count] : m_gainsByLevel) {
        if (source.ofClass == m_class && level < source.dueAt) continue;
        const AtClassLevel then(*m_class, level);
        demands[level] = std::clamp(scope.value(quota.count), 0, count);
    }
    return demands;
}

int PickSlots::roomOutside(const effect::Quota& quota, const Grant& source) const {
    const Scope scope{.build = m_build, .grant = &source};
    int room = size();
    for (const auto& [level, bound] : demandsOf(quota, source)) room -= bound;
    for (const Grant* held : m_heldAtStart) {
        if (!scope.matches(quota.filter, *held->entry)) --room;
    }
    return room;
}

PickSlots::Levels PickSlots::levelsAllowing(const Choice& choice, const Entry& entry, const Scope& scope) const {
    // A prerequisite that is unmet even now is a problem of its own.
    const Condition& prerequisite = entry.definition().prerequisite;
    const bool hasToMeetIt = choice.role == Role::Holding && scope.holds(prerequisite);
    Levels levels;
    for (std::size_t level = 1; level < levels.size(); ++level) {
        if (!m_slotLevels.test(level)) continue;
        const AtClassLevel then(*m_class, static_cast<int>(level));
        levels.set(level, !whyNotOnOffer(choice, entry, scope) && (!hasToMeetIt || scope.holds(prerequisite)));
    }
    return levels;
}

/// Takes a free slot, or one whose pick can in turn be seated elsewhere.
bool PickSlots::seat(const Levels& pick, std::vector<Slot>& slots, std::vector<bool>& tried) {
    for (std::size_t index = 0; index < slots.size(); ++index) {
        if (tried[index] || !pick.test(static_cast<std::size_t>(slots[index].level))) continue;
        tried[index] = true;
        const Levels occupant = slots[index].pick;
        if (occupant.any() && !seat(occupant, slots, tried)) continue;
        slots[index].pick = pick;
        return true;
    }
    return false;
}

bool PickSlots::admits(const Choice& choice, const Entry& entry, const Scope& scope) const {
    const Levels levels = levelsAllowing(choice, entry, scope);
    // Whether there is room at all is for the choice's count to say.
    if (levels == m_slotLevels) return true;
    std::vector<Slot> trial = m_slots;
    std::vector<bool> tried(trial.size());
    return seat(levels, trial, tried);
}

void PickSlots::take(const Choice& choice, const Entry& entry, const Scope& scope) {
    std::vector<bool> tried(m_slots.size());
    seat(levelsAllowing(choice, entry, scope), m_slots, tried);
}

bool isOrWasOnOffer(const Choice& choice, const Entry& entry, const Scope& scope) {
    if (!whyNotOnOffer(choice, entry, scope)) return true;
    HeldClass* ofClass = scope.grant->ofClass;
    if (ofClass == nullptr) return false;
    for (int level = ofClass->level - 1; level > 0; --level) {
        const AtClassLevel then(*ofClass, level);
        if (!whyNotOnOffer(choice, entry, scope)) return true;
    }
    return false;
}

}  // namespace sheetwright
