#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include "sheetwright/change/event.h"
#include "sheetwright/evaluation/sheet.h"
#include "sheetwright/evaluation/vitals.h"
#include "wording/text.h"

namespace sheetwright {

struct DealRow;
struct Forecast;

/// A caption with its value, such as "Languages" and "Common, Elvish".
struct Fact {
    QString caption;
    QString text;
};

/// Puts core's structures into words, once, for the window, the PDF and the command line. All results are plain text.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    // reasons.cpp
    static QString reason(const Reason& reason);
    static QString problem(const Problem& problem);
    /// "Level 3", "Inventory": where a JSON Pointer leads, or nothing for the origin.
    static QString place(std::string_view path);
    static QString choice(const ChoiceLine& choice);
    static QString openChoice(const ChoiceLine& choice);
    /// What a character lacks besides open choices: abilities, race, class, background.
    static QStringList missingSteps(const Character& character);
    static QString verdict(const Sheet& sheet);
    /// The same as problem(), after the place.
    static QString placed(std::string_view path, const QString& text);
    /// What would fix it.
    static QString remedy(const Problem& problem);

    // words.cpp
    /// A damage type, school, coin or usual name of a choice, as the packs spell it. Any other text stays as it is.
    static QString word(std::string_view english);
    // Names and ids.
    static QList<std::pair<QString, QString>> damageTypes();
    static QList<std::pair<QString, QString>> schools();

    // errors.cpp
    static QString error(const std::exception& error);

    // numbers.cpp
    static QString withSign(int value);
    static QString dice(Dice dice, int bonus = 0);
    static QString pounds(double pounds);
    static QString price(qint64 copper);
    static QString purse(const Purse& purse);
    static QString term(const Term& term);
    /// "Chain mail 16, Shield +2"
    static QString terms(const Number& number);

    // character.cpp
    static QString name(const Character& character);
    static QString game(Game game);
    static QString classes(const Sheet& sheet);
    static QString identity(const Sheet& sheet);
    static QString hitDice(const Sheet& sheet);
    static QString speeds(const Sheet& sheet);
    static QString shortName(Ability ability);
    static QString recharge(Recharge recharge);
    static QString uses(const ResourceLine& resource);
    static QString activation(Activation activation);
    static QString featureText(const FeatureLine& feature);
    static QList<Fact> proficiencies(const Sheet& sheet);
    static QString senses(const Sheet& sheet);
    /// Senses, then traits.
    static QList<Fact> defences(const Sheet& sheet);
    static QList<Fact> traits(const Sheet& sheet);
    /// The free-text details of a character, by their key in the file.
    static QList<std::pair<std::string, QString>> detailCaptions();

    // attacks.cpp
    /// "+1d4" or "-1d4"; empty for no dice.
    static QString addedDice(Dice dice);
    static QString attackName(const AttackLine& attack);
    static QString toHit(const AttackLine& attack);
    static QString damage(const AttackLine& attack);
    static QString attackNotes(const AttackLine& attack);

    // items.cpp
    static QString encumbrance(Encumbrance encumbrance);
    static QString load(const Sheet& sheet);
    static QString possession(const Possession& possession, const ItemLine& line);
    static QString itemFacts(const Entry& item);
    /// The same for a piece that is owned, with its own prices. Empty if it is unknown or unidentified.
    static QString itemFacts(const ItemLine& line);
    /// "Bonus action · uses: 3 per long rest"
    static QString itemUse(const Entry& item);
    /// All the facts of magic; for mundane gear, only its action and uses.
    static QString factsOnTheSheet(const ItemLine& line);
    static QString whereabouts(const Character& character, const Sheet& sheet, std::size_t index);

    // spells.cpp
    static QString spellLevel(int level);
    static QString spellFacts(const SpellFacts& spell);
    static QString spellUse(const SpellLine& spell);
    static QString caster(const CasterLine& caster);

    // refusals.cpp
    /// Why a command was refused, as a sentence.
    static QString refusal(const Reason& reason);

    // play.cpp
    static QString status(const Evaluation& character);
    /// The conditions and the level of exhaustion.
    static QStringList ailments(const Evaluation& character);
    /// The same after being dead, dying or stable: all that a printed sheet must name for its numbers to make sense.
    static QString plight(const Evaluation& character);
    /// "Stealth +5, disadvantage (Noisy armor)"
    static QString d20(const D20& d20);

    // events.cpp
    static QString event(const Event& event);
    static QStringList events(const std::vector<Event>& events);

    // journal.cpp
    static QString journalEntry(const JournalEntry& entry);
    /// "level 3 slots spent", for an id of an entry's amounts. `name` is that of its resource or counter, if known.
    static QString amount(const std::string& id, const QString& name = {});

    // downtime.cpp
    /// "10 days now, of at most 50; 200 gp, and 20 gp for living"
    static QString timeAndCost(const Forecast& forecast);
    static QString checks(const Forecast& forecast);
    /// Each result under its percentage.
    static QList<Fact> odds(const Forecast& forecast);
    /// "Armor, +1 (Plate armor)"
    static QString goods(const DealRow& offer);

    // creatures.cpp
    /// "1/4"
    static QString challenge(int eighths);
    static QString creatureFacts(const CreatureFacts& creature);
    /// A stat block, line by line.
    static QList<Fact> companion(const CompanionLine& companion);
    /// The creatures that a choice lists, by challenge rating.
    static QList<Fact> forms(const ChoiceLine& choice);

private:
    /// For the causes that only a command has; empty for any other.
    static QString refusedAction(const Reason& reason);
    static QString factsWithPrices(const Entry& item, int copper, int baseCopper);
    static QString itemUses(const ItemUses& uses);
};

}  // namespace sheetwright
