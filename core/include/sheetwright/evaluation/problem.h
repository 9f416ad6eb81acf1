#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sheetwright {

enum class Cause : std::uint8_t {
    // An unmet prerequisite.
    NeedsScore,
    NeedsLevel,
    NeedsEntry,
    NeedsProficiency,
    NeedsSpellcasting,
    NeedsAll,
    NeedsAny,
    ToLeave,
    Stated,
    // A refused pick.
    UnknownId,
    Banned,
    NotOnOffer,
    SpellTooHigh,
    AlreadyHeld,
    TakenLater,
    TooMany,
    TooCostly,
    AtMaximum,
    Quota,
    NeededBy,
    NotHeld,
    NoSuchChoice,
    NoSuchSwap,
    SwappedAlready,
    NoPickLeft,
    // Other faults.
    MissingPack,
    NotAnArray,
    ScoresWithin,  ///< From `needed` to `actual`.
    ScoresBought,
    BadRoll,
    PastLevelCap,
    BadQuantity,
    TooManyAttuned,
    AlreadyWearing,
    NoFreeHand,
    HandTaken,
    WrongBase,
    BadGift,
    TooManyInfused,
    InfusedTwice,
    NoContainer,
    BannedByCampaign,
    NoRolls,
    TooLarge,
    TooDeep,
    OutOfRange,
    // Warnings.
    PointLost,
    DoublingWasted,
    Lapsed,
    Retrained,
    Gift,
    NotReached,
    Overfull,
    PackedAway,
    NotInHand,
    NoBase,
    MisspeltKey,
    // A refused command.
    Concerning,  ///< Names the subject of its one part.
    Dead,
    NotDead,
    TrulyDead,
    NotDying,
    NoHitPoints,
    NoRest,
    TooManyRests,
    TooManyHitDice,
    NoHitDie,
    NoSlot,
    TooManySlots,
    NoUses,
    NothingSpent,
    NotForSale,
    Immune,
    NotEarned,
    TooPoor,
    Confined,
    TooLowLifestyle,
    BadStake,
    NothingChosen,
    NotCraftable,
    NotPrepared,
    NotCastThatWay,
    CannotCast,
    CannotChannel,
    TooExhausted,
    CannotStayUp,
    UnknownDamageType,
    CannotAct,
    NoSuchAction,
    NoSuchRider,
    OnlyOneOf,
    OnlyBeside,
    BadAmount,
    NoAmmunition,
    NoWeapon,
    NotOnSelf,
    NotConcentrating,
    NotOnSpellList,
    NothingToPick,
    UnderWay,
    PriceSettled,
    WhichOne,
    NeedsTool,
    NoSuchHelp,
    NoTakingTen,
    TooMuchAtOnce,
    NoSlowdown,
    NoSuchOffer,
    NoPrice,
    TakesDowntime,
    NotThere,
    NoSuchPlace,
    NoLevel,
    NoScores,
    NotRolled,
    NoName,
    NothingAllowed,
    LevelNotAllowed,
    CannotBePutRight,
    NeedsMaterial,
    HouseIsFull,
    FightIsFull,
    NobodyChosen,
};

/// Why something is refused or doubtful, as structure for the application to word.
struct Reason {
    Cause cause = Cause::Stated;
    std::string subject{};  ///< A name, or a pack's own sentence.
    int needed = 0;
    int actual = 0;
    std::vector<Reason> parts{};
    bool operator==(const Reason&) const = default;
};

enum class ProblemCode : std::uint8_t {
    AbilityArray,
    Unknown,
    Unavailable,
    Multiclass,
    Choice,
    HitDie,
    Level,
    Equipment,
    Change,
    Caution,
};

std::string_view idOf(ProblemCode code);

struct Problem {
    ProblemCode code = ProblemCode::Choice;
    std::string path;     ///< A JSON Pointer into the sheet file.
    std::string subject;  ///< The name of what is refused.
    Reason reason;
    std::string rule;  ///< The rule's heading.
    /// Where the subject's name may be translated, what names it in every language.
    std::string subjectId{};
};

}  // namespace sheetwright
