#include "wording/actions.h"

namespace sheetwright {
namespace {

QString facesText(const Faces& faces) {
    QStringList numbers;
    for (const int face : faces) numbers << QString::number(face);
    return numbers.join(", ");
}

QString withSignBetween(const QString& sofar, bool isTakenOff, const QString& next) {
    if (sofar.isEmpty()) return isTakenOff ? "−" + next : next;
    return sofar + (isTakenOff ? " − " : " + ") + next;
}

QString termsAfter(QString text, const RollTerms& terms, const Entry* own) {
    for (const RollTerm& term : terms) {
        QString source = term.source != nullptr && term.source != own ? qs(term.source->name) + " " : QString();
        const int flat = term.bonus + (term.dice.sides == 1 ? term.dice.count : 0);
        if (term.dice.sides > 1 && term.dice.count != 0) {
            QString shown = facesText(term.faces);
            if (!term.discarded.empty()) shown += "; " + ActionWords::tr("not %1").arg(facesText(term.discarded));
            const QString dice = Wording::dice({.count = std::abs(term.dice.count), .sides = term.dice.sides});
            text = withSignBetween(text, term.dice.count < 0,
                                   std::exchange(source, {}) + dice + QChar(QChar::Nbsp) + "[" + shown + "]");
        }
        if (flat != 0) text = withSignBetween(text, flat < 0, source + QString::number(std::abs(flat)));
    }
    return text;
}

QString nameOfRoll(std::string_view id, const QString& name) {
    if (id.ends_with("concentration") && !id.starts_with("feature:")) return ActionWords::tr("Concentration");
    if (id == "death-save") return ActionWords::tr("Death save");
    if (id.find("check:") != std::string_view::npos) return ActionWords::tr("%1 check").arg(name);
    return id.find("save:") != std::string_view::npos ? ActionWords::tr("%1 save").arg(name) : name;
}

QStringList reportOfStrikes(const Performed& action) {
    QStringList lines;
    for (const Strike& strike : action.strikes) {
        if (strike.roll && action.d20) {
            QString verdict;
            if (action.isAttack) verdict = strike.hits ? ActionWords::tr("to hit") : ActionWords::tr("to hit, a miss");
            if (strike.critical && strike.hits) verdict = ActionWords::tr("to hit, a critical hit");
            if (action.succeeded) verdict = *action.succeeded ? ActionWords::tr("succeeds") : ActionWords::tr("fails");
            if (action.dc > 0) verdict = ActionWords::tr("%1 against DC %2").arg(verdict).arg(action.dc);
            lines << joinedNonEmpty({QString::number(strike.roll->total), verdict}, " ") + ": " +
                         ActionWords::terms(*action.d20, *strike.roll);
        }
        for (const DamageSum& sum : strike.damage)
            lines << ActionWords::totals({sum}) + ": " + ActionWords::terms(sum.terms, action.entry);
    }
    if (action.strikes.size() > 1 && !action.damage().empty())
        lines << ActionWords::tr("In all: %1").arg(ActionWords::totals(action.damage()));
    return lines;
}

}  // namespace

QString ActionWords::economy(Economy economy) {
    switch (economy) {
        case Economy::Action:
        case Economy::Attack: return tr("Action");
        case Economy::Bonus: return tr("Bonus action");
        case Economy::Reaction: return tr("Reaction");
        case Economy::Free: return tr("No action");
        case Economy::Longer: return tr("Takes longer");
    }
    return {};
}

QString ActionWords::name(const ActionRow& action) { return nameOfRoll(action.id(), qs(action.name)); }

QString ActionWords::name(const Performed& action) { return nameOfRoll(action.action, qs(action.name)); }

QString ActionWords::slot(int level) {
    const QStringList ordinals{tr("1st"), tr("2nd"), tr("3rd")};
    return ordinals.value(level - 1, tr("%1th").arg(level));
}

QString ActionWords::price(const Price& price) {
    switch (price.what) {
        case Price::What::Slot: return tr("%1-level slot").arg(slot(price.amount));
        case Price::What::PactSlot: return tr("%1-level pact slot").arg(slot(price.amount));
        case Price::What::HitDice: return tr("%n Hit Dice", nullptr, price.amount);
        case Price::What::Exhaustion: return tr("a level of exhaustion");
        case Price::What::Resource:
        case Price::What::Piece: break;
    }
    return QString("%1 × %2").arg(price.amount).arg(qs(price.name));
}

QString ActionWords::prices(const std::vector<Price>& prices) {
    QStringList parts;
    for (const Price& one : prices) parts << price(one);
    return parts.join(", ");
}

QString ActionWords::save(const TargetSave& save) {
    return (save.half ? tr("DC %1 %2, half") : tr("DC %1 %2")).arg(save.dc).arg(Wording::shortName(save.ability));
}

QString ActionWords::timeLeft(int rounds) {
    constexpr int minute = 10;
    constexpr int hour = 60 * minute;
    constexpr int day = 24 * hour;
    if (rounds < 2 * minute) return tr("%n round(s)", nullptr, rounds);
    if (rounds < 2 * hour) return tr("%n minute(s)", nullptr, (rounds + minute - 1) / minute);
    if (rounds < 2 * day) return tr("%n hour(s)", nullptr, (rounds + (hour / 2)) / hour);
    return tr("%n day(s)", nullptr, rounds / day);
}

QString ActionWords::added(const RollTerms& terms) {
    const QString formula = qs(formulaOf(terms));
    return formula.startsWith('-') ? formula : "+" + formula;
}

QString ActionWords::formulas(const std::vector<DamageSum>& damage) {
    QStringList parts;
    for (const DamageSum& sum : damage)
        parts << joinedNonEmpty({qs(formulaOf(sum.terms)), Wording::word(sum.type)}, " ");
    return parts.join(" + ");
}

QString ActionWords::totals(const std::vector<DamageSum>& damage) {
    QStringList parts;
    for (const DamageSum& sum : damage)
        parts << joinedNonEmpty({QString::number(sum.total), Wording::word(sum.type)}, " ");
    return parts.join(" + ");
}

QString ActionWords::terms(const RollTerms& terms, const Entry* own) {
    const QString text = termsAfter({}, terms, own);
    return text.isEmpty() ? "0" : text;
}

QString ActionWords::terms(const D20& d20, const D20Result& result) {
    QStringList words{tr("d20 [%1]").arg(facesText(result.dice))};
    if (d20.face > 0 || result.natural < d20.least) words << tr("as %1").arg(std::max(result.natural, d20.least));
    if (d20.mode() != RollMode::Normal)
        words << (d20.mode() == RollMode::Advantage ? tr("advantage") : tr("disadvantage"));
    QStringList reasons;
    for (const Entry* reason : d20.reasons) reasons << qs(reason->name);
    if (!reasons.isEmpty()) words << "(" + reasons.join(", ") + ")";
    const QString sum = termsAfter(
        withSignBetween(words.join(' '), d20.bonus < 0, QString::number(std::abs(d20.bonus))), result.added, nullptr);
    return d20.leastTotal == result.total && d20.leastTotal > 0 ? tr("%1, at least %2").arg(sum).arg(d20.leastTotal)
                                                                : sum;
}

QString ActionWords::lessening(const DamageTaken& damage) {
    QStringList names;
    for (const Entry* source : damage.changedBy) names << qs(source->name);
    names.removeDuplicates();
    return names.isEmpty() ? QString() : tr("%1 before %2.").arg(damage.dealt).arg(names.join(", "));
}

QString ActionWords::outlook(const ActionRow& action) {
    QStringList parts{qs(action.range)};
    if (action.d20)
        parts << (action.isAttack ? tr("%1 to hit").arg(Wording::d20(*action.d20)) : Wording::d20(*action.d20));
    for (const TargetSave& one : action.saves) parts << save(one);
    if (!action.damage.empty())
        parts << (action.times > 1 ? QString("%1 × ").arg(action.times) : QString()) + formulas(action.damage);
    if (!action.healing.empty()) parts << tr("%1 healing").arg(qs(formulaOf(action.healing)));
    if (!action.temporary.empty()) parts << tr("%1 temporary").arg(qs(formulaOf(action.temporary)));
    if (!action.dice.empty()) parts << joinedNonEmpty({qs(formulaOf(action.dice)), qs(action.diceFor)}, " ");
    parts << prices(action.prices);
    return joinedNonEmpty(parts);
}

QString ActionWords::title(const Performed& action) {
    QStringList names{name(action)};
    for (const std::string& rider : action.riders) names << qs(rider);
    return names.join(" + ");
}

QStringList ActionWords::report(const Performed& action) {
    QStringList lines;
    for (const CastingCheck& check : action.castingChecks) {
        lines << tr("%1: %2 against DC %3 to cast it: %4")
                     .arg(qs(check.cause->name), QString::number(check.result.total), QString::number(check.dc),
                          terms(check.d20, check.result));
    }
    if (action.wasted) lines << tr("The spell is wasted.");
    lines << reportOfStrikes(action);
    for (const TargetSave& one : action.saves) {
        std::vector<DamageSum> halves = action.damage();
        for (DamageSum& sum : halves) sum.total /= 2;
        const bool givesHalves = one.half && one.source == action.entry && !halves.empty();
        const QString source = one.source != action.entry && one.source != nullptr ? qs(one.source->name) : tr("Save");
        lines << source + ": " + save(one) + (givesHalves ? " (" + totals(halves) + ")" : QString());
    }
    const auto addSum = [&](const QString& text, const RollTerms& sum) {
        if (!sum.empty()) lines << text.arg(std::max(0, totalOf(sum))) + ": " + terms(sum, action.entry);
    };
    addSum(tr("%1 healing"), action.healing);
    addSum(tr("%1 temporary"), action.temporary);
    addSum(tr("%1 less damage"), action.reduction);
    if (!action.dice.empty())
        lines << joinedNonEmpty({QString::number(totalOf(action.dice)), qs(action.diceFor)}, " ") + ": " +
                     terms(action.dice, action.entry);
    if (action.armorClass) lines << tr("AC %1 against this attack").arg(*action.armorClass);
    if (!action.paid.empty()) lines << tr("Spent: %1").arg(prices(action.paid));
    return lines;
}

}  // namespace sheetwright
