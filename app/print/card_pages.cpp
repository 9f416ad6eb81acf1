#include "print/pages.h"

namespace sheetwright::print {
namespace {

constexpr int perSide = 3;
constexpr QSizeF cardSize(178 * pt, 242 * pt);
constexpr qreal padding = 8 * pt;

Placed cutMarks(QPointF corner) {
    const auto draw = [](Canvas& painter) {
        constexpr qreal reach = 5 * pt;
        painter.setPen(QPen(muted, 0.4 * pt));
        for (int column = 0; column <= perSide; ++column) {
            for (int line = 0; line <= perSide; ++line) {
                const QPointF cross(column * cardSize.width(), line * cardSize.height());
                painter.drawLine(cross - QPointF(reach, 0), cross + QPointF(reach, 0));
                painter.drawLine(cross - QPointF(0, reach), cross + QPointF(0, reach));
            }
        }
    };
    return {corner, {{0, draw}}};
}

Section cardOf(const SpellLine& spell) {
    const SpellFacts facts = spell.facts();
    const auto line = [](const QString& caption, const QString& value) {
        return row({{text({{caption, Face::Caption}}), 40 * pt}, {text({{value}}), 1}}, 2 * pt);
    };
    const QString time = qs(facts.castingTime);
    const QString duration = qs(facts.duration);
    QString use = Wording::spellUse(spell);
    if (spell.casterClass != nullptr && spell.uses == 0 && spell.access != SpellAccess::Innate)
        use += "; " + QCoreApplication::translate("Print", "DC %1, attack %2")
                          .arg(spell.saveDc)
                          .arg(Wording::withSign(spell.attackBonus));
    return {
        qs(spell.entry->name) + (spell.entry->change().empty() ? "" : " †"),
        {text({{Wording::spellLevel(facts.level) + " · " + Wording::word(facts.school), Face::Strong}}), gap(2 * pt),
         line(QCoreApplication::translate("Print", "Time"),
              facts.ritual ? QCoreApplication::translate("Print", "%1 or ritual").arg(time) : time),
         line(QCoreApplication::translate("Print", "Range"), qs(facts.range)),
         line(QCoreApplication::translate("Print", "Needs"), qs(facts.components)),
         ruled(line(
             QCoreApplication::translate("Print", "Lasts"),
             facts.concentration ? QCoreApplication::translate("Print", "concentration, %1").arg(duration) : duration)),
         text({{qs(spell.text), Face::Prose}}), gap(3 * pt), text({{use, Face::Aside}})}};
}

}  // namespace

QList<Page> cardPages(const Evaluation& evaluation, QPageSize::PageSizeId paper) {
    const QPointF corner = paperOf(paper).center() - (QPointF(cardSize.width(), cardSize.height()) * perSide / 2);
    QList<Page> pages;
    int count = 0;
    for (const SpellLine& spell : evaluation.sheet().spells) {
        for (const Strips& face : cutToFrames(cardSize - QSizeF(2 * padding, 2 * padding), {cardOf(spell)})) {
            const int place = count++ % (perSide * perSide);
            if (place == 0) pages << Page{cutMarks(corner)};
            const int line = place / perSide;
            pages.back().append({corner + QPointF(((place % perSide) * cardSize.width()) + padding,
                                                  (line * cardSize.height()) + padding),
                                 face});
        }
    }
    if (!pages.isEmpty()) return pages;
    const Block none =
        text({{QCoreApplication::translate("Print", "%1 has no spells.").arg(Wording::name(evaluation.character())),
               Face::Prose}});
    return {Page{{bodyOf(paper).topLeft(), none(bodyOf(paper).width())}}};
}

}  // namespace sheetwright::print
