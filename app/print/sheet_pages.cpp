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

/// Actions that the front only names. Spells are in their table, and the list of features says the rest.
Section movedDeeds(const FrontRows& front, Budget& budget) {
    constexpr int weight = 52;
    Section section{Print::tr("More in a fight"), {}};
    for (const Deed* deed : front.moved) {
        const bool isAsItsLine = deed->row.sort != ActionSort::Item && DeedWords::figures(*deed).isEmpty();
        if (deed->row.sort == ActionSort::Spell || isAsItsLine) continue;
        const Block line = budget.keep(std::min(weight, deed->weight), Print::tr("some actions have only their names"),
                                       [deed] { return deedRow(*deed); });
        if (line) section.blocks << line;
    }
    return section;
}

Sections wideSections(const Subject& subject, const Front& front, Budget& budget) {
    Sections sections{movedDeeds(front.rows, budget), spellTable(subject, budget, front.rows)};
    return sections += formTables(subject, budget);
}

Sections narrowSections(const Subject& subject, const Front& front, Budget& budget) {
    Sections sections{{.title = Print::tr("Slots and uses"), .blocks = front.rows.movedTracks, .begun = true}};
    sections += front.moved;
    if (!front.hasFeatures) sections << features(subject, budget, front.rows);
    sections << allies(subject, budget);
    sections << gear(subject, budget);
    if (subject.options().layout == PrintLayout::Compact) sections << briefStory(subject, budget);
    return sections;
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

/// Returns the remark on what it has shortened, for which it leaves room.
Strips pourCompactBack(Flow& flow, const Subject& subject, const Front& front, const QRectF& body) {
    const QRectF above = flow.room();
    Budget budget;
    Strips said;
    constexpr int furtherFailures = 6;
    budget.fit(
        [&] {
            const Sections across = wideSections(subject, front, budget);
            const Sections columns = narrowSections(subject, front, budget);
            const QString words =
                Print::tr("To fit one leaf, %1. The full sheet has it all.").arg(budget.shortened().join("; "));
            said = budget.shortened().isEmpty() ? Strips{} : stack({caption(words), gap(2 * pt)})(body.width());
            flow = Flow(above.adjusted(0, 0, 0, -heightOf(said)), body);
            flow.pourAcross(across);
            flow.pourInTwoColumns(columns);
            return flow.pages().size() == 1;
        },
        furtherFailures);
    return said;
}

QList<Page> pagesAfter(const Front& front, const Subject& subject, const QRectF& body) {
    Strips foot = setWhole({houseRules(subject)}, body.width());
    Flow flow(body.adjusted(0, 0, 0, -heightOf(foot) - sectionGap), body);
    if (subject.isBlank()) {
        pourBlankBack(flow, subject);
    } else if (subject.options().layout == PrintLayout::Compact) {
        foot = pourCompactBack(flow, subject, front, body) + foot;
    } else {
        Budget plenty;
        flow.pourAcross(wideSections(subject, front, plenty));
        flow.pourInTwoColumns(narrowSections(subject, front, plenty));
        flow.pourInTwoColumns(fullText(subject));
    }
    if (flow.pages().size() == 1) flow.pourAcross({roomForNotes(flow.room().height())});
    QList<Page> pages = flow.pages();
    pages.front().append({body.bottomLeft() - QPointF(0, heightOf(foot)), foot});
    return pages;
}

}  // namespace

QList<Page> sheetPages(const Evaluation& evaluation, const PrintOptions& options) {
    const QRectF body = bodyOf(options.paper);
    const Subject subject(evaluation, options);
    const bool isAlone = options.layout == PrintLayout::Summary;
    const Strips more = caption(Print::tr("The full sheet has more than fits on this page."))(body.width());
    Front front = frontOf(subject, isAlone ? body.adjusted(0, 0, 0, -heightOf(more)) : body);
    if (isAlone) front.page.append({body.bottomLeft() - QPointF(0, heightOf(more)), more});
    QList<Page> pages{front.page};
    if (!isAlone) pages += pagesAfter(front, subject, body);
    if (!subject.isBlank()) addFooters(pages, body, subject);
    return pages;
}

}  // namespace sheetwright::print
