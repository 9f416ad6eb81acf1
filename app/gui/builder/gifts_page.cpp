#include "gui/builder/gifts_page.h"

#include <QFormLayout>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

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

void GiftsPage::offerSubjects() {
    const Rulebook& rulebook = document().rulebook();
    QList<std::pair<QString, QString>> subjects;
    switch (gift()) {
        case Gift::Words: break;
        case Gift::Modifier:
            for (const std::string_view id :
                 {stats::armorClass, stats::hitPoints, stats::initiative, stats::speedWalk, stats::senseDarkvision,
                  stats::passivePerception, stats::attunementSlots}) {
                if (const Entry* stat = rulebook.find(Kind::Stat, id)) subjects.append({qs(stat->name), qs(id)});
            }
            subjects += {{tr("Attack rolls"), "attack"},
                         {tr("Damage rolls"), "damage"},
                         {tr("Saving throws"), "save"},
                         {tr("Ability checks"), "check"},
                         {tr("Spell save DC"), "spell_dc"}};
            for (const SkillLine& skill : document().sheet().skills)
                subjects.append({qs(skill.entry->name), "skill." + qs(skill.entry->id)});
            break;
        case Gift::Score:
            for (const AbilityLine& line : document().sheet().abilities.values)
                subjects.append({qs(line.entry->name), qs(line.entry->id)});
            break;
        case Gift::Feat: subjects = EntryText::namesAndIds(rulebook.list(Kind::Feat)); break;
        case Gift::Proficiency: subjects = EntryText::namesAndIds(rulebook.list(Kind::Proficiency)); break;
        case Gift::Spell: subjects = EntryText::namesAndIds(rulebook.list(Kind::Spell)); break;
        case Gift::Resistance: subjects = Wording::damageTypes(); break;
    }
    offer(*m_subject, subjects);
    m_subject->setVisible(gift() != Gift::Words);
    m_amount->setVisible(gift() == Gift::Modifier || gift() == Gift::Score);
}

std::string GiftsPage::effects() const {
    const QString id = m_subject->currentData().toString();
    const QList<QJsonObject> byKind{{},
                                    {{"stat", id}, {"add", m_amount->value()}},
                                    {{"increase", id}, {"by", m_amount->value()}},
                                    {{"grant", "feat:" + id}},
                                    {{"proficiency", id}, {"if_known", "keep"}},
                                    {{"spells", id}, {"as", "innate"}, {"uses", 1}, {"ability", "cha"}},
                                    {{"resistance", id}}};
    const QJsonArray list = gift() == Gift::Words ? QJsonArray() : QJsonArray{byKind.at(m_kind->currentIndex())};
    return QJsonDocument(list).toJson(QJsonDocument::Compact).toStdString();
}

void GiftsPage::give() {
    QString label = m_label->text().trimmed();
    if (label.isEmpty()) label = m_subject->currentText();
    if (label.isEmpty()) {
        Q_EMIT document().remark(tr("Give it a name first."));
        m_label->setFocus();
        return;
    }
    Character character = document().character();
    LastingChange& change = character.changes.emplace_back();
    change.afterLevel = std::max(1, document().sheet().level);
    change.effects = effects();
    change.label = label.toStdString();
    change.note = m_note->text().trimmed().toStdString();
    document().edit(tr("Give %1").arg(label), std::move(character));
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
        if (const Entry* event = document().rulebook().find(Kind::Event, change.event))
            std::tie(row.title, row.subtitle) = std::pair(qs(event->name), qs(event->summary()));
        for (const ChoiceLine& choice : document().sheet().choices) {
            if (!choice.path.starts_with(path + "/")) continue;
            if (row.title.isEmpty()) row.title = qs(choice.name);
            if (choice.purpose == ChoicePurpose::Replacement) row.subtitle += " → ";
            for (const std::string& name : choice.pickNames) row.subtitle += " " + qs(name);
        }
        for (const Problem& problem : document().sheet().problems) {
            if ((problem.path + "/").starts_with(path + "/"))
                std::tie(row.mark, row.subtitle) = std::pair(Mark::Wrong, Wording::problem(problem));
        }
        rows.append({row, {{tr("Remove"), [this, index] {
                                Character character = document().character();
                                character.changes.erase(character.changes.begin() + static_cast<std::ptrdiff_t>(index));
                                document().edit(tr("Remove a lasting change"), std::move(character));
                            }}}});
    }
    if (rows.isEmpty())
        rows.append({{.title = tr("No gifts or lasting changes yet."),
                      .subtitle = tr("The DM sees each gift when checking the party.")}});
    m_changes->setRows(std::move(rows));
}

}  // namespace sheetwright::gui
