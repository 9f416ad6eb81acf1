#include "wording/wording.h"

namespace sheetwright {

QString Wording::refusal(const Refused& refused) {
    const Reason& details = refused.reason;
    const QString subject = qs(details.subject);
    switch (refused.bar) {
        case Bar::Unmet: return problem({.path = "", .subject = "", .reason = details, .rule = ""}) + ".";
        case Bar::Dead: return tr("The character is dead.");
        case Bar::NotDead: return tr("Only the dead can be resurrected.");
        case Bar::TrulyDead: return tr("The character is truly dead, beyond mortal magic.");
        case Bar::NotDying: return tr("The character is not dying.");
        case Bar::NoHitPoints: return tr("That needs at least 1 hit point.");
        case Bar::NoRest: return tr("%1: resting does no good.").arg(subject);
        case Bar::TooManyRests:
            return tr("Only %n short rest(s) can be taken between long rests.", nullptr, details.needed);
        case Bar::TooManyHitDice: return tr("A short rest can spend at most %n Hit Dice.", nullptr, details.needed);
        case Bar::NoHitDie:
            return tr("Not enough Hit Dice: %1 wanted, %2 left.").arg(details.needed).arg(details.actual);
        case Bar::NoSlot: return tr("No spell slot of level %1 is left.").arg(details.needed);
        case Bar::TooManySlots: return tr("A long rest does not recover that many slots of those levels.");
        case Bar::NoUses:
            return tr("%1: %2 wanted, %3 left.")
                .arg(subject, QString::number(details.needed), QString::number(details.actual));
        case Bar::NotForSale: return tr("This character cannot make or convert such a slot.");
        case Bar::Immune: return tr("The character is immune to this: %1.").arg(subject);
        case Bar::NotEarned: return tr("The next level has not been earned yet.");
        case Bar::TooPoor:
            return tr("That needs %1, and the purse holds %2.").arg(price(details.needed), price(details.actual));
        case Bar::Confined: return tr("%1: %n more day(s).", nullptr, details.actual).arg(subject);
        case Bar::TooLowLifestyle: return tr("That needs at least this lifestyle: %1.").arg(subject);
        case Bar::BadStake:
            return tr("%1: from %2 to %3 gp.")
                .arg(subject, QString::number(details.needed), QString::number(details.actual));
        case Bar::NothingChosen: return tr("Choose what to work on first.");
        case Bar::NotCraftable: return tr("This cannot be made by this activity.");
        case Bar::NotPrepared: return tr("%1 must be known or prepared.").arg(subject);
        case Bar::UnderWay: return tr("This is being built already, and goes on as days pass.");
        case Bar::PriceSettled: return tr("That price is settled.");
    }
    return {};
}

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
    const QString points =
        tr("%1 of %2 hit points").arg(vitals.hitPoints).arg(character.sheet().stat(stats::hitPoints));
    return state.temporary > 0 ? tr("%1, %2 temporary").arg(points).arg(state.temporary) : points;
}

QString Wording::d20(const D20& d20) {
    QStringList parts{withSign(d20.bonus)};
    if (d20.fails) parts << tr("fails automatically");
    if (d20.mode() != RollMode::Normal)
        parts << (d20.mode() == RollMode::Advantage ? tr("advantage") : tr("disadvantage"));
    if (d20.advantage && d20.disadvantage) parts << tr("advantage and disadvantage cancel");
    QStringList reasons;
    for (const Entry* reason : d20.reasons) reasons << qs(reason->name);
    return parts.join(", ") + (reasons.isEmpty() ? QString() : " (" + reasons.join(", ") + ")");
}

QString Wording::happening(const DowntimeEvent& happening) {
    const QString name = happening.entry != nullptr ? qs(happening.entry->name) : QString();
    const QString amount = QString::number(happening.amount);
    const QString target = QString::number(happening.target);
    switch (happening.type) {
        case DowntimeEvent::Type::Check:
            return happening.target > 0 ? tr("%1: %2 against DC %3").arg(name, amount, target) : name + ": " + amount;
        case DowntimeEvent::Type::Avoided: return tr("%1: %2 against DC %3, which avoids it").arg(name, amount, target);
        case DowntimeEvent::Type::Row: return qs(happening.text);
        case DowntimeEvent::Type::Complication: return tr("Complication: %1").arg(qs(happening.text));
        case DowntimeEvent::Type::Counter:
            return happening.amount == 0 ? tr("%1: already at the most of %2").arg(name, target)
                                         : name + " " + withSign(happening.amount);
        case DowntimeEvent::Type::Made: return tr("Made %1 ×%2").arg(name, amount);
        case DowntimeEvent::Type::Spoiled: return tr("Spoiled: %1 ×%2").arg(name, amount);
        case DowntimeEvent::Type::Progress: return tr("%1: %2 of %3 done").arg(name, amount, target);
        case DowntimeEvent::Type::Trained: return tr("The training is complete. Choose what to exchange under Class.");
    }
    return {};
}

QString Wording::journalEntry(const JournalEntry& entry) {
    const QString amount = price(std::abs(entry.copper));
    QString what = entry.what.empty() ? amount : qs(entry.what);
    const QString goods = entry.quantity == 1 ? what : what + QString(" ×%1").arg(entry.quantity);
    QString money;
    if (entry.copper != 0) money = (entry.copper > 0 ? ", +" : ", -") + amount;
    const std::map<std::string_view, QString> texts{
        {"buy", tr("Bought %1 for %2").arg(goods, amount)},
        {"sell", tr("Sold %1 for %2").arg(goods, amount)},
        {"haggle", tr("Haggled over %1").arg(what) + money},
        {"find", tr("Found %1").arg(goods)},
        {"give", tr("Gave up %1").arg(goods)},
        {"fight", tr("A fight: %1 damage taken").arg(entry.quantity)},
        {"death", tr("Died")},
        {"resurrection", tr("Returned from the dead")},
        {"true-death", tr("Did not survive resurrection")},
        {"short-rest", tr("Short rest, %n hit point(s) regained", nullptr, entry.quantity)},
        {"long-rest", tr("Long rest, %n hit point(s) regained", nullptr, entry.quantity)},
        {"experience", tr("%1 XP").arg(withSign(entry.quantity))},
        {"level", tr("Reached level %1").arg(entry.level)},
        {"settle", capitalised(what) + " " + withSign(-entry.quantity) + money},
        {"downtime", tr("%1, %n day(s)", nullptr, entry.quantity).arg(what) + money}};
    QString text = texts.contains(entry.type) ? texts.at(entry.type) : qs(entry.type) + ": " + goods;
    QStringList rolls;
    for (const int face : entry.rolls) rolls << QString::number(face);
    if (!rolls.isEmpty()) text = tr("%1 (rolled %2)").arg(text, rolls.join(", "));
    return entry.note.empty() ? text : text + ". " + qs(entry.note);
}

}  // namespace sheetwright
