#include "gui/play/play_page.h"

#include "gui/kit/dialogs.h"
#include "gui/play/play_rows.h"
#include "gui/play/rest_dialog.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/play/harm.h"

namespace sheetwright::gui {

PlayPage::PlayPage(Document& document)
    : Page(document),
      m_status(plainLabel({}, "heading")),
      m_reserves(plainLabel({}, "muted")),
      m_bar(named(new QProgressBar, "health", tr("Hit points"))),
      m_amount(numberField("amount", tr("Amount"), 0, 99'999)),
      m_type(choiceField("damage-type", tr("Damage type"))),
      m_source(choiceField("damage-source", tr("What dealt the damage"))),
      m_magical(tickField("magical", tr("Magical"))),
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
    // In the order of DamageSource.
    m_source->addItems({tr("from any source"), tr("from a ranged weapon"), tr("from a silvered weapon"),
                        tr("from a spell"), tr("from a trap"), tr("from a fall")});
    QPushButton* damage = button(tr("&Damage"), "damage", true);
    connect(damage, &QPushButton::clicked, this, &PlayPage::takeDamage);
    QPushButton* heal = actionButton(tr("He&al"), "heal", [this] { return Heal{m_amount->value()}; });
    QPushButton* temporary =
        actionButton(tr("Temporary"), "temporary", [this] { return GainTemporaryHitPoints{m_amount->value()}; });
    QPushButton* experience = actionButton(tr("XP"), "xp", [this] { return GainExperience{m_amount->value()}; });
    QPushButton* shortRest = button(tr("&Short rest…"), "short-rest");
    QPushButton* longRest = button(tr("&Long rest…"), "long-rest");
    connect(shortRest, &QPushButton::clicked, this, [this] { rest(false); });
    connect(longRest, &QPushButton::clicked, this, [this] { rest(true); });
    QCheckBox* trueResurrection = tickField("true-resurrection", tr("With advantage"));
    m_whileDying = {actionButton(tr("Death save"), "death-save", [] { return RollDeathSave{}; }),
                    actionButton(tr("Stabilise"), "stabilise", [] { return Stabilise{}; })};
    m_whileDead = {actionButton(tr("Resurrect"), "resurrect", [=] { return Resurrect{trueResurrection->isChecked()}; }),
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
    layout->addLayout(sideBySide({m_amount, damage, heal, temporary, experience, nullptr}));
    layout->addLayout(sideBySide({m_type, m_source, m_magical, m_critical, nullptr}));
    layout->addLayout(sideBySide({shortRest, longRest, m_whileDying.front(), m_whileDying.back(), m_whileDead.front(),
                                  m_whileDead.back(), nullptr, TableDice::chooser()}));
    layout->addWidget(m_log);
    layout->addWidget(m_tabs, 1);
    setFocusProxy(m_amount);
    connect(m_tabs, &QTabWidget::currentChanged, this, &PlayPage::refresh);
}

QPushButton* PlayPage::actionButton(const QString& text, const char* name, const std::function<Command()>& command) {
    QPushButton* control = button(text, name);
    connect(control, &QPushButton::clicked, this,
            [this, title = QString(text).remove('&'), command] { m_log->act(title, command()); });
    return control;
}

void PlayPage::takeDamage() {
    TakeDamage blow{.amount = m_amount->value(),
                    .critical = m_critical->isChecked(),
                    .type = chosenId(*m_type),
                    .magical = m_magical->isChecked(),
                    .source = static_cast<DamageSource>(m_source->currentIndex())};
    if (const auto offered = offerToStayUp(document().evaluation(), blow)) {
        blow.stayUp = ask(this, QMessageBox::Question, tr("Damage"), Wording::event(*offered) + " " + tr("Use it?"),
                          QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
    }
    if (!m_log->act(tr("Damage"), blow)) return;
    m_critical->setChecked(false);
    m_magical->setChecked(false);
    m_source->setCurrentIndex(0);
}

void PlayPage::rest(bool isLong) {
    RestDialog dialog(document().evaluation(), isLong, this);
    if (dialog.exec() != QDialog::Accepted || !m_log->act(dialog.windowTitle(), dialog.rest())) return;
    const auto decision = decisionAfterRest(document().evaluation());
    if (dialog.rest().takeLevel) {
        Q_EMIT goToStep(Step::Review, "");
    } else if (dialog.wantsToPrepare() && decision && decision->first == Step::Spells) {
        Q_EMIT goTo(Mode::Spells, decision->second);
    } else if (dialog.wantsToPrepare() && decision) {
        Q_EMIT goToStep(decision->first, decision->second);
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
    for (QWidget* widget : std::as_const(m_whileDying)) widget->setVisible(!refusalOf(character, RollDeathSave{}));
    for (QWidget* widget : std::as_const(m_whileDead)) widget->setVisible(!refusalOf(character, Resurrect{}));
    constexpr std::array parts{&PlayRows::rolls, &PlayRows::spells, &PlayRows::uses, &PlayRows::conditions};
    const int tab = m_tabs->currentIndex();
    m_lists.at(tab)->setRows((PlayRows(character, *m_log).*parts.at(static_cast<std::size_t>(tab)))());
}

}  // namespace sheetwright::gui
