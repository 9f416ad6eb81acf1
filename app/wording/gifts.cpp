#include "wording/gifts.h"

#include <QMap>

namespace sheetwright {

QString GiftWords::nameOf(const GiftSubject& subject) {
    if (subject.entry != nullptr) return qs(subject.entry->name);
    const QMap<std::string_view, QString> rolls{
        {stats::attack, tr("Attack rolls")},       {stats::damage, tr("Damage rolls")},
        {stats::save, tr("Saving throws")},        {stats::check, tr("Ability checks")},
        {stats::spellAttack, tr("Spell attacks")}, {stats::spellDc, tr("Spell save DC")}};
    return rolls.value(subject.id, Wording::word(subject.id));
}

QString GiftWords::pattern(const GiftEffect& effect) {
    switch (effect.kind) {
        case GiftKind::Modifier:
        case GiftKind::Score: return Wording::withSign(effect.amount) + " %1";
        case GiftKind::Feat: return tr("The feat %1");
        case GiftKind::Proficiency: return tr("Proficiency: %1");
        case GiftKind::Spell: return tr("%1, once per long rest");
        case GiftKind::Resistance: return tr("Resistance: %1");
        case GiftKind::TextOnly: break;
    }
    return tr("As written in the file: %1");
}

QString GiftWords::effect(const GiftEffect& effect) { return pattern(effect).arg(nameOf(effect.subject)); }

QString GiftWords::effects(const Rulebook& rulebook, const std::string& list) {
    if (list.empty()) return {};
    Character holder;
    holder.changes.emplace_back().effects = list;
    QStringList parts;
    for (const GiftRow& row : giftRowsOf({rulebook, holder})) {
        for (const GiftEffect& part : row.effects) parts << effect(part);
    }
    return parts.join(", ");
}

}  // namespace sheetwright
