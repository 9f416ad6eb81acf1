#include "gui/play/play_page.h"

#include "gui/play/play_rows.h"
#include "gui/play/rest_dialog.h"

namespace sheetwright::gui {

PlayPage::PlayPage(Document& document)
    : Page(document),
      m_status(plainLabel({}, "heading")),
      m_reserves(plainLabel({}, "muted")),
      m_bar(named(new QProgressBar, "health", tr("Hit points"))),
      m_amount(numberField("amount", tr("Amount"), 0, 99'999)),
      m_type(choiceField("damage-type", tr("Damage type"))),
      m_critical(tickField("critical", tr("Critical"))),
      m_tabs(named(new QTabWidget, "play-tabs", tr("At the table"))),
      m_log(new TableLog(document)) {
    m_status->setObjectName("status");
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(8);
    m_log->setFixedHeight(72);
    m_reserves->setWordWrap(false);
    m_type->setMinimumContentsLength(7);
    offer(*m_type, QList<std::pair<QString, QString>>{{tr("any type"), {}}} + Wording::damageTypes());
    QPushButton* damage = button(tr("&Damage"), "damage", true);
    connect(damage, &QPushButton::clicked, this, &PlayPage::takeDamage);
    const auto byAmount = [this](const QString& text, const char* name, Character (*change)(const Evaluation&, int)) {
        return actionButton(text, name, [this, change](const Evaluation& now, const DieSource&) {
            return change(now, m_amount->value());
        });
    };
    QPushButton* shortRest = button(tr("&Short rest…"), "short-rest");
    QPushButton* longRest = button(tr("&Long rest…"), "long-rest");
    connect(shortRest, &QPushButton::clicked, this, [this] { rest(false); });
    connect(longRest, &QPushButton::clicked, this, [this] { rest(true); });
    QCheckBox* trueResurrection = tickField("true-resurrection", tr("With advantage"));
    m_whileDying = {actionButton(tr("Death save"), "death-save", afterDeathSave),
                    actionButton(tr("Stabilise"), "stabilise",
                                 [](const Evaluation& now, const DieSource&) { return afterStabilising(now); })};
    m_whileDead = {actionButton(tr("Resurrect"), "resurrect",
                                [trueResurrection](const Evaluation& now, const DieSource& dice) {
                                    return afterResurrection(now, dice, trueResurrection->isChecked());
                                }),
                   trueResurrection};
    for (const auto& [name, title] : {std::pair{"rolls", tr("Rolls")},
                                      {"spells", tr("Spells")},
                                      {"uses", tr("Uses")},
                                      {"conditions", tr("Conditions")}})
        m_tabs->addTab(m_lists.emplace_back(new ActionList(name, title, false)), title);
    m_lists.front()->runOnClick();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(sideBySide({m_status, nullptr, m_reserves}));
    layout->addWidget(m_bar);
    layout->addLayout(sideBySide({m_amount, m_type, m_critical, damage, byAmount(tr("&Heal"), "heal", afterHealing),
                                  byAmount(tr("Temporary"), "temporary", afterTemporaryHitPoints),
                                  byAmount(tr("XP"), "xp", afterExperience), nullptr}));
    layout->addLayout(sideBySide({shortRest, longRest, m_whileDying.front(), m_whileDying.back(), m_whileDead.front(),
                                  m_whileDead.back(), nullptr, TableDice::chooser()}));
    layout->addWidget(m_log);
    layout->addWidget(m_tabs, 1);
    setFocusProxy(m_amount);
    connect(m_tabs, &QTabWidget::currentChanged, this, &PlayPage::refresh);
}

QPushButton* PlayPage::actionButton(const QString& text, const char* name, const TableLog::Action& action) {
    QPushButton* control = button(text, name);
    connect(control, &QPushButton::clicked, this, [this, title = QString(text).remove('&'), action] {
        const auto journal = document().character().journal;
        if (!m_log->act(title, action)) return;
        const auto& now = document().character().journal;
        m_log->say((now != journal ? Wording::journalEntry(now.back()) : title) + ". " +
                   Wording::status(document().evaluation()));
    });
    return control;
}

void PlayPage::takeDamage() {
    const int taken = damageTaken(document().evaluation(), m_amount->value(), chosenId(*m_type));
    const auto hit = [this](const Evaluation& now, const DieSource&) {
        return afterDamage(now, m_amount->value(), m_critical->isChecked(), chosenId(*m_type));
    };
    if (!m_log->act(tr("Damage"), hit)) return;
    m_critical->setChecked(false);
    QString text = tr("%1 damage taken. %2").arg(QString::number(taken), Wording::status(document().evaluation()));
    if (taken > 0 && !document().character().state.concentration.empty())
        text += "\n" + tr("Keeping concentration needs a Constitution save, DC %1.").arg(concentrationDc(taken));
    m_log->say(text);
}

void PlayPage::rest(bool isLong) {
    RestDialog dialog(document().evaluation(), isLong, this);
    if (dialog.exec() != QDialog::Accepted) return;
    const Rest chosen = dialog.rest();
    if (!m_log->act(dialog.windowTitle(),
                    [&](const Evaluation& now, const DieSource& dice) { return afterRest(now, chosen, dice); }))
        return;
    m_log->say(Wording::journalEntry(document().character().journal.back()));
    if (chosen.takeLevel) {
        Q_EMIT goTo(Step::Review, "");
    } else if (dialog.wantsToPrepare()) {
        const auto& choices = document().sheet().choices;
        const auto prepared = std::ranges::find(choices, ChoiceTiming::Prepared, &ChoiceLine::timing);
        if (prepared != choices.end()) {
            Q_EMIT goTo(Steps::of(*prepared), std::string(prepared->path));
        } else if (!document().sheet().restSwaps.empty()) {
            const RestSwap swap = document().sheet().restSwaps.front();
            Q_EMIT goTo(swap.ofSpells ? Step::Spells : Step::Class, swap.pool);
        }
    }
}

void PlayPage::refresh() {
    const Evaluation& character = document().evaluation();
    const Vitals vitals = vitalsOf(character);
    const PlayState& state = character.character().state;
    m_status->setText(Wording::status(character));
    m_bar->setRange(0, std::max(1, character.sheet().stat(stats::hitPoints)));
    m_bar->setValue(vitals.hitPoints);
    m_reserves->setText(tr("Hit Dice %1 of %2 · short rests %3 of %4 · day %5")
                            .arg(vitals.hitDiceInAll)
                            .arg(character.sheet().level)
                            .arg(state.shortRests)
                            .arg(character.sheet().stat(stats::shortRests))
                            .arg(state.day + 1));
    for (QWidget* widget : std::as_const(m_whileDying)) widget->setVisible(vitals.status == Status::Dying);
    for (QWidget* widget : std::as_const(m_whileDead)) widget->setVisible(state.fate == Fate::Dead);
    constexpr std::array parts{&PlayRows::rolls, &PlayRows::spells, &PlayRows::uses, &PlayRows::conditions};
    const int tab = m_tabs->currentIndex();
    m_lists.at(tab)->setRows((PlayRows(character, *m_log).*parts.at(static_cast<std::size_t>(tab)))());
}

}  // namespace sheetwright::gui
