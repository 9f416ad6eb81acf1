#include "sheetwright/play/creatures.h"
#include "wording/actions.h"

namespace sheetwright {

QString Wording::status(const Evaluation& character) {
    const PlayState& state = character.character().state;
    const Vitals vitals = vitalsOf(character);
    switch (vitals.status) {
        case Status::Dead: return state.fate == Fate::TrulyDead ? tr("Truly dead") : tr("Dead");
        case Status::Stable: return tr("Stable at 0 hit points");
        case Status::Dying:
            return tr("Dying: successes %1, failures %2").arg(state.deathSuccesses).arg(state.deathFailures);
        case Status::Conscious: break;
    }
    QString points = tr("%1 of %2 hit points").arg(vitals.hitPoints).arg(character.sheet().stat(stats::hitPoints));
    if (const std::optional<CreatureRow> form = formOf(character))
        points =
            tr("%1 of %2 hit points as %3")
                .arg(QString::number(form->hitPoints), QString::number(form->line.hitPoints.total()), qs(form->name));
    return state.temporary > 0 ? tr("%1, %2 temporary").arg(points).arg(state.temporary) : points;
}

QStringList Wording::ailments(const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    QStringList names;
    for (const std::string& id : character.character().state.conditions) {
        if (const Entry* condition = character.rulebook().find(Kind::Condition, id)) names << qs(condition->name);
    }
    const int levels = character.character().state.exhaustion;
    if (const auto stat = sheet.stats.find(stats::exhaustion); levels > 0 && stat != sheet.stats.end())
        names << qs(stat->second.entry->name) + " " + QString::number(levels);
    return names;
}

QString Wording::plight(const Evaluation& character) {
    const bool isDown = vitalsOf(character).status != Status::Conscious;
    return joinedNonEmpty(QStringList{isDown ? status(character) : QString()} + ailments(character));
}

QString Wording::d20(const D20& d20) {
    QStringList parts{withSign(d20.bonus)};
    if (!d20.added.empty()) parts.front() += ActionWords::added(d20.added);
    if (d20.fails) parts << tr("fails automatically");
    if (d20.mode() != RollMode::Normal)
        parts << (d20.mode() == RollMode::Advantage ? tr("advantage") : tr("disadvantage"));
    if (d20.advantage && d20.disadvantage) parts << tr("advantage and disadvantage cancel");
    QStringList reasons;
    for (const Entry* reason : d20.reasons) reasons << qs(reason->name);
    for (const RollTerm& term : d20.added) reasons << qs(term.source->name);
    reasons.removeDuplicates();
    return parts.join(", ") + (reasons.isEmpty() ? QString() : " (" + reasons.join(", ") + ")");
}

}  // namespace sheetwright
