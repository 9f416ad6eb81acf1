#include "wording/wording.h"

namespace sheetwright {

QString Wording::spellLevel(int level) { return level == 0 ? tr("Cantrip") : tr("Level %1", "of a spell").arg(level); }

QString Wording::spellFacts(const SpellFacts& spell) {
    return joinedNonEmpty({capitalised(word(spell.school)),
                           qs(spell.castingTime) + (spell.ritual ? tr(" or ritual") : QString()), qs(spell.range),
                           qs(spell.components),
                           spell.concentration ? tr("concentration, %1").arg(qs(spell.duration)) : qs(spell.duration)});
}

QString Wording::spellUse(const SpellLine& spell) {
    const QStringList access{{}, tr("in the spellbook"), tr("prepared"), tr("always prepared"),
                             {}, tr("as a ritual only")};
    const bool ownSource = spell.hasOwnSource();
    QStringList parts{ownSource ? qs(spell.source->name) : qs(spell.casterClass->name),
                      access.at(static_cast<int>(spell.access))};
    if (spell.uses > 0) parts << tr("%1 per %2 without a slot").arg(spell.uses).arg(recharge(spell.recharge));
    parts << qs(spell.note);
    if (spell.copyGold > 0) parts << tr("copied for %1 gp").arg(spell.copyGold);
    if (ownSource && spell.ability)
        parts << tr("%1, DC %2, %3").arg(shortName(*spell.ability)).arg(spell.saveDc).arg(withSign(spell.attackBonus));
    return joinedNonEmpty(parts, "; ");
}

QString Wording::caster(const CasterLine& caster) {
    QStringList parts{shortName(caster.ability), tr("save DC %1").arg(caster.saveDc.total()),
                      tr("attack %1").arg(withSign(caster.attackBonus.total()))};
    if (caster.cantripsKnown > 0) parts << tr("cantrips %1").arg(caster.cantripsKnown);
    if (caster.spellsKnown) parts << tr("known %1").arg(*caster.spellsKnown);
    if (caster.prepared) parts << tr("prepared %1").arg(*caster.prepared);
    return parts.join(", ");
}

}  // namespace sheetwright
