#include "gui/journal/note_editor.h"

#include "sheetwright/building/notes.h"
#include "wording/wording.h"

namespace sheetwright::gui {

NoteEditor::NoteEditor(Document& document)
    : m_document(&document),
      m_title(named(new QLineEdit, "note-title", tr("Title"))),
      m_date(named(new QDateEdit, "note-date", tr("Date"))),
      m_day(numberField("note-day", tr("Day in the game"), 1, 999'999)),
      m_debt(new QWidget),
      m_direction(choiceField("debt-direction", tr("Who owes"))),
      m_amount(named(new PriceField, "debt-amount", tr("Amount"))),
      m_settled(tickField("debt-settled", tr("Settled"))),
      m_text(textBox("note-text", tr("Text"))) {
    m_title->setFont(Theme::titleFont());
    m_date->setCalendarPopup(true);
    m_date->setDisplayFormat("yyyy-MM-dd");
    m_date->setSpecialValueText(tr("No date"));
    m_direction->addItems({tr("I owe"), tr("I am owed")});
    m_debt->setLayout(sideBySide({m_direction, m_amount, m_settled, nullptr}));
    m_debt->layout()->setContentsMargins({});
    QPushButton* remove = iconButton("delete", tr("Delete"), "delete-note");
    auto* column = new QVBoxLayout;
    column->setSpacing(gap - 2);
    column->addWidget(m_title);
    column->addLayout(sideBySide(
        {plainLabel(tr("Date"), "small"), m_date, plainLabel(tr("Day in the game"), "small"), m_day, nullptr}));
    column->addWidget(m_debt);
    column->addWidget(m_text, 1);
    QHBoxLayout* foot = sideBySide({plainLabel(tr("Private: never printed, and not in a PDF."), "muted"), remove});
    foot->setStretch(0, 1);
    column->addLayout(foot);
    setLayout(sideBySide({panel(column)}));
    layout()->setContentsMargins({});
    setFocusProxy(m_title);
    connectFields();
    connect(remove, &QPushButton::clicked, this,
            [this] { m_document->send(tr("Delete a note"), RemoveNote{m_note.id}); });
}

void NoteEditor::connectFields() {
    for (QWidget* field : std::initializer_list<QWidget*>{m_title, m_date, m_day, m_amount, m_text})
        m_typing.watch(*field);
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& title) {
        write(m_typing.keyFor("title", qs(m_note.title), title), [&](Note& note) { note.title = title.toStdString(); });
    });
    connect(m_title, &QLineEdit::returnPressed, this,
            [this] { (m_debt->isVisible() ? static_cast<QWidget*>(m_direction) : m_text)->setFocus(); });
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        const QString text = m_text->toPlainText();
        write(m_typing.keyFor("text", qs(m_note.text), text), [&](Note& note) { note.text = text.toStdString(); });
    });
    connect(m_date, &QDateEdit::dateChanged, this, [this](QDate date) {
        const QString text = date == m_date->minimumDate() ? QString() : date.toString(Qt::ISODate);
        write("date", [&](Note& note) { note.date = text.toStdString(); });
    });
    connect(m_day, &QSpinBox::valueChanged, this,
            [this](int day) { write("day", [&](Note& note) { note.day = day - 1; }); });
    connect(m_direction, &QComboBox::currentIndexChanged, this, &NoteEditor::writeAmount);
    connect(m_amount, &QDoubleSpinBox::valueChanged, this, &NoteEditor::writeAmount);
    connect(m_settled, &QCheckBox::clicked, this,
            [this](bool settled) { write("settled", [&](Note& note) { note.settled = settled; }); });
}

void NoteEditor::write(const QString& step, const std::function<void(Note&)>& edit) {
    Note note = m_note;
    edit(note);
    m_document->send(tr("Edit a note"), WriteNote{note}, "note " + qs(note.id) + ' ' + step);
}

void NoteEditor::writeAmount() {
    const int sign = m_direction->currentIndex() == 0 ? -1 : 1;
    write("amount", [&](Note& note) { note.copper = sign * m_amount->copper(); });
}

void NoteEditor::showDebt(bool isAnotherNote) {
    const QSignalBlocker quietDirection(m_direction);
    const QSignalBlocker quietAmount(m_amount);
    m_debt->setVisible(m_note.kind == NoteKind::Debt);
    // An amount of 0 has no sign to remember the direction by.
    if (m_note.copper != 0 || isAnotherNote) m_direction->setCurrentIndex(m_note.copper > 0 ? 1 : 0);
    if (m_amount->copper() != std::abs(m_note.copper)) m_amount->setCopper(std::abs(m_note.copper));
    m_settled->setChecked(m_note.settled);
}

void NoteEditor::present(const Note& note) {
    const bool isAnotherNote = note.id != m_note.id;
    m_note = note;
    const auto kind = static_cast<int>(note.kind);
    m_title->setPlaceholderText(QStringList{tr("Title"), tr("Name"), tr("With whom?")}.at(kind));
    m_text->setPlaceholderText(QStringList{tr("What happened?"), tr("Where did you meet, and what do they want?"),
                                           tr("What for, and by when?")}
                                   .at(kind));
    showText(*m_title, qs(note.title));
    showText(*m_text, qs(note.text));
    const QSignalBlocker quietDate(m_date);
    const QSignalBlocker quietDay(m_day);
    QDate date = QDate::fromString(qs(note.date), Qt::ISODate);
    if (!date.isValid()) date = m_date->minimumDate();
    if (m_date->date() != date) m_date->setDate(date);
    if (m_day->value() != note.day + 1) m_day->setValue(note.day + 1);
    showDebt(isAnotherNote);
}

}  // namespace sheetwright::gui
