#include "gui/play/rest_dialog.h"

#include "gui/document/table_dice.h"
#include "gui/play/card_text.h"
#include "sheetwright/building/decisions.h"
#include "wording/actions.h"

namespace sheetwright::gui {

RestDialog::RestDialog(Evaluation character, bool isLong, QWidget* parent)
    : QDialog(parent),
      m_character(std::move(character)),
      m_isLong(isLong),
      m_gains(plainLabel({})),
      m_hitPoints(plainLabel({}, "strong")),
      m_rolls(plainLabel({}, "muted")),
      m_hitDice(new ControlStrip(ControlStrip::Flow::OneLine)),
      m_songs(new ControlStrip(ControlStrip::Flow::OneLine)),
      m_faces(new DiceField),
      m_extraPerDie(numberField("extra-per-die", tr("Extra hit points for each die, from a friend's care"), 0, 20)),
      m_extraDice(numberField("extra-dice", tr("Extra Hit Dice regained, from a friend's cooking"), 0, 20)),
      m_smallFirst(tickField("small-first", tr("Regain the smaller Hit Dice first"))),
      m_fed(tickField("fed", tr("With food and water"), true)),
      m_takeLevel(tickField("take-level", tr("Take the next level"))),
      m_prepare(tickField("prepare", tr("Afterwards, go to swaps and prepared spells"))),
      m_rationed(choiceField("rationed", tr("The one to restore"))),
      m_accept(button(tr("&Rest"), "rest", true)) {
    setWindowTitle(isLong ? tr("Long Rest") : tr("Short Rest"));
    m_gains->setObjectName("preview");
    m_gains->setWordWrap(true);
    m_hitPoints->setObjectName("rested-hit-points");
    auto* gains = new QVBoxLayout;
    gains->addWidget(plainLabel(tr("It brings"), "heading"));
    gains->addWidget(m_gains);
    gains->addLayout(makeChoices());
    auto* dice = new QVBoxLayout;
    dice->addLayout(sideBySide({plainLabel(tr("Hit Dice"), "heading"), nullptr, m_hitPoints}));
    for (QWidget* part : std::initializer_list<QWidget*>{m_hitDice, m_faces, m_rolls, m_songs}) dice->addWidget(part);
    QPushButton* cancel = button(tr("Cancel"), "cancel");
    m_accept->setDefault(true);
    auto* layout = new QVBoxLayout(this);
    layout->addStrut(480);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(panel(gains));
    QFrame* dicePanel = panel(dice);
    layout->addWidget(dicePanel);
    dicePanel->setVisible(!isLong || !longRestViewOf(m_character).healsFully);
    layout->addLayout(sideBySide({nullptr, cancel, m_accept}));

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_accept, &QPushButton::clicked, this, &QDialog::accept);
    for (QSpinBox* field : findChildren<QSpinBox*>())
        connect(field, &QSpinBox::valueChanged, this, &RestDialog::preview);
    for (QCheckBox* field : findChildren<QCheckBox*>()) connect(field, &QCheckBox::toggled, this, &RestDialog::preview);
    connect(m_rationed, &QComboBox::currentIndexChanged, this, &RestDialog::preview);
    connect(m_faces, &DiceField::given, this, [this](const Faces& faces) {
        m_tape.add(m_tape.missing(), faces);
        preview();
    });
    preview();
}

QFormLayout* RestDialog::makeChoices() {
    const LongRestView view = longRestViewOf(m_character);
    for (const ResourceLine* resource : view.rationed) m_rationed->insertItem(0, qs(resource->name), qs(resource->id));
    m_rationed->setCurrentIndex(0);
    m_takeLevel->setChecked(m_isLong && view.usuallyTakesLevel);
    auto* form = new QFormLayout;
    const auto add = [&](QWidget* field, bool wanted) {
        field->setParent(this);
        field->setVisible(m_isLong && wanted);
        if (!m_isLong || !wanted) return;
        if (qobject_cast<QCheckBox*>(field) != nullptr) {
            form->addRow(field);
        } else {
            form->addRow(field->accessibleName(), field);
        }
    };
    for (std::size_t index = 0; m_isLong && index < view.spent.size(); ++index) {
        if (view.spent.at(index) == 0) continue;
        const QString caption = tr("%1-level slots to recover, of %2 spent")
                                    .arg(ActionWords::slot(static_cast<int>(index) + 1))
                                    .arg(view.spent.at(index));
        QSpinBox* field = m_slots[index] =
            numberField(qPrintable(QString("slots-%1").arg(index + 1)), caption, 0, view.spent.at(index));
        field->setValue(view.recovered.at(index));
        add(field, !view.returnsAllSlots);
    }
    add(m_rationed, m_rationed->count() > 1);
    add(m_extraPerDie, !view.healsFully);
    add(m_extraDice, !view.healsFully);
    add(m_smallFirst, vitalsOf(m_character).hitDice.size() > 1);
    add(m_fed, m_character.character().state.exhaustion > 0);
    add(m_takeLevel, view.canTakeLevel);
    add(m_prepare, m_isLong && decisionAfterRest(m_character));
    return form;
}

Rest RestDialog::rest() const {
    Slots slots{};
    for (const auto& [index, field] : m_slots) slots.at(index) = field->value();
    return {.isLong = m_isLong,
            .hitDice = static_cast<int>(m_spent.size()),
            .smallDiceFirst = m_smallFirst->isChecked(),
            .extraPerDie = m_extraPerDie->value(),
            .extraHitDice = m_extraDice->value(),
            .songDie = m_songDie,
            .dieSizes = m_spent,
            .fed = m_fed->isChecked(),
            .slots = slots,
            .rationed = chosenId(*m_rationed),
            .takeLevel = m_takeLevel->isChecked()};
}

QString RestDialog::gainsOf(const RestPreview& preview) const {
    if (preview.refusal) return Wording::refusal(*preview.refusal);
    QStringList lines;
    const auto note = [&](const QString& name, int gained) {
        if (gained != 0) lines << name + " " + Wording::withSign(gained);
    };
    note(tr("Hit points"), preview.hitPoints);
    note(tr("Temporary hit points"), preview.temporary);
    note(tr("Hit Dice"), preview.hitDice);
    for (int level = 1; const int gained : preview.slots)
        note(tr("%1-level slots").arg(ActionWords::slot(level++)), gained);
    note(tr("Pact slots"), preview.pactSlots);
    for (const RestPreview::Gain& gain : preview.uses)
        lines << qs(gain.name) + " " +
                     (gain.rolled ? "+" + Wording::dice(gain.rolled->dice, gain.rolled->bonus)
                                  : Wording::withSign(gain.amount));
    note(tr("Exhaustion"), -preview.exhaustion);
    if (lines.isEmpty()) lines << tr("Nothing that is spent comes back.");
    for (const Entry* entry : preview.ended) lines << tr("%1 ends.").arg(qs(entry->name));
    if (const auto left = shortRestsLeft(m_character); left && !m_isLong)
        lines << tr("%n short rest(s) will be left before a long one.", nullptr, *left - 1);
    return lines.join('\n');
}

Controls RestDialog::songs() {
    if (m_isLong) return {};
    Controls controls{{.key = "song", .text = tr("A friend's Song of Rest"), .look = Control::Look::Words}};
    for (const int sides : {6, 8, 10, 12}) {
        const auto hear = [this, sides](QWidget&) {
            m_songDie = m_songDie == sides ? 0 : sides;
            preview();
        };
        controls.append({.key = QString("song-d%1").arg(sides),
                         .text = QString("d%1").arg(sides),
                         .run = hear,
                         .checked = m_songDie == sides});
    }
    return controls;
}

void RestDialog::presentHitDice(const RestPreview& preview) {
    Rest chosen = rest();
    chosen.takeLevel = false;
    // Before the first Hit Die nothing needs rolling, such as a wand's charges.
    const CommandResult trial =
        apply(m_character, chosen, m_spent.empty() ? averageDice() : m_tape.replay(TableDice::source()));
    const auto* applied = std::get_if<Applied>(&trial);
    m_faces->askFor(std::holds_alternative<NeedsDice>(trial) ? std::optional(m_tape.missing()) : std::nullopt);
    m_accept->setEnabled(applied != nullptr);
    const Evaluation& rested = applied != nullptr ? applied->next : m_character;
    const bool isHurt = vitalsOf(rested).hitPoints < rested.sheet().stat(stats::hitPoints);
    const int mayStillSpend = preview.mostHitDice - static_cast<int>(m_spent.size());
    if (applied != nullptr || m_spent.empty()) m_hitPoints->setText(Wording::status(rested));

    Controls controls;
    for (const auto& [sides, owned] : preview.spendable) {
        const auto left = static_cast<int>(owned - std::ranges::count(m_spent, sides));
        Control spend{.key = QString("spend-d%1").arg(sides),
                      .text = tr("Spend a d%1 · %2 left").arg(sides).arg(left),
                      .look = Control::Look::Roll};
        const auto roll = [this, die = sides](QWidget&) {
            m_spent.push_back(die);
            this->preview();
        };
        if (applied != nullptr && isHurt && left > 0 && mayStillSpend > 0) spend.run = roll;
        controls << spend;
    }
    m_hitDice->setControls(controls);
    m_songs->setControls(songs());
    if (applied == nullptr) return;
    QStringList lines;
    for (const Event& event : applied->events) {
        const auto* gain = std::get_if<Restored>(&event);
        if (std::holds_alternative<HitDiceRolled>(event) ||
            (gain != nullptr && gain->what == Restored::What::HitPoints))
            lines << Wording::event(event);
    }
    lines << (isHurt ? tr("This rest allows %n more.", nullptr, mayStillSpend) : tr("No hit points are missing."));
    m_rolls->setText(lines.join('\n'));
}

void RestDialog::preview() {
    const RestPreview coming = previewOf(m_character, rest());
    m_gains->setText(gainsOf(coming));
    presentHitDice(coming);
}

}  // namespace sheetwright::gui
