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

RollTerms Change::roll(RollTerms terms) {
    for (RollTerm& term : terms) {
        term.faces = roll(Pool{.count = std::abs(term.dice.count), .sides = term.dice.sides, .purpose = term.source});
        while (term.keeps != 0 && std::ssize(term.faces) > std::abs(term.keeps)) {
            const auto worst =
                term.keeps > 0 ? std::ranges::min_element(term.faces) : std::ranges::max_element(term.faces);
            term.discarded.push_back(*worst);
            term.faces.erase(worst);
        }
    }
    return terms;
}

D20Result Change::roll(const D20& d20) {
    if (d20.taken > 0) return {.dice = {}, .natural = d20.taken, .total = d20.taken + d20.bonus};
    D20Result result;
    const auto rollPool = [&](int count) {
        Faces faces = roll(Pool{.count = count, .sides = d20Sides, .purpose = d20.purpose});
        result.dice.insert(result.dice.end(), faces.begin(), faces.end());
        if (const auto one = std::ranges::find(faces, 1); one != faces.end() && d20.rerollsOne) {
            *one = rollDie(d20Sides, d20.purpose);
            result.dice.push_back(*one);
        }
        return faces;
    };
    const int count = d20.mode() == RollMode::Normal ? 1 : 2;
    Faces faces = rollPool(count);
    if (d20.again) faces = rollPool(count);
    for (const int face : rollPool(d20.extraDice)) faces.push_back(face);
    const bool keepsWorst = d20.mode() == RollMode::Disadvantage && d20.extraDice == 0;
    result.natural = keepsWorst ? std::ranges::min(faces) : std::ranges::max(faces);
    if (d20.face > 0) result.natural = d20.face;
    result.added = roll(d20.added);
    result.total = std::max(result.natural, d20.least) + d20.bonus + totalOf(result.added);
    if (d20.leastTotal > 0) result.total = std::max(result.total, d20.leastTotal);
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

JournalEntry& Change::journal(std::string_view type, int quantity, std::string what, std::string note) {
    JournalEntry entry = takeUnjournaled(type);
    entry.quantity = quantity;
    entry.what = std::move(what);
    entry.note = std::move(note);
    entry.rolls.assign(m_faces.begin() + m_journaledFaces, m_faces.end());
    m_journaledFaces = std::ssize(m_faces);
    tell(Journaled{entry});
    return m_next.journal.emplace_back(std::move(entry));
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
