#include "files/portrait.h"
#include "print/sections.h"
#include "wording/goods.h"

namespace sheetwright::print {
namespace {

Block paragraph(const QString& name, const QString& aside, const QString& body) {
    return stack({text({{name + "  ", Face::ProseName},
                        {aside.isEmpty() ? aside : aside + "  ", Face::Aside},
                        {body, Face::Prose}}),
                  gap(3 * pt)});
}

QString levelTitle(const Sheet& sheet, int level) {
    if (level == 0) return SheetSections::tr("Cantrips");
    QStringList parts{Wording::spellLevel(level)};
    if (const int slots = sheet.spellSlots.at(static_cast<std::size_t>(level) - 1); slots > 0)
        parts << SheetSections::tr("%n slot(s)", nullptr, slots);
    if (sheet.stat(stats::pactSlotsLevel) == level)
        parts << SheetSections::tr("%n pact slot(s)", nullptr, sheet.stat(stats::pactSlotsCount));
    return parts.join(" · ");
}

QString marked(const Entry& entry, const QString& name) { return entry.change().empty() ? name : name + " †"; }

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
            QString aside = feature.origin == feature.entry ? QString() : qs(feature.origin->name);
            if (feature.entry->kind == Kind::Feat) aside = tr("Feat");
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
    std::vector<const Entry*> casters;
    Sections sections;
    for (const CasterLine& caster : m_sheet->casters) {
        casters.push_back(caster.casterClass);
        sections.append({tr("%1 spells").arg(qs(caster.casterClass->name)), {}});
    }
    sections.append({casters.empty() ? tr("Spells") : tr("Other spells"), {}});
    QList<int> levels(sections.size(), -1);
    for (const SpellLine& spell : m_sheet->spells) {
        const SpellFacts facts = spell.facts();
        const qsizetype index = std::ranges::find(casters, spell.casterClass) - casters.begin();
        QList<Block> lines;
        if (levels[index] < 0 && index < std::ssize(casters)) {
            lines << leading(
                text({{Wording::caster(m_sheet->casters.at(static_cast<std::size_t>(index))) + ".  ", Face::Strong},
                      {tr("A filled dot marks a spell that is ready to cast."), Face::Aside}}));
        }
        if (std::exchange(levels[index], facts.level) != facts.level)
            lines << leading(ruled(text({{levelTitle(*m_sheet, facts.level), Face::Strong}})));
        const Block name = text({{marked(*spell.entry, qs(spell.entry->name)) + "  ", Face::ProseName},
                                 {Wording::spellUse(spell), Face::Aside}});
        const Block title =
            row({{pip(spell.access == SpellAccess::Spellbook ? Pip::Empty : Pip::Filled), 8 * pt}, {name, 1}}, 2 * pt);
        sections[index].blocks << stack(lines << leading(title)
                                              << leading(text({{Wording::spellFacts(facts), Face::Caption}}))
                                              << text({{qs(spell.text), Face::Prose}}) << gap(3.5 * pt));
    }
    return sections;
}

Block SheetSections::coins() const {
    QList<Cell> cells;
    for (const std::string_view coin : coinIds) {
        const auto pile = m_character->purse.find(coin);
        cells.prepend({box(Wording::word(coin),
                           writeIn({Wording::word(coin), {Track::Kind::Coins, std::string(coin)}},
                                   current(pile != m_character->purse.end() ? pile->second : 0), Face::Strong),
                           26 * pt),
                       1.0 / coinIds.size()});
    }
    return stack({leading(row(cells)), gap(3 * pt)});
}

Sections SheetSections::inventory() const {
    Section section{tr("Equipment"), {coins()}};
    const std::vector<std::string> ids = inventoryIds(*m_character);
    for (std::size_t index = 0; index < m_sheet->items.size(); ++index) {
        const ItemLine& item = m_sheet->items[index];
        const QString weight = item.pounds > 0 ? Wording::pounds(item.pounds) : QString();
        Possession one = m_character->inventory[index];
        // What is used up has no line, unless the player has written on it.
        if (one.quantity == 0 && one.name.empty() && one.description.empty()) continue;
        const QString count = current(std::exchange(one.quantity, 1));
        QList<Block> lines{
            row({{writeIn({qs(item.name), {Track::Kind::Quantity, ids[index]}}, count, Face::Label, Qt::AlignRight),
                  26 * pt},
                 {text({{Wording::possession(one, item), item.magic != nullptr ? Face::Strong : Face::Label},
                        {"  " + Wording::whereabouts(*m_character, *m_sheet, index), Face::Aside}}),
                  1},
                 {text({{weight}}, Qt::AlignRight), 40 * pt}})};
        if (const QString facts = Wording::factsOnTheSheet(item); !facts.isEmpty())
            lines << leading(text({{facts, Face::Caption}}));
        if (item.magic != nullptr && !item.magic->unverified().empty())
            lines << leading(text({{tr("Unverified: %1").arg(qs(item.magic->unverified())), Face::Aside}}));
        if (const QString contents = item.described != nullptr ? listedContents(*item.described) : QString();
            !contents.isEmpty())
            lines = {leading(stack(lines)), text({{contents, Face::Caption}})};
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
    if (const QImage portrait = portraitOf(*m_character); !portrait.isNull() && m_options->prints(PrintPart::Story))
        section.blocks << picture(portrait, 150 * pt);
    for (const auto& [key, caption] : Wording::detailCaptions()) {
        const auto detail = m_character->details.find(key);
        if (key != "alignment" && m_options->prints(key == "notes" ? PrintPart::Notes : PrintPart::Story) &&
            detail != m_character->details.end() && !detail->second.empty())
            section.blocks << paragraph(caption, {}, qs(detail->second));
    }
    return {section};
}

}  // namespace sheetwright::print
