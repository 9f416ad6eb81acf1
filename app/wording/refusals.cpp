#include "wording/wording.h"

namespace sheetwright {

QString Wording::refusal(const Reason& reason) {
    const QString text = Wording::reason(reason);
    const QString sentence = reason.cause == Cause::Concerning ? text : capitalised(text);
    return sentence.endsWith('.') || sentence.endsWith('?') ? sentence : sentence + ".";
}

QString Wording::refusedAction(const Reason& reason) {
    const QString subject = qs(reason.subject);
    switch (reason.cause) {
        case Cause::Dead: return tr("The character is dead.");
        case Cause::NotDead: return tr("Only the dead can be resurrected.");
        case Cause::TrulyDead: return tr("The character is truly dead, beyond mortal magic.");
        case Cause::NotDying: return tr("The character is not dying.");
        case Cause::NoHitPoints: return tr("That needs at least 1 hit point.");
        case Cause::NoRest: return tr("%1: resting does no good.").arg(subject);
        case Cause::TooManyRests:
            return tr("Only %n short rest(s) can be taken between long rests.", nullptr, reason.needed);
        case Cause::TooManyHitDice: return tr("A short rest can spend at most %n Hit Dice.", nullptr, reason.needed);
        case Cause::NoHitDie:
            return tr("Not enough Hit Dice: %1 wanted, %2 left.").arg(reason.needed).arg(reason.actual);
        case Cause::NoSlot: return tr("No spell slot of level %1 is left.").arg(reason.needed);
        case Cause::TooManySlots: return tr("A long rest does not recover that many slots of those levels.");
        case Cause::NoUses:
            return tr("%1: %2 wanted, %3 left.")
                .arg(subject, QString::number(reason.needed), QString::number(reason.actual));
        case Cause::NotForSale: return tr("This character cannot make or convert such a slot.");
        case Cause::Immune: return tr("The character is immune to this: %1.").arg(subject);
        case Cause::NotEarned: return tr("The next level has not been earned yet.");
        case Cause::TooPoor:
            return tr("That needs %1, and the purse holds %2.").arg(price(reason.needed), price(reason.actual));
        case Cause::Confined: return tr("%1: %n more day(s).", nullptr, reason.actual).arg(subject);
        case Cause::TooLowLifestyle: return tr("That needs at least this lifestyle: %1.").arg(subject);
        case Cause::BadStake:
            return tr("%1: from %2 to %3 gp.")
                .arg(subject.isEmpty() ? tr("Gold") : subject, QString::number(reason.needed),
                     QString::number(reason.actual));
        case Cause::NothingChosen: return tr("Choose what to work on first.");
        case Cause::NotCraftable: return tr("This cannot be made by this activity.");
        case Cause::NotPrepared: return tr("%1 must be known or prepared.").arg(subject);
        case Cause::UnderWay: return tr("This is being built already, and goes on as days pass.");
        case Cause::PriceSettled: return tr("That price is settled.");
        case Cause::WhichOne: return tr("say which one: %1").arg(subject);
        case Cause::NeedsTool: return tr("That needs one of these tools, owned and with proficiency: %1.").arg(subject);
        case Cause::NoSuchHelp: return tr("%1: no helper or library gives advantage on this.").arg(subject);
        case Cause::NoTakingTen: return tr("%1: this character cannot take 10 on it.").arg(subject);
        case Cause::TooMuchAtOnce:
            return tr("Several are made together only within one week, and worth up to %1; these are worth %2.")
                .arg(price(reason.needed), price(reason.actual));
        case Cause::NoSlowdown: return tr("No project is slowed.");
        case Cause::NoSuchOffer:
            return tr("There is no offer %1. Open offers: %2.").arg(reason.needed).arg(reason.actual);
        case Cause::NoPrice: return tr("%1 has no price.").arg(subject);
        case Cause::TakesDowntime: return tr("no shop deals in it; it takes downtime (%1)").arg(subject);
        case Cause::NothingSpent: return tr("There is nothing to regain.");
        case Cause::NotCastThatWay: return tr("%1 cannot be cast in that way.").arg(subject);
        case Cause::CannotCast: return tr("%1 allows no spell to be cast.").arg(subject);
        case Cause::CannotChannel:
            return tr("This character cannot pay for a spell of level %1 with exhaustion.").arg(reason.needed);
        case Cause::TooExhausted:
            return tr("With %n or more level(s) of exhaustion, it can pay for no spell.", nullptr, reason.needed);
        case Cause::CannotStayUp: return tr("Nothing can keep this character up now.");
        case Cause::UnknownDamageType:
            return subject.isEmpty() ? tr("no such damage type")
                                     : tr("no such damage type; did you mean %1?").arg(subject);
        case Cause::CannotAct: return tr("%1 does not allow it.").arg(subject);
        case Cause::NoSuchAction:
            return subject.isEmpty() ? tr("the character has no such action")
                                     : tr("no such action; did you mean %1?").arg(subject);
        case Cause::NoSuchRider: return tr("\"%1\" does not go with this.").arg(subject);
        case Cause::OnlyOneOf: return tr("not together with %1").arg(subject);
        case Cause::OnlyBeside: return tr("only together with %1").arg(subject);
        case Cause::BadAmount:
            return reason.needed == reason.actual ? tr("it takes exactly %1").arg(reason.needed)
                                                  : tr("it takes from %1 to %2").arg(reason.needed).arg(reason.actual);
        case Cause::NoAmmunition: return tr("%1: no ammunition is left.").arg(subject);
        case Cause::NoWeapon: return tr("No weapon that suits it is at hand.");
        case Cause::NotOnSelf: return tr("%1 works only on others.").arg(subject);
        case Cause::NotConcentrating: return tr("The character is not concentrating.");
        case Cause::NotOnSpellList: return tr("%1 is on none of the character's spell lists.").arg(subject);
        case Cause::NothingToPick:
            return subject.isEmpty() ? tr("There is no creature to pick.")
                                     : tr("\"%1\" is not among the choices.").arg(subject);
        case Cause::NotThere: return tr("The character has no \"%1\".").arg(subject);
        case Cause::NoSuchPlace: return tr("There is nothing to choose at \"%1\".").arg(subject);
        case Cause::NoLevel: return tr("The character has no such level.");
        case Cause::NoScores: return tr("The character needs ability scores first.");
        case Cause::NotRolled: return tr("The first level has its Hit Die's highest value, and no roll.");
        case Cause::NoName: return tr("Give it a name first.");
        case Cause::NeedsMaterial: return tr("Your DM requires an exotic material for it: %1").arg(subject);
        case Cause::FightIsFull: return tr("A fight holds at most %1.").arg(reason.needed);
        case Cause::NobodyChosen: return tr("Choose someone in the fight first.");
        case Cause::HouseIsFull:
            return tr("A house supports %n character(s), its owner included.", nullptr, reason.needed);
        case Cause::LevelNotAllowed: return tr("Your DM allows level %1 for now.").arg(reason.needed);
        case Cause::CannotBePutRight: return tr("The sheet has changed since, so this must be put right by hand.");
        case Cause::NothingAllowed: return tr("The campaign and the packs leave no \"%1\" to take.").arg(subject);
        default: return {};
    }
}

}  // namespace sheetwright
