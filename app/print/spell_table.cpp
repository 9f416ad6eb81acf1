#include "print/parts.h"
#include "wording/actions.h"

namespace sheetwright::print {
namespace {

Block spellColumns(Block mark, Block name, Block time, Block range, Block lasts, Block effect) {
    return ruled(row({{std::move(mark), 8 * pt},
                      {std::move(name), 100 * pt},
                      {std::move(time), 33 * pt},
                      {std::move(range), 27 * pt},
                      {std::move(lasts), 39 * pt},
                      {std::move(effect), 1}},
                     2 * pt));
}

Block spellHeads() {
    return spellColumns(gap(0), caption(Print::tr("Spell")), caption(Print::tr("Time")),
                        caption(Print::tr("Range", "in a narrow column")), caption(Print::tr("Lasts")),
                        caption(Print::tr("Effect")));
}

QString levelName(int level) {
    return level == 0 ? Print::tr("Cantrips") : Print::tr("%1 level").arg(ActionWords::slot(level));
}

Block markOf(const Subject& subject, const ListedSpell& spell) {
    if (spell.readiness != Readiness::Prepared && spell.readiness != Readiness::InBook)
        return spell.isReady() ? pip(Pip::Filled) : gap(0);
    return tickBoxes(Purpose{qs(spell.entry->name), {Track::Kind::Prepared, spell.key}}, 1,
                     spell.isReady() && !subject.isForPencil() ? 1 : 0);
}

Runs nameOfSpell(const ListedSpell& spell, Face face) {
    const bool isRitual = std::ranges::any_of(spell.sources, &SpellLine::asRitual);
    return {{DeedWords::marked(spell.entry, qs(spell.entry->name)), face},
            {isRitual ? QChar(QChar::Nbsp) + Print::tr("R", "ritual") : QString(), Face::Caption}};
}

/// Nothing for a spell that only the character's one casting class gives.
QString sourcesOf(const ListedSpell& spell, const Sheet& sheet) {
    QStringList names;
    bool isPlain = true;
    for (const SpellLine& line : spell.sources) {
        const bool isOwn = line.hasOwnSource();
        isPlain = isPlain && !isOwn && sheet.casters.size() == 1;
        names << qs((isOwn ? line.source : line.casterClass)->name);
        if (!isOwn && !line.note.empty()) return "  " + qs(line.note);
    }
    names.removeDuplicates();
    names.removeAll(qs(spell.entry->name));
    return isPlain ? QString() : "  " + names.join(", ");
}

Block spellRow(const Subject& subject, const DigestSpell& spell) {
    const ListedSpell& listed = spell.listed;
    SpellFacts facts = listed.sources.front().facts();
    const QString plainLine = qs(subject.evaluation().lineOf(*listed.entry));
    const bool isUpcast = spell.deed && spell.deed->isUpcast();
    if (spell.deed) facts.concentration = spell.deed->row.concentration;
    const bool lastsLonger = isUpcast && !DeedWords::duration(facts).isEmpty();
    if (lastsLonger && spell.deed->rounds) facts.duration = ActionWords::timeLeft(*spell.deed->rounds).toStdString();
    const bool showsItsLevel = isUpcast && (qs(spell.deed->row.line) != plainLine || !spell.deed->row.damage.empty() ||
                                            !spell.deed->row.healing.empty() || !spell.deed->row.dice.empty() ||
                                            spell.deed->targets > 1 || (lastsLonger && spell.deed->rounds));
    Runs effect{{showsItsLevel ? Print::tr("At %1:").arg(ActionWords::slot(spell.deed->slot)) + " " : QString(),
                 Face::Caption}};
    effect += runsOf(spell.deed ? DeedWords::effect(*spell.deed) : DeedWords::emphasised(plainLine));
    if (facts.materialGold > 0) effect << Run{"  " + Print::tr("%1 gp").arg(facts.materialGold), Face::Caption};
    effect << Run{sourcesOf(listed, subject.sheet()), Face::Caption};
    return spellColumns(markOf(subject, listed), text(nameOfSpell(listed, Face::Strong)),
                        text({{DeedWords::castingTime(facts)}}), text({{DeedWords::range(facts)}}),
                        text({{DeedWords::duration(facts)}}), text(effect));
}

/// Names with their marks, as many to a line as fit.
Block spellNames(const Subject& subject, const std::vector<const ListedSpell*>& spells) {
    QList<Cell> cells;
    for (const ListedSpell* spell : spells) {
        const Cell name = snug(nameOfSpell(*spell, Face::Label));
        cells.append({row({{markOf(subject, *spell), 8 * pt}, {name.content, 1}}, 2 * pt), name.width + (10 * pt)});
    }
    return wrapped(cells, 4 * pt);
}

Block restOfTheLists(const Entries& spells) {
    Runs runs{{Print::tr("Also on your list"), Face::Strong}};
    int level = -1;
    for (const Entry* spell : spells) {
        const int own = spell->spell().value_or(SpellFacts{}).level;
        const bool opensLevel = std::exchange(level, own) != own;
        if (opensLevel)
            runs << Run{"  " + (own == 0 ? levelName(0) : ActionWords::slot(own)) + QChar(QChar::Nbsp), Face::Strong}
                 << Run{};
        runs.back().text += (opensLevel ? "" : ", ") + qs(spell->name);
    }
    return stack({gap(2 * pt), text(runs)});
}

QString legendOf(const Sheet& sheet) {
    QStringList parts;
    for (const CasterLine& caster : sheet.casters) {
        const QString name = qs(caster.casterClass->name) + " (" + Wording::shortName(caster.ability) + ")";
        parts << (caster.prepared ? Print::tr("%1: tick %2").arg(name).arg(*caster.prepared) : name);
    }
    return joinedNonEmpty(parts << Print::tr("• is always ready, C concentration, R a ritual"));
}

int weightOf(const ListedSpell& spell, const FrontRows& front) {
    constexpr int saidOnTheFront = 20;
    constexpr int inTheBook = 30;
    constexpr int ready = 50;
    if (std::ranges::any_of(front.printed, [&](const Deed* deed) { return deed->row.entry == spell.entry; }))
        return saidOnTheFront;
    return (spell.isReady() ? ready : inTheBook) + spell.level;
}

}  // namespace

Section spellTable(const Subject& subject, Budget& budget, const FrontRows& front) {
    const Digest& digest = subject.digest();
    Section section{
        .title = Print::tr("Spells"), .blocks = {}, .aside = legendOf(subject.sheet()), .columnHeads = spellHeads()};
    std::map<int, std::vector<const DigestSpell*>> byLevel;
    for (const DigestSpell& spell : digest.spells) byLevel[spell.listed.level].push_back(&spell);
    for (const auto& [level, spells] : byLevel) {
        const Block band = shaded(text({{levelName(level), Face::Strong}}));
        Blocks lines;
        std::vector<const ListedSpell*> onlyNamed;
        for (const DigestSpell* spell : spells) {
            const Block line =
                budget.keep(weightOf(spell->listed, front), Print::tr("some spells have only their names"),
                            [&] { return spellRow(subject, *spell); });
            if (line) lines << line;
            if (!line) onlyNamed.push_back(&spell->listed);
        }
        if (lines.isEmpty()) {
            section.blocks << ruled(row({{band, 58 * pt}, {spellNames(subject, onlyNamed), 1}}));
            continue;
        }
        section.blocks << leading(band) << lines;
        if (!onlyNamed.empty()) section.blocks << ruled(spellNames(subject, onlyNamed));
    }
    if (digest.restOfTheLists.empty()) return section;
    constexpr int ofTheList = 48;
    if (const Block rest = budget.keep(ofTheList, Print::tr("the rest of the class list is left out"),
                                       [&] { return restOfTheLists(digest.restOfTheLists); }))
        section.blocks << rest;
    return section;
}

Section blankSpellGrid(qsizetype rows) {
    const Block wall = [](qreal) {
        return Strips{
            {12 * pt, [](Canvas& painter) { painter.fillRect(QRectF(-pt, -pt, 0.3 * pt, 14 * pt), hairline); }}};
    };
    return {.title = Print::tr("Spells"),
            .blocks = Blocks(rows, spellColumns(stack({gap(pt), tickBoxes({}, 1)}), gap(0), wall, wall, wall, wall)),
            .aside = Print::tr("Ability ________   Prepared ____"),
            .columnHeads = spellHeads()};
}

}  // namespace sheetwright::print
