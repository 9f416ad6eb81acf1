#include "gui/play/dying_panel.h"

#include <QFormLayout>

#include "sheetwright/play/turns.h"
#include "wording/wording.h"

namespace sheetwright::gui {

DyingPanel::DyingPanel(PlayTable& table)
    : m_table(&table),
      m_title(plainLabel({}, "title")),
      m_rules(plainLabel({}, "muted")),
      m_counts(new QWidget),
      m_successes(new Pips("death-successes", tr("Successes"))),
      m_failures(new Pips("death-failures", tr("Failures"))),
      m_controls(new ControlStrip(ControlStrip::Flow::Wrapping)) {
    setRole(*this, "panel");
    m_title->setObjectName("dying");
    auto* counts = new QFormLayout(m_counts);
    counts->setContentsMargins({});
    counts->addRow(tr("Successes"), m_successes);
    counts->addRow(tr("Failures"), m_failures);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2 * gap, gap, 2 * gap, gap);
    layout->setSpacing(gap);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_counts, m_controls, m_rules})
        layout->addWidget(part);
    layout->addStretch();
}

QString DyingPanel::rulesOfDying() const {
    const Sheet& sheet = m_table->character().sheet();
    QStringList sentences{
        tr("Roll as each of your turns starts. Three successes make you stable, and three failures kill you. A natural "
           "20 brings back 1 hit point, and a natural 1 counts twice.")};
    if (const int failure = sheet.stat(stats::exhaustingFailure); failure > 0)
        sentences << tr("Failure number %1 adds a level of exhaustion.").arg(failure);
    sentences << tr("Damage now is a failure, two from a critical hit, and %1 or more at once is death. Any healing "
                    "wakes you.")
                     .arg(sheet.stat(stats::massiveDamageThreshold));
    return sentences.join(' ');
}

void DyingPanel::present(const std::vector<ActionRow>& rows) {
    constexpr int savesToDecide = 3;
    const Evaluation& character = m_table->character();
    const PlayState& state = character.character().state;
    const Status status = vitalsOf(character).status;
    m_title->setText(status == Status::Dying ? tr("Dying") : Wording::status(character));
    m_counts->setVisible(status == Status::Dying);
    m_successes->setCount(state.deathSuccesses, savesToDecide);
    m_failures->setCount(state.deathFailures, savesToDecide);

    Controls controls;
    const auto offer = [&](const char* key, const QString& text, const Command& command,
                           Control::Look look = Control::Look::Plain) {
        controls.append({.key = key,
                         .text = text,
                         .run = [this, text, command](QWidget&) { m_table->report(text, command); },
                         .look = look});
    };
    const auto save = std::ranges::find(rows, "death-save", &ActionRow::id);
    if (const std::optional<D20> d20 = save != rows.end() ? save->d20 : std::nullopt) {
        controls.append({.key = "death-save",
                         .text = tr("Death save %1 against DC %2").arg(Wording::d20(*d20)).arg(save->dc),
                         .run = [this, row = *save](QWidget&) { m_table->perform(row, row.request); },
                         .look = Control::Look::Primary});
        offer("stabilise", tr("Made stable"), Stabilise{});
    }
    if (status == Status::Stable) offer("wake", tr("Wake with 1 hit point"), Heal{1});
    if (status != Status::Dead) offer("next-turn-down", tr("Next turn"), NextTurn{});
    if (!refusalOf(character, Resurrect{})) {
        offer("resurrect", tr("Resurrect"), Resurrect{}, Control::Look::Primary);
        if (character.sheet().stat(stats::resurrectionDc) > 0)
            offer("true-resurrection", tr("Resurrect with advantage"), Resurrect{true});
    }
    m_controls->setControls(controls);

    const Entry* toll = character.rulebook().find(Kind::Event, "resurrection");
    QString rules = status == Status::Dying
                        ? rulesOfDying()
                        : tr("You roll no death saves unless you take damage. Unhealed, you wake after 1d4 hours.");
    if (status == Status::Dead) {
        const bool takesACheck = toll != nullptr && state.fate == Fate::Dead;
        rules = takesACheck ? tr("Coming back costs Constitution for good, and then takes a DC %1 Constitution check.")
                                  .arg(character.sheet().stat(stats::resurrectionDc))
                            : QString();
    }
    m_rules->setText(rules);
}

}  // namespace sheetwright::gui
