#include "gui/builder/abilities_page.h"

#include "gui/builder/ability_table.h"
#include "gui/builder/array_card.h"
#include "gui/document/table_dice.h"
#include "gui/kit/elided_label.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/advice.h"
#include "sheetwright/building/scores.h"
#include "wording/wording.h"

namespace sheetwright::gui {

AbilitiesPage::AbilitiesPage(Document& document)
    : Page(document),
      m_arrayRow(new QHBoxLayout),
      m_classInMind(choiceField("class-in-mind", tr("Which class do you have in mind?"))),
      m_advice(plainLabel({})),
      m_arrange(iconButton("auto-fix", tr("Use this order"), "arrange")),
      m_table(new AbilityTable(document)),
      m_training(plainLabel({}, "muted")),
      m_method(plainLabel({}, "strong")),
      m_roll(iconButton("dice-6", tr("Roll all six"), "roll-scores")) {
    m_method->setObjectName("score-method");
    m_advice->setObjectName("suggested-order");
    m_advice->setWordWrap(true);
    auto* hint = new ElidedLabel;
    hint->setText(tr("Take your scores. To swap two scores, drag one, click both, or press Up or Down."));
    setRole(*hint, "small");
    QHBoxLayout* head = sideBySide({plainLabel(tr("Abilities"), "title"), hint});
    head->setSpacing(gap);
    head->setStretchFactor(hint, 1);
    QHBoxLayout* advice = sideBySide({m_advice, m_classInMind, m_arrange});
    advice->setStretchFactor(m_advice, 1);

    auto* scores = new QVBoxLayout;
    scores->addLayout(advice);
    scores->addWidget(m_table, 1);
    scores->addWidget(m_training);
    scores->addLayout(sideBySide({m_roll, m_method, nullptr}));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(head);
    m_arrayRow->setSpacing(gap);
    layout->addLayout(m_arrayRow);
    offerArrays();
    layout->addWidget(panel(sideBySide({named(scrolling(scores), "scores", tr("Abilities"))})), 1);

    connect(m_roll, &QPushButton::clicked, this, &AbilitiesPage::roll);
    connect(m_arrange, &QPushButton::clicked, this, &AbilitiesPage::arrange);
    connect(m_classInMind, &QComboBox::activated, this, &AbilitiesPage::arrange);
}

/// They change only with the packs and the campaign.
void AbilitiesPage::offerArrays() {
    const Entries arrays = arraysFor(document().evaluation());
    const auto isFor = [](const ArrayCard* card, const Entry* array) { return card->objectName() == qs(array->id); };
    if (std::ranges::equal(m_arrays, arrays, isFor)) return;
    setFocusProxy(nullptr);
    qDeleteAll(std::exchange(m_arrays, {}));
    for (const Entry* array : arrays) {
        auto* card = new ArrayCard(*array);
        connect(card, &ArrayCard::clicked, this, [this, id = array->id] { takeArray(id); });
        m_arrayRow->addWidget(card, array->array().isFixed() ? 3 : 2);
        m_arrays << card;
    }
    setFocusProxy(m_arrays.value(0));
}

void AbilitiesPage::offerClasses() {
    QList<std::pair<QString, QString>> classes{{tr("Not sure yet"), {}}};
    for (const Entry* ofClass : document().rulebook().list(Kind::Class)) {
        if (!document().character().campaign.bans(*ofClass)) classes.append({qs(ofClass->name), qs(ofClass->id)});
    }
    offer(*m_classInMind, classes);
}

void AbilitiesPage::refresh() {
    offerArrays();
    const Entry* taken = takenArray();
    for (ArrayCard* card : std::as_const(m_arrays))
        card->setChecked(taken != nullptr && card->objectName() == qs(taken->id));
    const Sheet& sheet = document().sheet();
    m_classInMind->setVisible(sheet.classes.empty());
    if (sheet.classes.empty()) offerClasses();
    showAdvice();
    showMethod(taken);

    const auto training = std::ranges::find(sheet.choices, "intelligence", &ChoiceLine::source);
    m_training->setVisible(training != sheet.choices.end());
    if (training != sheet.choices.end())
        m_training->setText(tr("Bonus tools or languages from Intelligence: %1.").arg(training->count));
}

ClassLine AbilitiesPage::advisedClass() const {
    if (document().sheet().classes.empty())
        return {.entry = document().rulebook().find(Kind::Class, chosenId(*m_classInMind))};
    return document().evaluation().plan().sheet().classes.front();
}

const Entry* AbilitiesPage::takenArray() const {
    const std::optional<ByAbility<int>>& scores = document().character().abilities;
    for (const Entry* array : arraysFor(document().evaluation())) {
        if (array->id == m_clickedArray && scores && array->array().allows(scores->values)) return array;
    }
    return arrayOf(document().evaluation());
}

std::optional<ByAbility<int>> AbilitiesPage::inSuggestedOrder(const std::array<int, 6>& scores) const {
    const ClassLine advised = advisedClass();
    if (advised.entry == nullptr) return std::nullopt;
    return scoresInOrder(scores, abilityOrderFor(*advised.entry, advised.archetype));
}

std::optional<ByAbility<int>> AbilitiesPage::suggestedScores() const {
    const std::optional<ByAbility<int>>& scores = document().character().abilities;
    return scores && takenArray() != nullptr ? inSuggestedOrder(scores->values) : std::nullopt;
}

void AbilitiesPage::showMethod(const Entry* array) {
    const std::optional<ByAbility<int>>& scores = document().character().abilities;
    const bool isFree = array != nullptr && scores && !array->array().isFixed();
    const bool isRolled = isFree && array->array().dice;
    m_table->adjustBy(isFree ? array->id : std::string());
    m_roll->setVisible(isRolled);
    m_method->setVisible(isFree);
    if (!isFree || !scores) return;
    const ArrayFacts& facts = array->array();
    m_method->setText(isRolled ? tr("Or set what your own dice gave with − and +.")
                               : tr("%1 of %2 points left").arg(facts.pointsLeft(scores->values)).arg(facts.budget));
}

void AbilitiesPage::roll() {
    const Entry* array = takenArray();
    if (array == nullptr) return;
    m_clickedArray = array->id;
    document().apply(tr("Roll the scores"), RollScores{array->id}, TableDice::programsOwn());
}

void AbilitiesPage::showAdvice() {
    const ClassLine advised = advisedClass();
    const std::optional<ByAbility<int>> suggested = suggestedScores();
    m_arrange->setEnabled(suggested && suggested != document().character().abilities);
    m_arrange->setVisible(advised.entry != nullptr);
    if (advised.entry == nullptr) {
        m_advice->setText(tr("Which class do you have in mind? Its best order is then suggested."));
        m_table->present({});
        return;
    }
    QStringList order;
    for (const Ability ability : abilityOrderFor(*advised.entry, advised.archetype))
        order << Wording::shortName(ability);
    m_advice->setText(tr("Suggested for %1: %2").arg(qs(advised.entry->name), order.join(" › ")));
    m_table->present(profileOf(advised.archetype != nullptr ? *advised.archetype : *advised.entry).keyAbilities);
}

void AbilitiesPage::takeArray(const std::string& id) {
    const Entry* array = document().rulebook().find(Kind::Array, id);
    if (array == nullptr) return;
    const QString name = tr("Take %1").arg(qs(array->name));
    m_clickedArray = id;
    const std::optional<ByAbility<int>>& scores = document().character().abilities;
    if (scores && !array->array().isFixed() && array->array().allows(scores->values)) {
        refresh();
        return;
    }
    const std::optional<ByAbility<int>> suggested = inSuggestedOrder(array->array().scores);
    // An order that the player has already is kept.
    if (suggested && !scores) {
        document().send(name, SetScores{*suggested});
    } else {
        document().send(name, TakeArray{id});
    }
    refresh();
}

void AbilitiesPage::arrange() {
    if (const auto suggested = suggestedScores()) document().send(tr("Arrange the scores"), SetScores{*suggested});
    showAdvice();
}

}  // namespace sheetwright::gui
