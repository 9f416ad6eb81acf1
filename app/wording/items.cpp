#include "sheetwright/gear/trade.h"
#include "wording/wording.h"

namespace sheetwright {

QString Wording::encumbrance(Encumbrance encumbrance) {
    return QStringList{tr("unencumbered"), tr("encumbered"), tr("heavily encumbered"), tr("overloaded")}.at(
        static_cast<int>(encumbrance));
}

QString Wording::load(const Sheet& sheet) {
    if (!sheet.hasLoadBands())
        return tr("%1 of at most %2 lb").arg(pounds(sheet.carriedPounds)).arg(sheet.stat(stats::loadMaximum));
    return tr("%1, %2 (limits %3 / %4 / %5 lb)")
        .arg(pounds(sheet.carriedPounds), encumbrance(sheet.encumbrance))
        .arg(sheet.stat(stats::loadLight))
        .arg(sheet.stat(stats::loadHeavy))
        .arg(sheet.stat(stats::loadMaximum));
}

QString Wording::possession(const Possession& possession, const ItemLine& line) {
    const QString marks = joinedNonEmpty(
        {possession.equipped ? tr("equipped") : QString(), possession.attuned ? tr("attuned") : QString(),
         possession.infused ? tr("infused") : QString(), possession.unidentified ? tr("unidentified") : QString()},
        ", ");
    return qs(line.name) + (possession.quantity == 1 ? QString() : QString(" ×%1").arg(possession.quantity)) +
           (marks.isEmpty() ? QString() : " (" + marks + ")");
}

QString Wording::itemUses(const ItemUses& uses) {
    const ResourceLine counted{.id = "", .name = "", .maximum = {{{.amount = uses.count}}}, .recharge = uses.recharge};
    QString text = Wording::uses(counted);
    if (uses.regains && uses.recharge != Recharge::Never) {
        const QStringList patterns{tr("%1, regaining %2 on a long rest"), tr("%1, regaining %2 on a short rest"),
                                   tr("%1, regaining %2 at dawn")};
        const DiceSum& regains = *uses.regains;
        text = patterns.at(static_cast<int>(uses.recharge))
                   .arg(QString::number(uses.count),
                        regains.dice.count > 0 ? dice(regains.dice, regains.bonus) : QString::number(regains.bonus));
    }
    if (uses.name.empty()) return tr("uses: %1").arg(text);
    return (uses.ofSeveralSpells ? tr("%1, each: %2") : tr("%1: %2")).arg(qs(uses.name), text);
}

QString Wording::itemUse(const Entry& item) {
    QStringList parts;
    if (item.activation != Activation::Passive) parts << activation(item.activation);
    if (const auto& facts = item.item()) {
        for (const ItemUses& uses : facts->uses) parts << itemUses(uses);
    }
    return joinedNonEmpty(parts);
}

QString Wording::itemFacts(const Entry& item) {
    if (!item.item()) return {};
    return factsWithPrices(item, item.item()->copper, item.item()->baseCopper);
}

QString Wording::itemFacts(const ItemLine& line) {
    if (line.described == nullptr) return {};
    return line.magic != nullptr ? factsWithPrices(*line.magic, line.copper, line.baseCopper)
                                 : itemFacts(*line.described);
}

QString Wording::factsOnTheSheet(const ItemLine& line) {
    if (line.described == nullptr) return {};
    return line.magic != nullptr ? itemFacts(line) : itemUse(*line.described);
}

QString Wording::factsWithPrices(const Entry& item, int copper, int baseCopper) {
    if (!item.item()) return {};
    const ItemFacts& facts = *item.item();
    QStringList parts;
    if (facts.weapon) {
        QStringList properties{item.hasTag(tags::martialWeapons) ? tr("martial") : tr("simple")};
        for (const auto& [tag, property] : {std::pair{"ammunition", tr("ammunition")},
                                            {"finesse", tr("finesse")},
                                            {"heavy", tr("heavy")},
                                            {"light", tr("light")},
                                            {"loading", tr("loading")},
                                            {"reach", tr("reach")},
                                            {"thrown", tr("thrown")},
                                            {"two-handed", tr("two-handed")}}) {
            if (item.hasTag(tag)) properties << property;
        }
        if (facts.weapon->versatile) properties << tr("versatile %1").arg(dice(*facts.weapon->versatile));
        if (facts.weapon->damage.count > 0) parts << dice(facts.weapon->damage) + " " + word(facts.weapon->damageType);
        parts << properties.join(", ") << qs(facts.weapon->range);
    }
    if (facts.rarity != nullptr) parts << qs(facts.rarity->name);
    if (facts.rarity != nullptr && isEveryday(item)) parts << tr("sold in shops");
    if (facts.attunement)
        parts << (facts.attunementBy.empty() ? tr("attunement")
                                             : tr("attunement: needs %1").arg(qs(facts.attunementBy)));
    parts << itemUse(item);
    if (facts.copper > 0)
        parts << (facts.bundle == 1 ? price(copper) : tr("%1 for %2").arg(price(copper)).arg(facts.bundle));
    if (facts.baseCopper > 0) parts << tr("base and crafting %1").arg(price(baseCopper));
    if (facts.capacity > 0) parts << tr("holds %1").arg(pounds(facts.capacity));
    if (facts.pounds > 0) parts << pounds(facts.pounds * facts.bundle);
    return joinedNonEmpty(parts);
}

QString Wording::whereabouts(const Character& character, const Sheet& sheet, std::size_t index) {
    const Possession& possession = character.inventory.at(index);
    if (possession.stored) return tr("stored elsewhere");
    const auto container = std::ranges::find(character.inventory, possession.inside, &Possession::id);
    if (possession.inside.empty() || container == character.inventory.end()) return {};
    return tr("in: %1").arg(qs(sheet.items.at(static_cast<std::size_t>(container - character.inventory.begin())).name));
}

}  // namespace sheetwright
