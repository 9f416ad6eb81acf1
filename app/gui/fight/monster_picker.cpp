#include "gui/fight/monster_picker.h"

#include "gui/fight/fight_dialogs.h"
#include "gui/kit/entry_text.h"

namespace sheetwright::gui {

MonsterPicker::MonsterPicker(QWidget* parent, FightDocument& document)
    : QDialog(parent),
      m_document(&document),
      m_list(new CardView("monsters", tr("Monsters"), CardLook::Rows)),
      m_text(named(new RichText, "monster-text", tr("The selected monster"))),
      m_count(numberField("monster-count", tr("How many"), 1, 50)),
      m_rolled(tickField("roll-hit-points", tr("Roll hit points"))),
      m_difficulty(plainLabel({}, "muted")) {
    setWindowTitle(tr("Add Foes"));
    QLineEdit* search = searchField("monster-search", tr("Search by name or type"));
    QPushButton* adding = iconButton("plus", tr("Add"), "add-monster", true);
    QPushButton* plain = button(tr("A foe of your own…"), "plain-foe");
    QPushButton* done = button(tr("Done"), "monsters-done");
    for (QPushButton* control : {adding, plain, done}) control->setAutoDefault(false);
    m_count->setPrefix("× ");
    QList<Card> cards;
    for (const Entry* entry : document.rulebook().list(Kind::Monster)) {
        const MonsterFacts& monster = *entry->monster();
        cards.append({.key = qs(entry->id),
                      .title = qs(entry->name),
                      .facts = FightWords::kind(monster),
                      .trailing = tr("%1 XP").arg(QLocale().toString(monster.experience)),
                      .keywords = qs(monster.type)});
    }
    sortByTitle(cards);
    m_list->setUniformItemSizes(true);
    m_list->searchFrom(*search);
    m_list->setCards(cards);
    m_list->setCurrentKey(m_list->bestKey());
    auto* left = new QVBoxLayout;
    left->addWidget(search);
    left->addWidget(m_list);
    auto* body = new QHBoxLayout;
    body->addWidget(panel(left), 1);
    body->addWidget(m_text, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(body, 1);
    column->addWidget(m_difficulty);
    column->addLayout(sideBySide({m_count, m_rolled, adding, plain, nullptr, done}));
    resize(900, 520);
    connect(m_list, &CardView::cardChosen, this, &MonsterPicker::showMonster);
    connect(m_list, &CardView::cardActivated, this, &MonsterPicker::add);
    connect(adding, &QPushButton::clicked, this, &MonsterPicker::add);
    connect(plain, &QPushButton::clicked, this, [this] { FightDialogs::addPlainFoes(this, *m_document); });
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_document, &FightDocument::changed, this, &MonsterPicker::showDifficulty);
    showMonster(m_list->currentKey());
    showDifficulty();
}

void MonsterPicker::showMonster(const QString& id) {
    const Entry* entry = m_document->rulebook().find(Kind::Monster, id.toStdString());
    if (entry == nullptr) {
        m_text->present({}, false);
        return;
    }
    QList<Fact> powers;
    for (const MonsterPower& power : entry->monster()->powers)
        powers.append({joinedNonEmpty({qs(power.name), FightWords::limit({}, power)}, ", "), FightWords::power(power)});
    m_text->present("<h2>" + escaped(entry->name) + "</h2>" +
                        paragraphOf("muted", FightWords::kind(*entry->monster())) +
                        EntryText::factLines(FightWords::statBlock(*entry->monster())) + EntryText::factLines(powers) +
                        paragraphOf("open", qs(entry->unverified())),
                    false);
}

void MonsterPicker::add() {
    if (m_list->currentKey().isEmpty()) return;
    m_document->send(tr("Add foes"),
                     step::AddMonsters{m_list->currentKey().toStdString(), m_count->value(), m_rolled->isChecked()});
}

void MonsterPicker::showDifficulty() {
    const Difficulty difficulty = m_document->difficulty(m_document->fight());
    const auto foes = static_cast<int>(encounterOf(m_document->fight(), {}).combatants.size());
    m_difficulty->setText(joinedNonEmpty(
        {tr("%n foe(s)", nullptr, foes), FightWords::grade(difficulty), FightWords::figures(difficulty)}));
}

}  // namespace sheetwright::gui
