// Attacks, riders and actions, a row each.

#include "print/parts.h"
#include "wording/actions.h"

namespace sheetwright::print {
namespace {

constexpr qreal deedNameWidth = 90 * pt;

Block attackColumns(Block name, Block toHit, Block damage, Block notes) {
    return row({{std::move(name), deedNameWidth},
                {std::move(toHit), 42 * pt},
                {std::move(damage), 0.34},
                {std::move(notes), 0.66}},
               3 * pt);
}

Block attackRow(const Deed& attack) {
    const ActionRow& action = attack.row;
    Runs damage{{action.times > 1 ? QString("%1 × ").arg(action.times) : QString(), Face::Strong}};
    for (const DamageSum& sum : action.damage) {
        damage << Run{(damage.size() > 1 ? " + " : "") + qs(formulaOf(sum.terms)), Face::Strong}
               << Run{" " + Wording::word(sum.type)};
    }
    if (!attack.damageOnce.empty())
        damage << Run{", " + DeedWords::tr("+%1 once").arg(ActionWords::formulas(attack.damageOnce))};
    constexpr qsizetype mostLines = 8;
    return ruled(attackColumns(clipped(text({{DeedWords::name(attack), Face::Strong}}), mostLines),
                               text({{DeedWords::toHit(attack), Face::Strong}}), text(damage),
                               text(runsOf(DeedWords::emphasised(DeedWords::notes(attack))))));
}

Runs nameOf(const Deed& deed, Face face) {
    const QString level = DeedWords::level(deed);
    return {{DeedWords::name(deed), face}, {level.isEmpty() ? level : " " + level, Face::Caption}};
}

Block namesRow(const QString& label, const std::vector<const Deed*>& deeds) {
    Runs names;
    for (const Deed* deed : deeds) {
        if (!names.isEmpty()) names << Run{", "};
        names += nameOf(*deed, Face::Label);
        const bool isACheck = deed->row.d20 && !deed->row.isAttack;
        if (isACheck) names << Run{QChar(QChar::Nbsp) + DeedWords::toHit(*deed), Face::Strong};
    }
    return ruled(text(Runs{{label.isEmpty() ? label : label + "  ", Face::Strong}} + names));
}

/// Each has a row if there is room, and else is named at the end.
Blocks rowsOf(const std::vector<const Deed*>& deeds, Block (*rowOf)(const Deed&), Budget& budget, FrontRows& rows) {
    Blocks blocks;
    std::vector<const Deed*> named;
    std::vector<const Deed*> standard;
    for (const Deed* deed : deeds) {
        const bool isStandard = deed->row.sort == ActionSort::Standard && deed->row.economy != Economy::Reaction;
        // Everyone knows how to dash; how this game's shove works is worth a line.
        const bool isWorthARow = !isStandard || !deed->row.entry->change().empty();
        const auto make = [&] { return rowOf(*deed); };
        if (const Block block = isWorthARow ? budget.keep(deed->weight, {}, make) : Block()) {
            blocks << block;
            rows.printed.push_back(deed);
        } else if (isStandard) {
            standard.push_back(deed);
        } else {
            named.push_back(deed);
            rows.moved.push_back(deed);
        }
    }
    if (!named.empty()) blocks << namesRow(blocks.isEmpty() ? QString() : Print::tr("Also"), named);
    if (!standard.empty()) blocks << namesRow(Print::tr("Anyone"), standard);
    return blocks;
}

std::vector<const Deed*> pointersTo(const std::vector<Deed>& deeds) {
    std::vector<const Deed*> pointers;
    pointers.reserve(deeds.size());
    for (const Deed& deed : deeds) pointers.push_back(&deed);
    return pointers;
}

/// Features, then spells, items and what anyone can do.
std::vector<const Deed*> actionsTaking(Economy economy, const Digest& digest) {
    std::vector<const Deed*> deeds = pointersTo(digest.actions);
    std::erase_if(deeds, [economy](const Deed* deed) {
        const ActionRow& row = deed->row;
        const bool standsWithActions =
            row.economy == Economy::Attack || (row.economy == Economy::Free && row.sort == ActionSort::Standard);
        return (standsWithActions ? Economy::Action : row.economy) != economy;
    });
    std::ranges::stable_sort(deeds, {}, [](const Deed* deed) {
        return deed->row.sort == ActionSort::Feature ? ActionSort::Attack : deed->row.sort;
    });
    return deeds;
}

}  // namespace

Block deedRow(const Deed& deed) {
    const Spans line =
        deed.attack ? Spans{{DeedWords::figures(deed) + "  ", true}, {DeedWords::notes(deed)}} : DeedWords::line(deed);
    const Runs name = nameOf(deed, Face::Strong);
    const Runs effect = runsOf(line);
    return ruled([name, effect](qreal width) {
        // The text starts a little earlier or later than the others where that keeps the row to one line.
        constexpr qreal spacing = 3 * pt;
        const qreal own = std::min(widthOf(name), 2 * deedNameWidth);
        const qreal spare = width - spacing - widthOf(effect);
        const qreal start = spare >= own ? std::min(spare, deedNameWidth) : deedNameWidth;
        return row({{text(name), std::max(own, start)}, {text(effect), 1}}, spacing)(width);
    });
}

Section attacks(const Subject& subject, Budget& budget, FrontRows& rows) {
    constexpr qsizetype blankRows = 2;
    constexpr qsizetype allBlank = 6;
    const int count = subject.sheet().stat(stats::attacksPerAction);
    Blocks notes;
    for (const SharedNote& note : subject.digest().sharedNotes) {
        QStringList names;
        for (const std::string& name : note.attacks) names << qs(name);
        notes << ruled(
            text(Runs{{names.join(", ") + ": ", Face::Caption}} + runsOf(DeedWords::emphasised(qs(note.text)))));
    }
    return {
        .title = Print::tr("Attacks"),
        .blocks = subject.isBlank() ? blankLines(allBlank)
                                    : rowsOf(pointersTo(subject.digest().attacks), attackRow, budget, rows) + notes +
                                          blankLines(blankRows),
        .aside = count > 1 ? Print::tr("%1 for each Attack action").arg(count) : QString(),
        .columnHeads = ruled(attackColumns(caption(Print::tr("Attack")), caption(Print::tr("Hit")),
                                           caption(Print::tr("Damage")), caption(Print::tr("Notes", "on an attack"))))};
}

Sections ridersAndActions(const Subject& subject, Budget& budget, FrontRows& rows) {
    const Digest& digest = subject.digest();
    Sections sections;
    const auto add = [&](const QString& title, const std::vector<const Deed*>& deeds, qsizetype blankRows) {
        sections.append({title, subject.isBlank() ? blankLines(blankRows) : rowsOf(deeds, deedRow, budget, rows)});
    };
    add(Print::tr("On a hit"), pointersTo(digest.onAHit), 2);
    add(Print::tr("Actions"), actionsTaking(Economy::Action, digest), 8);
    add(Print::tr("Bonus actions"), actionsTaking(Economy::Bonus, digest), 4);
    add(Print::tr("Reactions"), actionsTaking(Economy::Reaction, digest), 3);
    std::vector<const Deed*> free = actionsTaking(Economy::Free, digest);
    std::ranges::copy(pointersTo(digest.otherRiders), std::back_inserter(free));
    add(Print::tr("Free, or with a roll"), free, 0);
    return sections;
}

}  // namespace sheetwright::print
