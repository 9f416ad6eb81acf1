#include "print/sections.h"
#include "sheetwright/campaign/excerpt.h"

namespace sheetwright::print {

Sections SheetSections::namesOnly() const {
    QStringList features;
    for (const FeatureLine& feature : m_sheet->features) features << qs(feature.entry->name);
    std::map<int, QStringList> byLevel;
    for (const SpellLine& spell : m_sheet->spells) {
        if (spell.access != SpellAccess::Spellbook)
            byLevel[spell.entry->spell().value_or(SpellFacts{}).level] << qs(spell.entry->name);
    }
    Section spells{tr("Spells ready to cast"), {}};
    for (const auto& [level, names] : byLevel) spells.blocks << fact({Wording::spellLevel(level), names.join(", ")});
    QStringList items;
    for (std::size_t index = 0; index < m_sheet->items.size(); ++index) {
        if (isNotable(*m_evaluation, index)) items << qs(m_sheet->items[index].name);
    }
    return {spells,
            {tr("Features and traits"), {text({{features.join(", ")}})}},
            {tr("Equipment"), {stack({coins(), text({{items.join(", ")}})})}}};
}

Sections SheetSections::ruledLines() const {
    const auto lines = [](qsizetype count) { return QList<Block>(count, ruled(gap(12 * pt))); };
    return {{tr("Features and traits"), lines(42)},
            {tr("Spells"), lines(24)},
            {tr("Equipment"), QList<Block>{coins()} + lines(22)},
            {tr("Story"), lines(10)}};
}

}  // namespace sheetwright::print
