#pragma once

#include <QByteArray>
#include <QStringList>
#include <stdexcept>

#include "sheetwright/evaluation/vitals.h"

// A character as another program's file tells of it: by names, and with no rule applied. Each format's reader fills
// this, and the importer knows no format.

namespace sheetwright::exchange {

/// A file that holds no character that can be read. what() is the cause, in the user's language.
class ForeignError : public std::runtime_error {
public:
    explicit ForeignError(const QString& cause) : std::runtime_error(cause.toStdString()) {}
};

enum class Program : std::uint8_t { Aurora, Beyond, Foundry };

/// Where in a build something came from, as far as the file says.
struct Provenance {
    std::string source{};  ///< As in Wanted.
    QString className{};
    int classLevel = 0;
    QString featName{};
};

struct Mention {
    enum class Type : std::uint8_t {
        Race,
        Background,
        Class,
        Archetype,
        Feat,
        Trait,  ///< A feature, an option, a fighting style or a feat.
        Spell,
        Proficiency,
        Expertise,
        Creature,
    };

    Type type = Type::Trait;
    QString label{};      ///< What the player calls it.
    QStringList names{};  ///< Further ways to name it, which are tried first.
    Provenance from{};
    QString description{};
    bool isMinor = false;  ///< It is not worth a word if it cannot be placed, as when the file says it twice.
    // Of a spell.
    bool isPrepared = false;
    bool isAlwaysPrepared = false;
    int uses = 0;  ///< As in KeepAsGift.
};

struct ForeignIncrease {
    Ability ability = Ability::Str;
    Provenance from{};
};

struct ForeignClass {
    Mention name;
    int hitDiceSpent = 0;
};

struct ForeignLevel {
    qsizetype ofClass = 0;
    std::optional<int> roll{};
    bool hasHighestRoll = false;
};

struct ForeignItem {
    QString name;
    QString identifier{};
    QString base{};     ///< The weapon or armor that it is.
    QString ownName{};  ///< One that the player gave it.
    QString description{};
    QString id{};
    QString inside{};
    int quantity = 1;
    bool equipped = false;
    bool attuned = false;
    Hand hand = Hand::Unstated;
    std::optional<double> pounds{};  ///< Of one.
    std::optional<CustomWeapon> weapon{};
    int bonus = 0;  ///< As of a +1 weapon, where the name need not say so.
    int chargesSpent = 0;
    // Only our own export says these.
    bool isOwn = false;
    bool stored = false;
    bool infused = false;
};

/// What the file says of a stat that we work out ourselves.
struct Figure {
    enum class Claim : std::uint8_t { Exactly, AtLeast, Plus };

    std::string stat;
    int value = 0;
    Claim claim = Claim::Exactly;
};

/// A limited use, by the name of its feature.
struct ForeignUses {
    QString name;
    int spent = 0;
};

struct Foreign {
    Program program = Program::Aurora;
    bool isOf2024 = false;
    QString name;

    // A file has either or both.
    std::optional<ByAbility<int>> assignedScores;
    std::optional<ByAbility<int>> finalScores;
    QList<ForeignIncrease> increases;
    bool replacesRacialIncreases = false;

    Mention race{.type = Mention::Type::Race};
    QString parentRace;
    int speed = 0;
    QString size;
    Mention background{.type = Mention::Type::Background};
    QList<ForeignClass> classes;
    QList<ForeignLevel> levels;
    QList<Mention> mentions;

    std::optional<int> hitDiceSum;  ///< The hit points without Constitution, where there are no single rolls.
    QList<Figure> figures;
    QStringList resistances;
    QList<ForeignItem> items;
    Purse purse;

    int damage = 0;
    std::optional<int> hitPointsLeft;  ///< In its place, where the file's own maximum cannot be told.
    int temporary = 0;
    int exhaustion = 0;
    int deathSuccesses = 0;
    int deathFailures = 0;
    bool hasInspiration = false;
    QStringList conditions;
    /// By level, and 0 for pact slots.
    std::map<int, int> slotsSpent;
    std::map<int, int> slotsLeft;
    QList<ForeignUses> uses;
    int experience = 0;

    std::map<std::string, QStringList> details;  ///< The paragraphs of each.
    QByteArray portrait;                         ///< An image file that is within the file.

    /// Adds a paragraph to a detail, after its caption if it has one. An empty text adds nothing.
    void tell(const std::string& detail, const QString& text, const QString& caption = {});
    /// Adds levels in a class, for a file that does not give their order.
    void addLevels(ForeignClass ofClass, int count);
};

/// Tells the format by the content, which is UTF-8. Throws ForeignError.
Foreign readForeign(std::string_view text);

QString nameOf(Program program);

}  // namespace sheetwright::exchange
