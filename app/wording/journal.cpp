#include "wording/wording.h"

namespace sheetwright {
namespace {

struct AmountWords {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// The journal outlives the packs, so things go by their ids.
    static QString nameOf(const QString& id, const QString& name = {}) {
        const QString kind = id.section(':', 0, 0);
        QString thing = name.isEmpty() ? id.section(':', 1).replace('-', ' ') : name;
        if (kind == "day") return tr("days");
        if (kind == "damage") return tr("damage");
        if (kind == "temporary") return tr("temporary hit points");
        if (kind == "exhaustion") return tr("exhaustion");
        if (kind == "slot") return thing == "pact" ? tr("pact slots spent") : tr("level %1 slots spent").arg(thing);
        if (kind == "made-slot") return tr("level %1 slots made").arg(thing);
        if (kind == "used" || kind == "charges" || kind == "hit-dice") return tr("%1 spent").arg(thing);
        if (kind == "copied") return tr("%1 copied").arg(thing);
        return thing.isEmpty() ? id : thing;
    }

    static QString awarded(const JournalEntry& entry) {
        const auto experience = entry.amounts.find("experience");
        const QString all = joinedNonEmpty(
            {experience != entry.amounts.end() ? tr("%1 XP").arg(QLocale().toString(experience->second)) : QString(),
             entry.copper != 0 ? Wording::price(entry.copper) : QString(), qs(entry.what),
             entry.quantity > 0 ? tr("%n day(s) of downtime", nullptr, entry.quantity) : QString()},
            ", ");
        return all.isEmpty() ? tr("a level") : all;
    }

    static QString listed(const Tally& amounts) {
        QStringList parts;
        for (const auto& [id, amount] : amounts) parts << nameOf(qs(id)) + " " + Wording::withSign(amount);
        return parts.isEmpty() ? tr("no change in all") : parts.join(", ");
    }
};

}  // namespace

QString Wording::amount(const std::string& id, const QString& name) { return AmountWords::nameOf(qs(id), name); }

QString Wording::journalEntry(const JournalEntry& entry) {
    const QString amount = price(std::abs(entry.copper));
    // Without a name, a find or a gift is of coins. Any other name was left out of a PDF's copy.
    const bool isOfCoins = entry.copper != 0 && (entry.type == "find" || entry.type == "give");
    const QString unnamed = isOfCoins ? amount : "…";
    const QString what = entry.what.empty() ? unnamed : qs(entry.what);
    const QString goods = entry.quantity == 1 ? what : what + QString(" ×%1").arg(entry.quantity);
    QString money;
    if (entry.copper != 0) money = (entry.copper > 0 ? ", +" : ", -") + amount;
    const std::map<std::string_view, QString> texts{
        {"buy", tr("Bought %1 for %2").arg(goods, amount)},
        {"sell", tr("Sold %1 for %2").arg(goods, amount)},
        {"copy", tr("Copied %1 for %2").arg(what, amount)},
        {"haggle", tr("Haggled over %1").arg(what) + money},
        {"find", tr("Found %1").arg(goods)},
        {"give", tr("Gave up %1").arg(goods)},
        {"fight", tr("A fight: %1 damage taken").arg(entry.quantity)},
        {"play", tr("At the table: %1").arg(AmountWords::listed(entry.amounts))},
        {"regain", tr("Regained without a rest: %1").arg(AmountWords::listed(entry.amounts))},
        {"outfit", tr("Starting gear") + money},
        {"award", tr("From the DM: %1").arg(AmountWords::awarded(entry))},
        {"correction", tr("Put right for the DM: %1").arg(what)},
        {"unpack", tr("Unpacked %1").arg(what)},
        {"identify", tr("Identified %1").arg(what)},
        {"abandon", tr("Gave up the work: %1").arg(what)},
        {"pace", tr("The work is back to its usual pace")},
        {"bounty", tr("%1: a bounty of %2 is offered").arg(what, price(entry.quantity))},
        {"counting", tr("Counting experience from %1 XP").arg(entry.quantity)},
        {"milestones", tr("Using milestones, with %1 XP put aside").arg(entry.quantity)},
        {"death", tr("Died")},
        {"resurrection", tr("Returned from the dead")},
        {"true-death", tr("Did not survive resurrection")},
        {"short-rest", tr("Short rest, %n hit point(s) regained", nullptr, entry.quantity)},
        {"long-rest", tr("Long rest, %n hit point(s) regained", nullptr, entry.quantity)},
        {"experience", tr("%1 XP").arg(withSign(entry.quantity))},
        {"level", tr("Reached level %1").arg(entry.level)},
        {"scores", tr("Rolled the ability scores")},
        {"import", tr("Imported from %1").arg(what)},
        {"settle", capitalised(what) + " " + withSign(-entry.quantity) + money},
        {"downtime", tr("%1, %n day(s)", nullptr, entry.quantity).arg(what) + money}};
    QString text = texts.contains(entry.type) ? texts.at(entry.type) : qs(entry.type) + ": " + goods;
    QStringList rolls;
    for (const int face : entry.rolls) rolls << QString::number(face);
    if (!rolls.isEmpty()) text = tr("%1 (rolled %2)").arg(text, rolls.join(", "));
    return entry.note.empty() ? text : text + ". " + qs(entry.note);
}

}  // namespace sheetwright
