#include "print/sections.h"

namespace sheetwright::print {
namespace {

Block paragraph(const QString& name, const QString& aside, const QString& body) {
    return stack({text({{name + "  ", Face::ProseName},
                        {aside.isEmpty() ? aside : aside + "  ", Face::Aside},
                        {body, Face::Prose}}),
                  gap(3 * pt)});
}

QString marked(const Entry& entry, const QString& name) { return entry.change.empty() ? name : name + " †"; }

}  // namespace

Sections SheetSections::features() const {
    Sections sections;
    for (const auto& [activation, title] : {std::pair{Activation::Action, tr("Actions")},
                                            {Activation::BonusAction, tr("Bonus actions")},
                                            {Activation::Reaction, tr("Reactions")},
                                            {Activation::Passive, tr("Features and traits")}}) {
        Section section{title, {}};
        for (const FeatureLine& feature : m_sheet->features) {
            if (feature.entry->activation != activation) continue;
            QString aside = feature.origin == feature.entry
                                ? (feature.entry->kind == Kind::Feat ? tr("Feat") : QString())
                                : qs(feature.origin->name);
            const auto resource = std::ranges::find(m_sheet->resources, feature.entry->key, &ResourceLine::id);
            if (resource != m_sheet->resources.end() && resource->name == feature.entry->name)
                aside += ", " + Wording::uses(*resource);
            section.blocks << paragraph(marked(*feature.entry, qs(feature.entry->name)), aside,
                                        Wording::featureText(feature));
        }
        sections << section;
    }
    return sections;
}

Sections SheetSections::spells() const {
    std::map<int, Section> byLevel;
    for (const SpellLine& spell : m_sheet->spells) {
        if (!spell.entry->spell) continue;
        const SpellFacts& facts = *spell.entry->spell;
        Section& section = byLevel[facts.level];
        section.title = facts.level == 0 ? tr("Cantrips") : tr("Level %1 spells").arg(facts.level);
        const Block name = text({{marked(*spell.entry, qs(spell.entry->name)) + "  ", Face::ProseName},
                                 {Wording::spellUse(spell), Face::Aside}});
        const Block title =
            row({{pip(spell.access == SpellAccess::Spellbook ? Pip::Empty : Pip::Filled), 8 * pt}, {name, 1}}, 2 * pt);
        section.blocks << stack({leading(title), leading(text({{Wording::spellFacts(facts), Face::Caption}})),
                                 text({{qs(spell.text), Face::Prose}}), gap(3.5 * pt)});
    }
    Sections sections;
    for (const auto& [level, section] : byLevel) sections << section;
    return sections;
}

Sections SheetSections::inventory() const {
    Section section{tr("Equipment"),
                    {ruled(text({{tr("Coins") + "  ", Face::Strong}, {Wording::purse(m_character->purse)}}))}};
    for (std::size_t index = 0; index < m_sheet->items.size(); ++index) {
        const ItemLine& item = m_sheet->items[index];
        const QString weight = item.pounds > 0 ? Wording::pounds(item.pounds) : QString();
        QList<Block> lines{row({{text({{Wording::possession(m_character->inventory[index], item),
                                        item.magic != nullptr ? Face::Strong : Face::Label},
                                       {"  " + Wording::whereabouts(*m_character, *m_sheet, index), Face::Aside}}),
                                 1},
                                {text({{weight}}, Qt::AlignRight), 40 * pt}})};
        if (item.magic != nullptr) lines << leading(text({{Wording::itemFacts(*item.magic), Face::Caption}}));
        if (item.magic != nullptr && !item.magic->unverified.empty())
            lines << leading(text({{tr("Unverified: %1").arg(qs(item.magic->unverified)), Face::Aside}}));
        if (!item.text.empty())
            lines = {leading(stack(lines)),
                     text({{qs(item.text), item.magic != nullptr ? Face::Prose : Face::Caption}})};
        section.blocks << ruled(stack(lines));
    }
    return {section};
}

Sections SheetSections::companions() const {
    Sections sections;
    const auto add = [&](const QString& title, const QList<Fact>& facts) {
        Section section{title, {}};
        for (const Fact& line : facts) section.blocks << fact(line);
        sections << section;
    };
    for (const CompanionLine& companion : m_sheet->companions)
        add(qs(companion.entry->name + " (" + companion.source->name + ")"), Wording::companion(companion));
    for (const ChoiceLine& choice : m_sheet->choices) add(qs(choice.name), Wording::forms(choice));
    return sections;
}

Sections SheetSections::story() const {
    Section section{tr("Story"), {}};
    for (const auto& [key, caption] : Wording::detailCaptions()) {
        const auto detail = m_character->details.find(key);
        if (key != "alignment" && detail != m_character->details.end() && !detail->second.empty())
            section.blocks << paragraph(caption, {}, qs(detail->second));
    }
    return {section};
}

}  // namespace sheetwright::print
