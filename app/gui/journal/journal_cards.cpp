#include "gui/journal/journal_cards.h"

#include <QDate>
#include <QLocale>

#include "sheetwright/building/notes.h"
#include "sheetwright/evaluation/unidentified.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

/// As much of a text as the widest row can show.
QString openingOf(const std::string& text) { return qs(text).left(400).simplified(); }

QString priceWithSign(int copper) { return (copper < 0 ? "−" : "+") + Wording::price(std::abs(copper)); }

}  // namespace

QList<Card> JournalCards::story(const Character& character) {
    QList<Card> cards;
    if (!character.name.empty())
        cards.append({.key = "/name", .title = tr("Name"), .line = openingOf(character.name), .icon = "account"});
    for (const auto& [key, caption] : Wording::detailCaptions()) {
        if (!character.details.contains(key)) continue;
        const std::string& text = character.details.at(key);
        cards.append({.key = "/details/" + qs(key),
                      .title = caption,
                      .line = openingOf(text),
                      .icon = "book-open-variant",
                      .text = qs(text)});
    }
    return cards;
}

QString JournalCards::keyOfNote(const std::string& id) { return "/notebook/" + qs(id); }

const Note* JournalCards::noteAt(const Character& character, const QString& key) {
    const QString start = keyOfNote({});
    return key.startsWith(start) ? findNote(character, key.mid(start.size()).toStdString()) : nullptr;
}

Card JournalCards::noteCard(const Note& note) {
    constexpr std::array icons{"note-text", "account", "coin"};
    const QDate date = QDate::fromString(qs(note.date), Qt::ISODate);
    const QString title = qs(note.title).simplified();
    return {.key = keyOfNote(note.id),
            .title = title.isEmpty() ? tr("Untitled") : title,
            .facts = joinedNonEmpty({date.isValid() ? QLocale().toString(date, "d MMM yyyy") : qs(note.date),
                                     tr("Day %1").arg(note.day + 1)}),
            .line = openingOf(note.text),
            .icon = icons.at(static_cast<std::size_t>(note.kind)),
            .keywords = qs(note.date),
            .text = qs(note.text)};
}

QList<Card> JournalCards::diary(const Character& character) {
    std::vector<const Note*> notes;
    for (const Note& note : character.notes) {
        if (note.kind == NoteKind::Diary) notes.push_back(&note);
    }
    std::ranges::stable_sort(notes, {}, [](const Note* note) { return std::tie(note->date, note->day); });
    QList<Card> cards;
    for (const Note* note : notes) cards.prepend(noteCard(*note));
    return cards;
}

QString JournalCards::debtsHeading(const Character& character) {
    const OpenDebts debts = openDebtsOf(character);
    return joinedNonEmpty({tr("Debts"), debts.owing > 0 ? tr("you owe %1").arg(Wording::price(debts.owing)) : QString(),
                           debts.owed > 0 ? tr("you are owed %1").arg(Wording::price(debts.owed)) : QString()});
}

QList<Card> JournalCards::peopleAndDebts(const Character& character) {
    const QString heading = debtsHeading(character);
    QList<Card> people;
    QList<Card> open;
    QList<Card> settled;
    for (const Note& note : character.notes) {
        if (note.kind == NoteKind::Diary) continue;
        Card card = noteCard(note);
        if (note.kind == NoteKind::Person) {
            card.group = tr("People");
            people << card;
            continue;
        }
        card.group = note.settled ? tr("Settled") : heading;
        if (note.copper != 0) card.trailing = priceWithSign(note.copper);
        card.keywords += ' ' + tr("Debts") + ' ' + card.trailing;
        (note.settled ? settled : open).prepend(card);
    }
    sortByTitle(people);
    return people + open + settled;
}

QString JournalCards::tagOf(RecordTopic topic) {
    constexpr std::array names{"record-coins", "record-items", "record-experience", "record-downtime", "record-play"};
    return names.at(static_cast<std::size_t>(topic));
}

QString JournalCards::nameOf(RecordTopic topic) {
    return QStringList{tr("Coins"), tr("Items"), tr("Experience"), tr("Downtime"), tr("At the table")}.at(
        static_cast<int>(topic));
}

QList<Card> JournalCards::record(const Evaluation& character) {
    constexpr std::array icons{"coin", "cart", "star", "tent", "sword"};
    QList<Card> cards;
    for (const JournalEntry& entry : knownJournal(character)) {
        const std::vector<RecordTopic> topics = topicsOf(entry);
        Card card{.key = QString("/journal/%1").arg(cards.size()),
                  .title = Wording::journalEntry(entry),
                  .facts = tr("level %1").arg(entry.level),
                  .trailing = entry.copper != 0 ? priceWithSign(entry.copper) : QString(),
                  .group = tr("Day %1").arg(entry.day + 1),
                  .icon = icons.at(static_cast<std::size_t>(topics.front()))};
        for (const RecordTopic topic : topics) {
            card.tags << tagOf(topic);
            card.keywords += nameOf(topic) + ' ';
        }
        cards.prepend(card);
    }
    return cards;
}

}  // namespace sheetwright::gui
