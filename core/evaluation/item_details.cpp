#include "evaluation/item_details.h"

#include <algorithm>

#include "character/tally.h"
#include "packs/catalog.h"
#include "packs/downtime_definition.h"

namespace sheetwright {
namespace {

constexpr int plainQuality = 100;

/// As a percentage. A better brew is the plain item under the name of the option that makes it.
int qualityOf(const Entry& magic, const std::string& givenName, const Catalog& catalog) {
    if (givenName.empty()) return plainQuality;
    for (const Entry* activity : catalog.all(Kind::Activity)) {
        const auto& facts = activity->activity();
        if (!facts) continue;
        const auto& options = facts->options;
        for (std::size_t index = 0; index < options.size(); ++index) {
            const ActivityTerms& terms = activity->definition().procedure->options.at(index);
            if (terms.renames && terms.item == &magic && options[index].name == givenName) return terms.pricePercent;
        }
    }
    return plainQuality;
}

const Entry* spellOn(const Entry& magic, const Possession& possession, const Catalog& catalog) {
    const Choice* choice = spellChoiceOf(magic);
    if (choice == nullptr) return nullptr;
    const auto picks = possession.choices.find(choice->key);
    if (picks == possession.choices.end() || picks->second.empty()) return nullptr;
    return catalog.find(Kind::Spell, picks->second.front());
}

}  // namespace

std::string notesOn(const ItemUse& use, Numbers& numbers) {
    Scope scope = numbers.scope();
    scope.item = &use;
    std::string notes;
    scope.build->forEach<effect::ItemNote>([&](const effect::ItemNote& note, const LiveEffect& live) {
        if (scope.applies(live)) notes += " " + scope.from(*live.grant).render(note.text);
    });
    return notes;
}

const Choice* spellChoiceOf(const Entry& magic) {
    if (!magic.hasTag(tags::consumable)) return nullptr;
    const std::vector<Choice>& choices = magic.definition().choices;
    const auto found = std::ranges::find_if(
        choices, [](const Choice& choice) { return !choice.from.empty() && choice.from.front().kind == Kind::Spell; });
    return found == choices.end() ? nullptr : &*found;
}

std::int64_t componentCopper(const Entry* spell) {
    if (spell == nullptr) return 0;
    return std::int64_t{spell->spell().value_or(SpellFacts{}).materialGold} * copperPerGold;
}

bool needsBaseItem(const Entry& magic) {
    return magic.definition().baseItem && (magic.hasTag(tags::magicWeapon) || magic.hasTag(tags::magicArmor));
}

void appraise(ItemLine& line, const Possession& possession, const Catalog& catalog) {
    if (line.magic == nullptr) return;
    line.spell = spellOn(*line.magic, possession, catalog);
    const auto& magic = line.magic->item();
    if (!magic) return;
    const int quality = qualityOf(*line.magic, possession.name, catalog);
    std::int64_t mundane = 0;
    if (line.item != nullptr && line.item->item())
        mundane = std::int64_t{line.item->item()->copper} * magic->bundle / line.item->item()->bundle;
    const std::int64_t components = componentCopper(line.spell);
    line.copper = bounded((std::int64_t{magic->copper} * quality / plainQuality) + components + mundane);
    line.baseCopper = bounded((std::int64_t{magic->baseCopper} * quality / plainQuality) + components + (mundane / 2));
}

}  // namespace sheetwright
