#include <QLocale>

#include "sheetwright/downtime/activities.h"
#include "sheetwright/downtime/holdings.h"
#include "wording/wording.h"

namespace sheetwright {

QString Wording::timeAndCost(const Forecast& forecast) {
    QString time = tr("%n day(s)", nullptr, forecast.days);
    if (forecast.daysInAll > forecast.days) time = tr("%1 now, of at most %2").arg(time).arg(forecast.daysInAll);
    return tr("%1; %2, and %3 for living").arg(time, price(forecast.copper), price(forecast.livingCopper));
}

QString Wording::checks(const Forecast& forecast) {
    QStringList checks;
    for (const D20& check : forecast.checks) checks << qs(check.purpose->name) + " " + d20(check);
    return checks.join("; ");
}

QList<Fact> Wording::odds(const Forecast& forecast) {
    const auto percent = [](double probability) { return QLocale().toString(probability * 100, 'f', 1) + "%"; };
    QList<Fact> lines;
    for (const Chance& chance : forecast.chances) {
        const QString plain = chance.success ? tr("Success") : tr("Failure");
        lines.append({percent(chance.probability), chance.text.empty() ? plain : qs(chance.text)});
    }
    if (forecast.complication > 0) lines.append({percent(forecast.complication), tr("A complication")});
    return lines;
}

QString Wording::goods(const DealRow& offer) {
    QString name = qs(offer.magic != nullptr ? offer.magic->name : offer.deal.magic);
    for (const Entry* part : {offer.item, offer.spell}) {
        if (part != nullptr) name += " (" + qs(part->name) + ")";
    }
    return offer.deal.quantity == 1 ? name : name + QString(" ×%1").arg(offer.deal.quantity);
}

}  // namespace sheetwright
