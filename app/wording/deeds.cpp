#include "wording/deeds.h"

#include <QRegularExpression>

#include "wording/actions.h"

namespace sheetwright {
namespace {

/// The pack's words for a time, cut to fit a column.
QString briefTime(QString time) {
    static const QRegularExpression minutes("minutes?");
    static const QRegularExpression hours("hours?");
    return time.replace(minutes, "min").replace(hours, "h");
}

/// Nothing for a use of its own, which the tracker names alike, nor for a spell's slot.
QString costOf(const Deed& deed) {
    const ActionRow& row = deed.row;
    QStringList parts;
    for (const Price& price : row.prices) {
        const QString name = qs(price.name);
        const bool isSlot = price.what == Price::What::Slot || price.what == Price::What::PactSlot;
        const bool isOwn = price.id.starts_with(row.entry->key) || price.name == row.name;
        if (price.what == Price::What::Piece || (isSlot && row.spellLevel)) continue;
        if (price.what != Price::What::Resource) {
            parts << (price.what == Price::What::Slot && price.amount == 1 ? DeedWords::tr("A slot")
                                                                           : ActionWords::price(price));
        } else if (row.sort == ActionSort::Item && row.spellLevel) {
            parts << DeedWords::tr("%n charge(s)", nullptr, price.amount);
        } else if (row.spellLevel && isOwn) {
            if (std::ranges::none_of(row.ways, [](const WayRow& way) { return way.way.slot > 0; }))
                parts << name.section(": ", 0, 0);
        } else if (price.amount == 1 && !isOwn && name.endsWith('s')) {
            parts << "1 " + name.chopped(1);
        } else if (price.amount > 1 || (price.amount == 1 && !isOwn && !name.contains(' '))) {
            parts << QString::number(price.amount) + " " + name;
        } else if (!isOwn && !name.contains(qs(row.name))) {
            parts << name;
        }
    }
    if (row.sort == ActionSort::Spell && row.spellLevel > 0 && row.request.way.payment == Payment::AtWill)
        parts << DeedWords::tr("At will");
    parts.removeIf([&](const QString& part) { return qs(row.line).startsWith(part, Qt::CaseInsensitive); });
    return parts.join(" + ");
}

QString whenOf(const Deed& deed) {
    if (deed.whileOn == nullptr) return {};
    const QString name = qs(deed.whileOn->name).section(": ", -1);
    return DeedWords::name(deed).contains(name) ? QString() : DeedWords::tr("During %1").arg(name);
}

QString howItDiffers(const Deed& variant, const Deed& usual) {
    if (!variant.attack || !usual.attack) return {};
    const auto ifNew = [](const QString& own, const QString& other) { return own == other ? QString() : own; };
    QString damage = ifNew(ActionWords::formulas(variant.row.damage), ActionWords::formulas(usual.row.damage));
    if (variant.row.damage.size() == 1 && variant.attack->damageType == usual.attack->damageType)
        damage = damage.section(' ', 0, 0);
    QStringList notes = Wording::attackNotes(*variant.attack).split("; ");
    for (const QString& note : Wording::attackNotes(*usual.attack).split("; ")) notes.removeAll(note);
    if (variant.row.economy != usual.row.economy && !notes.join(' ').contains("bonus action"))
        notes << ActionWords::economy(variant.row.economy).toLower();
    return joinedNonEmpty({qs(variant.attack->mode), ifNew(DeedWords::toHit(variant), DeedWords::toHit(usual)), damage,
                           joinedNonEmpty(notes, ", ")},
                          " ");
}

/// "Dash" of "Cunning Action: Dash"
QString withoutPrefix(const QString& name, const QString& prefix) {
    return name.startsWith(prefix + ": ") ? capitalised(name.mid(prefix.size() + 2)) : name;
}

Spans variantsOf(const Deed& deed) {
    Spans spans;
    for (const Deed& variant : deed.variants) {
        const QString name = withoutPrefix(qs(variant.row.name), qs(deed.row.entry->name));
        const QString figures = DeedWords::figures(variant);
        if (figures.isEmpty() && qs(deed.row.line).contains(name, Qt::CaseInsensitive)) continue;
        const QString cost = costOf(variant);
        spans << Span{". " + name + (cost.isEmpty() || cost == costOf(deed) ? QString() : " (" + cost + ")")};
        if (!figures.isEmpty()) spans << Span{" " + figures, true};
    }
    return spans;
}

}  // namespace

QString DeedWords::marked(const Entry* entry, const QString& name) {
    return entry == nullptr || entry->change().empty() ? name : name + QChar(QChar::Nbsp) + "†";
}

QString DeedWords::name(const Deed& deed) {
    QString name = qs(deed.attack ? deed.attack->name : deed.row.name);
    // Its cost names the pool again.
    for (const Price& price : deed.row.prices) {
        if (deed.row.sort == ActionSort::Feature && !price.id.starts_with(deed.row.entry->key))
            name = withoutPrefix(name, qs(price.name));
    }
    // A rider such as "Against poison" is named for when it applies.
    const Entry& entry = *deed.row.entry;
    const Entry& shown = entry.hidden && entry.parent != nullptr ? *entry.parent : entry;
    const QString source = qs(shown.name).section(": ", -1);
    if (deed.isRider && deed.row.prices.empty() && !shown.hidden && !name.contains(source))
        return marked(&entry, source) + ": " + name;
    return marked(&entry, name);
}

QString DeedWords::level(const Deed& deed) {
    if (!deed.row.spellLevel) return {};
    return joinedNonEmpty({deed.row.spellLevel > 0 ? ActionWords::slot(deed.slot) : QString(),
                           deed.row.concentration ? tr("C", "concentration") : QString()},
                          "," + QString(QChar::Nbsp));
}

Spans DeedWords::line(const Deed& deed) {
    QString range = qs(deed.row.range).remove("self").remove('(').remove(')').trimmed();
    if (deed.row.spellLevel && deed.row.target == Target::Self && range == qs(deed.row.range) &&
        deed.row.damage.empty())
        range = tr("self only");
    const bool saysItsRange = deed.withAWeapon || qs(deed.row.line).contains(range.section(' ', 0, 0) + "-ft") ||
                              (range.endsWith("radius") && qs(deed.row.line).contains(range.section(' ', 0, 1))) ||
                              qs(deed.row.line).contains(range, Qt::CaseInsensitive);
    const QString lead = joinedNonEmpty({whenOf(deed), costOf(deed), saysItsRange ? QString() : range}, ", ");
    return Spans{{lead.isEmpty() ? lead : capitalised(lead) + ": "}} + effect(deed) + variantsOf(deed);
}

QString DeedWords::toHit(const Deed& attack) {
    const ActionRow& row = attack.row;
    if (row.d20) return Wording::withSign(row.d20->bonus);
    return row.saves.empty() ? QString()
                             : ActionWords::save({.ability = row.saves.front().ability, .dc = row.saves.front().dc});
}

QString DeedWords::notes(const Deed& attack) {
    QStringList parts{whenOf(attack), attack.attack ? Wording::attackNotes(*attack.attack) : QString()};
    if (!attack.attack) parts << qs(attack.row.line).section("; ", -1);
    for (const Deed& variant : attack.variants) parts << howItDiffers(variant, attack);
    return joinedNonEmpty(parts);
}

QString DeedWords::castingTime(const SpellFacts& spell) {
    const QStringList times{tr("action"), tr("bonus"), tr("reaction"), briefTime(qs(spell.castingTime))};
    return times.at(static_cast<qsizetype>(castingTimeOf(spell)));
}

QString DeedWords::duration(const SpellFacts& spell) {
    QString time = briefTime(qs(spell.duration));
    if (time.startsWith("until")) time = tr("lasting");
    if (time.startsWith("instantaneous")) time = time.section(" or ", 1);
    return joinedNonEmpty({spell.concentration ? tr("C", "concentration") : QString(), time}, " ");
}

QString DeedWords::range(const SpellFacts& spell) {
    static const QRegularExpression area(R"( \(.*|(?<=ft) .*)");
    return qs(spell.range).remove(area).replace("miles", "mi").replace("unlimited", "any");
}

}  // namespace sheetwright
