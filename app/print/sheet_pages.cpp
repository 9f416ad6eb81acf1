#include "print/pages.h"
#include "print/parts.h"

namespace sheetwright::print {
namespace {

void addFooters(QList<Page>& pages, const QRectF& body, const Subject& subject) {
    const auto cut = [](const QString& name) {
        constexpr qsizetype longest = 32;
        return name.size() > longest ? name.left(longest) + "…" : name;
    };
    const QString campaign = qs(subject.character().campaign.name).simplified();
    const QString verdict =
        joinedNonEmpty({Wording::verdict(subject.sheet()),
                        campaign.isEmpty() ? Print::tr("no campaign") : Print::tr("campaign: %1").arg(cut(campaign)),
                        subject.options().date.toString(Qt::ISODate), Print::tr("† not the standard rule")});
    for (qsizetype index = 0; index < pages.size(); ++index) {
        const QString number = Print::tr("%1 · page %2 of %3")
                                   .arg(cut(Wording::name(subject.character())), QString::number(index + 1),
                                        QString::number(pages.size()));
        const Block footer = row({{caption(verdict), 0.64}, {caption(number, Qt::AlignRight), 0.36}});
        pages[index].append({body.bottomLeft() + QPointF(0, 3 * pt), footer(body.width())});
    }
}

/// Actions that the front only names. Spells are in their table.
Section movedDeeds(const FrontRows& front, Budget& budget) {
    constexpr int weight = 52;
    Section section{Print::tr("More in a fight"), {}};
    for (const Deed* deed : front.moved) {
        if (deed->row.sort == ActionSort::Spell) continue;
        const Block line = budget.keep(std::min(weight, deed->weight), Print::tr("some actions have only their names"),
                                       [deed] { return deedRow(*deed); });
        if (line) section.blocks << line;
    }
    return section;
}

void pourBack(Flow& flow, const Subject& subject, const Front& front, Budget& budget) {
    flow.pourAcross(Sections{movedDeeds(front.rows, budget), spellTable(subject, budget, front.rows)} +
                    formTables(subject, budget));
    Sections columns{{.title = Print::tr("Slots and uses"), .blocks = front.rows.movedTracks, .begun = true}};
    columns += front.moved;
    if (!front.hasFeatures) columns << features(subject, budget, front.rows);
    columns << allies(subject, budget) << gear(subject, budget);
    if (subject.options().layout == PrintLayout::Compact) columns << briefStory(subject, budget);
    flow.pourInTwoColumns(columns);
}

void pourBlankBack(Flow& flow, const Subject& subject) {
    constexpr qreal roomForLists = 250 * pt;
    flow.pourAcross({blankSpellGrid(static_cast<qsizetype>((flow.room().height() - roomForLists) / blankLineHeight))});
    const auto lines = static_cast<qsizetype>(flow.room().height() / blankLineHeight) - 2;
    Budget plenty;
    Section goods = gear(subject, plenty);
    constexpr qsizetype takenByCoins = 6;
    goods.blocks << stack(blankLines(lines - takenByCoins));
    flow.pourInTwoColumns({{Print::tr("Features"), blankLines(lines)}, goods});
}

Strips remark(const QString& words, qreal width) { return text({{words, Face::Aside}})(width); }

Flow compactBack(const Subject& subject, const Front& front, const QRectF& above, const QRectF& body) {
    Flow flow(above, body);
    Budget budget;
    budget.fit([&] {
        flow = Flow(above, body);
        pourBack(flow, subject, front, budget);
        if (!budget.shortened().isEmpty()) {
            const QString words =
                Print::tr("To fit one leaf, %1. The full sheet has it all.").arg(budget.shortened().join("; "));
            flow.pourAcross({{{}, {text({{words, Face::Aside}})}}});
        }
        return flow.pages().size() == 1;
    });
    constexpr qsizetype worthAHeading = 4;
    if (const auto lines = static_cast<qsizetype>(flow.room().height() / blankLineHeight); lines >= worthAHeading)
        flow.pourAcross({{Print::tr("Notes"), blankLines(lines - 2)}});
    return flow;
}

QList<Page> pagesAfter(const Front& front, const Subject& subject, const QRectF& body) {
    const Strips rules = setWhole({houseRules(subject)}, body.width());
    const QRectF above = body.adjusted(0, 0, 0, -heightOf(rules) - sectionGap);
    Flow flow(above, body);
    if (subject.isBlank()) {
        pourBlankBack(flow, subject);
    } else if (subject.options().layout == PrintLayout::Compact) {
        flow = compactBack(subject, front, above, body);
    } else {
        Budget plenty;
        pourBack(flow, subject, front, plenty);
        flow.pourInTwoColumns(fullText(subject));
    }
    QList<Page> pages = flow.pages();
    pages.front().append({body.bottomLeft() - QPointF(0, heightOf(rules)), rules});
    return pages;
}

}  // namespace

QList<Page> sheetPages(const Evaluation& evaluation, const PrintOptions& options) {
    const QRectF body = bodyOf(options.paper);
    const Subject subject(evaluation, options);
    const bool isAlone = options.layout == PrintLayout::Summary;
    const Strips more = remark(Print::tr("The full sheet has more than fits on this page."), body.width());
    Front front = frontOf(subject, isAlone ? body.adjusted(0, 0, 0, -heightOf(more)) : body);
    if (isAlone) front.page.append({body.bottomLeft() - QPointF(0, heightOf(more)), more});
    QList<Page> pages{front.page};
    if (!isAlone) pages += pagesAfter(front, subject, body);
    if (!subject.isBlank()) addFooters(pages, body, subject);
    return pages;
}

}  // namespace sheetwright::print
