#include "wording/actions.h"

namespace sheetwright {
namespace {

struct EventWords {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    QString operator()(const Performed& action) const {
        return (QStringList{ActionWords::title(action)} + ActionWords::report(action)).join("\n  ");
    }

    QString operator()(const DeathSaveRolled& save) const {
        const QString text = save.succeeded ? tr("Death save: %1 against DC %2, a success.")
                                            : tr("Death save: %1 against DC %2, a failure.");
        QString natural;
        if (save.natural == 1) natural = tr("A natural 1 counts twice.");
        if (save.natural == d20Sides) natural = tr("A natural 20 brings back 1 hit point.");
        return joinedNonEmpty({text.arg(save.total).arg(save.dc), natural}, " ");
    }

    QString operator()(const TableRolled& roll) const {
        return QString("%1, %2: %3").arg(qs(roll.table->name), QString::number(roll.total), qs(roll.text));
    }

    QString operator()(const DamageTaken& damage) const {
        QStringList parts{tr("%1 damage taken.").arg(damage.amount), ActionWords::lessening(damage)};
        if (damage.concentrationDc > 0)
            parts << tr("Keeping concentration needs a Constitution save, DC %1.").arg(damage.concentrationDc);
        return joinedNonEmpty(parts, " ");
    }

    QString operator()(const HitDiceRolled& roll) const {
        return tr("Hit Dice heal %1: %2").arg(totalOf(roll.healing)).arg(ActionWords::terms(roll.healing));
    }

    QString operator()(const TurnBegun& turn) const { return tr("Round %1.").arg(turn.round); }

    QString operator()(const EffectBegun& effect) const { return tr("%1 has begun.").arg(qs(effect.entry->name)); }

    QString operator()(const CreatureFell& fall) const {
        const QString excess = fall.excess > 0 ? tr("%1 damage carries over.").arg(fall.excess) : QString();
        return joinedNonEmpty({tr("%1 drops to 0 hit points.").arg(qs(fall.creature->name)), excess}, " ");
    }

    QString operator()(const StayingUp& feature) const {
        const QString text = feature.taken
                                 ? tr("%1 leaves %n hit point(s).", nullptr, feature.hitPoints)
                                 : tr("%1 can leave %n hit point(s) in place of 0.", nullptr, feature.hitPoints);
        return text.arg(qs(feature.source->name));
    }

    QString operator()(const Restored& gain) const {
        const QString source = qs(gain.source->name);
        switch (gain.what) {
            case Restored::What::HitPoints: return tr("%1 heals %n hit point(s).", nullptr, gain.amount).arg(source);
            case Restored::What::TemporaryHitPoints:
                return tr("%1 gives %n temporary hit point(s).", nullptr, gain.amount).arg(source);
            case Restored::What::Uses: return tr("%1: %n left.", nullptr, gain.amount).arg(qs(gain.resource));
            case Restored::What::Slot: return tr("%1 gives back a slot of level %2.").arg(source).arg(gain.amount);
            case Restored::What::Exhaustion:
                return tr("%1 takes away %n level(s) of exhaustion.", nullptr, gain.amount).arg(source);
        }
        return {};
    }

    QString operator()(const SurgeChecked& check) const {
        return (check.surged ? tr("Wild magic surges (rolled %1)!") : tr("No surge (rolled %1).")).arg(check.face);
    }

    QString operator()(const EffectEnded& effect) const { return tr("%1 has ended.").arg(qs(effect.entry->name)); }

    QString operator()(const SwapUndone& swap) const { return tr("A swap went with level %1.").arg(swap.level); }

    QString operator()(const PicksDropped& picks) const { return tr("%1 went with it.").arg(qs(picks.names)); }

    QString operator()(const GearRenewed& /*gear*/) const { return tr("The starting gear was replaced to match."); }

    /// Other events have told the rolls and the results already.
    QString operator()(Journaled line) const {
        line.entry.note.clear();
        if (line.entry.type == "downtime") line.entry.rolls.clear();
        return Wording::journalEntry(line.entry);
    }

    QString operator()(const Stopped& stop) const {
        return tr("It stops there: %1").arg(Wording::refusal(stop.reason));
    }

    QString operator()(const DowntimeEvent& event) const {
        const QString name = event.entry != nullptr ? qs(event.entry->name) : QString();
        const QString amount = QString::number(event.amount);
        const QString target = QString::number(event.target);
        switch (event.type) {
            case DowntimeEvent::Type::Check:
                return event.target > 0 ? tr("%1: %2 against DC %3").arg(name, amount, target) : name + ": " + amount;
            case DowntimeEvent::Type::Avoided:
                return tr("%1: %2 against DC %3, which avoids it").arg(name, amount, target);
            case DowntimeEvent::Type::Row: return qs(event.text);
            case DowntimeEvent::Type::Complication:
                return event.text.empty() ? QString() : tr("Complication: %1").arg(qs(event.text));
            case DowntimeEvent::Type::Counter:
                return event.amount == 0 ? tr("%1: already at the most of %2").arg(name, target)
                                         : name + " " + Wording::withSign(event.amount);
            case DowntimeEvent::Type::Made: return tr("Made %1 ×%2").arg(name, amount);
            case DowntimeEvent::Type::Spoiled: return tr("Spoiled: %1 ×%2").arg(name, amount);
            case DowntimeEvent::Type::Lost: return tr("Lost: %1").arg(name);
            case DowntimeEvent::Type::Progress: return tr("%1: %2 of %3 done").arg(name, amount, target);
            case DowntimeEvent::Type::Trained:
                return tr("The training is complete. Choose what to exchange under Class.");
        }
        return {};
    }
};

}  // namespace

QString Wording::event(const Event& event) { return std::visit(EventWords(), event); }

QStringList Wording::events(const std::vector<Event>& events) {
    QStringList lines;
    for (const Event& one : events) lines << event(one);
    lines.removeAll(QString());
    return lines;
}

}  // namespace sheetwright
