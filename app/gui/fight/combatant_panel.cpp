#include "gui/fight/combatant_panel.h"

#include "gui/desk/party_summary.h"
#include "gui/kit/form_dialog.h"

namespace sheetwright::gui {

CombatantPanel::CombatantPanel(DeskModel& desk, FightDocument& document)
    : m_desk(&desk),
      m_document(&document),
      m_name(plainLabel({}, "title")),
      m_kind(plainLabel({}, "muted")),
      m_saves(new ChipRow("saves", tr("Saving throws"), ChipRow::Choosing::None)),
      m_targetsCaption(plainLabel(tr("Targets. An attack goes to the first; with none, it only rolls."), "small")),
      m_targets(new ChipRow("targets", tr("Targets"), ChipRow::Choosing::Many)),
      m_mode(choiceField("fight-roll-mode", tr("How it is rolled"))),
      m_lines(new LineList("combatant", tr("The selected combatant"))) {
    m_mode->addItems({tr("Plain roll"), tr("Advantage"), tr("Disadvantage")});
    m_mode->setMinimumContentsLength(10);
    m_targetsCaption->setWordWrap(true);
    m_saves->setToolTip(tr("Saving throws"));
    for (QLabel* label : {m_name, m_targetsCaption}) label->setMinimumWidth(1);
    QHBoxLayout* head = sideBySide({m_name, m_mode});
    head->setStretchFactor(m_name, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(head);
    for (QWidget* part : std::initializer_list<QWidget*>{m_kind, m_saves, m_targetsCaption, m_targets})
        column->addWidget(part);
    column->addWidget(m_lines->scrolled(), 1);
    connect(m_saves, &ChipRow::clicked, this, [this](const QString& key) {
        const Ability ability = abilityFromId(key.section('-', 1).toStdString()).value_or(Ability::Str);
        m_document->send(tr("Saving throw"), step::Save{.ids = {m_id}, .ability = ability, .mode = mode()});
    });
}

RollMode CombatantPanel::mode() const {
    return std::array{RollMode::Normal, RollMode::Advantage, RollMode::Disadvantage}.at(
        static_cast<std::size_t>(m_mode->currentIndex()));
}

RowAction CombatantPanel::sending(const QString& text, const FightStep& step) {
    return {text, [this, text, step] { m_document->send(text, step); }};
}

void CombatantPanel::present(int id) {
    // These are for one combatant's rolls, and would be overlooked at the next.
    if (std::exchange(m_id, id) != id) {
        m_mode->setCurrentIndex(0);
        m_targets->setChosen({});
    }
    const Combatant* one = m_document->fight().find(id);
    const MonsterFacts* monster = one != nullptr ? monsterOf(*one, m_document->rulebook()) : nullptr;
    m_saves->setVisible(one != nullptr);
    m_mode->setVisible(one != nullptr);
    m_targets->setVisible(monster != nullptr);
    m_targetsCaption->setVisible(monster != nullptr);
    m_name->setText(one != nullptr ? qs(one->name) : QString());
    if (one == nullptr) {
        m_kind->clear();
        m_lines->setLines({});
        return;
    }
    QList<Line> lines = dueOf(*one);
    if (one->character) {
        m_kind->setText(Wording::identity(one->character->sheet()));
        lines += linesOfCharacter(*one, *one->character);
    } else if (monster != nullptr) {
        m_kind->setText(FightWords::kind(*monster));
        lines += linesOfMonster(*one, *monster);
        offerTargets();
    } else {
        m_kind->setText(tr("A foe of your own. Its saves have no bonus."));
    }
    offerSaves(*one);
    m_lines->setLines(std::move(lines));
}

void CombatantPanel::offerSaves(const Combatant& one) {
    const MonsterFacts* monster = monsterOf(one, m_document->rulebook());
    QList<ChipRow::Item> items;
    for (const Ability ability : allAbilities) {
        int bonus = monster != nullptr ? monster->saves[ability] : 0;
        if (one.character) bonus = one.character->sheet().abilities[ability].save.total();
        items.append({"save-" + qs(idOf(ability)), {Wording::shortName(ability) + " " + Wording::withSign(bonus)}});
    }
    m_saves->setItems(items);
}

void CombatantPanel::offerTargets() {
    Characters party;
    QList<ChipRow::Item> items;
    for (const Combatant& one : m_document->fight().combatants) {
        if (!one.character || healthOf(one).status == Status::Dead) continue;
        party.push_back(*one.character);
        items.append({QString("target-%1").arg(one.id), {}});
    }
    for (qsizetype place = 0; place < items.size(); ++place)
        items[place].face = {PartySummary::shortName(party, static_cast<std::size_t>(place))};
    m_targets->setItems(items);
}

QList<Line> CombatantPanel::dueOf(const Combatant& one) {
    QList<Line> lines;
    if (!one.concentrationDcs.empty()) {
        lines.append({.title = tr("Concentration, DC %1").arg(one.concentrationDcs.front()),
                      .icon = "alert",
                      .tone = Tone::Open,
                      .actions = {sending(tr("Roll"), step::KeepConcentration{one.id}),
                                  sending(tr("Kept"), step::KeepConcentration{one.id, true}),
                                  sending(tr("Lost"), step::KeepConcentration{one.id, false})}});
    }
    if (one.character && healthOf(one).status == Status::Dying) {
        const auto enterFace = [this, id = one.id] {
            FormDialog dialog(this, tr("Death save"), tr("Apply"));
            QSpinBox* face =
                dialog.add(tr("The player's d20"), numberField("death-face", tr("The player's d20"), 1, d20Sides));
            face->selectAll();
            if (dialog.exec() == QDialog::Accepted)
                m_document->send(tr("Death save"), step::DeathSave{id, face->value()});
        };
        lines.append({.title = tr("Death save"),
                      .detail = tr("DC %1").arg(one.character->sheet().stat(stats::deathSaveDc)),
                      .icon = "heart-broken",
                      .tone = Tone::Bad,
                      .actions = {sending(tr("Roll"), step::DeathSave{one.id}),
                                  {tr("Enter…"), enterFace},
                                  sending(tr("Stable"), step::Steady{one.id})}});
    }
    if (one.character && healthOf(one).status == Status::Dying && m_document->allows(step::Endure{one.id}))
        lines.append(
            {.title = tr("A feature can keep them up"), .actions = {sending(tr("Use"), step::Endure{one.id})}});
    for (const Lasting& lasting : one.lasting) {
        const Entry* condition = m_document->rulebook().find(Kind::Condition, lasting.condition);
        lines.append({.title = FightWords::lasting(lasting, m_document->rulebook()),
                      .detail = condition != nullptr ? qs(condition->summary()) : QString(),
                      .icon = "timer-sand",
                      .tone = Tone::Accent,
                      .actions = {sending(tr("End"), step::Relieve{{one.id}, lasting})}});
    }
    return lines;
}

QList<Line> CombatantPanel::linesOfCharacter(const Combatant& one, const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    QList<Line> lines{
        Line::heading(tr("To look up")),
        {.title = tr("Passive Perception"), .figure = QString::number(sheet.stat(stats::passivePerception))},
        {.title = tr("Massive damage"), .figure = QString::number(sheet.stat(stats::massiveDamageThreshold))},
        {.title = tr("Speed"), .detail = Wording::speeds(sheet)}};
    for (const CasterLine& caster : sheet.casters)
        lines.append({.title = tr("Spell DC"),
                      .aside = qs(caster.casterClass->name),
                      .figure = QString::number(caster.saveDc.total())});
    for (const Fact& fact : Wording::defences(sheet)) lines.append({.title = fact.caption, .detail = fact.text});
    const Member* member = m_desk->member(qs(sheetKeyOf(character.character())));
    if (member == nullptr || !member->version) return lines;
    const Evaluation& filed = member->version->judged;
    lines.append({.title = tr("The player's file"),
                  .detail = tr("It has %1 hit points, and the fight %2. The fight never writes to it.")
                                .arg(vitalsOf(filed).hitPoints)
                                .arg(healthOf(one).hitPoints),
                  .actions = {sending(tr("Use the file's"), step::AddCharacter{filed})}});
    return lines;
}

QList<Line> CombatantPanel::linesOfMonster(const Combatant& foe, const MonsterFacts& monster) {
    using Sort = MonsterPower::Sort;
    QList<Line> lines;
    for (const Sort sort : {Sort::Action, Sort::Bonus, Sort::Reaction, Sort::Legendary, Sort::Trait}) {
        if (std::ranges::count(monster.powers, sort, &MonsterPower::sort) == 0) continue;
        lines << Line::heading(FightWords::sort(sort));
        if (sort == Sort::Legendary)
            lines.back().figure = tr("%1 left").arg(monster.legendaryActions - foe.legendarySpent);
        for (std::size_t place = 0; place < monster.powers.size(); ++place) {
            const MonsterPower& power = monster.powers[place];
            if (power.sort != sort) continue;
            Line line{
                .title = qs(power.name), .aside = FightWords::limit(foe, power), .detail = FightWords::power(power)};
            if (canBeRolled(power) || usesLeft(foe, power) || sort == Sort::Legendary)
                line.actions = {{canBeRolled(power) ? tr("Roll") : tr("Use"),
                                 [this, place, name = line.title] { usePower(place, name); }}};
            lines << line;
        }
    }
    QStringList facts;
    for (const Fact& fact : FightWords::statBlock(monster)) facts << fact.caption + ": " + fact.text;
    return lines << Line::heading(tr("To look up")) << Line{.title = {}, .detail = facts.join('\n')};
}

void CombatantPanel::usePower(std::size_t power, const QString& name) {
    step::Ids targets;
    for (const QString& key : m_targets->chosen()) targets.push_back(key.section('-', 1).toInt());
    m_document->send(name, step::UsePower{m_id, power, targets, mode()});
}

}  // namespace sheetwright::gui
