#include "gui/journal/gift_form.h"

#include "gui/journal/gift_text.h"
#include "wording/wording.h"

namespace sheetwright::gui {

GiftForm::GiftForm(Document& document)
    : Page(document),
      m_kind(choiceField("gift-kind", tr("Kind of gift"))),
      m_subject(choiceField("gift-subject", tr("What it gives"))),
      m_amount(numberField("gift-amount", tr("Amount"), -100, 100)),
      m_label(named(new QLineEdit, "gift-label", tr("Name"))),
      m_note(named(new QLineEdit, "gift-note", tr("Note"))) {
    m_kind->addItems({tr("A boon or curse, in words"), tr("A modifier"), tr("An ability score"), tr("A feat"),
                      tr("A language, skill or tool"), tr("A spell, once a day"), tr("A resistance")});
    m_amount->setValue(1);
    m_label->setPlaceholderText(tr("Its name"));
    m_note->setPlaceholderText(tr("Where it came from, and what else it does"));
    QPushButton* add = iconButton("gift", tr("Give"), "give", true);
    QHBoxLayout* what = sideBySide({m_kind, m_subject, m_amount});
    what->setStretch(0, 1);
    what->setStretch(1, 1);
    QHBoxLayout* words = sideBySide({m_label, m_note, add});
    words->setStretch(0, 1);
    words->setStretch(1, 2);
    auto* column = new QVBoxLayout;
    column->addWidget(plainLabel(tr("A new gift"), "heading"));
    column->addLayout(what);
    column->addLayout(words);
    setLayout(sideBySide({panel(column)}));
    layout()->setContentsMargins({});
    setFocusProxy(m_kind);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &GiftForm::refresh);
    connect(add, &QPushButton::clicked, this, &GiftForm::give);
    for (const QLineEdit* line : {m_label, m_note}) connect(line, &QLineEdit::returnPressed, this, &GiftForm::give);
}

void GiftForm::refresh() {
    QList<std::pair<QString, QString>> subjects;
    for (const GiftSubject& subject : giftSubjectsOf(document().evaluation(), kind()))
        subjects.append({GiftText::nameOf(subject), qs(subject.id)});
    offer(*m_subject, subjects);
    m_subject->setVisible(!subjects.isEmpty());
    m_amount->setVisible(hasAmount(kind()));
}

void GiftForm::give() {
    QString label = m_label->text().trimmed();
    if (label.isEmpty()) label = m_subject->currentText();
    const GiveGift gift{.kind = kind(),
                        .subject = chosenId(*m_subject),
                        .amount = m_amount->value(),
                        .label = label.toStdString(),
                        .note = m_note->text().trimmed().toStdString()};
    if (!document().send(tr("Give %1").arg(label), gift)) {
        m_label->setFocus();
        return;
    }
    m_label->clear();
    m_note->clear();
    Q_EMIT given();
}

}  // namespace sheetwright::gui
