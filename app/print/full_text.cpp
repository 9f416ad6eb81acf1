// What only the full layout has: every rule's whole text, and the story.

#include "print/parts.h"
#include "wording/goods.h"

namespace sheetwright::print {
namespace {

Block paragraph(const QString& name, const QString& aside, const Runs& body) {
    return stack(
        {text(Runs{{name + "  ", Face::ProseName}, {aside.isEmpty() ? aside : aside + "  ", Face::Caption}} + body),
         gap(3 * pt)});
}

Section featureTexts(const Subject& subject) {
    const Sheet& sheet = subject.sheet();
    Section section{Print::tr("Features in full"), {}};
    for (const DigestFeature& listed : subject.digest().features) {
        const FeatureLine& feature = *listed.feature;
        const Entry& entry = *feature.entry;
        QStringList aside{feature.origin == &entry ? QString() : qs(feature.origin->name)};
        if (entry.kind == Kind::Feat) aside = {Print::tr("Feat")};
        if (entry.activation != Activation::Passive) aside << Wording::activation(entry.activation);
        const auto resource = std::ranges::find(sheet.resources, entry.key, &ResourceLine::id);
        if (resource != sheet.resources.end() && resource->name == entry.name) aside << Wording::uses(*resource);
        section.blocks << paragraph(DeedWords::marked(&entry, qs(entry.name)), joinedNonEmpty(aside, ", "),
                                    ruleOf(entry, Wording::featureText(feature)));
    }
    return section;
}

Section spellTexts(const Subject& subject) {
    Section section{Print::tr("Spells in full"), {}};
    for (const DigestSpell& spell : subject.digest().spells) {
        const ListedSpell& listed = spell.listed;
        QStringList uses;
        QStringList texts;
        for (const SpellLine& line : listed.sources) {
            // The table says what is prepared.
            const bool isPlain = subject.sheet().casters.size() == 1 && listed.sources.size() == 1 &&
                                 !line.hasOwnSource() && line.note.empty() && line.copyGold == 0;
            if (!isPlain) uses << Wording::spellUse(line);
            texts << qs(line.text);
        }
        uses.removeDuplicates();
        texts.removeDuplicates();
        const Runs title{{DeedWords::marked(listed.entry, qs(listed.entry->name)) + "  ", Face::ProseName},
                         {joinedNonEmpty(QStringList{Wording::spellLevel(listed.level)} + uses), Face::Caption}};
        section.blocks << leading(stack({text(title), caption(Wording::spellFacts(listed.sources.front().facts()))}))
                       << text(ruleOf(*listed.entry, texts.join('\n'))) << gap(3.5 * pt);
    }
    return section;
}

Section gearTexts(const Subject& subject) {
    Section section{Print::tr("Gear in full"), {}};
    if (!subject.options().prints(PrintPart::Inventory)) return section;
    for (std::size_t index = 0; const ItemLine& item : subject.sheet().items) {
        const Possession& possession = subject.character().inventory[index++];
        if (possession.quantity == 0 && possession.description.empty()) continue;
        const QString contents = item.described != nullptr ? listedContents(*item.described) : QString();
        const bool isUnverified = item.magic != nullptr && !item.magic->unverified().empty();
        const QString words =
            joinedNonEmpty({qs(item.text), contents,
                            isUnverified ? Print::tr("Unverified: %1").arg(qs(item.magic->unverified())) : QString()},
                           " ");
        if (words.isEmpty()) continue;
        section.blocks << paragraph(
            DeedWords::marked(item.described, qs(item.name)), Wording::factsOnTheSheet(item),
            item.described != nullptr ? ruleOf(*item.described, words) : Runs{{words, Face::Prose}});
    }
    return section;
}

Section story(const Subject& subject) {
    Section section{Print::tr("Story"), {}};
    const QImage& portrait = subject.portrait();
    if (!portrait.isNull()) section.blocks << picture(portrait, 150 * pt) << gap(4 * pt);
    for (const auto& [key, label] : Wording::detailCaptions()) {
        // The masthead has the alignment, unless it is an essay.
        constexpr qsizetype fitsTheMasthead = 60;
        const QString words = subject.detail(key);
        if (words.size() > (key == "alignment" ? fitsTheMasthead : 0))
            section.blocks << paragraph(label, {}, {{words, Face::Prose}});
    }
    return section;
}

}  // namespace

Runs ruleOf(const Entry& entry, const QString& text) {
    return {{text, Face::Prose},
            {entry.change().empty() ? QString() : "  †" + QString(QChar::Nbsp) + qs(entry.change()), Face::Caption}};
}

Sections fullText(const Subject& subject) {
    return {featureTexts(subject), spellTexts(subject), gearTexts(subject), story(subject)};
}

}  // namespace sheetwright::print
