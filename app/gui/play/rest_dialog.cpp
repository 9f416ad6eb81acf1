#include "gui/play/rest_dialog.h"

#include <QFormLayout>

#include "sheetwright/building/decisions.h"

namespace sheetwright::gui {

RestDialog::RestDialog(Evaluation character, bool isLong, QWidget* parent)
    : QDialog(parent),
      m_character(std::move(character)),
      m_isLong(isLong),
      m_hitDice(numberField("hit-dice", tr("Hit Dice to spend"), 0, m_character.sheet().level)),
      m_extraPerDie(numberField("extra-per-die", tr("Extra hit points for each die"), 0, 20)),
      m_extraHealing(numberField("extra-healing", tr("Extra hit points from another's song"), 0, 99)),
      m_extraDice(numberField("extra-dice", tr("Extra Hit Dice regained"), 0, 20)),
      m_smallFirst(tickField("small-first", tr("Smaller dice first"))),
      m_fed(tickField("fed", tr("With food and water"), true)),
      m_takeLevel(tickField("take-level", tr("Take the next level"))),
      m_prepare(tickField("prepare", tr("Afterwards, go to swaps and prepared spells"))),
      m_rationed(choiceField("rationed", tr("The one to restore"))),
      m_preview(plainLabel({}, "notice")),
      m_accept(button(tr("&Rest"), "rest", true)) {
    setWindowTitle(isLong ? tr("Long Rest") : tr("Short Rest"));
    setMinimumWidth(460);
    const LongRestView view = longRestViewOf(m_character);
    m_extraPerDie->setToolTip(tr("What a companion's care adds."));
    m_extraDice->setToolTip(tr("What a companion's cooking adds."));
    for (const ResourceLine* resource : view.rationed) m_rationed->insertItem(0, qs(resource->name), qs(resource->id));
    m_rationed->setCurrentIndex(0);
    const bool earned = isLong && view.canTakeLevel;
    m_takeLevel->setChecked(isLong && view.usuallyTakesLevel);
    auto* form = new QFormLayout(this);
    const auto add = [&](QWidget* field, bool wanted) {
        form->addRow(qobject_cast<QCheckBox*>(field) != nullptr ? QString() : field->accessibleName(), field);
        form->setRowVisible(field, wanted);
    };
    add(m_hitDice, true);
    add(m_smallFirst, vitalsOf(m_character).hitDice.size() > 1);
    add(m_extraPerDie, isLong);
    add(m_extraHealing, !isLong);
    add(m_extraDice, isLong);
    if (isLong) addSlotFields(*form, view);
    add(m_rationed, isLong && m_rationed->count() > 1);
    add(m_fed, isLong && m_character.character().state.exhaustion > 0);
    add(m_takeLevel, earned);
    add(m_prepare, isLong && decisionAfterRest(m_character));
    QPushButton* cancel = button(tr("Cancel"), "cancel");
    m_accept->setDefault(true);
    m_preview->setObjectName("preview");
    form->addRow(m_preview);
    form->addRow(sideBySide({nullptr, cancel, m_accept}));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_accept, &QPushButton::clicked, this, &QDialog::accept);
    for (QSpinBox* field : findChildren<QSpinBox*>())
        connect(field, &QSpinBox::valueChanged, this, &RestDialog::preview);
    for (QCheckBox* field : findChildren<QCheckBox*>()) connect(field, &QCheckBox::toggled, this, &RestDialog::preview);
    connect(m_rationed, &QComboBox::currentIndexChanged, this, &RestDialog::preview);
    preview();
}

void RestDialog::addSlotFields(QFormLayout& form, const LongRestView& view) {
    for (std::size_t index = 0; index < view.spent.size(); ++index) {
        if (view.spent.at(index) == 0) continue;
        const QString caption = tr("Level %1 slots to recover").arg(index + 1);
        QSpinBox* field = m_slots[index] =
            numberField(qPrintable(QString("slots-%1").arg(index + 1)), caption, 0, view.spent.at(index));
        field->setValue(view.recovered.at(index));
        form.addRow(caption, field);
    }
}

Rest RestDialog::rest() const {
    Slots slots{};
    for (const auto& [index, field] : m_slots) slots.at(index) = field->value();
    return {.isLong = m_isLong,
            .hitDice = m_hitDice->value(),
            .smallDiceFirst = m_smallFirst->isChecked(),
            .extraPerDie = m_extraPerDie->value(),
            .extraHealing = m_extraHealing->value(),
            .extraHitDice = m_extraDice->value(),
            .fed = m_fed->isChecked(),
            .rollsAreFinal = false,
            .slots = slots,
            .rationed = chosenId(*m_rationed),
            .takeLevel = m_takeLevel->isChecked()};
}

QStringList RestDialog::changesTo(const Evaluation& after) const {
    const Vitals was = vitalsOf(m_character);
    const Vitals now = vitalsOf(after);
    QStringList lines;
    const auto compare = [&](const QString& name, int from, int to) {
        if (from != to) lines << QString("%1 %2 → %3").arg(name, QString::number(from), QString::number(to));
    };
    compare(tr("Hit points, on average,"), was.hitPoints, now.hitPoints);
    compare(tr("Temporary hit points"), m_character.character().state.temporary, after.character().state.temporary);
    compare(tr("Hit Dice"), was.hitDiceInAll, now.hitDiceInAll);
    for (std::size_t index = 0; index < now.slots.size(); ++index)
        compare(tr("Level %1 slots").arg(index + 1), was.slots.at(index), now.slots.at(index));
    compare(tr("Pact slots"), was.pactSlots, now.pactSlots);
    for (const ResourceLine& resource : m_character.sheet().resources)
        compare(qs(resource.name), usesLeft(m_character, resource), usesLeft(after, resource));
    compare(tr("Exhaustion"), m_character.character().state.exhaustion, after.character().state.exhaustion);
    if (m_hitDice->value() == 0 && now.hitPoints == was.hitPoints && m_character.character().state.damage > 0)
        lines << tr("No hit points return unless you spend Hit Dice.");
    return lines.isEmpty() ? QStringList{tr("There is nothing to restore.")} : lines;
}

void RestDialog::preview() {
    Rest chosen = rest();
    chosen.takeLevel = false;
    const CommandResult trial = apply(m_character, chosen, averageDice());
    const auto* applied = std::get_if<Applied>(&trial);
    m_preview->setText(applied != nullptr ? changesTo(applied->next).join('\n')
                                          : Wording::refusal(std::get<Reason>(trial)));
    m_accept->setEnabled(applied != nullptr);
}

}  // namespace sheetwright::gui
