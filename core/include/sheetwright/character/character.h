#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheetwright/packs/ability.h"
#include "sheetwright/packs/bundle.h"

namespace sheetwright {

inline constexpr int maxLevel = 20;

/// In place of a pool: any pick that downtime training can change.
inline constexpr std::string_view trainingSwap = "training";

using Picks = std::vector<std::string>;
using Choices = std::map<std::string, Picks, std::less<>>;
using Tally = std::map<std::string, int, std::less<>>;
/// Keys that this version does not interpret, as JSON text, so that a save keeps them.
using OtherKeys = std::map<std::string, std::string, std::less<>>;

struct Level {
    std::string classId;
    std::optional<int> hitDie;  ///< A roll; without one, the fixed value.
    Choices choices;
    OtherKeys other;
    bool operator==(const Level&) const = default;
};

/// Something that happened after a level and stays: a swap on a rest, a pack's event, or a DM's gift.
struct LastingChange {
    int afterLevel = 1;
    std::string swap;     ///< The pool in which one pick is exchanged, or trainingSwap.
    std::string event;    ///< An entry of Kind::Event.
    std::string effects;  ///< A gift: a JSON list in the packs' vocabulary.
    std::string label;
    std::string note;
    Choices choices;
    std::optional<int> restDay{};  ///< For a swap on a rest, the day of play on which it was made.
    bool imported = false;         ///< A gift that stands for something in another program's file.
    OtherKeys other;
    bool operator==(const LastingChange&) const = default;
};

enum class Hand : std::uint8_t { Unstated, Main, Off, Both };

/// A weapon with numbers of its own.
struct CustomWeapon {
    Dice damage{.count = 1, .sides = 6};
    std::string damageType;
    std::string range;
    std::vector<std::string> properties;  ///< Tags, as on the packs' weapons.
    int bonus = 0;                        ///< To hit and to damage.
    OtherKeys other;
    bool operator==(const CustomWeapon&) const = default;
};

struct Possession {
    std::string id;
    std::string item;
    std::string magic;
    std::string name;    ///< In place of the item's; with no item, a thing that the packs do not know.
    std::string source;  ///< "class:fighter" for starting gear that has not been touched.
    int quantity = 1;
    bool equipped = false;
    bool attuned = false;
    Hand hand = Hand::Unstated;
    std::string inside{};  ///< The id of its container.
    bool stored = false;   ///< Kept elsewhere, so neither carried nor usable.
    bool infused = false;  ///< Made by this character's own infusion.
    bool unidentified = false;
    std::string description{};
    std::optional<double> pounds{};  ///< Of one, in place of the item's.
    std::optional<CustomWeapon> weapon{};
    std::string effects{};         ///< What an item of one's own does: a JSON list in the packs' vocabulary.
    bool needsAttunement = false;  ///< For those effects.
    Tally used{};                  ///< Its own charges, by resource.
    Choices choices;
    std::string madeBy{};  ///< The activity by which the character made it.
    OtherKeys other;
    bool operator==(const Possession&) const = default;
};

inline constexpr std::array<std::string_view, 5> coinIds{"cp", "sp", "ep", "gp", "pp"};
inline constexpr int copperPerGold = 100;
using Purse = std::map<std::string, int, std::less<>>;

struct JournalEntry {
    std::string type;  ///< "buy", "sell", "find", "give", "fight", "short-rest", "downtime" and so on.
    int level = 0;
    std::string what{};  ///< A name; empty for coins alone.
    int quantity = 1;    ///< Items, hit points, experience or days, by the type.
    int copper = 0;      ///< What the purse gained.
    int day = 0;
    std::vector<int> rolls{};
    std::string note{};
    /// What else changed, by id: {"item:arrow": -2, "slot:3": 1}. docs/files.md lists the ids.
    Tally amounts{};
    std::string about{};   ///< What `what` names, in every language: "activity:research", "award:north:3".
    std::string secret{};  ///< A table's row that only the DM reads, as "research-complications:4".
    OtherKeys other{};
    auto operator<=>(const JournalEntry&) const = default;
};

enum class NoteKind : std::uint8_t { Diary, Person, Debt };

/// What the player writes down. It is private, and no number rests on it.
struct Note {
    std::string id;
    NoteKind kind = NoteKind::Diary;
    std::string date{};  ///< At the table, as "2026-03-01".
    int day = 0;         ///< In the game.
    std::string title{};
    std::string text{};
    int copper = 0;  ///< A debt's: what the character is owed, or below 0 owes.
    bool settled = false;
    OtherKeys other{};
    bool operator==(const Note&) const = default;
};

/// Prepared spells that are kept under a name, to be prepared again.
struct SpellSet {
    std::string name;
    Choices prepared{};
    OtherKeys other{};
    bool operator==(const SpellSet&) const = default;
};

enum class Fate : std::uint8_t { Open, Stable, Dead, TrulyDead };

/// Downtime work that is under way.
struct Project {
    std::string activity;
    std::string option{};
    std::string item{};
    std::string magic{};
    std::string spell{};
    int done = 0;  ///< Days; for a magic item, gold pieces of work.
    int needed = 0;
    int daysPercent = 100;  ///< What complications have made of the time.
    OtherKeys other{};
    bool operator==(const Project&) const = default;
};

/// A price at which the character may buy, or sell, a magic item today.
struct Deal {
    std::string activity;
    std::string lifestyle{};  ///< That of the week which brought it, since it bears on haggling.
    std::string magic;
    int quantity = 1;
    int copper = 0;
    bool haggled = false;
    std::string item{};        ///< What the magic sits on. Without one, the price is that of the magic alone.
    std::string spell{};       ///< On a scroll.
    std::string possession{};  ///< In a sale, the inventory entry that is sold.
    OtherKeys other{};
    bool operator==(const Deal&) const = default;
};

/// A spell, a switch or a condition that is under way.
struct Running {
    std::string source;           ///< As "spell:haste".
    std::string on{};             ///< The switch that it holds on. A spell that was cast on others has none.
    bool given = false;           ///< Someone else laid it on the character.
    bool concentration = false;   ///< It ends with the character's.
    std::optional<int> rounds{};  ///< Those left.
    // What its formulas read.
    int slot = 0;
    int points = 0;
    int rolled = 0;
    // An item's own, if it was cast from one that has them.
    std::optional<int> saveDc{};
    std::optional<int> toHit{};
    std::string form{};  ///< The creature that it has turned the character into.
    int formDamage = 0;
    OtherKeys other{};
    bool operator==(const Running&) const = default;
};

/// A creature that was called, or a companion of the sheet's that is hurt.
struct Ally {
    std::string id;
    std::string creature{};  ///< Empty for a companion, whose key is the id.
    std::string source{};    ///< What called it, as "spell:find-steed".
    bool bound = false;      ///< It goes when that ends.
    int damage = 0;
    OtherKeys other{};
    bool operator==(const Ally&) const = default;
};

/// What is spent or lost, so that it survives a change of maximum.
struct PlayState {
    int damage = 0;
    int temporary = 0;
    int exhaustion = 0;
    int deathSuccesses = 0;
    int deathFailures = 0;
    Fate fate = Fate::Open;
    Tally hitDiceSpent;  ///< By die: "d10".
    Tally slotsSpent;    ///< By level: "3", or "pact".
    Tally slotsMade;
    Tally used;  ///< By resource.
    int shortRests = 0;
    int castsSinceSurge = 0;
    std::string concentration;
    std::vector<std::string> switchedOn;
    std::vector<std::string> conditions;
    std::vector<Running> running;
    std::vector<Ally> allies;
    int round = 0;            ///< Of the fight; 0 outside one.
    Tally turn;               ///< What this turn has used: "action", "attack", "rider:sneak-attack".
    Tally tries;              ///< By feature, since the last rest.
    int concentrationDc = 0;  ///< Of the save that the last damage calls for.
    std::vector<std::string> pinned;
    int day = 0;
    Tally counters;
    std::vector<Project> projects;
    std::vector<Deal> deals;
    std::vector<std::string> homes;
    OtherKeys other;
    bool operator==(const PlayState&) const = default;
};

/// What the DM gives. Each recipient gets the whole of it.
struct Award {
    int number = 0;                 ///< Never used twice. 0 is what a new character starts with.
    std::vector<std::string> to{};  ///< By sheetKeyOf(). With none, everyone.
    int day = 0;
    std::string note{};
    int experience = 0;
    int level = 0;  ///< The level that may now be taken.
    int copper = 0;
    int downtimeDays = 0;
    std::vector<Possession> items{};
    std::vector<LastingChange> gifts{};
    std::vector<Possession> reveals{};  ///< What the unidentified items of these ids really are.
    bool shared = false;                ///< Its experience and coins are equal shares of a larger sum.
    bool withdrawn = false;
    /// For each week of its downtime, the sheet that the DM's roll gave a complication, or nothing. Without the list,
    /// players roll for themselves.
    std::vector<std::string> complications{};
    OtherKeys other{};
    bool operator==(const Award&) const = default;
};

/// One edit of a sheet file that takes a change back.
struct Correction {
    std::string place;    ///< A JSON Pointer, in which an entry of the inventory goes by its id.
    std::string value{};  ///< JSON text. Without it and without `by`, what is there goes.
    /// Added to the number there; for "/purse", in copper. With a value, that is added to a list or taken from it.
    int by = 0;
    bool operator==(const Correction&) const = default;
};

/// A change that the DM does not accept.
struct Rejection {
    std::string key;  ///< The finding's.
    std::string text{};
    std::string note{};
    std::vector<Correction> corrections{};
    int journalLength = 0;  ///< That of the sheet which the DM saw.
    bool operator==(const Rejection&) const = default;
};

/// The DM's word on a magic item that a search has turned up.
struct WareRuling {
    enum class Verb : std::uint8_t { Veto, Reprice, Add };

    Verb verb = Verb::Veto;
    int day = 0;  ///< The sheet's. Offers last no longer.
    Deal deal{};  ///< At the DM's price.
    bool operator==(const WareRuling&) const = default;
};

/// What a magic item cannot be crafted without.
struct Material {
    std::string text;
    bool found = false;
    bool operator==(const Material&) const = default;
};

/// What the DM tells one player.
struct Answers {
    std::map<std::string, std::string, std::less<>> waivers{};  ///< The DM's reasons, by waiverKeyOf().
    std::vector<Rejection> rejections{};
    std::string note{};
    Tally settings{};  ///< For this character, in place of the campaign's.
    std::vector<WareRuling> wares{};
    std::map<std::string, Material, std::less<>> materials{};  ///< By the magic item's id.
    std::map<std::string, std::string, std::less<>>
        homes{};  ///< Those of others that it shares, with their owners' keys.
    bool operator==(const Answers&) const = default;
};

enum class Advancement : std::uint8_t { Either, Experience, Milestones };

/// A table's house rules, and all that its DM has given and answered. A sheet holds a copy of the part that is its own.
struct Campaign {
    std::string id;
    std::string name;
    int revision = 0;  ///< Counts the saves, so that an older file is known.
    std::vector<std::string> packs;
    std::vector<PublishedPack> published{};  ///< Those that travel with it.
    int levelCap = maxLevel;
    int levelAllowed = 0;  ///< For now, where the DM says so. Higher levels can still be planned.
    Advancement advancement = Advancement::Either;
    bool awardsOnly = false;  ///< Experience, coins and magic that a player enters by hand do not count.
    int day = 0;
    std::vector<std::string> banned;  ///< "feat:lucky"
    Tally settings;
    std::string rulesInWords{};
    std::map<std::string, std::string, std::less<>> rulings{};  ///< The DM's own words on entries, by reference.
    Award start{};
    std::vector<Award> awards{};
    std::map<std::string, Answers, std::less<>> answers{};  ///< By sheetKeyOf().
    OtherKeys other;
    bool operator==(const Campaign&) const = default;

    [[nodiscard]] bool bans(const Entry& entry) const;
    /// The highest level that may be taken today.
    [[nodiscard]] int highestLevel() const { return levelAllowed > 0 ? std::min(levelAllowed, levelCap) : levelCap; }
};

/// A character's decisions. Everything else is worked out by Evaluation.
struct Character {
    std::string id;
    std::string name;
    std::vector<std::string> packs{"companion"};
    std::optional<ByAbility<int>> abilities;
    std::string race;
    std::string background;
    Choices choices;
    std::vector<Level> levels;
    std::vector<Level> planned;
    std::vector<LastingChange> changes;
    Choices prepared;
    Choices copied;
    std::vector<SpellSet> spellSets;
    std::vector<Possession> inventory;
    Purse purse;
    int startingGold = 0;  ///< The part of the purse that came with the starting gear, and goes when that is replaced.
    std::map<std::string, std::string, std::less<>> details;
    std::string portrait;           ///< A PNG or JPEG image in base64.
    std::optional<int> experience;  ///< None at a table that uses milestones.
    PlayState state;
    std::vector<JournalEntry> journal;
    std::vector<Note> notes;
    Campaign campaign;
    OtherKeys other;
    bool operator==(const Character&) const = default;
};

/// What the coins are worth.
std::int64_t copperIn(const Purse& purse);
/// The id by which a command names each entry of the inventory. An entry written by hand may have none in the file.
std::vector<std::string> inventoryIds(const Character& character);

/// By which a DM's records know a sheet: its id or, for one written by hand without any, its name.
std::string sheetKeyOf(const Character& character);
bool isFor(const Award& award, std::string_view sheetKey);
/// The DM's answers in the sheet's own copy of its campaign.
const Answers& answersTo(const Character& character);

// Other ways to look at a character. Only commands change one.

/// With nothing switched on, as a sheet that is kept or printed shows it.
Character atRest(Character character);
/// Under the campaign's packs and rules. Its copy has no awards, and only its own answers.
Character inCampaign(Character character, const Campaign& campaign);

/// Reads UTF-8 JSON. Throws FormatError.
Character readSheet(std::string_view text);
std::string writeSheet(const Character& character);
Campaign readCampaign(std::string_view text);
std::string writeCampaign(const Campaign& campaign);
// Parts of a campaign as JSON text, for the DM's own records.
Answers readAnswers(std::string_view text);
std::string writeAnswers(const Answers& answers);
Possession readPossession(std::string_view text);
std::string writePossession(const Possession& possession);
/// Whether JSON text has comments, which reading drops.
bool hasComments(std::string_view text);

}  // namespace sheetwright
