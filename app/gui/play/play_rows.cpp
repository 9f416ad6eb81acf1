#include "gui/play/play_rows.h"

#include "sheetwright/play/harm.h"
#include "sheetwright/play/rolls.h"
#include "sheetwright/play/slots.h"
#include "sheetwright/play/uses.h"

namespace sheetwright::gui {
namespace {

ActionRow heading(const QString& title) { return {{.title = title, .heading = true}}; }

QString leftOf(int left, int most) { return PlayRows::tr("%1 of %2 left").arg(left).arg(most); }

QString captionOf(const CastRequest& way) {
    switch (way.payment) {
        case Payment::Slot: return PlayRows::tr("Cast at level %1").arg(way.slotLevel);
        case Payment::FreeUse: return PlayRows::tr("Cast without a slot");
        case Payment::Ritual: return PlayRows::tr("As a ritual");
        case Payment::Exhaustion: return PlayRows::tr("Pay with exhaustion");
        case Payment::AtWill: break;
    }
    return PlayRows::tr("Cast");
}

}  // namespace

ActionRow PlayRows::rollRow(const QString& name, const QString& figures,
                            const std::function<Command(RollMode)>& command) const {
    return {{.title = name, .trailing = figures},
            {m_log->button(tr("Roll"), name, command(RollMode::Normal)),
             m_log->button(tr("With advantage"), name, command(RollMode::Advantage)),
             m_log->button(tr("With disadvantage"), name, command(RollMode::Disadvantage))}};
}

QList<ActionRow> PlayRows::rolls() const {
    const Sheet& sheet = m_character.sheet();
    QList<ActionRow> rows;
    rows << rollRow(tr("Initiative"), Wording::d20(initiativeRoll(m_character)),
                    [](RollMode asked) { return RollInitiative{asked}; });
    rows << heading(tr("Attacks"));
    for (const AttackLine& attack : sheet.attacks) {
        const QString toHit = attack.save ? Wording::toHit(attack) : Wording::d20(attackRoll(m_character, attack));
        rows << rollRow(Wording::attackName(attack), toHit + ", " + Wording::damage(attack),
                        [&](RollMode asked) { return RollAttack{attack.key, asked}; });
    }
    rows << heading(tr("Saving throws"));
    for (const Ability ability : allAbilities) {
        rows << rollRow(tr("%1 save").arg(qs(sheet.abilities[ability].entry->name)),
                        Wording::d20(savingThrow(m_character, ability)),
                        [&](RollMode asked) { return RollSave{ability, asked}; });
    }
    rows << heading(tr("Checks"));
    for (const SkillLine& skill : sheet.skills) {
        rows << rollRow(qs(skill.entry->name), Wording::d20(abilityCheck(m_character, skill.ability, skill.entry)),
                        [&](RollMode asked) { return RollCheck{skill.ability, skill.entry->id, asked}; });
    }
    for (const Ability ability : allAbilities) {
        rows << rollRow(tr("%1 check").arg(qs(sheet.abilities[ability].entry->name)),
                        Wording::d20(abilityCheck(m_character, ability)),
                        [&](RollMode asked) { return RollCheck{ability, "", asked}; });
    }
    return rows;
}

QList<ActionRow> PlayRows::slotRows() const {
    QList<ActionRow> rows;
    for (const SlotRow& slot : slotRowsOf(m_character)) {
        const QString title = (slot.pact ? tr("Pact slots, level %1") : tr("Level %1 slots")).arg(slot.level);
        ActionRow row{{.title = title, .trailing = leftOf(slot.left, slot.maximum)},
                      {m_log->button(tr("Spend"), tr("Spend a slot"), slot.spend.command),
                       m_log->button(tr("Regain"), tr("Regain"), slot.regain.command)}};
        if (slot.sell) row.actions << m_log->button(tr("Turn into points"), title, slot.sell->command);
        if (slot.buy) row.actions << m_log->button(tr("Make for %1").arg(slot.price), title, slot.buy->command);
        rows << row;
    }
    return rows;
}

ActionRow PlayRows::spellRow(const SpellRow& spell) const {
    // Of the four buttons under the list, the last is for a way without a slot or for ending concentration.
    constexpr qsizetype mostCastButtons = 3;
    const SpellFacts facts = spell.line->facts();
    const QString name = qs(spell.line->entry->name);
    ActionRow row{{.title = name,
                   .subtitle = Wording::spellFacts(facts) + ". " + qs(spell.line->text),
                   .trailing = spell.concentrating ? tr("concentrating") : Wording::spellLevel(facts.level)}};
    for (const CastRequest& way : spell.ways) {
        const bool takesTheLast = way.payment != Payment::Slot && &way == &spell.ways.back() && !spell.concentrating;
        if (row.actions.size() < mostCastButtons || takesTheLast)
            row.actions << m_log->button(captionOf(way), tr("Cast %1").arg(name), way);
    }
    if (spell.concentrating) row.actions << m_log->button(tr("End it"), tr("End concentration"), EndConcentration{});
    return row;
}

QList<ActionRow> PlayRows::spells() const {
    const std::vector<SpellRow> spells = spellRowsOf(m_character);
    QList<ActionRow> rows = slotRows();
    if (!spells.empty()) rows << heading(tr("Spells ready to cast"));
    for (const SpellRow& spell : spells) rows << spellRow(spell);
    return rows.isEmpty() ? QList<ActionRow>{{{.title = tr("This character casts no spells.")}}} : rows;
}

QList<ActionRow> PlayRows::uses() const {
    const UsesView view = usesViewOf(m_character);
    QList<ActionRow> rows;
    for (const auto& [line, toggle] : view.switches) {
        const QString name = qs(line->entry->name);
        rows.append({{.title = name,
                      .subtitle = qs(m_character.describe(*line->entry)),
                      .trailing = line->on ? tr("on") : tr("off"),
                      .mark = line->on ? Mark::Ticked : Mark::Unticked},
                     {m_log->button(line->on ? tr("Switch off") : tr("Switch on"), name, toggle.command)}});
    }
    for (const auto& [line, left, use, regain] : view.resources) {
        constexpr int several = 5;
        const QString name = qs(line->name);
        ActionRow row{
            {.title = name, .subtitle = Wording::uses(*line), .trailing = leftOf(left, line->maximum.total())},
            {m_log->button(tr("Use"), name, use.command), m_log->button(tr("Regain"), name, regain.command)}};
        if (line->maximum.total() >= 2 * several)
            row.actions << m_log->button(tr("Use %1").arg(several), name, UseResource{line->id, several});
        rows << row;
    }
    for (const auto& [line, left, use, recover, useOnAnother] : view.supplies) {
        const QString name = qs(line->name);
        rows.append(
            {{.title = name, .subtitle = qs(line->text), .trailing = tr("%1 left").arg(left)},
             {m_log->button(tr("Use"), name, use.command), m_log->button(tr("Recover"), name, recover.command)}});
        if (useOnAnother) rows.back().actions << m_log->button(tr("Use on another"), name, useOnAnother->command);
    }
    if (view.surgesUpTo > 0)
        rows.append({{.title = tr("Wild magic"), .trailing = tr("surges on %1 or less").arg(view.surgesUpTo)}});
    return rows.isEmpty() ? QList<ActionRow>{{{.title = tr("This character has no limited uses.")}}} : rows;
}

QList<ActionRow> PlayRows::conditions() const {
    QList<ActionRow> rows;
    if (const Entry* stat = m_character.rulebook().find(Kind::Stat, stats::exhaustion)) {
        const Entry* rule = m_character.rulebook().find(Kind::Rule, stats::exhaustion);
        const int levels = m_character.character().state.exhaustion;
        rows.append({{.title = qs(stat->name),
                      .subtitle = qs((rule != nullptr ? rule : stat)->summary()),
                      .trailing = QString::number(levels)},
                     {m_log->button(tr("One more"), qs(stat->name), SetExhaustion{levels + 1}),
                      m_log->button(tr("One fewer"), qs(stat->name), SetExhaustion{levels - 1})}});
    }
    for (const ConditionRow& condition : conditionRowsOf(m_character)) {
        const QString name = qs(condition.entry->name);
        rows.append({{.title = name,
                      .subtitle = qs(m_character.describe(*condition.entry)),
                      .trailing = condition.implied ? tr("follows from another") : QString(),
                      .mark = condition.on || condition.implied ? Mark::Ticked : Mark::Unticked},
                     {m_log->button(condition.on ? tr("End it") : tr("Apply"), name, condition.toggle.command)}});
    }
    return rows;
}

}  // namespace sheetwright::gui
