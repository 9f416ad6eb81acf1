#pragma once

// What has changed in a sheet since the DM approved it, and what accounts for each change.

#include "sheetwright/change/command.h"

namespace sheetwright {

/// How the pages of a PDF stand to the sheet that it carries.
enum class Pages : std::uint8_t { None, Agree, Unsealed, Differ };

/// A sheet as it was handed in.
struct Version {
    Evaluation judged;  ///< By the rules of whoever checks it.
    /// The packs and the copy of a campaign that the file itself has, if they are known.
    std::optional<Campaign> ownRules{};
    Pages pages = Pages::None;  ///< A sheet from a PDF lacks what was not printed.
};

struct Finding {
    enum class Type : std::uint8_t {
        Name,
        Id,
        Score,
        Race,
        Background,
        Class,
        HitDie,
        Choice,
        Gift,
        PackEvent,
        Swap,
        Item,        ///< `amount` of them came or went.
        ItemBecame,  ///< It is another item now.
        ItemPowers,
        ItemDetail,  ///< `from` is the key in the file.
        Coins,
        Experience,
        Counting,  ///< Of experience, switched on or off.
        Amount,    ///< `subject` is its name, and `from` its id in the journal.
        Revival,
        Project,
        Deal,
        Entry,
        EntryGone,
        Packs,
        Campaign,
        Pages,
        Place,  ///< Another place in the file; `subject` is its JSON Pointer.
    };

    enum class Standing : std::uint8_t {
        Unexplained,
        Claimed,  ///< A gain for which there is only the player's word.
        InOrder,
    };

    enum class Why : std::uint8_t {
        None,
        // Evidence.
        Journal,  ///< `entry`
        Award,
        Loss,
        PaidFor,
        OrdinaryLoot,
        Rested,
        Earned,
        Allowed,
        DmsFile,
        OnlyLimits,
        Accepted,
        // The lack of it.
        NoSource,
        NoSuchAward,
        NotAwarded,
        PastChanged,
        NoRest,
        NoResurrection,
        NotEarned,
        NotAllowed,
        NotPaid,
        NoTraining,
        NoDowntime,
        OddPrice,
        NotRevealed,
        Loosened,
        NotTheDmsFile,
        UnknownPlace,
        Unsealed,
    };

    Type type = Type::Name;
    Standing standing = Standing::InOrder;
    Why why = Why::None;
    int level = 0;  ///< 0 where no level applies.
    std::string subject{};
    /// Names or numbers; empty for what was not there.
    std::string from{};
    std::string to{};
    std::int64_t amount = 0;
    std::int64_t expected = 0;  ///< What the rule asks for, where `why` names one: a price, a level, experience.
    std::optional<JournalEntry> entry{};
    std::optional<LastingChange> gift{};
    std::optional<Possession> item{};
    /// The same in every language, and for as long as the change stands.
    std::string key{};
    std::vector<Correction> corrections{};  ///< What would take it back; none where that must be done by hand.

    [[nodiscard]] bool isUnexplained() const { return standing == Standing::Unexplained; }
};

/// Without the DM's own campaign, the journal's word is taken for awards.
std::vector<Finding> audit(const Version& approved, const Version& now, const Campaign* dmsCampaign = nullptr);
/// For a sheet that was never approved: what it has beyond a new character's due.
std::vector<Finding> auditOfNewcomer(const Version& now, const Campaign* dmsCampaign = nullptr);

/// Whether the audit passes over this place of a sheet file, since no number and no verdict rests on it.
bool isFreePlace(std::string_view pointer);

/// Takes back a change that the DM has rejected.
struct PutRight {
    Rejection rejection;
};
void run(Change& change, const PutRight& command);
bool isPutRight(const Character& character, const Rejection& rejection);

}  // namespace sheetwright
