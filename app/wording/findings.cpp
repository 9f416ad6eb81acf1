#include "wording/findings.h"

#include "wording/gifts.h"
#include "wording/goods.h"

namespace sheetwright {
namespace {

QString grouped(std::int64_t number) { return QLocale().toString(qlonglong{number}); }

/// A value from someone's file may be of any length.
QString shortened(const std::string& text) {
    constexpr qsizetype longest = 120;
    const QString line = qs(text).simplified();
    return line.size() > longest ? line.left(longest) + "…" : line;
}

}  // namespace

QString Findings::became(const QString& what, const QString& from, const QString& to) {
    if (from.isEmpty()) return what + ": " + to;
    return to.isEmpty() ? tr("%1: %2 is gone").arg(what, from) : tr("%1: %2 became %3").arg(what, from, to);
}

QString Findings::entry(const JournalEntry& entry) {
    return tr("Day %1: %2").arg(QString::number(entry.day + 1), Wording::journalEntry(entry));
}

QString Findings::powers(const Possession& item, const Rulebook& rulebook) {
    QString weapon;
    if (item.weapon) {
        QStringList parts{Wording::dice(item.weapon->damage, item.weapon->bonus),
                          Wording::word(item.weapon->damageType), qs(item.weapon->range)};
        weapon = joinedNonEmpty(parts, " ");
    }
    return joinedNonEmpty({weapon, GiftWords::effects(rulebook, item.effects)}, ", ");
}

QString Findings::ofTheBuild(const Finding& finding, const Rulebook& rulebook) {
    using enum Finding::Type;
    const QString subject = qs(finding.subject);
    const QString from = qs(finding.from);
    const QString to = qs(finding.to);
    const auto cameOrWent = [&](const QString& what) {
        return finding.amount > 0 ? what : tr("%1 was removed").arg(what);
    };
    switch (finding.type) {
        case Name: return became(tr("Name"), from, to);
        case Id: return tr("The sheet has another id");
        case Score: return became(tr("Assigned %1").arg(subject), from, to);
        case Race: return became(tr("Race"), from, to);
        case Background: return became(tr("Background"), from, to);
        case Class:
            if (to.isEmpty()) return tr("the level in %1 was removed").arg(from);
            return from.isEmpty() ? to : tr("%1 became %2").arg(from, to);
        case HitDie:
            if (finding.why == Finding::Why::None) return tr("rolled %1 for hit points").arg(to);
            return tr("the Hit Die's %1 became %2")
                .arg(from.isEmpty() ? tr("fixed value") : from, to.isEmpty() ? tr("fixed value") : to);
        case Choice:
            if (from.isEmpty()) return tr("took %1 (%2)").arg(to, Wording::word(finding.subject));
            return to.isEmpty() ? tr("gave up %1 (%2)").arg(from, Wording::word(finding.subject))
                                : tr("%1 became %2 (%3)").arg(from, to, Wording::word(finding.subject));
        case Gift: {
            const QString effects = GiftWords::effects(rulebook, finding.gift.value_or(LastingChange{}).effects);
            return cameOrWent(tr("the gift \"%1\"").arg(subject) +
                              (effects.isEmpty() ? QString() : " (" + effects + ")"));
        }
        case Swap:
            return cameOrWent(finding.subject == trainingSwap ? tr("a swap by training") : tr("a swap on a rest"));
        default: return cameOrWent(subject);
    }
}

QString Findings::itemDetail(const Finding& finding) {
    const QString item = qs(finding.subject);
    const QString value = shortened(finding.to);
    const std::string& key = finding.from;
    const bool isOn = !finding.to.empty();
    if (key == "name")
        return isOn ? tr("%1 is now called %2").arg(item, value) : tr("%1 has its usual name again").arg(item);
    if (key == "pounds")
        return isOn ? tr("%1 now weighs %2").arg(item, Wording::pounds(value.toDouble()))
                    : tr("%1 has its usual weight again").arg(item);
    if (key == "description") return tr("%1 has another description").arg(item);
    if (key == "equipped") return (isOn ? tr("%1 is equipped") : tr("%1 is put away")).arg(item);
    if (key == "attuned") return (isOn ? tr("%1 is attuned") : tr("%1 is no longer attuned")).arg(item);
    if (key == "infused")
        return (isOn ? tr("%1 is an infusion") : tr("%1 is no longer an infusion, and keeps its magic")).arg(item);
    if (key == "unidentified") return (isOn ? tr("%1 is marked as unidentified") : tr("%1 is identified")).arg(item);
    if (key == "made_by") return tr("%1 has another maker").arg(item);
    if (key == "hand") return tr("%1 is held differently").arg(item);
    if (key == "inside" || key == "stored") return tr("%1 is kept elsewhere").arg(item);
    return tr("%1: \"%2\" was changed in the file").arg(item, shortened(key));
}

QString Findings::ofItems(const Finding& finding, const Rulebook& rulebook) {
    const QString subject = qs(finding.subject);
    const QString ownPowers = finding.item ? powers(*finding.item, rulebook) : QString();
    switch (finding.type) {
        case Finding::Type::Item: {
            const QString what = joinedNonEmpty({qs(finding.to), ownPowers}, ", ");
            const QString goods = countedName(subject, static_cast<int>(std::abs(finding.amount))) +
                                  (what.isEmpty() ? QString() : " (" + what + ")");
            return (finding.amount > 0 ? tr("Gained %1") : tr("No longer has %1")).arg(goods);
        }
        case Finding::Type::ItemBecame: {
            const QString text = tr("%1 became %2").arg(qs(finding.from), qs(finding.to));
            return subject.isEmpty() || finding.subject == finding.from ? text : subject + ": " + text;
        }
        case Finding::Type::ItemPowers:
            return ownPowers.isEmpty() ? tr("%1 has other powers").arg(subject)
                                       : tr("%1 has other powers: %2").arg(subject, ownPowers);
        default: return itemDetail(finding);
    }
}

QString Findings::amount(const Finding& finding) {
    const QString family = qs(finding.from).section(':', 0, 0);
    const QString name = qs(finding.subject);
    const int count = static_cast<int>(std::abs(finding.amount));
    if (finding.amount < 0) {
        if (family == "slot" && name == "pact") return tr("%n pact slot(s) came back", nullptr, count);
        if (family == "slot") return tr("%n spell slot(s) of level %1 came back", nullptr, count).arg(name);
        if (family == "used" || family == "charges") return tr("%1: %n use(s) came back", nullptr, count).arg(name);
        if (family == "hit-dice") return tr("%n Hit Dice came back", nullptr, count);
        if (family == "exhaustion") return tr("%n level(s) of exhaustion went", nullptr, count);
        if (family == "damage") return tr("%n hit point(s) came back", nullptr, count);
    }
    return capitalised(Wording::amount(finding.from, name)) + " " + Wording::withSign(static_cast<int>(finding.amount));
}

QString Findings::place(const Finding& finding) {
    const QMap<QString, QString> names{{"/details/alignment", tr("Alignment")},
                                       {"/details/deity", tr("Deity")},
                                       {"/details/deity_alignment", tr("The deity's alignment")},
                                       {"/state/conditions", tr("Conditions")},
                                       {"/state/concentration", tr("Concentration")},
                                       {"/state/switched_on", tr("Switched on")},
                                       {"/state/death_successes", tr("Death saves made")},
                                       {"/state/death_failures", tr("Death saves failed")},
                                       {"/state/short_rests", tr("Short rests taken")},
                                       {"/state/casts_since_surge", tr("Spells since the last surge")}};
    const QMap<QString, QString> sentences{{"/state/running", tr("Other spells and effects are under way")},
                                           {"/state/allies", tr("Its allies have changed")},
                                           {"/state/tries", tr("The DC of a feature has changed")},

                                           {"/starting_gold", tr("The record of the starting gold was changed")},
                                           {"/journal", tr("Entries were put into the journal's past")}};
    const QString pointer = qs(finding.subject);
    if (pointer == "/state/fate") {
        if (finding.to.empty()) return finding.from == "stable" ? tr("Is no longer stable") : tr("Is alive again");
        return finding.to == "stable" ? tr("Is stable") : tr("Is dead");
    }
    if (sentences.contains(pointer)) return sentences[pointer];
    if (!names.contains(pointer)) return tr("\"%1\" was changed in the file").arg(shortened(finding.subject));
    if (finding.from.empty() && finding.to.empty()) return tr("%1: fewer than there were").arg(names[pointer]);
    return became(names[pointer], shortened(finding.from), shortened(finding.to));
}

QString Findings::ofPlay(const Finding& finding) {
    using enum Finding::Type;
    const QString subject = qs(finding.subject);
    const QString from = qs(finding.from);
    const QString to = qs(finding.to);
    const bool isInExcess = finding.amount > 0 && !finding.corrections.empty();
    switch (finding.type) {
        case Coins:
            if (isInExcess) return tr("%1 too much in the purse").arg(Wording::price(finding.amount));
            return became(tr("Purse"), Wording::price(from.toLongLong()), Wording::price(to.toLongLong()));
        case Experience:
            if (isInExcess) return tr("%1 XP too many").arg(grouped(finding.amount));
            return became(tr("Experience"), from.isEmpty() ? from : grouped(from.toLongLong()),
                          grouped(to.toLongLong()));
        case Counting: return finding.amount > 0 ? tr("Began to count experience") : tr("Stopped counting experience");
        case Amount: return amount(finding);
        case Revival: return tr("Is back from the dead");
        case Project:
            if (finding.amount < 0) return tr("%1: the work has ended").arg(subject);
            return tr("%1: %2 of %3 done").arg(subject, grouped(finding.amount), grouped(finding.expected));
        case Deal: return tr("An offer: %1 for %2").arg(subject, Wording::price(finding.amount));
        case Entry: return entry(finding.entry.value_or(JournalEntry{}));
        case EntryGone: return tr("Gone from the journal. %1").arg(entry(finding.entry.value_or(JournalEntry{})));
        case Packs: return became(tr("Rule packs"), from, to);
        case Campaign:
            if (from == to) return tr("Its copy of the house rules changed");
            return to.isEmpty() ? tr("Left the campaign %1").arg(from) : tr("Joined the campaign %1").arg(to);
        case Pages:
            return finding.why == Finding::Why::Unsealed ? tr("The PDF's pages could not be compared with its sheet")
                                                         : pagesDiffer();
        default: return place(finding);
    }
}

QString Findings::pagesDiffer() { return tr("The PDF's pages were not printed from the sheet that it carries"); }

QString Findings::title(const Finding& finding, const Rulebook& rulebook) {
    QString text;
    if (finding.type <= Finding::Type::Swap) {
        text = ofTheBuild(finding, rulebook);
    } else {
        text = finding.type <= Finding::Type::ItemDetail ? ofItems(finding, rulebook) : ofPlay(finding);
    }
    return finding.level > 0 ? tr("Level %1: %2").arg(QString::number(finding.level), text) : capitalised(text);
}

QString Findings::evidence(const Finding& finding) {
    using enum Finding::Why;
    const bool citesAnEntry = finding.entry && finding.type != Finding::Type::Entry;
    switch (finding.why) {
        case None: return {};
        case Journal:
            return citesAnEntry ? entry(finding.entry.value_or(JournalEntry{})) : tr("The journal accounts for it.");
        case Award: return tr("The DM's award.");
        case Loss: return tr("A loss needs no entry.");
        case PaidFor: return tr("It was paid for.");
        case OrdinaryLoot: return tr("Ordinary loot.");
        case Rested: return tr("The journal has a rest.");
        case Earned:
            return tr("It needs %1 XP, and the sheet has %2.").arg(grouped(finding.expected), grouped(finding.amount));
        case Allowed: return tr("The campaign allows this level.");
        case DmsFile: return tr("It comes from the DM's campaign file.");
        case OnlyLimits: return tr("It allows nothing new.");
        case Accepted: return tr("You accepted it.");
        case NoSource: return tr("No award, purchase, find or work accounts for it.");
        case NoSuchAward:
            return tr("The journal names an award, but the DM gave no such thing, or less, or withdrew it.");
        case NotAwarded: return tr("In this campaign only the DM's awards count.");
        case PastChanged: return tr("This had been approved as it was.");
        case NoRest: return tr("No rest or feature accounts for it.");
        case NoResurrection: return tr("The journal has no resurrection.");
        case NotEarned:
            return tr("It needs %1 XP, but the sheet has only %2.")
                .arg(grouped(finding.expected), grouped(finding.amount));
        case NotAllowed: return tr("The campaign allows level %1 for now.").arg(finding.expected);
        case NotPaid:
            return finding.expected > 0 ? tr("%1 should have been paid.").arg(Wording::price(finding.expected))
                                        : tr("Its cost was not paid.");
        case NoTraining: return tr("The journal lacks the weeks and the gold of the training.");
        case NoDowntime: return tr("No week of downtime accounts for it.");
        case OddPrice: return tr("The market price is %1.").arg(Wording::price(finding.expected));
        case NotRevealed: return tr("The DM has not revealed it as that.");
        case Loosened: return tr("It allows more than before, and there is no campaign file to compare it with.");
        case NotTheDmsFile: return tr("The DM's campaign file says otherwise.");
        case UnknownPlace: return tr("Sheetwright does not write this key.");
        case Unsealed: return tr("It comes from an earlier version, or another program has rewritten it.");
    }
    return {};
}

QString Findings::line(const Finding& finding, const Rulebook& rulebook) {
    return joinedNonEmpty({title(finding, rulebook), evidence(finding)}, " – ");
}

QString Findings::heading(Finding::Standing standing) {
    return QStringList{tr("Unexplained"), tr("On the player's word"), tr("In order")}.at(static_cast<int>(standing));
}

QString Findings::verdict(const Review& review) {
    switch (review.verdict) {
        case Verdict::Illegal: return tr("Illegal");
        case Verdict::Unexplained: return tr("%n to look at", nullptr, review.count);
        case Verdict::Rejected: return tr("%n rejected", nullptr, review.count);
        case Verdict::Unfinished: return tr("Unfinished");
        case Verdict::Claimed: return tr("%n gain(s) claimed", nullptr, review.count);
        case Verdict::NotYetApproved: return tr("Not yet approved");
        case Verdict::Advanced: return tr("Advanced %n level(s)", nullptr, review.count);
        case Verdict::InOrder: return tr("In order");
        case Verdict::Approved: break;
    }
    return tr("Approved");
}

}  // namespace sheetwright
