#include "wording/wording.h"

namespace sheetwright {
namespace {

/// "+1d6 cold", "-1d4 slashing" or "+3 necrotic"
QString addedDamage(const ExtraDamage& extra) {
    const auto& [dice, bonus] = extra.sum;
    return Wording::addedDice(dice) + (bonus == 0 ? QString() : Wording::withSign(bonus)) + " " +
           Wording::word(extra.damageType);
}

}  // namespace

QString Wording::addedDice(Dice dice) {
    return dice.count == 0 ? QString() : withSign(dice.count) + "d" + QString::number(dice.sides);
}

QString Wording::attackName(const AttackLine& attack) {
    return qs(attack.mode.empty() ? attack.name : attack.name + ", " + attack.mode);
}

QString Wording::toHit(const AttackLine& attack) {
    return attack.save ? tr("DC %1 %2").arg(attack.toHit.total()).arg(shortName(*attack.save))
                       : withSign(attack.toHit.total());
}

QString Wording::damage(const AttackLine& attack) {
    QStringList parts;
    if (attack.dice.count != 0) parts << dice(attack.dice, attack.damageBonus.total()) + " " + word(attack.damageType);
    for (const ExtraDamage& extra : attack.extraDamage) {
        if (extra.on == HitKind::Any) parts << addedDamage(extra);
    }
    return parts.isEmpty() ? tr("no damage") : parts.join(' ');
}

QString Wording::attackNotes(const AttackLine& attack) {
    constexpr int usualReach = 5;
    QStringList parts{qs(attack.range), attack.reach > usualReach ? tr("reach %1 ft").arg(attack.reach) : QString(),
                      attack.proficient ? QString() : tr("not proficient")};
    if (attack.hasDisadvantage()) parts << tr("disadvantage");
    for (const RollRule& rule : attack.rollRules) {
        if (rule.kind == TraitKind::AddedDice) parts << tr("%1 to hit").arg(addedDice(rule.dice));
    }
    for (const ExtraDamage& extra : attack.extraDamage) {
        if (extra.on == HitKind::Critical) parts << tr("critical hit: %1").arg(addedDamage(extra));
        if (extra.on == HitKind::NaturalTwenty) parts << tr("natural 20: %1").arg(addedDamage(extra));
    }
    for (const AttackNote& note : attack.notes) parts << qs(note.text);
    return joinedNonEmpty(parts, "; ");
}

}  // namespace sheetwright
