#include "change/change.h"

#include <algorithm>

#include "change/settle.h"
#include "character/tally.h"
#include "packs/catalog.h"
#include "sheetwright/character/journal.h"

namespace sheetwright {

const Entry& entryOf(const Rulebook& rulebook, Kind kind, const std::string& id) {
    if (const Entry* entry = rulebook.find(kind, id)) return *entry;
    throw Refused(concerning(id, {.cause = Cause::UnknownId, .subject = rulebook.catalog().nearest(kind, id)}));
}

Change::Change(const Evaluation& start, DiceSource dice)
    : m_now(start),
      m_draft(start),
      m_next(start.character()),
      m_dice(std::move(dice)),
      m_journaledAmounts(amountsOf(m_next)),
      m_journaledCopper(copperIn(m_next.purse)),
      m_journaledDay(m_next.state.day) {}

Evaluation Change::draft() {
    if (m_draft.character() != m_next) m_draft = Evaluation(rulebook(), m_next);
    return m_draft;
}

void Change::settle() {
    endWhatLostItsCause(*this);
    m_now = draft();
}

Faces Change::roll(const Pool& pool) {
    if (pool.count <= 0) return {};
    // A flat amount, such as a blowgun's, is written as dice with one side.
    if (pool.sides <= 1) return averageDice()({.count = pool.count, .sides = 1}).value_or(Faces{});
    const std::optional<Faces> faces = m_dice(pool);
    if (!faces) throw OutOfDice(pool);
    for (const int face : *faces) {
        if (face < 1 || face > pool.sides)
            throw Refused({.cause = Cause::BadRoll, .needed = pool.sides, .actual = face});
        m_faces.push_back(face);
    }
    return *faces;
}

int Change::roll(DiceSum sum, const Entry* purpose) {
    int total = 0;
    for (const int face : roll(Pool{.count = std::abs(sum.dice.count), .sides = sum.dice.sides, .purpose = purpose}))
        total += face;
    return (sum.dice.count < 0 ? -total : total) + sum.bonus;
}

int Change::rollDie(int sides, const Entry* purpose) {
    return roll(Pool{.count = 1, .sides = sides, .purpose = purpose}).front();
}

D20Result Change::roll(const D20& d20) {
    if (d20.taken > 0) return {.dice = {}, .natural = d20.taken, .total = d20.taken + d20.bonus};
    Faces faces =
        roll(Pool{.count = d20.mode() == RollMode::Normal ? 1 : 2, .sides = d20Sides, .purpose = d20.purpose});
    D20Result result{.dice = faces};
    if (const auto one = std::ranges::find(faces, 1); one != faces.end() && d20.rerollsOne) {
        *one = rollDie(d20Sides, d20.purpose);
        result.dice.push_back(*one);
    }
    result.natural = d20.mode() == RollMode::Advantage ? std::ranges::max(faces) : std::ranges::min(faces);
    result.total = std::max(result.natural, d20.least) + d20.bonus;
    for (const Dice dice : d20.added) result.total += roll(DiceSum{.dice = dice}, d20.purpose);
    return result;
}

JournalEntry Change::takeUnjournaled(std::string_view type) {
    JournalEntry entry{.type = std::string(type),
                       .level = static_cast<int>(m_next.levels.size()),
                       .quantity = 0,
                       .copper = bounded(copperIn(m_next.purse) - m_journaledCopper),
                       .day = m_journaledDay,
                       .amounts = amountsOf(m_next)};
    addAmounts(entry.amounts, m_journaledAmounts, -1);
    m_journaledAmounts = amountsOf(m_next);
    m_journaledCopper = copperIn(m_next.purse);
    m_journaledDay = m_next.state.day;
    return entry;
}

void Change::journal(std::string_view type, int quantity, std::string what, std::string note) {
    JournalEntry entry = takeUnjournaled(type);
    entry.quantity = quantity;
    entry.what = std::move(what);
    entry.note = std::move(note);
    entry.rolls.assign(m_faces.begin() + m_journaledFaces, m_faces.end());
    m_journaledFaces = std::ssize(m_faces);
    m_next.journal.push_back(entry);
    tell(Journaled{std::move(entry)});
}

JournalEntry& Change::continueJournal(std::string_view type) {
    const auto isAtTheTable = [](std::string_view any) {
        return any == entry_types::play || any == entry_types::fight;
    };
    JournalEntry fresh = takeUnjournaled(type);
    std::vector<JournalEntry>& journal = m_next.journal;
    const bool goesOn = !journal.empty() && journal.back().day == fresh.day &&
                        (journal.back().type == type || (isAtTheTable(type) && isAtTheTable(journal.back().type)));
    if (!goesOn) return journal.emplace_back(std::move(fresh));
    JournalEntry& last = journal.back();
    // Play turns into a fight with the first blow.
    if (type == entry_types::fight) last.type = type;
    last.copper = bounded(std::int64_t{last.copper} + fresh.copper);
    addAmounts(last.amounts, fresh.amounts);
    return last;
}

void Change::journalTheRest() {
    if (amountsOf(m_next) != m_journaledAmounts || copperIn(m_next.purse) != m_journaledCopper)
        continueJournal(entry_types::play);
}

Applied Change::finish() {
    // Settling seldom changes an amount, so with the journal written first one evaluation serves both.
    journalTheRest();
    settle();
    journalTheRest();
    return {.next = draft(), .events = std::move(m_events), .used = std::move(m_faces)};
}

CommandResult apply(const Evaluation& character, const Command& command, const DiceSource& dice) {
    for (const Problem& problem : character.sheet().problems) {
        if (problem.reason.cause == Cause::MissingPack && command.needsRules())
            return concerning(problem.subject, problem.reason);
    }
    try {
        Change change(character, dice);
        command.runOn(change);
        return change.finish();
    } catch (const Refused& refused) {
        return refused.reason;
    } catch (const OutOfDice& dry) {
        return NeedsDice{dry.pool};
    }
}

}  // namespace sheetwright
