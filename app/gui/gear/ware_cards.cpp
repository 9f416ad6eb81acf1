#include "gui/gear/ware_cards.h"

#include "gui/gear/gear_words.h"
#include "gui/kit/entry_text.h"
#include "gui/kit/search.h"

namespace sheetwright::gui {

Card cardOfWare(const Evaluation& character, const ShelfItem& ware, std::size_t position) {
    const Entry& entry = *ware.entry;
    const ItemFacts facts = entry.item().value_or(ItemFacts{});
    Card card{.key = QString::number(position),
              .title = ware.isVariant ? qs(ware.name) : EntryText::title(entry),
              .facts = facts.rarity != nullptr ? qs(facts.rarity->name).toLower() : GearWords::gist(character, entry),
              .text = ware.isVariant ? QString() : qs(entry.line)};
    const Entry* onlyBase = ware.bases.size() == 1 ? ware.bases.front() : nullptr;
    if (const std::int64_t copper = marketPrice(onlyBase, &entry, facts.bundle); copper > 0)
        card.trailing = Wording::price(copper);
    card.title = countedName(card.title, ware.isVariant ? 1 : facts.bundle);
    for (const std::string& alias : (ware.isVariant ? ware.bases.front() : &entry)->aliases)
        card.keywords += qs(alias) + ' ';
    for (const Entry* base : ware.bases) card.text += ' ' + qs(base->name);
    return card;
}

int baseNamedIn(const QString& search, const Entries& bases) {
    int best = 0;
    int bestScore = 0;
    for (std::size_t position = 0; position < bases.size(); ++position) {
        const SearchText name(qs(bases[position]->name));
        int score = 0;
        for (const QString& word : search.split(' ', Qt::SkipEmptyParts)) {
            if (const SearchMatch match = SearchQuery(word).match(name); !match.byASlip) score += match.score;
        }
        if (score <= bestScore) continue;
        best = static_cast<int>(position);
        bestScore = score;
    }
    return best;
}

}  // namespace sheetwright::gui
