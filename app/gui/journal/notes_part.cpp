#include "gui/journal/notes_part.h"

#include <QApplication>

#include "gui/journal/counter_strip.h"
#include "gui/journal/journal_cards.h"
#include "sheetwright/building/notes.h"

namespace sheetwright::gui {

NotesPart::NotesPart(Document& document, Shelf shelf)
    : Page(document),
      m_shelf(shelf),
      m_list(shelf == Shelf::Diary ? new CardView("diary", tr("Notes"), CardLook::TallRows)
                                   : new CardView("people", tr("People and debts"), CardLook::TallRows)),
      m_editor(new NoteEditor(document)) {
    auto* left = new QVBoxLayout;
    auto* listed = new QVBoxLayout;
    if (shelf == Shelf::Diary) {
        listed->addLayout(sideBySide({makeAddButton(NoteKind::Diary, tr("New note"), "new-note"), nullptr}));
        m_list->setEmptyText(tr("No notes yet. Write down what happened, and it is dated for you."));
    } else {
        left->addWidget(new CounterStrip(document));
        listed->addLayout(sideBySide({makeAddButton(NoteKind::Person, tr("New person"), "new-person"),
                                      makeAddButton(NoteKind::Debt, tr("New debt"), "new-debt"), nullptr}));
        m_list->setEmptyText(tr("Nobody yet. Keep track of whom you meet, and of who owes what."));
    }
    listed->addWidget(m_list, 1);
    left->addWidget(panel(listed), 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addLayout(left, 2);
    layout->addWidget(m_editor, 3);
    connect(m_list, &CardView::cardChosen, this, &NotesPart::showCurrent);
    connect(m_list, &CardView::cardActivated, this, [this] { m_editor->setFocus(); });
}

QPushButton* NotesPart::makeAddButton(NoteKind kind, const QString& text, const char* name) {
    QPushButton* add = iconButton("plus", text, name, kind != NoteKind::Debt);
    connect(add, &QPushButton::clicked, this, [this, kind, text] {
        const Note note =
            newNote(document().character(), kind, QDate::currentDate().toString(Qt::ISODate).toStdString());
        if (!document().send(text, WriteNote{note})) return;
        m_list->setCurrentKey(JournalCards::keyOfNote(note.id));
        showCurrent();
        m_editor->setFocus();
    });
    return add;
}

void NotesPart::showCurrent() {
    const Note* note = JournalCards::noteAt(document().character(), m_list->currentKey());
    if (note != nullptr) {
        m_editor->present(*note);
    } else if (m_editor->isAncestorOf(QApplication::focusWidget())) {
        m_list->setFocus();
    }
    m_editor->setVisible(note != nullptr);
}

void NotesPart::refresh() {
    const Character& character = document().character();
    m_list->setCards(m_shelf == Shelf::Diary ? JournalCards::diary(character)
                                             : JournalCards::peopleAndDebts(character));
    if (m_list->currentKey().isEmpty()) m_list->setCurrentKey(m_list->bestKey());
    showCurrent();
}

void NotesPart::reveal(const std::string& path) {
    m_list->setCurrentKey(QString::fromStdString(path));
    refresh();
    m_list->setFocus();
}

}  // namespace sheetwright::gui
