#include "gui/spells/spell_text.h"

#include "gui/kit/entry_text.h"
#include "gui/spells/spell_filter_bar.h"

namespace sheetwright::gui {
namespace {

/// Empty where there is nothing to tell apart: the only casting class is the only source.
QString sourcesOf(const Sheet& sheet, const ListedSpell& spell) {
    QStringList names;
    for (const SpellLine& line : spell.sources) {
        const bool isOfClass = line.casterClass != nullptr && line.uses == 0 && line.access != SpellAccess::Innate &&
                               line.access != SpellAccess::AlwaysPrepared;
        const Entry* source = isOfClass ? line.casterClass : line.source;
        // A race's name says more than that of its trait.
        if (source->kind == Kind::Feature && source->parent != nullptr && source->parent->kind == Kind::Race)
            source = source->parent;
        names << qs(source->name);
    }
    names.removeDuplicates();
    const bool goesWithoutSaying =
        sheet.casters.size() == 1 && names == QStringList{qs(sheet.casters.front().casterClass->name)};
    return goesWithoutSaying ? QString() : names.join(", ");
}

std::string iconOf(const ListedSpell& spell) {
    if (spell.isReady()) return "check";
    if (spell.readiness != Readiness::NotHad) return "book-open-variant";
    return spell.entry != nullptr && !spell.entry->icon.empty() ? spell.entry->icon : "auto-fix";
}

}  // namespace

QString SpellText::name(const ListedSpell& spell) { return qs(spell.entry != nullptr ? spell.entry->name : spell.key); }

QString SpellText::readiness(Readiness readiness) {
    switch (readiness) {
        case Readiness::InBook: return tr("In the book");
        case Readiness::RitualOnly: return tr("Ritual only");
        case Readiness::Prepared: return tr("Prepared");
        case Readiness::Known: return tr("Known");
        case Readiness::AlwaysPrepared: return tr("Always prepared");
        case Readiness::NotHad: break;
    }
    return {};
}

QString SpellText::cost(const CopyCost& cost) {
    constexpr int minutesPerHour = 60;
    const QString time = cost.minutes % minutesPerHour == 0 ? tr("%n hour(s)", nullptr, cost.minutes / minutesPerHour)
                                                            : tr("%n minute(s)", nullptr, cost.minutes);
    return cost.copper > 0 ? Wording::price(cost.copper) + ", " + time : time;
}

QString SpellText::obstacle(const SpellOffer& offer) {
    if (!offer.refusal) return {};
    if (!offer.taken && offer.refusal->cause == Cause::TooMany)
        return tr("The list is full. Take another spell off it first.");
    return capitalised(Wording::reason(*offer.refusal));
}

Chip::Face SpellText::chip(const SpellList& list, bool isTheOnlyBook) {
    const QString name = Wording::word(list.name);
    if (list.type == SpellList::Type::Swap) return {.text = tr("Swap: %1").arg(name), .icon = "swap-horizontal"};
    if (list.type == SpellList::Type::Copied)
        return {.text = isTheOnlyBook ? tr("Copy into the book") : name, .icon = "book-plus"};
    return {.text = QString("%1 · %2/%3").arg(name, QString::number(list.taken), QString::number(list.count)),
            .tone = list.taken < list.count ? Tone::Open : Tone::Plain};
}

Card SpellText::card(const Evaluation& character, const ListedSpell& spell, bool withBoxes) {
    Card card =
        spell.entry != nullptr ? EntryText::card(character, *spell.entry) : Card{.key = {}, .title = name(spell)};
    card.key = qs(spell.key);
    card.group = spell.level == 0 ? tr("Cantrips") : Wording::spellLevel(spell.level);
    card.tags = SpellFilterBar::tagsOf(spell);
    card.trailing = readiness(spell.readiness);
    card.icon = iconOf(spell);
    card.badgeTone = Tone::Open;
    if (spell.entry == nullptr) {
        card.group = tr("Unknown spells");
    } else if (const std::optional<SpellFacts>& usual = spell.entry->spell()) {
        const SpellFacts facts = spell.sources.empty() ? *usual : spell.sources.front().facts();
        // A reaction's trigger is left to the full text.
        const QString time = qs(facts.castingTime).section(',', 0, 0);
        card.facts = joinedNonEmpty({time, qs(facts.range), sourcesOf(character.sheet(), spell)});
        card.badge = joinedNonEmpty({facts.concentration ? tr("concentration") : "", facts.ritual ? tr("ritual") : ""});
        card.keywords += Wording::word(facts.school);
    }

    const SpellOffer* offer = spell.firstOffer();
    if (offer == nullptr) return card;
    if (offer->isBarred()) {
        // What the character has in another way is not locked away.
        if (spell.isReady() && withBoxes) return card;
        card.state = Card::State::Locked;
        card.line = obstacle(*offer);
        return card;
    }
    if (withBoxes) {
        card.state = offer->taken ? Card::State::Taken : Card::State::Untaken;
        card.icon.clear();
    }
    if (offer->cost) card.trailing = offer->taken ? tr("Copied") : cost(*offer->cost);
    if (offer->taken && offer->refusal) {
        card.badge = Wording::reason(*offer->refusal);
        card.badgeTone = Tone::Bad;
    } else if (!offer->taken && std::ranges::any_of(spell.offers, &SpellOffer::suggested)) {
        card.badge = joinedNonEmpty({tr("★ suggested"), card.badge});
        card.badgeTone = Tone::Good;
    }
    return card;
}

QList<Card> SpellText::cards(const Evaluation& character, const std::vector<ListedSpell>& spells, bool withBoxes) {
    QMap<int, QList<Card>> byLevel;
    for (const ListedSpell& spell : spells)
        byLevel[spell.entry != nullptr ? spell.level : -1] << card(character, spell, withBoxes);
    QList<Card> cards;
    for (QList<Card>& ofLevel : byLevel) {
        sortByTitle(ofLevel);
        std::ranges::stable_partition(ofLevel, [](const Card& card) { return card.state != Card::State::Locked; });
        cards += ofLevel;
    }
    return cards;
}

QString SpellText::rule(const Evaluation& character, const ListedSpell& spell) {
    QString notice;
    for (const SpellLine& line : spell.sources) notice += paragraphOf("good", Wording::spellUse(line));
    if (const SpellOffer* offer = spell.firstOffer()) {
        if (offer->cost && !offer->taken && !offer->isBarred())
            notice += paragraphOf("good", tr("Copying it takes %1.").arg(cost(*offer->cost)));
        const bool isNews = offer->taken || !spell.isReady() || !offer->isBarred();
        if (isNews) notice += paragraphOf("bad", obstacle(*offer));
    }
    if (spell.entry == nullptr) return "<h2>" + escaped(spell.key) + "</h2>" + notice;
    return EntryText::rule(character, *spell.entry, notice);
}

}  // namespace sheetwright::gui
