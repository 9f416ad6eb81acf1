#include "print/cards.h"

#include "print/parts.h"
#include "wording/actions.h"

namespace sheetwright::print {
namespace {

QString referenceOf(const Entry& entry) { return qs(referenceTo(entry.kind, entry.key)); }

/// The first of an entry's attacks, actions and riders.
const Deed* deedOfEntry(const Digest& digest, const Entry* entry) {
    for (const std::vector<Deed>* list : {&digest.actions, &digest.onAHit, &digest.otherRiders, &digest.attacks}) {
        const auto deed = std::ranges::find(*list, entry, [](const Deed& any) { return any.row.entry; });
        if (deed != list->end()) return &*deed;
    }
    return nullptr;
}

void addUse(Card& card, const Deed* deed) {
    if (deed == nullptr) return;
    card.figures = DeedWords::figures(*deed);
    if (deed->row.concentration) card.badges << Print::tr("Concentration");
    if (deed->row.economy == Economy::Reaction || deed->row.economy == Economy::Bonus)
        card.badges << ActionWords::economy(deed->row.economy);
}

Card spellCard(const DigestSpell& spell) {
    const ListedSpell& listed = spell.listed;
    const SpellLine& first = listed.sources.front();
    const SpellFacts facts = first.facts();
    Card card{.kind = "spells",
              .reference = referenceOf(*listed.entry),
              .name = DeedWords::marked(listed.entry, qs(listed.entry->name)),
              .corner = QString::number(listed.level),
              .subtitle = capitalised(Wording::word(facts.school))};
    if (facts.concentration) card.badges << Print::tr("Concentration");
    if (facts.ritual) card.badges << Print::tr("Ritual");
    if (castingTimeOf(facts) == CastingTime::Reaction) card.badges << ActionWords::economy(Economy::Reaction);
    if (spell.deed) card.figures = DeedWords::figures(*spell.deed);
    if (spell.deed && spell.deed->isUpcast() && !card.figures.isEmpty())
        card.figures.prepend(Print::tr("At %1:").arg(ActionWords::slot(spell.deed->slot)) + " ");
    QStringList uses;
    for (const SpellLine& line : listed.sources) uses << Wording::spellUse(line);
    uses.removeDuplicates();
    card.facts = joinedNonEmpty({qs(facts.castingTime), qs(facts.range), qs(facts.duration), qs(facts.components)});
    card.body =
        stack({text(ruleOf(*listed.entry, qs(first.text))), gap(3 * pt), text({{uses.join(" · "), Face::Caption}})});
    return card;
}

Card featureCard(const Subject& subject, const FeatureLine& feature) {
    const Entry& entry = *feature.entry;
    Card card{.kind = "features",
              .reference = referenceOf(entry),
              .name = DeedWords::marked(&entry, qs(entry.name)),
              .corner = QString::number(feature.gainedAt),
              .subtitle = entry.kind == Kind::Feat ? Print::tr("Feat") : qs(feature.origin->name),
              .body = text(ruleOf(entry, Wording::featureText(feature)))};
    addUse(card, deedOfEntry(subject.digest(), &entry));
    const auto& resources = subject.sheet().resources;
    if (const auto resource = std::ranges::find(resources, entry.key, &ResourceLine::id); resource != resources.end())
        card.figures = joinedNonEmpty({card.figures, Wording::uses(*resource)});
    return card;
}

Card itemCard(const Subject& subject, const ItemLine& item) {
    Card card{.kind = "items",
              .reference = referenceOf(*item.magic),
              .name = DeedWords::marked(item.magic, qs(item.name)),
              .corner = {},
              .subtitle = {},
              .facts = Wording::factsOnTheSheet(item),
              .body = text(ruleOf(*item.magic, qs(item.text)))};
    addUse(card, deedOfEntry(subject.digest(), item.magic));
    for (const Deed& attack : subject.digest().attacks) {
        if (attack.attack && attack.attack->name == item.name) card.figures = DeedWords::figures(attack);
    }
    return card;
}

Card beastCard(const CompanionLine& beast) {
    QString figures;
    for (const Run& run : defenceOf(beast)) figures += run.text;
    Blocks lines;
    for (const Block& line : attacksAndTraitsOf(beast, true)) lines << line << gap(pt);
    return {.kind = "beasts",
            .reference = referenceOf(*beast.entry),
            .name = qs(beast.entry->name),
            .corner = beast.facts.challengeEighths ? Wording::challenge(*beast.facts.challengeEighths) : QString(),
            .subtitle = Wording::creatureFacts(beast.facts),
            .figures = figures,
            .body = stack(lines)};
}

}  // namespace

QList<Card> cardsOf(const Subject& subject) {
    const Digest& digest = subject.digest();
    QList<Card> cards;
    QSet<QString> seen;
    const auto add = [&](Card card) {
        const QString identity = card.reference + card.name;
        if (!seen.contains(identity)) cards << std::move(card);
        seen << identity;
    };
    for (const DigestSpell& spell : digest.spells) add(spellCard(spell));
    for (const ItemLine& item : subject.sheet().items) {
        if (item.magic != nullptr) add(itemCard(subject, item));
    }
    for (const DigestFeature& feature : digest.features) {
        if (!feature.counted) add(featureCard(subject, *feature.feature));
    }

    for (const DigestForms& choice : digest.forms) {
        for (const CompanionLine& form : choice.forms) add(beastCard(form));
    }
    for (const CompanionLine& ally : digest.allies) add(beastCard(ally));
    return cards;
}

bool isMeantBy(const Card& card, const QString& word) {
    return word == card.kind || word == card.reference || word == card.reference.section(':', 1);
}

}  // namespace sheetwright::print
