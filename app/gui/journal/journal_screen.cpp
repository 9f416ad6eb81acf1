#include "gui/journal/journal_screen.h"

#include "gui/journal/gift_text.h"
#include "gui/journal/gifts_part.h"
#include "gui/journal/journal_cards.h"
#include "gui/journal/notes_part.h"
#include "gui/journal/record_part.h"
#include "gui/journal/story_form.h"
#include "wording/wording.h"

namespace sheetwright::gui {

JournalScreen::JournalScreen(Document& document)
    : Page(document),
      m_chips(new ChipRow("journal-parts", tr("Parts of the journal"), ChipRow::Choosing::One)),
      m_search(searchField("journal-search", tr("Search the journal"))),
      m_results(new CardView("journal-results", tr("Search results"), CardLook::TallRows)),
      m_found(panel(sideBySide({m_results}))),
      m_stack(new QStackedWidget) {
    QList<ChipRow::Item> chips;
    for (const Part part : allParts) chips << chipOf(part);
    m_chips->setItems(chips);
    m_search->setFixedWidth(260);
    m_stack->addWidget(m_found);
    QHBoxLayout* header = sideBySide({plainLabel(tr("Journal"), "title")});
    header->setSpacing(gap);
    header->addWidget(m_chips, 1, Qt::AlignVCenter);
    header->addWidget(m_search);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap - 2);
    layout->addLayout(header);
    layout->addWidget(m_stack, 1);
    setFocusProxy(m_search);
    showPart(Part::Story);

    connect(m_chips, &ChipRow::clicked, this, [this](const QString& key) {
        for (const Part part : allParts) {
            if (chipOf(part).key == key) showPart(part);
        }
    });
    // Before the list's own connection, so that it has its cards by the time that it searches them.
    connect(m_search, &QLineEdit::textChanged, this, &JournalScreen::followSearch);
    m_results->searchFrom(*m_search);
    const auto openResult = [this] { reveal(m_results->currentKey().toStdString()); };
    connect(m_results, &CardView::cardActivated, this, openResult);
    connect(m_results, &CardView::clicked, this, openResult);
}

ChipRow::Item JournalScreen::chipOf(Part part) {
    const QList<ChipRow::Item> chips{
        {.key = "journal-story", .face = {.text = tr("Story"), .icon = "book-open-variant"}},
        {.key = "journal-notes", .face = {.text = tr("Notes"), .icon = "note-text"}},
        {.key = "journal-people", .face = {.text = tr("People and debts"), .icon = "account-multiple"}},
        {.key = "journal-gifts", .face = {.text = tr("Gifts"), .icon = "gift"}},
        {.key = "journal-record", .face = {.text = tr("Record"), .icon = "history"}}};
    return chips.at(static_cast<int>(part));
}

Page* JournalScreen::makePart(Part part) {
    switch (part) {
        case Part::Notes: return new NotesPart(document(), NotesPart::Shelf::Diary);
        case Part::People: return new NotesPart(document(), NotesPart::Shelf::PeopleAndDebts);
        case Part::Gifts: return new GiftsPart(document());
        case Part::Record: return new RecordPart(document());
        case Part::Story: break;
    }
    return new StoryForm(document());
}

QList<Card> JournalScreen::cardsOf(Part part) const {
    switch (part) {
        case Part::Notes: return JournalCards::diary(document().character());
        case Part::People: return JournalCards::peopleAndDebts(document().character());
        case Part::Gifts: return GiftText::cards(giftRowsOf(document().evaluation()));
        case Part::Record: return JournalCards::record(document().evaluation());
        case Part::Story: break;
    }
    return JournalCards::story(document().character());
}

Page& JournalScreen::showPart(Part part) {
    Page*& page = m_parts.at(static_cast<std::size_t>(part));
    if (page == nullptr) {
        page = makePart(part);
        m_stack->addWidget(page);
    }
    m_part = part;
    m_chips->setChosen({chipOf(part).key});
    m_stack->setCurrentWidget(page);
    m_search->clear();
    return *page;
}

void JournalScreen::followSearch(const QString& text) {
    if (text.isEmpty() && isSearching()) {
        showPart(m_part);
    } else if (!text.isEmpty() && !isSearching()) {
        m_chips->setChosen({});
        m_stack->setCurrentWidget(m_found);
        refresh();
    }
}

void JournalScreen::refresh() {
    if (!isSearching()) return;
    QList<Card> cards;
    for (const Part part : allParts) {
        const QString name = chipOf(part).face.text;
        for (Card& card : cardsOf(part)) {
            if (part == Part::Record) card.facts = joinedNonEmpty({card.group, card.facts});
            card.group = name;
            cards << std::move(card);
        }
    }
    m_results->setCards(cards);
}

JournalScreen::Part JournalScreen::partAt(const QString& path) const {
    if (const Note* note = JournalCards::noteAt(document().character(), path))
        return note->kind == NoteKind::Diary ? Part::Notes : Part::People;
    if (path.startsWith("/changes")) return Part::Gifts;
    return path.startsWith("/journal") ? Part::Record : Part::Story;
}

void JournalScreen::reveal(const std::string& path) { showPart(partAt(qs(path))).reveal(path); }

}  // namespace sheetwright::gui
