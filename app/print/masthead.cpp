// The top of the front: who it is, and the numbers that every round asks for.

#include "print/parts.h"

namespace sheetwright::print {
namespace {

QString faultsOf(const Subject& subject) {
    const Sheet& sheet = subject.sheet();
    QStringList faults;
    for (const Problem& problem : sheet.problems) faults << Wording::problem(problem);
    faults << Wording::missingSteps(subject.character());
    const auto open = std::ranges::count_if(sheet.choices, &ChoiceLine::needsPicks);
    if (open > 0) faults << Print::tr("Choices still open: %1").arg(open);
    constexpr qsizetype mostNamed = 4;
    if (faults.size() > mostNamed)
        faults = faults.first(mostNamed) << Print::tr("%1 more").arg(faults.size() - mostNamed);
    return faults.join(". ") + ".";
}

Block titleOf(const Subject& subject) {
    if (subject.isBlank()) return stack({ruled(gap(26 * pt)), caption(Print::tr("Name, race, class and background"))});
    constexpr qsizetype longestTitle = 48;
    constexpr qsizetype mostLines = 3;
    const QString name = Wording::name(subject.character());
    const QString about =
        joinedNonEmpty({Wording::identity(subject.sheet()), subject.detail("alignment").simplified()});
    return stack({clipped(text({{name, name.size() > longestTitle ? Face::Heading : Face::Title}}), mostLines),
                  clipped(text({{about, Face::Prose}}), mostLines)});
}

Block hitPointBox(const Subject& subject, qreal height) {
    const Purpose current{Print::tr("Current hit points"), {Track::Kind::HitPoints}};
    const bool isWhole = vitalsOf(subject.evaluation()).hitPoints == subject.sheet().stat(stats::hitPoints);
    const Block today =
        isWhole && !subject.options().fillable ? writeIn(current, {}, Face::Huge) : subject.number(current, Face::Huge);
    const Runs maximum{{Print::tr("of") + " ", Face::Caption},
                       {subject.isBlank() ? "____" : subject.stat(stats::hitPoints), Face::Figure}};
    const QString threshold = subject.isBlank() ? "___" : subject.stat(stats::massiveDamageThreshold);
    const Block content = stack(
        {row({{caption(Print::tr("Hit points")), 1}, snug(maximum)}), gap(3 * pt), today, gap(4.8 * pt),
         caption(subject.markedBy(stats::massiveDamageThreshold, Print::tr("Dead at %1 past zero").arg(threshold)))});
    return framed(content, height, 4 * pt);
}

Block deathSavesAndHitDice(const Subject& subject) {
    const Sheet& sheet = subject.sheet();
    const int bonus = sheet.stat(stats::deathSave);
    const QString against = Print::tr("DC %1").arg(subject.isBlank() ? "___" : subject.stat(stats::deathSaveDc)) +
                            (bonus == 0 ? QString() : ", " + Wording::withSign(bonus));
    constexpr int toLiveOrDie = 3;
    const auto marks = [&](Pip sign, const Purpose& purpose) {
        return Cell{row({{pip(sign), 7 * pt}, {subject.boxes(purpose, toLiveOrDie), 1}}, pt), 36 * pt};
    };
    const int hitDice = subject.isBlank() ? maxLevel : sheet.level;
    const Cell hitDiceLabel = snug({{Print::tr("Hit Dice") + " ", Face::Strong}, {Wording::hitDice(sheet)}});
    const Block spent = subject.boxes({Print::tr("Hit Dice"), {Track::Kind::HitDiceSpent}}, hitDice);
    constexpr qreal longestLabel = 90 * pt;
    return row({snug({{subject.markedBy(stats::deathSaveDc, Print::tr("Death saves")) + " ", Face::Strong}, {against}}),
                marks(Pip::Tick, {Print::tr("Successes"), {Track::Kind::DeathSuccesses}}),
                marks(Pip::Cross, {Print::tr("Failures"), {Track::Kind::DeathFailures}}),
                {gap(0), 2 * pt},
                {hitDiceLabel.content, std::min(hitDiceLabel.width, longestLabel)},
                {spent, 1}},
               3 * pt);
}

/// The boxes have the best of several classes' figures, so each class is named where they differ.
Block castersThatDiffer(const Sheet& sheet) {
    QSet<QString> different;
    Runs runs;
    for (const CasterLine& caster : sheet.casters) {
        const QString figures =
            Print::tr("DC %1, attack %2").arg(caster.saveDc.total()).arg(Wording::withSign(caster.attackBonus.total()));
        different << figures;
        runs << Run{qs(caster.casterClass->name) + " ", Face::Strong} << Run{figures + "   "};
    }
    return different.size() > 1 ? stack({gap(2 * pt), text(runs)}) : gap(0);
}

}  // namespace

Block masthead(const Subject& subject) {
    const Sheet& sheet = subject.sheet();
    constexpr qreal height = 36 * pt;
    QList<Cell> cells{{titleOf(subject), 1},
                      {box(Print::tr("Level"), figure(subject.shown(QString::number(sheet.level))), height), 38 * pt},
                      {box(Print::tr("Proficiency"),
                           figure(subject.shown(Wording::withSign(sheet.stat(stats::proficiencyBonus)))), height),
                       52 * pt},
                      {box(Print::tr("Experience"),
                           subject.number({Print::tr("Experience"), {Track::Kind::Experience}}, Face::Figure), height),
                       62 * pt}};
    const QImage& portrait = subject.portrait();
    if (!portrait.isNull()) cells.prepend({picture(portrait, 46 * pt), 46 * pt});
    Blocks blocks{bookmark(Print::tr("Front")), row(cells, 5 * pt)};
    if (const QString plight = subject.shown(Wording::plight(subject.evaluation())); !plight.isEmpty())
        blocks << clipped(text({{plight, Face::Heading}}), 2);
    if (!subject.isBlank() && !(sheet.legal() && sheet.complete))
        blocks << clipped(text({{Wording::verdict(sheet) + ".  ", Face::Heading}, {faultsOf(subject)}}), 4);
    return stack(blocks);
}

Block vitals(const Subject& subject) {
    const Sheet& sheet = subject.sheet();
    constexpr qreal height = 72 * pt;
    constexpr qreal between = 4 * pt;
    const auto pair = [&](const Fact& upper, const Fact& lower) {
        const auto small = [&](const Fact& fact) {
            return box(fact.caption, figure(subject.shown(fact.text)), (height - between) / 2);
        };
        return Cell{stack({small(upper), gap(between), small(lower)}), 50 * pt};
    };
    const Purpose temporary{Print::tr("Temporary hit points"), {Track::Kind::TemporaryHitPoints}};
    const Block temporaryNow = subject.character().state.temporary > 0 ? subject.number(temporary, Face::Figure)
                                                                       : writeIn(temporary, {}, Face::Figure);
    QList<Cell> cells{
        {shield(Print::tr("Armor Class", "in a shield"), subject.stat(stats::armorClass), height), 62 * pt},
        {hitPointBox(subject, height), 1},
        {box(Print::tr("Temp."), stack({gap(18 * pt), temporaryNow}), height), 44 * pt},
        pair({Print::tr("Initiative"), Wording::withSign(sheet.stat(stats::initiative))},
             {Print::tr("Speed"), subject.stat(stats::speedWalk)})};
    if (!sheet.casters.empty() || subject.isBlank()) {
        int dc = 0;
        int toHit = std::numeric_limits<int>::min();
        for (const CasterLine& caster : sheet.casters) {
            dc = std::max(dc, caster.saveDc.total());
            toHit = std::max(toHit, caster.attackBonus.total());
        }
        cells << pair({Print::tr("Spell DC"), QString::number(dc)},
                      {Print::tr("Spell hit"), sheet.casters.empty() ? QString() : Wording::withSign(toHit)});
    }
    return stack({row(cells, 5 * pt), gap(5 * pt), deathSavesAndHitDice(subject), castersThatDiffer(sheet)});
}

}  // namespace sheetwright::print
