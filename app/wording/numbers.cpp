#include <QLocale>

#include "wording/wording.h"

namespace sheetwright {

QString Wording::withSign(int value) { return (value < 0 ? "" : "+") + QString::number(value); }

QString Wording::dice(Dice dice, int bonus) {
    if (dice.sides <= 1) return QString::number(std::max(0, dice.count + bonus));
    return QString("%1d%2").arg(dice.count).arg(dice.sides) + (bonus == 0 ? QString() : withSign(bonus));
}

QString Wording::pounds(double pounds) {
    return tr("%1 lb").arg(QString::number(std::round(pounds * 100) / 100, 'g', 12));
}

QString Wording::price(qint64 copper) {
    constexpr int perSilver = 10;
    QStringList parts;
    if (copper >= copperPerGold || copper == 0) parts << tr("%1 gp").arg(QLocale().toString(copper / copperPerGold));
    if (copper % copperPerGold >= perSilver) parts << tr("%1 sp").arg(copper % copperPerGold / perSilver);
    if (copper % perSilver != 0) parts << tr("%1 cp").arg(copper % perSilver);
    return parts.join(' ');
}

QString Wording::purse(const Purse& purse) {
    QStringList parts;
    for (const std::string_view coin : coinIds) {
        const auto found = purse.find(coin);
        if (found != purse.end() && found->second != 0)
            parts.prepend(QString("%1 %2").arg(found->second).arg(word(coin)));
    }
    return parts.isEmpty() ? tr("no coins") : parts.join(", ");
}

QString Wording::term(const Term& term) {
    const QString source = term.source != nullptr ? qs(term.source->name) : tr("Base");
    if (term.role == TermRole::Floor) return tr("%1 (minimum)").arg(source);
    if (term.role == TermRole::Cap) return tr("%1 (maximum)").arg(source);
    if (term.input == nullptr)
        return term.source != nullptr && term.source->kind == Kind::Stat && term.role == TermRole::Base ? tr("Base")
                                                                                                        : source;
    return qs(term.input->name);
}

QString Wording::terms(const Number& number) {
    QStringList parts;
    bool begun = false;
    for (const Term& part : number.terms) {
        const QString text =
            term(part) + " " +
            (!std::exchange(begun, begun || part.counted) || !part.counted ? QString::number(part.amount)
                                                                           : withSign(part.amount));
        parts << (part.counted ? text : tr("(%1, outranked)").arg(text));
    }
    return parts.join(", ");
}

}  // namespace sheetwright
