#include "wording/wording.h"

namespace sheetwright {

QString Wording::encumbrance(Encumbrance encumbrance) {
    return QStringList{tr("unencumbered"), tr("encumbered"), tr("heavily encumbered"), tr("overloaded")}.at(
        static_cast<int>(encumbrance));
}

QString Wording::load(const Sheet& sheet) {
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

QString Wording::itemFacts(const Entry& item) {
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
    if (facts.rarity != nullptr && (item.hasTag(tags::everyday) || facts.rarity->hasTag(tags::everyday)))
        parts << tr("sold in shops");
    if (facts.attunement)
        parts << (facts.attunementBy.empty() ? tr("attunement")
                                             : tr("attunement: needs %1").arg(qs(facts.attunementBy)));
    if (facts.copper > 0)
        parts << (facts.bundle == 1 ? price(facts.copper) : tr("%1 for %2").arg(price(facts.copper)).arg(facts.bundle));
    if (facts.baseCopper > 0) parts << tr("base and crafting %1").arg(price(facts.baseCopper));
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
