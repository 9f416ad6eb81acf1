#include "gui/builder/gifts_page.h"

#include <QFormLayout>

#include "gui/kit/entry_text.h"

namespace sheetwright::gui {

GiftsPage::GiftsPage(Document& document)
    : Page(document),
      m_changes(new ActionList("changes", tr("Lasting changes"))),
      m_kind(choiceField("gift-kind", tr("Kind of gift"))),
      m_subject(choiceField("gift-subject", tr("What it gives"))),
      m_amount(numberField("gift-amount", tr("Amount"), -100, 100)),
      m_label(named(new QLineEdit, "gift-label", tr("Name"))),
      m_note(named(new QLineEdit, "gift-note", tr("Note"))) {
    m_kind->addItems({tr("A boon or curse, in words"), tr("A modifier"), tr("An ability score"), tr("A feat"),
                      tr("A language, skill or tool"), tr("A spell, once a day"), tr("A resistance")});
    m_amount->setValue(1);
    m_label->setPlaceholderText(tr("Blessing of the Oracle"));
    m_note->setPlaceholderText(tr("Where it came from, and what else it does"));
    QPushButton* add = button(tr("&Give"), "give", true);
    auto* form = new QFormLayout;
    form->addRow(plainLabel(tr("A new gift"), "heading"));
    form->addRow(tr("Gives"), sideBySide({m_kind, m_subject, m_amount}));
    form->addRow(tr("Name"), m_label);
    form->addRow(tr("Note"), sideBySide({m_note, add}));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(form);
    layout->addWidget(m_changes, 1);
    setFocusProxy(m_kind);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &GiftsPage::offerSubjects);
    connect(add, &QPushButton::clicked, this, &GiftsPage::give);
    connect(m_note, &QLineEdit::returnPressed, this, &GiftsPage::give);
    offerSubjects();
}

QString GiftsPage::nameOf(const GiftSubject& subject) {
    if (subject.entry != nullptr) return qs(subject.entry->name);
    const QMap<std::string, QString> rolls{{"attack", tr("Attack rolls")},
                                           {"damage", tr("Damage rolls")},
                                           {"save", tr("Saving throws")},
                                           {"check", tr("Ability checks")},
                                           {"spell_dc", tr("Spell save DC")}};
    return rolls.value(subject.id, Wording::word(subject.id));
}

void GiftsPage::offerSubjects() {
    QList<std::pair<QString, QString>> subjects;
    for (const GiftSubject& subject : giftSubjectsOf(document().evaluation(), kind()))
        subjects.append({nameOf(subject), qs(subject.id)});
    offer(*m_subject, subjects);
    m_subject->setVisible(!subjects.isEmpty());
    m_amount->setVisible(hasAmount(kind()));
}

void GiftsPage::give() {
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
}

void GiftsPage::refresh() {
    const auto& changes = document().character().changes;
    QList<ActionRow> rows;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const LastingChange& change = changes[index];
        const std::string path = "/changes/" + std::to_string(index);
        Row row{.title = qs(change.label),
                .subtitle = qs(change.note),
                .trailing = tr("after level %1").arg(change.afterLevel),
                .mark = Mark::Done};
        if (const Entry* event = document().rulebook().find(Kind::Event, change.event)) {
            row.title = qs(event->name);
            row.subtitle = qs(event->summary());
        }
        for (const ChoiceLine& choice : document().sheet().choices) {
            if (!choice.path.starts_with(path + "/")) continue;
            if (row.title.isEmpty()) row.title = qs(choice.name);
            if (choice.purpose == ChoicePurpose::Replacement) row.subtitle += " → ";
            for (const std::string& name : choice.pickNames) row.subtitle += " " + qs(name);
        }
        for (const Problem& problem : document().sheet().problems) {
            if ((problem.path + "/").starts_with(path + "/")) {
                row.mark = Mark::Wrong;
                row.subtitle = Wording::problem(problem);
            }
        }
        const auto remove = [this, change] {
            document().send(tr("Remove a lasting change"), RemoveLastingChange{change});
        };
        rows.append({row, {{tr("Remove"), remove}}});
    }
    if (rows.isEmpty())
        rows.append({{.title = tr("No gifts or lasting changes yet."),
                      .subtitle = tr("The DM sees each gift when checking the party.")}});
    m_changes->setRows(std::move(rows));
}

}  // namespace sheetwright::gui
