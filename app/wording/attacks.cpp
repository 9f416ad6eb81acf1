#include "wording/wording.h"

namespace sheetwright {

QString Wording::attackName(const AttackLine& attack) {
    return qs(attack.mode.empty() ? attack.name : attack.name + ", " + attack.mode);
}

QString Wording::toHit(const AttackLine& attack) {
    return attack.save ? tr("DC %1 %2").arg(attack.toHit.total()).arg(shortName(*attack.save))
                       : withSign(attack.toHit.total());
}

QString Wording::damage(const AttackLine& attack) {
    return attack.dice.count == 0 ? tr("none")
                                  : dice(attack.dice, attack.damageBonus.total()) + " " + word(attack.damageType);
}

QString Wording::attackNotes(const AttackLine& attack) {
    constexpr int usualReach = 5;
    QStringList parts{qs(attack.range), attack.reach > usualReach ? tr("reach %1 ft").arg(attack.reach) : QString(),
                      attack.proficient ? QString() : tr("not proficient")};
    for (const std::string& note : attack.notes) parts << qs(note);
    return joinedNonEmpty(parts, "; ");
}

}  // namespace sheetwright
