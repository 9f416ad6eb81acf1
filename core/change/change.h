#pragma once

#include "sheetwright/change/command.h"
#include "sheetwright/evaluation/vitals.h"

namespace sheetwright {

/// Ends a command with nothing changed. It never leaves core: `apply` returns the reason.
struct Refused : std::exception {
    explicit Refused(Reason why) : reason(std::move(why)) {}

    Reason reason;
};

/// Ends a command whose source of dice has run dry.
struct OutOfDice : std::exception {
    explicit OutOfDice(const Pool& wanted) : pool(wanted) {}

    Pool pool;
};

inline void refuseIf(const std::optional<Reason>& refusal) {
    if (refusal) throw Refused(*refusal);
}

/// Puts a name before a reason: "Fireball: not on offer here".
inline Reason concerning(std::string subject, Reason reason) {
    return {.cause = Cause::Concerning, .subject = std::move(subject), .parts = {std::move(reason)}};
}

/// The entry of this id. Throws Refused, which names the nearest one.
const Entry& entryOf(const Rulebook& rulebook, Kind kind, const std::string& id);

/// A command at work: it reads now(), edits next(), rolls, and says what happened.
class Change {
public:
    Change(const Evaluation& start, DiceSource dice);

    /// The character as last settled. What this returns changes with settle().
    [[nodiscard]] const Evaluation& now() const { return m_now; }
    [[nodiscard]] const Sheet& sheet() const { return m_now.sheet(); }
    [[nodiscard]] const Rulebook& rulebook() const { return m_now.rulebook(); }
    [[nodiscard]] Character& next() { return m_next; }
    [[nodiscard]] PlayState& state() { return m_next.state; }
    /// next() as it stands, evaluated.
    Evaluation draft();
    /// Ends what has lost its cause, and moves now() on. `apply` does so at the end; a command only between its steps.
    void settle();

    // These throw OutOfDice, or Refused for a face that the die does not have.
    Faces roll(const Pool& pool);
    int roll(DiceSum sum, const Entry* purpose);  ///< A negative count of dice is taken off.
    int rollDie(int sides, const Entry* purpose);
    RollTerms roll(RollTerms terms);
    D20Result roll(const D20& d20);

    void tell(Event event) { m_events.push_back(std::move(event)); }
    /// How many events there are so far.
    [[nodiscard]] std::ptrdiff_t told() const { return std::ssize(m_events); }
    /// For what is known only at the end, but is to be read before what followed from it.
    void tellAt(std::ptrdiff_t place, Event event) { m_events.insert(m_events.begin() + place, std::move(event)); }
    /// Writes an entry for all that has changed and been rolled since the last one.
    /// Returns the entry, for what else there is to say of it.
    JournalEntry& journal(std::string_view type, int quantity = 1, std::string what = {}, std::string note = {});
    /// The same, but into the journal's last entry if that is of this type and day. So a fight is one line.
    JournalEntry& continueJournal(std::string_view type);

    Applied finish();

private:
    /// A new entry with the amounts and coins that the journal does not account for yet.
    JournalEntry takeUnjournaled(std::string_view type);
    void journalTheRest();

    Evaluation m_now;
    Evaluation m_draft;
    Character m_next;
    DiceSource m_dice;
    Faces m_faces;
    std::vector<Event> m_events;

    // As of the last entry that this command wrote.
    Tally m_journaledAmounts;
    std::int64_t m_journaledCopper;
    int m_journaledDay;
    std::ptrdiff_t m_journaledFaces = 0;
};

}  // namespace sheetwright
