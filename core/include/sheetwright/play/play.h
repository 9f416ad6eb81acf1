#pragma once

#include <array>
#include <map>
#include <optional>

#include "sheetwright/change/refusal.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright {

enum class Status : std::uint8_t { Conscious, Dying, Stable, Dead };

using Slots = std::array<int, 9>;

/// What is left.
struct Vitals {
    Status status = Status::Conscious;
    int hitPoints = 0;
    std::map<int, int, std::greater<>> hitDice;  ///< By sides, largest first.
    int hitDiceInAll = 0;
    Slots slots{};
    int pactSlots = 0;
};

Vitals vitalsOf(const Evaluation& character);
int usesLeft(const Evaluation& character, const ResourceLine& resource);
/// The DC of the Constitution save that keeps concentration after this much damage.
int concentrationDc(int damage);
/// What is taken of so much damage of a type, after resistance and immunity.
int damageTaken(const Evaluation& character, int amount, std::string_view type);
bool hasEarnedLevel(const Evaluation& character);

// Each of the following gives the character after one action, or throws Refused.

Character afterDamage(const Evaluation& character, int amount, bool critical = false, std::string_view type = {});
Character afterHealing(const Evaluation& character, int amount);
/// Temporary hit points do not add up; the higher number stays.
Character afterTemporaryHitPoints(const Evaluation& character, int amount);
Character afterDeathSave(const Evaluation& character, const DieSource& dice);
Character afterStabilising(const Evaluation& character);
Character afterResurrection(const Evaluation& character, const DieSource& dice, bool advantage = false);
Character withExhaustion(const Evaluation& character, int levels);
Character withCondition(const Evaluation& character, const Entry& condition, bool on);
/// Switching on spends a use, if the entry has uses.
Character withSwitch(const Evaluation& character, const Entry& entry, bool on);
Character afterExperience(const Evaluation& character, int gained);

/// A negative count gives uses back.
Character afterUsing(const Evaluation& character, const ResourceLine& resource, int count);
/// Takes so many from an inventory entry, such as arrows; a negative count recovers them.
Character afterShooting(const Evaluation& character, std::size_t index, int count);

struct Casting {
    int slotLevel = 0;  ///< 0 for a cantrip, a ritual or a casting without a slot.
    const SpellLine* spell = nullptr;
    bool pactFirst = true;
};

struct Cast {
    Character character;
    bool surged = false;
};

Cast afterCasting(const Evaluation& character, const Casting& casting, const DieSource& dice);
/// Gives one spent slot back, as a feature or item may. Level 0 is a pact slot.
Character afterRegainingSlot(const Evaluation& character, int level);
/// The resource that slots can be turned into and made from, if there is one.
const ResourceLine* slotCurrency(const Sheet& sheet);
Character afterBuyingSlot(const Evaluation& character, int level);
Character afterSellingSlot(const Evaluation& character, int level);

struct Rest {
    bool isLong = false;
    int hitDice = 0;              ///< How many to spend.
    bool smallDiceFirst = false;  ///< For spending and regaining.
    int extraPerDie = 0;          ///< From a companion's care.
    int extraHitDice = 0;         ///< From a good meal, on a long rest.
    bool fed = true;
    bool rollsAreFinal = false;    ///< The rolls given already include any that a feature lets one repeat.
    std::optional<Slots> slots{};  ///< What a long rest recovers; by default, the highest that it may.
    std::string rationed{};  ///< The one such resource that it restores; by default, the last one spent on the sheet.
    bool takeLevel = false;
};

/// The highest slots that a long rest may recover.
Slots recoverableSlots(const Evaluation& character);
/// The spent resources of which a long rest restores only one.
std::vector<const ResourceLine*> rationedResources(const Evaluation& character);
Character afterRest(const Evaluation& character, const Rest& rest, const DieSource& dice);

}  // namespace sheetwright
