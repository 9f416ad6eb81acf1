#include "gui/play/play_rows.h"

namespace sheetwright::gui {
namespace {

ActionRow heading(const QString& title) { return {{.title = title, .heading = true}}; }

QString outcome(const QString& name, const D20& d20, const D20Result& result) {
    QStringList faces;
    for (const int face : result.dice) faces << QString::number(face);
    return PlayRows::tr("%1: %2 (rolled %3; %4)")
        .arg(name, QString::number(result.total), faces.join(", "), Wording::d20(d20));
}

QString leftOf(int left, int most) { return PlayRows::tr("%1 of %2 left").arg(left).arg(most); }

}  // namespace

RowAction PlayRows::action(const QString& text, const QString& undoName, TableLog::Action change) const {
    return {text,
            [kept = m_character, log = m_log, undoName, change = std::move(change)] { log->act(undoName, change); }};
}

ActionRow PlayRows::rollRow(const QString& name, const D20& d20) const {
    const auto rolling = [&](const D20& made) {
        return [log = m_log, name, made] {
            log->roll([&](const DieSource& dice) { log->say(outcome(name, made, roll(made, dice))); });
        };
    };
    D20 favoured = d20;
    D20 hindered = d20;
    favoured.advantage = hindered.disadvantage = true;
    return {{.title = name, .trailing = Wording::d20(d20)},
            {{tr("Roll"), rolling(d20)},
             {tr("With advantage"), rolling(favoured)},
             {tr("With disadvantage"), rolling(hindered)}}};
}

ActionRow PlayRows::attackRow(const AttackLine& attack) const {
    const QString name = Wording::attackName(attack);
    const auto striking = [&](bool advantage, bool disadvantage) {
        D20 d20 = attackRoll(m_character, attack);
        d20.advantage = d20.advantage || advantage;
        d20.disadvantage = d20.disadvantage || disadvantage;
        return [log = m_log, name, d20, attack] {
            log->roll([&](const DieSource& dice) {
                const D20Result result = attack.save ? D20Result{} : roll(d20, dice);
                const bool critical = !attack.save && result.natural >= attack.criticalFrom;
                const DiceSum damage = damageRoll(attack, critical);
                const QString harm = (critical ? tr("Critical hit: %1 %2 damage") : tr("%1 %2 damage"))
                                         .arg(std::max(0, roll(damage, attack.source, dice)))
                                         .arg(Wording::word(attack.damageType));
                log->say((attack.save ? name + ": " + Wording::toHit(attack) : outcome(name, d20, result)) + ". " +
                         harm);
            });
        };
    };
    const QString toHit = attack.save ? Wording::toHit(attack) : Wording::d20(attackRoll(m_character, attack));
    return {{.title = name, .subtitle = {}, .trailing = toHit + ", " + Wording::damage(attack)},
            {{tr("Roll"), striking(false, false)},
             {tr("With advantage"), striking(true, false)},
             {tr("With disadvantage"), striking(false, true)}}};
}

QList<ActionRow> PlayRows::rolls() const {
    const Sheet& sheet = m_character.sheet();
    QList<ActionRow> rows{rollRow(tr("Initiative"), initiativeRoll(m_character)), heading(tr("Attacks"))};
    for (const AttackLine& attack : sheet.attacks) rows << attackRow(attack);
    rows << heading(tr("Saving throws"));
    for (const Ability ability : allAbilities)
        rows << rollRow(tr("%1 save").arg(qs(sheet.abilities[ability].entry->name)), savingThrow(m_character, ability));
    rows << heading(tr("Checks"));
    for (const SkillLine& skill : sheet.skills)
        rows << rollRow(qs(skill.entry->name), abilityCheck(m_character, skill.ability, skill.entry));
    for (const Ability ability : allAbilities)
        rows << rollRow(tr("%1 check").arg(qs(sheet.abilities[ability].entry->name)),
                        abilityCheck(m_character, ability));
    return rows;
}

QList<ActionRow> PlayRows::slotRows() const {
    const Sheet& sheet = m_character.sheet();
    const Vitals vitals = vitalsOf(m_character);
    const auto spending = [&](int level, bool pact) {
        return action(tr("Spend"), tr("Spend a slot"), [=](const Evaluation& now, const DieSource& dice) {
            return afterCasting(now, {.slotLevel = level, .spell = nullptr, .pactFirst = pact}, dice).character;
        });
    };
    const auto changing = [&](const QString& text, Character (*change)(const Evaluation&, int), int level) {
        return action(text, text, [=](const Evaluation& now, const DieSource&) { return change(now, level); });
    };
    QList<ActionRow> rows;
    if (const int level = sheet.stat(stats::pactSlotsLevel); sheet.stat(stats::pactSlotsCount) > 0) {
        rows.append({{.title = tr("Pact slots, level %1").arg(level),
                      .trailing = leftOf(vitals.pactSlots, sheet.stat(stats::pactSlotsCount))},
                     {spending(level, true), changing(tr("Regain"), afterRegainingSlot, 0)}});
    }
    for (std::size_t index = 0; index < vitals.slots.size(); ++index) {
        const int level = static_cast<int>(index) + 1;
        const int price = slotCurrency(sheet) != nullptr ? sheet.stat("slot_price." + std::to_string(level)) : 0;
        const bool affordable = price > 0 && price <= slotCurrency(sheet)->maximum.total();
        if (sheet.spellSlots.at(index) == 0 && !affordable) continue;
        ActionRow row{{.title = tr("Level %1 slots").arg(level),
                       .trailing = leftOf(vitals.slots.at(index), sheet.spellSlots.at(index))},
                      {spending(level, false), changing(tr("Regain"), afterRegainingSlot, level)}};
        if (slotCurrency(sheet) != nullptr) row.actions << changing(tr("Turn into points"), afterSellingSlot, level);
        if (price > 0) row.actions << changing(tr("Make for %1").arg(price), afterBuyingSlot, level);
        rows << row;
    }
    return rows;
}

ActionRow PlayRows::spellRow(const SpellLine& spell) const {
    const Sheet& sheet = m_character.sheet();
    const Vitals vitals = vitalsOf(m_character);
    const SpellFacts facts = spell.entry->spell().value_or(SpellFacts{});
    const QString name = qs(spell.entry->name);
    const auto casting = [&](const QString& text, int level, const ResourceLine* free) {
        return action(
            text, tr("Cast %1").arg(name),
            [log = m_log, line = &spell, name, level, free](const Evaluation& now, const DieSource& dice) {
                const Evaluation paid = free != nullptr ? Evaluation(now.rulebook(), afterUsing(now, *free, 1)) : now;
                Cast cast = afterCasting(paid, {.slotLevel = level, .spell = line}, dice);
                log->say(cast.surged ? tr("%1 sets off a wild magic surge!").arg(name) : tr("%1 is cast.").arg(name));
                return std::move(cast.character);
            });
    };
    ActionRow row{{.title = name,
                   .subtitle = Wording::spellFacts(facts) + ". " + qs(spell.text),
                   .trailing = Wording::spellLevel(facts.level)}};
    const bool usesSlots = facts.level > 0 && spell.access != SpellAccess::Innate &&
                           spell.access != SpellAccess::Ritual && spell.access != SpellAccess::Spellbook;
    const auto free = std::ranges::find_if(sheet.resources, [&](const ResourceLine& resource) {
        return spell.uses > 0 && resource.source == spell.source && resource.name.ends_with(spell.entry->name);
    });
    if (free != sheet.resources.end()) row.actions << casting(tr("Cast without a slot"), 0, &*free);
    for (int level = facts.level;
         usesSlots && std::cmp_less_equal(level, vitals.slots.size()) && row.actions.size() < 3; ++level) {
        const bool hasSlot = vitals.slots.at(static_cast<std::size_t>(level) - 1) > 0 ||
                             (vitals.pactSlots > 0 && sheet.stat(stats::pactSlotsLevel) == level);
        if (hasSlot) row.actions << casting(tr("Cast at level %1").arg(level), level, nullptr);
    }
    if (facts.ritual) row.actions << casting(tr("As a ritual"), 0, nullptr);
    if (row.actions.isEmpty()) row.actions << casting(tr("Cast"), usesSlots ? facts.level : 0, nullptr);
    return row;
}

QList<ActionRow> PlayRows::spells() const {
    const PlayState& state = m_character.character().state;
    QList<ActionRow> rows = slotRows();
    if (!m_character.sheet().spells.empty()) rows << heading(tr("Spells ready to cast"));
    for (const SpellLine& spell : m_character.sheet().spells) {
        if (spell.access == SpellAccess::Spellbook && spell.uses == 0 && !spell.entry->hasTag(tags::ritual)) continue;
        rows << spellRow(spell);
        if (spell.entry->id != state.concentration) continue;
        rows.back().row.trailing = tr("concentrating");
        rows.back().actions = rows.back().actions.mid(0, 3) << action(
                                  tr("End it"), tr("End concentration"), [](const Evaluation& now, const DieSource&) {
                                      Character next = now.character();
                                      std::erase(next.state.switchedOn, std::exchange(next.state.concentration, {}));
                                      return next;
                                  });
    }
    return rows.isEmpty() ? QList<ActionRow>{{{.title = tr("This character casts no spells.")}}} : rows;
}

QList<ActionRow> PlayRows::uses() const {
    const Sheet& sheet = m_character.sheet();
    QList<ActionRow> rows;
    for (const SwitchLine& line : sheet.switches) {
        const QString name = qs(line.entry->name);
        rows.append({{.title = name,
                      .subtitle = qs(m_character.describe(*line.entry)),
                      .trailing = line.on ? tr("on") : tr("off"),
                      .mark = line.on ? Mark::Ticked : Mark::Unticked},
                     {action(line.on ? tr("Switch off") : tr("Switch on"), name,
                             [line](const Evaluation& now, const DieSource&) {
                                 return withSwitch(now, *line.entry, !line.on);
                             })}});
    }
    for (const ResourceLine& resource : sheet.resources) {
        if (resource.unlimited) continue;
        const auto by = [&](const QString& text, int count) {
            return action(text, qs(resource.name), [line = &resource, count](const Evaluation& now, const DieSource&) {
                return afterUsing(now, *line, count);
            });
        };
        constexpr int several = 5;
        rows.append({{.title = qs(resource.name),
                      .subtitle = Wording::uses(resource),
                      .trailing = leftOf(usesLeft(m_character, resource), resource.maximum.total())},
                     {by(tr("Use"), 1), by(tr("Regain"), -1)}});
        if (resource.maximum.total() >= 2 * several) rows.back().actions << by(tr("Use %1").arg(several), several);
    }
    for (std::size_t index = 0; index < sheet.items.size(); ++index) {
        const ItemLine& item = sheet.items[index];
        const bool runsOut = (item.item != nullptr && item.item->hasTag(tags::shot)) ||
                             (item.magic != nullptr && item.magic->hasTag(tags::consumable));
        if (!runsOut) continue;
        const auto by = [&](const QString& text, int count) {
            return action(text, qs(item.name),
                          [=](const Evaluation& now, const DieSource&) { return afterShooting(now, index, count); });
        };
        rows.append({{.title = qs(item.name),
                      .subtitle = qs(item.text),
                      .trailing = tr("%1 left").arg(m_character.character().inventory[index].quantity)},
                     {by(tr("Use"), 1), by(tr("Recover"), -1)}});
    }
    if (std::ranges::any_of(sheet.features,
                            [](const FeatureLine& feature) { return feature.entry->hasTag(tags::surges); })) {
        rows.append({{.title = tr("Wild magic"),
                      .trailing = tr("surges on %1 or less").arg(m_character.character().state.castsSinceSurge + 1)}});
    }
    return rows.isEmpty() ? QList<ActionRow>{{{.title = tr("This character has no limited uses.")}}} : rows;
}

QList<ActionRow> PlayRows::conditions() const {
    const PlayState& state = m_character.character().state;
    QList<ActionRow> rows;
    if (const Entry* stat = m_character.rulebook().find(Kind::Stat, stats::exhaustion)) {
        const Entry* rule = m_character.rulebook().find(Kind::Rule, "exhaustion");
        const auto to = [&](const QString& text, int levels) {
            return action(text, qs(stat->name),
                          [levels](const Evaluation& now, const DieSource&) { return withExhaustion(now, levels); });
        };
        rows.append({{.title = qs(stat->name),
                      .subtitle = qs((rule != nullptr ? rule : stat)->summary()),
                      .trailing = QString::number(state.exhaustion)},
                     {to(tr("One more"), state.exhaustion + 1), to(tr("One fewer"), state.exhaustion - 1)}});
    }
    for (const Entry* condition : m_character.rulebook().list(Kind::Condition)) {
        const bool on = std::ranges::count(state.conditions, condition->id) > 0;
        const bool implied = !on && std::ranges::count(m_character.sheet().conditions, condition) > 0;
        rows.append(
            {{.title = qs(condition->name),
              .subtitle = qs(m_character.describe(*condition)),
              .trailing = implied ? tr("follows from another") : QString(),
              .mark = on || implied ? Mark::Ticked : Mark::Unticked},
             {action(on ? tr("End it") : tr("Apply"), qs(condition->name),
                     [=](const Evaluation& now, const DieSource&) { return withCondition(now, *condition, !on); })}});
    }
    return rows;
}

}  // namespace sheetwright::gui
