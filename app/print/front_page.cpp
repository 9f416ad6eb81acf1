#include "print/parts.h"

namespace sheetwright::print {
namespace {

constexpr qreal checksWidth = 134 * pt;
constexpr qreal frontGutter = 9 * pt;

qsizetype linesIn(qreal height) { return static_cast<qsizetype>(height / blankLineHeight); }

Strips narrowColumn(const Subject& subject, qreal height, Sections& moved) {
    const Strips now = setWhole({standing(subject)}, checksWidth);
    moved = abilitiesAndSkills(subject) + sensesAndTraining(subject);
    Strips strips = setWhatFits(moved, {checksWidth, height - heightOf(now) - sectionGap});
    strips += Strips{{.height = sectionGap}} + now;
    return strips + stack(blankLines(linesIn(height - heightOf(strips))))(checksWidth);
}

Strips wideColumn(const Subject& subject, QSizeF room, FrontRows& rows) {
    const Block top = remembered(vitals(subject));
    Budget budget;
    Strips strips;
    budget.fit([&] {
        rows = {};
        Sections sections{{{}, {top}}, attacks(subject, budget, rows)};
        sections += ridersAndActions(subject, budget, rows);
        sections << tracker(subject, budget, rows);
        strips = setWhole(sections, room.width());
        return heightOf(strips) <= room.height();
    });
    // Only hundreds of names can still be too much, and the back has them all.
    while (!strips.isEmpty() && heightOf(strips) > room.height()) strips.removeLast();
    return strips;
}

}  // namespace

Front frontOf(const Subject& subject, const QRectF& body) {
    Front front;
    const Strips head = masthead(subject)(body.width());
    QRectF below = body;
    below.setTop(body.top() + heightOf(head) + sectionGap);
    const QRectF wide = below.adjusted(checksWidth + frontGutter, 0, 0, 0);
    Strips fight = wideColumn(subject, wide.size(), front.rows);

    // A young character has room for more.
    const auto roomLeft = [&] { return QSizeF(wide.width(), wide.height() - heightOf(fight) - sectionGap); };
    if (front.rows.moved.empty()) {
        Budget plenty;
        Sections rest{features(subject, plenty, front.rows)};
        const Strips fitting = setWhatFits(rest, roomLeft());
        front.hasFeatures = rest.isEmpty();
        if (!fitting.isEmpty() && (front.hasFeatures || subject.options().layout == PrintLayout::Summary))
            fight += Strips{{.height = sectionGap}} + fitting;
    }
    fight += Strips{{.height = sectionGap}} + setWhole({roomForNotes(roomLeft().height())}, wide.width());

    front.page = {{body.topLeft(), head},
                  {below.topLeft(), narrowColumn(subject, below.height(), front.moved)},
                  {wide.topLeft(), fight}};
    return front;
}

}  // namespace sheetwright::print
