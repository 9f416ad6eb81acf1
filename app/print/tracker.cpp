// All that is counted off: slots, uses, charges, ammunition and potions.

#include "print/parts.h"
#include "wording/actions.h"

namespace sheetwright::print {
namespace {

constexpr int boxesInALine = 7;

Block trackLine(const Runs& name, Block marks) {
    constexpr qsizetype mostLines = 3;
    return ruled(row({{clipped(text(name), mostLines), 1}, {std::move(marks), boxesInALine * boxPitch}}, 2 * pt));
}

/// Too many for boxes: "___ of 30".
Block countOf(const Subject& subject, const Purpose& left, int most) {
    // In print the count is for a pencil, until some are gone.
    const bool isWhole = valueOf(subject.evaluation(), left.track) == most && !subject.options().fillable;
    const Block place = isWhole ? text({{"_______", Face::Caption}}) : subject.number(left, Face::Strong);
    const Cell total = snug({{Print::tr("of") + " " + QString::number(most)}});
    return total.width > 32 * pt ? stack({place, total.content}) : row({{place, 26 * pt}, total}, 2 * pt);
}

Blocks slotRows(const Subject& subject) {
    const Sheet& sheet = subject.sheet();
    QList<Cell> cells;
    const auto add = [&](const QString& label, const Purpose& purpose, int count) {
        constexpr int usualMost = 4;
        constexpr int mostInALine = 20;
        if (subject.isBlank()) count = usualMost;
        const Cell name = snug({{label, Face::Strong}});
        if (count > 0)
            cells.append({row({name, {subject.boxes(purpose, count), 1}}, pt),
                          name.width + pt + (std::min(count, mostInALine) * boxPitch)});
    };
    for (int level = 1; const int count : sheet.spellSlots) {
        add(ActionWords::slot(level),
            {Print::tr("Level %1 slots").arg(level), {Track::Kind::SlotsSpent, std::to_string(level)}}, count);
        ++level;
    }
    const int pactLevel = sheet.stat(stats::pactSlotsLevel);
    add(subject.isBlank() ? Print::tr("Pact") : Print::tr("Pact %1").arg(ActionWords::slot(pactLevel)),
        {Print::tr("Pact slots, level %1").arg(pactLevel), {Track::Kind::PactSlotsSpent}},
        sheet.stat(stats::pactSlotsCount));
    return cells.isEmpty() ? Blocks{} : Blocks{ruled(wrapped(cells, 7 * pt))};
}

Block resourceLine(const Subject& subject, const ResourceLine& resource) {
    const QString name = qs(resource.name);
    const int count = resource.maximum.total();
    QString recharge = resource.recharge == Recharge::Never ? QString() : Wording::recharge(resource.recharge);
    if (resource.regains && !recharge.isEmpty())
        recharge +=
            " +" + (resource.regains->dice.count > 0 ? Wording::dice(resource.regains->dice, resource.regains->bonus)
                                                     : QString::number(resource.regains->bonus));
    return trackLine({{name + "  ", Face::Strong}, {recharge.replace(' ', QChar::Nbsp), Face::Caption}},
                     count <= 2 * boxesInALine ? subject.boxes({name, {Track::Kind::UsesSpent, resource.id}}, count)
                                               : countOf(subject, {name, {Track::Kind::UsesLeft, resource.id}}, count));
}

Block supplyLine(const Subject& subject, std::size_t index, const std::string& id) {
    const QString name = qs(subject.sheet().items[index].name);
    const int count = subject.character().inventory[index].quantity;
    return trackLine({{name, Face::Strong}}, count <= boxesInALine
                                                 ? subject.boxes({name, {Track::Kind::PiecesUsed, id}}, count)
                                                 : countOf(subject, {name, {Track::Kind::Quantity, id}}, count));
}

}  // namespace

Section tracker(const Subject& subject, Budget& budget, FrontRows& rows) {
    constexpr int ofAFeature = 98;
    constexpr int ofAnItem = 93;
    constexpr int ofPlainGear = 30;
    constexpr qsizetype surelyKept = 16;
    Blocks cells;
    qsizetype asked = 0;
    const auto add = [&](int weight, const std::function<Block()>& make) {
        // A hoard of wands must not push the attacks off the page.
        const Block kept = budget.keep(++asked > surelyKept ? ofPlainGear : weight, {}, make);
        if (kept) {
            cells << kept;
        } else {
            rows.movedTracks << [make](qreal width) { return make()(width); };
        }
    };
    for (const ResourceLine& resource : subject.sheet().resources) {
        if (!resource.unlimited && resource.maximum.total() > 0)
            add(resource.possession ? ofAnItem : ofAFeature,
                [&subject, &resource] { return resourceLine(subject, resource); });
    }
    const std::vector<std::string> ids = inventoryIds(subject.character());
    for (std::size_t index = 0; index < ids.size() && subject.options().prints(PrintPart::Inventory); ++index) {
        if (!isSupply(subject.evaluation(), index)) continue;
        const ItemLine& line = subject.sheet().items[index];
        add(line.magic != nullptr || line.item->hasTag(tags::shot) ? ofAnItem : ofPlainGear,
            [&subject, index, id = ids[index]] { return supplyLine(subject, index, id); });
    }
    if (subject.isBlank())
        cells = Blocks(
            8, trackLine({}, subject.boxes({Print::tr("Slots and uses"), {Track::Kind::UsesSpent}}, boxesInALine)));
    return {Print::tr("Slots and uses"), slotRows(subject) + grid(cells, 2)};
}

}  // namespace sheetwright::print
