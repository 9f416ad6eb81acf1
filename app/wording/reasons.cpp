#include "sheetwright/building/steps.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

QString joined(const std::vector<Reason>& parts, const QString& separator) {
    QStringList texts;
    for (const Reason& part : parts) texts << Wording::reason(part);
    return texts.join(separator);
}

}  // namespace

QString Wording::reason(const Reason& reason) {
    QString subject = qs(reason.subject);
    const QString needed = QString::number(reason.needed);
    const QString actual = QString::number(reason.actual);
    const QStringList casting{tr("needs the ability to cast a spell"),
                              tr("needs the ability to cast a spell of 1st level or higher"), tr("needs spell slots"),
                              tr("needs Spellcasting or Pact Magic")};
    switch (reason.cause) {
        case Cause::NeedsScore: return tr("needs %1 %2, you have %3").arg(subject, needed, actual);
        case Cause::NeedsLevel:
            return subject.isEmpty() ? tr("needs level %1, you have %2").arg(needed, actual)
                                     : tr("needs %1 level %2, you have %3").arg(subject, needed, actual);
        case Cause::NeedsEntry: return tr("needs %1").arg(subject);
        case Cause::NeedsProficiency: return tr("needs proficiency in %1").arg(subject);
        case Cause::NeedsSpellcasting: return casting.value(reason.needed);
        case Cause::NeedsAll: return joined(reason.parts, "; ");
        case Cause::NeedsAny: return joined(reason.parts, tr(", or "));
        case Cause::ToLeave: return tr("adding a class to %1 %2").arg(subject, joined(reason.parts, {}));
        case Cause::Stated:
        case Cause::Banned: return subject;
        case Cause::UnknownId:
            return subject.isEmpty() ? tr("no rule pack has this id")
                                     : tr("no rule pack has this id; did you mean \"%1\"?").arg(subject);
        case Cause::MisspeltKey: return tr("this key is kept but not read; did you mean \"%1\"?").arg(subject);
        case Cause::BannedByCampaign: return tr("banned in this campaign");
        case Cause::NoRolls: return tr("this campaign uses fixed hit points, not rolls");
        case Cause::TooLarge:
            return tr("this character has more than %1 features, spells and items, and the rest are left out")
                .arg(needed);
        case Cause::NoBase: return tr("it is not said which weapon or armor this is, so it gives less than it should");
        case Cause::NotOnOffer: return tr("not on offer here");
        case Cause::SpellTooHigh:
            return tr("a spell of level %1, where the highest on offer is %2").arg(needed, actual);
        case Cause::AlreadyHeld: return tr("you already have it");
        case Cause::TakenLater: return tr("already picked elsewhere, at level %1").arg(actual);
        case Cause::TooMany: return tr("one too many; there is room for %1").arg(needed);
        case Cause::TooCostly: return tr("costs %1, with only %2 left").arg(needed, actual);
        case Cause::AtMaximum: return tr("already at its maximum of %1").arg(actual);
        case Cause::Quota: return tr("at least %1 of these must be %2").arg(needed, subject);
        case Cause::NeededBy: return tr("%1 depends on it").arg(subject);
        case Cause::NotHeld: return tr("not among those that can be given up");
        case Cause::NoSuchChoice:
            return tr("picked for \"%1\", which is not a choice that this character has here").arg(subject);
        case Cause::NoSuchSwap: return tr("this character has no such swap on a rest");
        case Cause::SwappedAlready: return tr("a long rest allows one such swap, and it has been made");
        case Cause::NoPickLeft: return tr("the levels that allow this have no pick left for it");
        case Cause::Retrained: return tr("switched off, since training has changed what is allowed");
        case Cause::TooDeep:
            return tr("it depends on a chain of more than %1 entries, and the rest is left out").arg(needed);
        case Cause::OutOfRange: return tr("its bonus cannot be %1; the limit is %2").arg(actual, needed);
        case Cause::MissingPack: return tr("this rule pack is not installed");
        case Cause::NotAnArray: return tr("the scores must be %1, in any order").arg(joined(reason.parts, tr(" or ")));
        case Cause::ScoresWithin: return tr("each from %1 to %2").arg(needed, actual);
        case Cause::ScoresBought: return tr("%1 and bought with %2 points").arg(joined(reason.parts, {}), needed);
        case Cause::BadRoll: return tr("%1 is not a roll of a d%2").arg(actual, needed);
        case Cause::PastLevelCap: return tr("the highest level is %1").arg(needed);
        case Cause::BadQuantity: return tr("a quantity cannot be %1").arg(actual);
        case Cause::TooManyAttuned: return tr("you can be attuned to only %1 items").arg(needed);
        case Cause::AlreadyWearing: return tr("cannot be used together with %1").arg(subject);
        case Cause::NoFreeHand: return tr("there is no hand free for it");
        case Cause::HandTaken: return tr("a hand that it needs is holding %1").arg(subject);
        case Cause::NotInHand: return tr("it is in neither hand, so it does nothing");
        case Cause::PackedAway: return tr("it is inside %1, so it is not in use").arg(subject);
        case Cause::InfusedTwice: return tr("%1 can be in only one object at a time").arg(subject);
        case Cause::WrongBase: return tr("cannot be made from %1").arg(subject);
        case Cause::BadGift: return tr("its effects cannot be read: %1").arg(subject);
        case Cause::TooManyInfused: return tr("you can keep only %1 items infused").arg(needed);
        case Cause::NoContainer: return tr("its container \"%1\" is missing, or inside itself").arg(subject);
        case Cause::Overfull: return tr("it holds only %1 lb").arg(needed);
        case Cause::PointLost: return tr("the increase is lost, since %1 stops at %2").arg(subject, needed);
        case Cause::DoublingWasted:
            return (reason.actual != 0 ? tr("%1 is doubled already, and doubling does not stack")
                                       : tr("doubling %1 does nothing without proficiency in it"))
                .arg(subject);
        case Cause::Lapsed: return tr("switched off, since it %1").arg(joined(reason.parts, {}));
        case Cause::Gift: return tr("a gift from the DM, outside the rules");
        case Cause::NotReached: return tr("has no effect before level %1").arg(needed);
        case Cause::Concerning: return subject + ": " + joined(reason.parts, {});
        default: return refusedAction(reason);
    }
}

QString Wording::problem(const Problem& problem) {
    const QString text = reason(problem.reason);
    if (!problem.subject.empty()) return qs(problem.subject) + ": " + text;
    return capitalised(text);
}

QString Wording::placed(std::string_view path, const QString& text) {
    const QString where = place(path);
    return where.isEmpty() ? text : where + ", " + text;
}

QString Wording::remedy(const Problem& problem) {
    switch (problem.reason.cause) {
        case Cause::MissingPack: return tr("Open the campaign's file or install the pack, or take it off the sheet.");
        case Cause::TooMany:
        case Cause::TooCostly:
        case Cause::NoSuchChoice: return tr("Remove this pick.");
        case Cause::TooManyAttuned: return tr("End the attunement to one item.");
        case Cause::NoFreeHand:
        case Cause::HandTaken: return tr("Free a hand for it, or put it away.");
        case Cause::InfusedTwice:
        case Cause::TooManyInfused: return tr("End one infusion.");
        case Cause::BadQuantity: return tr("Correct the quantity.");
        case Cause::OutOfRange: return tr("Correct the number.");
        case Cause::TooLarge:
        case Cause::TooDeep: return tr("Simplify the rule pack, or take it off the sheet.");
        case Cause::SwappedAlready: return tr("Remove this change.");
        case Cause::WrongBase: return tr("Put the magic on an item that it suits.");
        case Cause::NoContainer: return tr("Move it to another place.");
        default: break;
    }
    switch (problem.code) {
        case ProblemCode::AbilityArray: return tr("Assign one of the arrays.");
        case ProblemCode::Unknown:
            return tr(
                "If your DM has taken it out, take something else. Otherwise correct the id, or add the pack that has "
                "it.");
        case ProblemCode::Unavailable: return tr("Take something else in its place.");
        case ProblemCode::Multiclass:
            return tr("Raise the score at an earlier level, or take this level in a class already held.");
        case ProblemCode::Choice: return tr("Pick something that is on offer there, or meet the requirement first.");
        case ProblemCode::HitDie: return tr("Use the fixed value, or a roll that the table allows.");
        case ProblemCode::Level: return tr("Remove the levels past the cap.");
        case ProblemCode::Equipment: return tr("Put it away, or end the attunement.");
        case ProblemCode::Change: return tr("Remove this change.");
        case ProblemCode::Caution: break;
    }
    return {};
}

QString Wording::place(std::string_view path) {
    const QStringList tokens = qs(path).split('/');
    const QString head = tokens.value(1);
    if (head == "levels") return tr("Level %1").arg(tokens.value(2).toInt() + 1);
    if (head == "changes") return tr("Lasting change %1").arg(tokens.value(2).toInt() + 1);
    if (head == "campaign") return tr("Campaign");
    return head == "inventory" ? tr("Inventory") : QString();
}

QString Wording::choice(const ChoiceLine& choice) {
    switch (choice.purpose) {
        case ChoicePurpose::InPlaceOfKnown: return tr("In place of %1, known already").arg(qs(choice.name));
        case ChoicePurpose::Drop: return tr("%1: swap out").arg(qs(choice.name));
        case ChoicePurpose::Replacement: return tr("%1: swap in").arg(qs(choice.name));
        case ChoicePurpose::Gain: break;
    }
    const bool namesOwner =
        choice.owner->kind == Kind::Feat && !choice.owner->hasTag(tags::plain) && choice.owner->name != choice.name;
    return namesOwner ? qs(choice.owner->name + ": " + choice.name) : word(choice.name);
}

QString Wording::openChoice(const ChoiceLine& choice) {
    return tr("%1: %2 to choose").arg(Wording::choice(choice), QString::number(choice.room));
}

QStringList Wording::missingSteps(const Character& character) {
    QStringList steps;
    const std::map<Step, QString> texts{{Step::Abilities, tr("No ability scores yet")},
                                        {Step::Race, tr("No race yet")},
                                        {Step::Class, tr("No class yet")},
                                        {Step::Background, tr("No background yet")}};
    for (const Step step : sheetwright::missingSteps(character)) steps << texts.at(step);
    return steps;
}

QString Wording::verdict(const Sheet& sheet) {
    if (sheet.legal() && sheet.complete && !sheet.waived.empty()) return tr("Legal, with the DM's waiver");
    if (sheet.legal()) return sheet.complete ? tr("Legal and complete") : tr("Unfinished");
    return sheet.complete ? tr("Not legal") : tr("Not legal, and unfinished");
}

}  // namespace sheetwright
