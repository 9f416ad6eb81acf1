#include "gui/play/vitals_panel.h"

#include "gui/kit/popover.h"
#include "gui/play/card_offers.h"
#include "gui/play/checks_panel.h"
#include "gui/play/effect_picker.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/play/creatures.h"
#include "sheetwright/play/rests.h"
#include "wording/actions.h"

namespace sheetwright::gui {
namespace {

QWidget* holding(QLayout* layout) {
    auto* holder = new QWidget;
    layout->setContentsMargins({});
    holder->setLayout(layout);
    holder->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    return holder;
}

Number numberOf(const Sheet& sheet, std::string_view stat) {
    const auto line = sheet.stats.find(stat);
    return line == sheet.stats.end() ? Number{} : line->second.value;
}

}  // namespace

VitalsPanel::VitalsPanel(PlayTable& table)
    : m_table(&table),
      m_hitPoints(plainLabel({})),
      m_maximum(new ElidedLabel),
      m_temporary(plainLabel({}, "coming")),
      m_amount(typingField("amount", tr("Damage or healing"), tr("12 fire"))),
      m_entry(makeEntry()),
      m_meter(new Meter("health", tr("Hit points"))),
      m_armor(new Tile("armor-class")),
      m_initiative(new Tile("initiative")),
      m_speed(new Tile("speed")),
      m_effects(new ControlStrip(ControlStrip::Flow::Wrapping)),
      m_shortRest(iconButton("timer-sand", {}, "short-rest")),
      m_narrowLine(new QHBoxLayout) {
    setRole(*this, "panel");
    QFont large = Theme::figureFont();
    large.setPointSizeF(large.pointSizeF() * 1.45);
    m_hitPoints->setFont(large);
    m_hitPoints->setObjectName("hit-points");
    m_maximum->setObjectName("hit-point-maximum");
    setRole(*m_maximum, "small");
    QPushButton* longRest = iconButton("weather-night", tr("&Long rest"), "long-rest");
    m_rests = holding(sideBySide({m_shortRest, longRest}));

    m_firstLine = sideBySide({m_hitPoints, m_maximum, m_temporary, nullptr, m_entry});
    auto* health = new QVBoxLayout;
    health->setSpacing(4);
    health->addLayout(m_firstLine);
    health->addWidget(m_meter);
    auto* upper = new QHBoxLayout;
    upper->addLayout(health, 1);
    upper->addSpacing(6);
    upper->setSpacing(4);
    for (Tile* tile : {m_armor, m_initiative, m_speed}) upper->addWidget(tile);
    m_lastLine = sideBySide({m_effects});
    m_lastLine->setStretch(0, 1);
    m_lastLine->addWidget(m_rests, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(gap + 1, gap - 2, gap + 1, gap - 2);
    for (QLayout* line : {upper, m_narrowLine, m_lastLine}) layout->addLayout(line);
    setFocusProxy(m_amount);

    connect(m_shortRest, &QPushButton::clicked, this, [this] { Q_EMIT restWanted(false); });
    connect(longRest, &QPushButton::clicked, this, [this] { Q_EMIT restWanted(true); });
    connect(m_initiative, &Tile::clicked, this, [this] {
        if (const std::optional<ActionRow> row = m_initiativeRow) m_table->perform(*row, row->request);
    });
    connect(m_armor, &Tile::clicked, this, [this] {
        const Evaluation& character = m_table->character();
        const std::optional<CreatureRow> form = formOf(character);
        showTerms(*m_armor, character, m_armor->face().spoken,
                  form ? form->line.armorClass : numberOf(character.sheet(), stats::armorClass));
    });
    connect(m_speed, &Tile::clicked, this, [this] {
        const Evaluation& character = m_table->character();
        if (const std::optional<CreatureRow> form = formOf(character)) {
            showRule(*m_speed, character, *form->line.entry);
        } else {
            showTerms(*m_speed, character, m_speed->face().spoken, numberOf(character.sheet(), stats::speedWalk));
        }
    });
}

QWidget* VitalsPanel::makeEntry() {
    m_amount->setMinimumWidth(70);
    m_amount->setMaximumWidth(120);
    m_amount->setToolTip(plainTip(
        tr("Type what you were dealt: 12 fire, 9 slashing + 4 cold, 28 fire half. Enter takes it as damage.")));
    QPushButton* damage = button(tr("&Damage"), "damage", true);
    QPushButton* heal = button(tr("He&al"), "heal");
    QPushButton* more = iconButton("dots-horizontal", {}, "more");
    more->setAccessibleName(tr("Temporary hit points and experience"));
    more->setToolTip(more->accessibleName());
    connect(m_amount, &QLineEdit::returnPressed, this, &VitalsPanel::takeTyped);
    connect(damage, &QPushButton::clicked, this, &VitalsPanel::takeTyped);
    connect(heal, &QPushButton::clicked, this,
            [this] { sendTyped(tr("Healed %1"), [](int amount) { return Heal{amount}; }); });
    connect(more, &QPushButton::clicked, this, [this, more] { offerMore(*more); });
    return holding(sideBySide({m_amount, damage, heal, more}));
}

void VitalsPanel::setNarrow(bool narrow) {
    if (narrow == (m_narrowLine->indexOf(m_entry) >= 0)) return;
    (narrow ? m_firstLine : m_narrowLine)->removeWidget(m_entry);
    (narrow ? m_narrowLine : m_firstLine)->addWidget(m_entry, 0, narrow ? Qt::AlignLeft : Qt::Alignment());
    m_lastLine->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void VitalsPanel::takeTyped() {
    const auto blow = ActionWords::readBlow(m_amount->text());
    if (const auto* mistake = std::get_if<QString>(&blow)) {
        m_table->complain(tr("Damage"), *mistake);
        m_amount->setFocus();
        return;
    }
    m_amount->clear();
    m_table->takeBlow(std::get<TakeDamage>(blow));
}

void VitalsPanel::sendTyped(const QString& title, const std::function<Command(int)>& commandFor) {
    const auto typed = ActionWords::readBlow(m_amount->text());
    const auto* numbers = std::get_if<TakeDamage>(&typed);
    if (numbers == nullptr) {
        m_table->complain(tr("How much?"), tr("Type a number into the field first."));
        m_amount->setFocus();
        return;
    }
    int amount = numbers->amount;
    for (const FurtherDamage& more : numbers->further) amount += more.amount;
    m_amount->clear();
    m_table->report(title.arg(amount), commandFor(amount));
}

void VitalsPanel::offerMore(QWidget& anchor) {
    chooseFrom(anchor, {tr("Gain as temporary hit points"), tr("Gain as experience")}, -1, [this](qsizetype index) {
        if (index == 0)
            sendTyped(tr("%1 temporary hit points"), [](int amount) { return GainTemporaryHitPoints{amount}; });
        if (index == 1) sendTyped(tr("%1 XP"), [](int amount) { return GainExperience{amount}; });
    });
}

void VitalsPanel::present(const std::vector<ActionRow>& rows) {
    const Evaluation& character = m_table->character();
    const Sheet& sheet = character.sheet();
    const std::optional<CreatureRow> form = formOf(character);
    presentHitPoints();
    m_armor->setFace({.caption = tr("AC"),
                      .figure = QString::number(form ? form->line.armorClass.total() : sheet.stat(stats::armorClass)),
                      .spoken = tr("Armor Class")});
    const QString speeds = form ? qs(form->line.facts.speed) : Wording::speeds(sheet);
    m_speed->setFace({.caption = tr("Speed"),
                      .figure = form ? speeds.section(' ', 0, 0) : QString::number(sheet.stat(stats::speedWalk)),
                      .spoken = tr("Speed: %1").arg(speeds)});
    const auto initiative = std::ranges::find(rows, stats::initiative, &ActionRow::id);
    m_initiativeRow = initiative != rows.end() ? std::optional(*initiative) : std::nullopt;
    if (m_initiativeRow && m_initiativeRow->d20) {
        const D20& d20 = *m_initiativeRow->d20;
        m_initiative->setFace({.caption = tr("Initiative"),
                               .figure = Wording::withSign(d20.bonus),
                               .tone = toneOf(d20),
                               .spoken = tr("Roll initiative: %1").arg(Wording::d20(d20))});
    }
    m_effects->setControls(effectControls());
    const std::optional<int> restsLeft = shortRestsLeft(character);
    m_shortRest->setText(restsLeft ? tr("&Short rest · %1 left").arg(*restsLeft) : tr("&Short rest"));
}

void VitalsPanel::presentHitPoints() {
    const Evaluation& character = m_table->character();
    const std::optional<CreatureRow> form = formOf(character);
    const int own = vitalsOf(character).hitPoints;
    const int ownMaximum = character.sheet().stat(stats::hitPoints);
    const int left = form ? form->hitPoints : own;
    const int maximum = form ? form->line.hitPoints.total() : ownMaximum;
    const int temporary = character.character().state.temporary;
    m_hitPoints->setText(QString::number(left));
    m_maximum->setText(
        form ? tr("of %1 as %2 · own %3/%4")
                   .arg(QString::number(maximum), qs(form->name), QString::number(own), QString::number(ownMaximum))
             : tr("of %1").arg(maximum));
    m_temporary->setText(tr("+%1 temporary").arg(temporary));
    m_temporary->setVisible(temporary > 0);
    const double whole = std::max({1, maximum, left + temporary});
    Tone tone = left * 2 > maximum ? Tone::Good : Tone::Open;
    if (left * 4 <= maximum) tone = Tone::Bad;
    m_meter->setFace({.share = left / whole,
                      .tone = tone,
                      .coming = (left + temporary) / whole,
                      .spoken = Wording::status(character)});
}

Controls VitalsPanel::effectControls() {
    const Evaluation& character = m_table->character();
    const PlayState& state = character.character().state;
    const auto ending = [this](const QString& name, const Command& command) {
        return [this, name, command](QWidget&) { m_table->send(tr("End %1").arg(name), command); };
    };
    Controls controls;
    for (const EffectRow& effect : effectRowsOf(character)) {
        const QString name = qs(effect.entry->name);
        const QStringList parts{name, effect.slot > 0 ? ActionWords::slot(effect.slot) : QString(),
                                effect.concentration ? tr("concentrating") : QString(),
                                effect.rounds ? ActionWords::timeLeft(*effect.rounds) : QString()};
        controls.append({.key = "effect-" + qs(effect.end.key),
                         .text = joinedNonEmpty(parts) + " ×",
                         .run = ending(name, effect.end),
                         .tone = Tone::Good,
                         .icon = effect.concentration ? "eye" : "",
                         .tip = joinedNonEmpty({qs(character.lineOf(*effect.entry)), tr("A click ends it.")}, "\n")});
    }
    for (const ConditionRow& condition : conditionRowsOf(character)) {
        if (!condition.on && !condition.implied) continue;
        const QString name = qs(condition.entry->name);
        Control chip{.key = "condition-" + qs(condition.entry->id),
                     .text = name + " ×",
                     .run = ending(name, condition.toggle.command),
                     .tone = Tone::Open,
                     .tip = qs(character.describe(*condition.entry))};
        if (condition.implied) {
            chip.text = name;
            chip.run = [this, entry = condition.entry](QWidget& anchor) {
                showRule(anchor, m_table->character(), *entry);
            };
        }
        controls << chip;
    }
    if (state.exhaustion > 0) {
        const auto relieve = [this, levels = state.exhaustion - 1](QWidget&) {
            m_table->send(tr("Exhaustion"), SetExhaustion{levels});
        };
        const Entry* rule = character.rulebook().find(Kind::Rule, stats::exhaustion);
        controls.append({.key = "exhaustion",
                         .text = tr("Exhaustion %1 −").arg(state.exhaustion),
                         .run = relieve,
                         .tone = Tone::Open,
                         .tip = joinedNonEmpty({rule != nullptr ? qs(character.describe(*rule)) : QString(),
                                                tr("A click takes a level away.")},
                                               "\n")});
    }
    // The card of the blow has the button, until another card takes its place.
    const OpenCard* card = m_table->card();
    const bool isOnTheCard =
        card != nullptr && card->applied && firstEvent<DamageTaken>(*card->applied) != nullptr && m_table->canAmend();
    if (state.concentrationDc > 0 && !isOnTheCard) controls << concentrationControl(*m_table);
    controls.append(
        {.key = "add-condition", .text = tr("+ Condition or effect"), .run = [this](QWidget&) { pickEffect(); }});
    return controls;
}

void VitalsPanel::pickEffect() {
    EffectPicker picker(m_table->character(), this);
    if (picker.exec() != QDialog::Accepted) return;
    if (const auto picked = picker.picked()) m_table->send(picked->first, picked->second);
}

}  // namespace sheetwright::gui
