#pragma once

// Finds all that a character can do, and all that can be added to it. Nothing is worked out here.

#include <deque>

#include "evaluation/numbers.h"
#include "packs/action_rules.h"
#include "play/d20_rolls.h"
#include "sheetwright/play/actions.h"
#include "sheetwright/play/creatures.h"

namespace sheetwright {

/// One way in which the character has a spell ready.
struct Casting {
    const Grant* grant = nullptr;
    Payment payment = Payment::Slot;
    const Entry* source = nullptr;
    const CastingTerms* terms = nullptr;
    const ResourceLine* freeUses = nullptr;
};

struct Act {
    std::string id;
    std::string name;
    ActionSort sort = ActionSort::Feature;
    const Entry* entry = nullptr;  ///< For a spell from an item, the spell.
    const ActionRule* rule = nullptr;
    const Grant* grant = nullptr;
    bool isFirst = true;  ///< Of its entry's actions.
    std::vector<Casting> castings{};
    const AttackLine* attack = nullptr;
    std::string roll{};                  ///< If it is only a check or a save: "save.dex".
    const Running* running = nullptr;    ///< What it follows.
    std::optional<std::size_t> piece{};  ///< The inventory entry that it uses up.
    bool isScroll = false;
    const CreatureRow* creature = nullptr;  ///< The form or the ally whose it is.
    bool ofAlly = false;
    int creatureDc = 0;
};

struct RiderSource {
    std::string id;
    const RiderRule* rule = nullptr;
    const Grant* grant = nullptr;
};

/// The key of the switch that it turns on, or nothing.
std::string_view switchStartedBy(const Act& act);

class Repertoire {
public:
    /// On paper the spells of a book count as prepared, since any of them may be tomorrow.
    enum class Of : std::uint8_t { Character, Paper, Allies };

    explicit Repertoire(const Evaluation& character, Of whose = Of::Character, std::string_view ally = {});
    /// Whoever has the action with this id.
    static Of ownerOf(std::string_view id) { return id.starts_with("ally:") ? Of::Allies : Of::Character; }
    Repertoire(const Repertoire&) = delete;
    Repertoire& operator=(const Repertoire&) = delete;
    ~Repertoire() = default;

    [[nodiscard]] const Evaluation& character() const { return m_character; }
    [[nodiscard]] const Vitals& vitals() const { return m_vitals; }
    [[nodiscard]] const std::vector<Act>& acts() const { return m_acts; }
    [[nodiscard]] const std::vector<RiderSource>& riders() const { return m_riders; }
    /// The attacks that can be made in the character's present shape.
    [[nodiscard]] const std::vector<AttackLine>& attacks() const;
    [[nodiscard]] Roller rollerOf(const Act& act) const;
    /// A spell that only an item casts also answers to the spell's id, and an item to its own. Null if there is none.
    [[nodiscard]] const Act* find(std::string_view id) const;
    /// Names the nearest id, or says that a spell is not prepared.
    [[nodiscard]] Reason refusalOfUnlisted(const std::string& id) const;

private:
    // repertoire.cpp
    void addAttacks();
    void addDeedsOf(const Grant& grant, std::optional<std::size_t> piece = {});
    void addRidersOf(const Grant& grant);
    void addConsumables();
    void addToolsInThePack();
    void addRolls(const std::string& prefix, const CreatureRow* ally);
    void addPowers(const std::string& prefix, const CreatureRow& creature, bool ofAlly);
    void add(Act act);
    [[nodiscard]] bool isListed(const DeedRule& rule, const Grant& grant) const;
    [[nodiscard]] const Running* runningOf(const Entry& entry) const;
    // repertoire_spells.cpp
    void addSpells();
    void addWhatRunningSpellsGive();
    const Grant* withCastingAbility(const Grant* spell);
    void addCastings(const Entry& spell, const std::vector<Casting>& castings, const Act& pattern);
    void addScroll(const Grant& scroll, const ActionRule& rule, std::size_t piece);
    [[nodiscard]] std::vector<Casting> castingsOf(const Grant& spell) const;

    Evaluation m_character;
    const BuildState* m_build;
    Of m_whose;
    Vitals m_vitals;
    std::vector<Running> m_running;
    std::optional<CreatureRow> m_form;
    std::vector<CreatureRow> m_allies;
    std::vector<Act> m_acts;
    std::vector<RiderSource> m_riders;
    // For what the build does not hold, such as a potion in a pack.
    std::deque<Grant> m_madeGrants;
    std::deque<CastingTerms> m_madeTerms;
};

/// The action of an entry that names none.
const ActionRule& plainAction();

}  // namespace sheetwright
