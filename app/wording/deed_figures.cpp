// Putting a character's own dice and DCs into the line that a pack gives for anyone. Packs are in English.

#include <QRegularExpression>

#include "sheetwright/packs/damage_types.h"
#include "wording/actions.h"
#include "wording/deeds.h"

namespace sheetwright {
namespace {

/// Something that is rolled.
struct Amount {
    QString formula;
    QString damageType;
    QString alone;  ///< How it reads outside the line.
    bool isTypeFixed = false;
};

QList<Amount> amountsOf(const Deed& deed) {
    const ActionRow& row = deed.row;
    QList<Amount> amounts;
    const QString times = row.times > 1 ? QString("%1 × ").arg(row.times) : QString();
    for (DamageSum sum : row.damage) {
        const QString type = qs(sum.type);
        if (!row.damageTypes.empty() && amounts.isEmpty()) sum.type.clear();
        amounts.append({qs(formulaOf(sum.terms)), type,
                        (amounts.isEmpty() ? times : QString()) + ActionWords::formulas({sum}), !sum.type.empty()});
    }
    if (deed.isRider && !amounts.isEmpty() && !amounts.front().formula.startsWith('-'))
        amounts.front().alone.prepend('+');
    const auto add = [&](const RollTerms& terms, const QString& pattern) {
        if (!terms.empty()) amounts.append({qs(formulaOf(terms)), {}, pattern.arg(qs(formulaOf(terms)))});
    };
    // What a pool gives depends on the points, which its line explains.
    if (row.mostAmount == 0 || row.spellLevel) add(row.healing, DeedWords::tr("heal %1"));
    add(row.temporary, DeedWords::tr("%1 temporary"));
    add(row.reduction, DeedWords::tr("%1 less"));
    if (deed.isRider) add(row.dice, formulaOf(row.dice).starts_with('-') ? "%1" : "+%1");
    if (!deed.isRider) add(row.dice, joinedNonEmpty({"%1", qs(row.diceFor).remove('%')}, " "));
    return amounts;
}

/// "Con save" becomes "DC 16 Con".
bool placeSave(QString& line, const TargetSave& save) {
    const QString ability = capitalised(qs(idOf(save.ability)));
    const QString figure = QString("DC %1 %2").arg(save.dc).arg(ability);
    if (line.contains(figure)) return true;
    const qsizetype at = line.indexOf(ability + " save");
    const qsizetype end = at + ability.size() + qsizetype{5};
    if (at < 0 || line.mid(end, 1) == "s" || line.left(at).right(7).contains("DC")) return false;
    line.replace(at, end - at, line.left(at).endsWith(" a ") ? figure + " save" : figure);
    return true;
}

/// The dice in a line with what is added to them, and the word that follows.
const QRegularExpression& diceInLine() {
    static const QRegularExpression dice(R"(\b((\d*d\d+)(?: ?[+-] ?(?:\d+\b|your modifier))?)(?: (\S+))?)");
    return dice;
}

/// Only dice that are plainly the same roll are replaced; a doubt leaves the figure to stand before the line.
bool placeAmount(QString& line, const Amount& amount, bool mayHaveMoreDice, bool mayBeRetyped) {
    static const QRegularExpression plain(R"(^(\d+(d\d+))([+-]\d+)?$)");
    const QRegularExpressionMatch own = plain.match(amount.formula);
    if (!own.hasMatch()) {
        if (amount.alone.contains(QRegularExpression("^[+-]")) && line.contains(amount.alone.section(' ', 0, 0) + " "))
            return true;
        const QString what = amount.damageType.isEmpty() ? "less|temp|HP|hit point"
                                                         : "damage|" + QRegularExpression::escape(amount.damageType);
        return !mayHaveMoreDice && line.contains(QRegularExpression(
                                       QString(R"(\b%1 (%2))").arg(QRegularExpression::escape(amount.formula), what)));
    }
    for (const QRegularExpressionMatch& match : diceInLine().globalMatch(line)) {
        const QString dice = match.captured(2);
        const QString next = match.captured(3).remove(',').remove(';').remove('.');
        const bool isOfAnotherType = (amount.isTypeFixed || amount.damageType.isEmpty()) && next != amount.damageType &&
                                     std::ranges::count(damageTypeIds, next.toStdString()) > 0;
        const bool isSame = dice == own.captured(1) || (mayHaveMoreDice && dice.endsWith(own.captured(2)));
        const bool isRetyped =
            isOfAnotherType && mayBeRetyped && amount.isTypeFixed && !line.contains(amount.damageType);
        if (!isSame || (isOfAnotherType && !isRetyped) || next == "+" || next == "plus") continue;
        if (isRetyped) line.replace(match.capturedStart(3), next.size(), amount.damageType);
        const bool lacksItsType = amount.isTypeFixed && !line.contains(amount.damageType);
        line.replace(match.capturedStart(1), match.capturedLength(1),
                     lacksItsType ? amount.formula + " " + amount.damageType : amount.formula);
        return true;
    }
    return false;
}

/// Takes off ". +1d6 a slot level", which no longer holds from the level that the figures are for.
bool dropGrowth(QString& line) {
    static const QRegularExpression growth(R"(\. \+[^.]*slot levels?$)");
    const qsizetype before = line.size();
    return line.remove(growth).size() < before;
}

/// Returns those that have no place in the line.
QStringList placeAmounts(QString& line, const Deed& deed) {
    const ActionRow& row = deed.row;
    const bool isUpcast = deed.isUpcast();
    QString atThisLevel = line;
    const bool grows = isUpcast && dropGrowth(atThisLevel);
    // A feature may give a spell's one kind of damage another type.
    const bool mayBeRetyped = row.spellLevel && row.damage.size() == 1;
    const bool goesByPoints = !row.spellLevel && row.mostAmount > 0;
    QStringList left;
    for (const Amount& amount : amountsOf(deed)) {
        if (grows && row.times == 1 && placeAmount(atThisLevel, amount, true, mayBeRetyped)) {
            line = atThisLevel;
        } else if (deed.withAWeapon || grows || goesByPoints || !placeAmount(line, amount, false, mayBeRetyped)) {
            left << amount.alone;
        }
    }
    if (isUpcast && row.times == 1 && deed.targets > 1) {
        left << DeedWords::tr("%n target(s)", nullptr, deed.targets);
        if (left.size() == 1) dropGrowth(line);
    }
    return left;
}

QString rollOf(const ActionRow& row) { return row.d20 ? Wording::withSign(row.d20->bonus) : QString(); }

QString onceOf(const Deed& deed) {
    return deed.damageOnce.empty() ? QString() : DeedWords::tr("+%1 once").arg(ActionWords::formulas(deed.damageOnce));
}

}  // namespace

Spans DeedWords::emphasised(const QString& text) {
    static const QRegularExpression figure(
        R"(DC \d+(?: (?:Str|Dex|Con|Int|Wis|Cha)\b)?|[+-]?\b\d*d\d+(?: ?[+-] ?\d+\b)?|[+-]\d+ AC)");
    Spans spans;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : figure.globalMatch(text)) {
        spans << Span{text.mid(done, match.capturedStart() - done)}
              << Span{match.captured().replace(' ', QChar::Nbsp), true};
        done = match.capturedEnd();
    }
    return spans << Span{text.mid(done)};
}

QString DeedWords::figures(const Deed& deed) {
    QStringList parts{rollOf(deed.row)};
    for (const TargetSave& save : deed.row.saves) parts << ActionWords::save(save);
    if (deed.row.saves.empty() && !deed.laterSaves.empty()) parts << ActionWords::save(deed.laterSaves.front());
    for (const Amount& amount : amountsOf(deed)) parts << amount.alone;
    return joinedNonEmpty(parts << onceOf(deed));
}

Spans DeedWords::effect(const Deed& deed) {
    const ActionRow& row = deed.row;
    QString line = qs(row.line);
    QStringList before = QStringList{rollOf(row)} + placeAmounts(line, deed);
    for (const TargetSave& save : row.saves) {
        // A save that a harmless spell's line passes over, such as that against light, would only puzzle.
        const bool matters = row.sort != ActionSort::Spell || !row.damage.empty();
        if (!placeSave(line, save) && matters) before.insert(1, ActionWords::save(save));
    }
    for (const TargetSave& save : deed.laterSaves) placeSave(line, save);
    const QString lead = joinedNonEmpty(before << onceOf(deed), ", ");
    line.replace(" a slot level", " a level");
    if (lead.isEmpty()) return emphasised(line);
    return Spans{{lead, true}, {line.isEmpty() ? QString() : " · "}} + emphasised(line);
}

}  // namespace sheetwright
