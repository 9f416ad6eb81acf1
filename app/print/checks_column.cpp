// The front's narrow column.

#include "print/parts.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright::print {
namespace {

Block abilityBox(const Subject& subject, const AbilityLine& line) {
    const int score = line.score.total();
    const Runs below = subject.isBlank()
                           ? Runs{{"___ · " + Print::tr("save") + " ___", Face::Caption}}
                           : Runs{{QString::number(score) + " · ", Face::Caption},
                                  {(line.saveTraining == Training::None ? "" : "•") + Print::tr("save") + " "},
                                  {Wording::withSign(line.save.total()), Face::Strong}};
    return box(qs(line.entry->name),
               stack({figure(subject.shown(Wording::withSign(modifierOf(score)))), text(below, Qt::AlignHCenter)}), 0);
}

Block skillLine(const Subject& subject, const SkillLine& skill) {
    const RollMode mode = abilityCheck(subject.evaluation(), skill.ability, skill.entry).mode();
    QString remark = subject.isBlank() ? Wording::shortName(skill.ability) : QString();
    if (mode != RollMode::Normal && !subject.isBlank())
        remark = mode == RollMode::Advantage ? Print::tr("adv.") : Print::tr("disadv.");
    const QString bonus = subject.isBlank() ? "___" : Wording::withSign(skill.bonus.total());
    return row({{pip(static_cast<Pip>(skill.training)), 7 * pt},
                {text({{bonus, Face::Strong}}, Qt::AlignRight), 15 * pt},
                {text({{qs(skill.entry->name)}, {"  " + remark, Face::Caption}}), 1}},
               3 * pt);
}

Blocks factLines(const QList<Fact>& facts) {
    Blocks blocks;
    for (const Fact& fact : facts) blocks << named(fact.caption, {{fact.text}});
    return blocks;
}

}  // namespace

Sections abilitiesAndSkills(const Subject& subject) {
    Blocks boxes;
    for (const AbilityLine& line : subject.sheet().abilities.values) boxes << abilityBox(subject, line);
    const Blocks rows = grid(boxes, 2, 4 * pt);
    Section skills{Print::tr("Skills"), {}};
    for (const SkillLine& skill : subject.sheet().skills) skills.blocks << skillLine(subject, skill);
    return {{{}, {rows[0], gap(4 * pt), rows[1], gap(4 * pt), rows[2]}}, skills};
}

Sections sensesAndTraining(const Subject& subject) {
    const Sheet& sheet = subject.sheet();
    QList<Fact> senses{{Print::tr("Passive"), Print::tr("Perception %1, Insight %2, Investigation %3")
                                                  .arg(sheet.stat(stats::passivePerception))
                                                  .arg(sheet.stat(stats::passiveInsight))
                                                  .arg(sheet.stat(stats::passiveInvestigation))}};
    if (const QString others = Wording::speeds(sheet).section(", ", 1); !others.isEmpty())
        senses.append({Print::tr("Speed"), others});
    constexpr qsizetype blankRows = 5;
    const auto lines = [&](const QList<Fact>& facts) {
        return subject.isBlank() ? blankLines(blankRows) : factLines(facts);
    };
    return {{Print::tr("Senses and defences"), lines(senses + Wording::defences(sheet))},
            {Print::tr("Training"), lines(Wording::proficiencies(sheet))}};
}

Section standing(const Subject& subject) {
    const Sheet& sheet = subject.sheet();
    const auto marks = [](const QString& label, const Block& boxes) {
        return stack({row({{text({{label}}), 56 * pt}, {boxes, 1}}), gap(1.4 * pt)});
    };
    constexpr int mostBoxes = 9;
    const auto track = [&](const QString& label, Track::Kind kind, std::string_view stat) {
        const int count = std::min(mostBoxes, sheet.stat(stat));
        return count > 0 ? marks(label, subject.boxes({label, {kind}}, count)) : gap(0);
    };
    const auto roomFor = [](const QString& label) { return ruled(stack({caption(label), gap(9 * pt)})); };
    return {Print::tr("Now"),
            {marks(Print::tr("Inspiration"), tickBoxes({}, 1)),
             track(Print::tr("Short rests"), Track::Kind::ShortRests, stats::shortRests),
             track(Print::tr("Exhaustion"), Track::Kind::Exhaustion, stats::fatalExhaustion),
             roomFor(Print::tr("Concentrating on")), roomFor(Print::tr("Conditions"))}};
}

}  // namespace sheetwright::print
