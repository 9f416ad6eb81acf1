#pragma once

// What a printed sheet lists: the actions of Play with nothing spent, merged, and ranked for when not all fit.

#include "sheetwright/building/spell_list.h"
#include "sheetwright/play/actions.h"

namespace sheetwright {

/// An attack, an action or a rider.
struct Deed {
    ActionRow row;  ///< A rider's has only what the rider adds.
    /// Its line on the sheet, without the notes that a rider or an action says again.
    std::optional<AttackLine> attack{};
    int slot = 0;                 ///< The level for which its figures are given.
    std::optional<int> rounds{};  ///< How long it lasts, where that goes by the level.
    int targets = 0;              ///< If that level gives it more than its line names.
    bool isRider = false;
    bool withAWeapon = false;              ///< Its figures are a weapon's, which its line does not name.
    std::vector<DamageSum> damageOnce{};   ///< What only one of several hits adds.
    std::vector<TargetSave> laterSaves{};  ///< Those that a spell calls for while it runs.
    const Entry* whileOn = nullptr;        ///< The switch without which it is not there.
    std::vector<Deed> variants{};
    int weight = 0;  ///< How much it matters in a fight, from 0 to 100.

    [[nodiscard]] bool isUpcast() const { return row.spellLevel > 0 && slot > row.spellLevel; }
};

/// What several attacks would each have said.
struct SharedNote {
    std::vector<std::string> attacks;
    std::string text;
};

struct DigestSpell {
    ListedSpell listed;
    std::optional<Deed> deed;
};

struct DigestFeature {
    const FeatureLine* feature = nullptr;
    std::string line;
    bool counted = false;  ///< The sheet's numbers and lists say all about it.
};

/// The shapes that one feature offers.
struct DigestForms {
    std::string name;
    std::vector<CompanionLine> forms;
    std::size_t worthComparing =
        0;  ///< So many come first: the favourites, the strongest, and the best that fly and swim.
};

struct Reminder {
    const Entry* topic = nullptr;
    std::string line;
};

struct Digest {
    std::vector<Deed> attacks;  ///< The best first.
    std::vector<SharedNote> sharedNotes;
    std::vector<Deed> onAHit;
    std::vector<Deed> otherRiders;
    std::vector<Deed> actions;  ///< Of every economy, the standard ones too.
    std::vector<DigestSpell> spells;
    Entries restOfTheLists;  ///< What the character's classes could prepare besides.
    std::vector<DigestFeature> features;
    std::vector<CompanionLine> allies;
    std::vector<DigestForms> forms;
    std::vector<Reminder> reminders;
    std::vector<Evaluation> sources;  ///< They keep what the deeds point to alive.
};

/// The character must be at rest.
Digest digestOf(const Evaluation& character);

}  // namespace sheetwright
