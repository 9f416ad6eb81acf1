#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheetwright/dice/dice.h"
#include "sheetwright/packs/engine_names.h"
#include "sheetwright/packs/rule_words.h"

namespace sheetwright {

enum class Kind : std::uint8_t {
    Rule,
    Stat,
    Setting,
    Array,
    Ability,
    Proficiency,
    Race,
    Background,
    Class,
    Archetype,
    Feature,
    Feat,
    FightingStyle,
    Option,
    Spell,
    Item,
    MagicItem,
    Rarity,
    Creature,
    Event,
    Condition,
    Topic,
    Table,
    Lifestyle,
    Activity,
    Monster,
    Substitute,
};

/// As packs spell it: "magic-item".
std::string_view idOf(Kind kind);
/// As packs and campaigns name an entry: "feat:lucky".
std::string referenceTo(Kind kind, std::string_view id);

enum class Activation : std::uint8_t { Passive, Action, BonusAction, Reaction };

struct SpellFacts {
    int level = 0;
    std::string school;
    std::string castingTime;
    std::string range;
    std::string components;
    std::string duration;
    bool concentration = false;
    bool ritual = false;
    int materialGold = 0;  ///< What its costly components are worth.
};

struct WeaponFacts {
    Dice damage;
    std::optional<Dice> versatile;
    std::string damageType;
    std::string range;
};

struct Entry;

/// One of an item's limited uses: its charges, a power, or spells that it casts.
struct ItemUses {
    std::string name;  ///< Empty for the item's own charges.
    int count = 0;
    Recharge recharge = Recharge::LongRest;
    std::optional<DiceSum> regains{};  ///< In place of a full recharge.
    bool ofSeveralSpells = false;      ///< The count is for each of them.
};

struct ItemFacts {
    double pounds = 0;
    int copper = 0;  ///< The price of one bundle.
    int bundle = 1;
    std::optional<WeaponFacts> weapon;
    int capacity = 0;  ///< The pounds that a container holds.
    const Entry* rarity = nullptr;
    int baseCopper = 0;  ///< A magic item's base price, which is also the cost of crafting it.
    bool attunement = false;
    std::string attunementBy{};
    std::vector<ItemUses> uses{};
};

struct CreatureFacts {
    std::string size;
    std::string type;
    std::optional<int> challengeEighths;
    std::string speed;
    std::string senses;
    std::string defences;
};

struct TableRow {
    int from = 0;       ///< The lowest total that gives it.
    std::string label;  ///< In place of a total, in a table that is only for reading.
    std::string text;
    Dice dice;
    bool secret = false;  ///< Only the DM learns that it came up.
};

struct TableFacts {
    int die = 0;
    std::vector<TableRow> rows;
};

enum class ActivityKind : std::uint8_t { Week, Buy, Sell, CraftMagic, CraftMundane, Brew, Scribe, Train, Build };

struct ActivityOption {
    std::string id;
    std::string name;
    std::string unverified;
    // For the table of options. What does not apply is empty.
    std::optional<int> dc{};
    std::optional<int> stakeCopper{};
    std::optional<int> copper{};
    std::optional<int> days{};
    std::optional<DiceSum> batch{};
    std::optional<int> marketCopper{};  ///< Of what it makes.
    const Entry* lifestyle = nullptr;   ///< The one that it includes or, as a home, supports.
};

struct ActivityFacts {
    ActivityKind work = ActivityKind::Week;
    std::vector<ActivityOption> options;
    std::string stakeName;  ///< Empty if the player names no sum.
    int leastStake = 0;
    int mostStake = 0;
    bool includesLiving = false;
    bool offersAlternative = false;  ///< Some outcome can be paid for or served out.
};

/// A way to get ability scores: a fixed array, or one to start from while buying or rolling.
struct ArrayFacts {
    std::array<int, 6> scores{};  ///< Highest first.
    int budget = 0;
    std::map<int, int> prices{};  ///< By score. Empty unless scores are bought.
    std::optional<Dice> dice{};   ///< What is rolled for each score.
    int diceKept = 0;

    [[nodiscard]] bool isFixed() const { return prices.empty() && !dice; }
    // Of a single score, where they are not fixed.
    [[nodiscard]] int lowest() const { return dice ? diceKept : prices.begin()->first; }
    [[nodiscard]] int highest() const { return dice ? diceKept * dice->sides : prices.rbegin()->first; }
    /// What is left of the budget. A score without a price costs nothing.
    [[nodiscard]] int pointsLeft(const std::array<int, 6>& assigned) const;
    [[nodiscard]] bool allows(const std::array<int, 6>& assigned) const;
};

struct MonsterFacts;

/// The part of an entry that only a closer look needs.
struct EntryDetails {
    std::string summary;
    std::string change;
    std::string lastChange;
    std::string unverified;
    std::optional<SpellFacts> spell;
    std::optional<ItemFacts> item;
    std::optional<CreatureFacts> creature;
    std::optional<TableFacts> table;
    std::optional<ActivityFacts> activity;
    std::shared_ptr<const MonsterFacts> monster;
    std::shared_ptr<const ArrayFacts> array;
    std::vector<const Entry*> see;
};

class Catalog;
struct Definition;

/// What an index of packs holds of an entry besides its fields. It is read on first use, by whichever thread asks.
struct StoredEntry {
    std::string_view json;
    std::string_view lastChange;
    const Catalog* catalog = nullptr;
    Entry* entry = nullptr;
    bool isBeingRead = false;
    std::atomic<bool> isRead = false;

    /// Unless another has done so, or this thread is at it.
    void read();
    void readAll() const;
};

/// One thing in the packs. It lives as long as its Rulebook.
/// The fields are what lists and searches need. All else stands behind accessors, so it need not be read up front.
struct Entry {
    Entry();
    explicit Entry(StoredEntry& stored);
    Entry(Entry&& other) noexcept;
    Entry& operator=(Entry&& other) noexcept;
    ~Entry();

    Kind kind = Kind::Rule;
    std::string id;   ///< Unique within the kind: "barbarian/rage".
    std::string key;  ///< The id's last part, as sheet files spell it: "rage".
    std::string name;
    std::string line;    ///< What it does, short enough for a card or a row. It may be empty.
    std::string icon;    ///< The name of a glyph of the icon font, or empty.
    std::string banned;  ///< Why it may not be taken.
    std::vector<std::string> aliases;
    std::vector<std::string> tags;
    std::vector<std::string> packs;  ///< Those that defined or touched it, in order.
    bool hidden = false;             ///< Works, but is not listed.
    Activation activation = Activation::Passive;
    int level = 1;                  ///< A feature's first level.
    int hitDie = 0;                 ///< A class's.
    int defaultValue = 0;           ///< A setting's; above 0, the setting is a number rather than a switch.
    const Entry* parent = nullptr;  ///< A subrace's race, an archetype's class, a feature's owner.
    std::vector<const Entry*> features;

    [[nodiscard]] bool hasTag(std::string_view tag) const { return std::ranges::find(tags, tag) != tags.end(); }

    /// With formulas; Evaluation::describe works them out.
    [[nodiscard]] const std::string& summary() const { return details().summary; }
    /// How an overlay makes it differ from the standard rule.
    [[nodiscard]] const std::string& change() const { return details().change; }
    /// The part of that which is from the last pack to patch it.
    [[nodiscard]] const std::string& lastChange() const { return details().lastChange; }
    /// The fact that no source settles.
    [[nodiscard]] const std::string& unverified() const { return details().unverified; }
    [[nodiscard]] const std::optional<SpellFacts>& spell() const { return details().spell; }
    [[nodiscard]] const std::optional<ItemFacts>& item() const { return details().item; }
    [[nodiscard]] const std::optional<CreatureFacts>& creature() const { return details().creature; }
    [[nodiscard]] const std::optional<TableFacts>& table() const { return details().table; }
    [[nodiscard]] const std::optional<ActivityFacts>& activity() const { return details().activity; }
    /// Null for any other kind.
    [[nodiscard]] const MonsterFacts* monster() const { return details().monster.get(); }
    /// Only for an entry of Kind::Array.
    [[nodiscard]] const ArrayFacts& array() const { return *details().array; }
    [[nodiscard]] const std::vector<const Entry*>& see() const { return details().see; }
    [[nodiscard]] bool needsAttunement() const {
        const auto& facts = item();
        return facts && facts->attunement;
    }
    /// What it does, in the typed form that only core knows.
    [[nodiscard]] const Definition& definition() const {
        readIfStored();
        return *m_definition;
    }

    // For whoever makes the entry.
    [[nodiscard]] EntryDetails& editDetails() { return *m_details; }
    [[nodiscard]] Definition& editDefinition() { return *m_definition; }

private:
    friend StoredEntry;

    void readIfStored() const {
        if (m_stored != nullptr && !m_stored->isRead.load(std::memory_order_acquire)) m_stored->read();
    }
    [[nodiscard]] const EntryDetails& details() const {
        readIfStored();
        return *m_details;
    }

    StoredEntry* m_stored = nullptr;
    std::unique_ptr<EntryDetails> m_details;
    std::unique_ptr<Definition> m_definition;
};

using Entries = std::vector<const Entry*>;

inline std::string referenceTo(const Entry& entry) { return referenceTo(entry.kind, entry.id); }

}  // namespace sheetwright
