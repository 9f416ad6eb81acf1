#include "gui/journal/gift_fields.h"

#include "wording/gifts.h"

namespace sheetwright::gui {

GiftFields::GiftFields(QPushButton* confirm)
    : m_kind(choiceField("gift-kind", tr("Kind of gift"))),
      m_subject(choiceField("gift-subject", tr("What it gives"))),
      m_amount(numberField("gift-amount", tr("Amount"), -100, 100)),
      m_label(named(new QLineEdit, "gift-label", tr("Name"))),
      m_note(named(new QLineEdit, "gift-note", tr("Note"))) {
    m_kind->addItems({tr("A boon or curse, in words"), tr("A modifier"), tr("An ability score"), tr("A feat"),
                      tr("A language, skill or tool"), tr("A spell, once a day"), tr("A resistance")});
    m_amount->setValue(1);
    m_label->setPlaceholderText(tr("Its name"));
    m_note->setPlaceholderText(tr("Where it came from, and what else it does"));
    QHBoxLayout* what = sideBySide({m_kind, m_subject, m_amount});
    what->setStretch(0, 1);
    what->setStretch(1, 1);
    QHBoxLayout* words = sideBySide({m_label, m_note, confirm});
    words->setStretch(0, 1);
    words->setStretch(1, 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(what);
    column->addLayout(words);
    setFocusProxy(m_kind);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &GiftFields::offerSubjects);
    connect(confirm, &QPushButton::clicked, this, &GiftFields::enter);
    for (const QLineEdit* line : {m_label, m_note}) connect(line, &QLineEdit::returnPressed, this, &GiftFields::enter);
}

void GiftFields::present(const Evaluation& character) {
    m_character = character;
    offerSubjects();
}

void GiftFields::offerSubjects() {
    if (!m_character) return;
    QList<std::pair<QString, QString>> subjects;
    for (const GiftSubject& subject : giftSubjectsOf(*m_character, kind()))
        subjects.append({GiftWords::nameOf(subject), qs(subject.id)});
    offer(*m_subject, subjects);
    m_subject->setVisible(!subjects.isEmpty());
    m_amount->setVisible(hasAmount(kind()));
}

void GiftFields::enter() {
    QString label = m_label->text().trimmed();
    if (label.isEmpty()) label = m_subject->currentText();
    Q_EMIT entered({.kind = kind(),
                    .subject = chosenId(*m_subject),
                    .amount = m_amount->value(),
                    .label = label.toStdString(),
                    .note = m_note->text().trimmed().toStdString()});
}

void GiftFields::finish(bool wasTaken) {
    if (!wasTaken) {
        m_label->setFocus();
        return;
    }
    m_label->clear();
    m_note->clear();
}

}  // namespace sheetwright::gui
