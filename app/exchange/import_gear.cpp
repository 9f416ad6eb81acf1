// An import's inventory and purse.

#include <cmath>

#include "exchange/import_job.h"
#include "sheetwright/gear/places.h"
#include "sheetwright/gear/trade.h"
#include "sheetwright/packs/damage_types.h"
#include "wording/text.h"

namespace sheetwright::exchange {
namespace {

constexpr int mostOfOneThing = 9999;

/// Others count a rope by the foot and caltrops by the piece, which shows in the weight.
int quantityOf(const ForeignItem& thing, const Entry* item) {
    constexpr int manyTimes = 10;
    const int quantity = std::clamp(thing.quantity, 0, mostOfOneThing);
    const double ours = item != nullptr ? item->item().value_or(ItemFacts{}).pounds : 0;
    const double theirs = thing.pounds.value_or(0);
    if (quantity < manyTimes || theirs <= 0 || ours < manyTimes * theirs) return quantity;
    return std::max(1, static_cast<int>(std::lround(quantity * theirs / ours)));
}

CustomWeapon ownWeaponOf(CustomWeapon weapon, const ForeignItem& thing) {
    constexpr int most = 100;
    constexpr int highestBonus = 10;
    weapon.damage = {std::min(weapon.damage.count, most), std::min(weapon.damage.sides, most)};
    const int inName = thing.name.section('+', 1).left(1).toInt();
    weapon.bonus = std::clamp(thing.bonus != 0 ? thing.bonus : inName, -highestBonus, highestBonus);
    if (std::ranges::count(damageTypeIds, weapon.damageType) == 0) weapon.damageType.clear();
    return weapon;
}

}  // namespace

Possession ImportJob::wareFor(const ForeignItem& thing, const ItemMatch& match) {
    const Entry* ware = match.magic != nullptr ? match.magic : match.item;
    if (ware == nullptr) return {};
    if (match.isWhole) noteMatch(thing.name, *ware, match.isGuess && match.item == nullptr);
    if (match.isGuess && match.item != nullptr)
        note(Treatment::ReadAs, "item", thing.name,
             joinedNonEmpty({match.magic != nullptr ? qs(match.magic->name) : QString(), qs(match.item->name)}, ", "));
    return purchaseOf(*ware, match.magic != nullptr ? match.item : nullptr, 1, match.spell).goods;
}

Possession ImportJob::possessionFrom(const ForeignItem& thing, const ItemMatch& match) {
    constexpr qsizetype longest = 200;
    constexpr double heaviest = 100'000;
    Possession possession = wareFor(thing, match);
    possession.name =
        (thing.ownName.isEmpty() && match.keepsItsName ? thing.name : thing.ownName).left(longest).toStdString();
    if (!match.isWhole) {
        const QString name = (thing.ownName.isEmpty() ? thing.name : thing.ownName).left(longest);
        possession.name = (name.trimmed().isEmpty() ? tr("Unnamed item") : name).toStdString();
        if (match.item == nullptr && thing.pounds) possession.pounds = std::clamp(*thing.pounds, 0.0, heaviest);
        if (match.item == nullptr && thing.weapon) possession.weapon = ownWeaponOf(*thing.weapon, thing);
        note(Treatment::AsOwnItem, "item", thing.name.isEmpty() ? qs(possession.name) : thing.name.left(longest));
    }
    // Aurora's is the player's own note, where the others have the book's text.
    if (!match.isWhole || m_foreign->program == Program::Aurora) possession.description = excerptOf(thing.description);
    possession.quantity = quantityOf(thing, match.item);
    const bool canBeUsed = wearingOf(match.item, match.magic) != Wearing::Nothing || !match.isWhole;
    possession.equipped = thing.equipped && canBeUsed;
    possession.attuned =
        thing.attuned && (!match.isWhole || (match.magic != nullptr && match.magic->needsAttunement()));
    possession.hand = possession.equipped ? thing.hand : Hand::Unstated;
    possession.stored = thing.stored || (match.item != nullptr && match.item->hasTag(tags::transport));
    possession.infused = thing.infused && match.magic != nullptr;
    return possession;
}

void ImportJob::takeGear() {
    BringGear gear{.things = {}, .purse = m_foreign->purse, .program = nameOf(m_foreign->program).toStdString()};
    QHash<QString, std::size_t> containers;
    for (const ForeignItem& thing : m_foreign->items) {
        const ItemMatch match = m_matcher.findItem(thing);
        Possession& possession = gear.things.emplace_back(possessionFrom(thing, match));
        possession.id = "item-" + std::to_string(gear.things.size());
        const Entry* ware = match.magic != nullptr ? match.magic : match.item;
        if (ware != nullptr && ware->item().value_or(ItemFacts{}).capacity > 0 && !thing.id.isEmpty())
            containers.insert(thing.id, gear.things.size() - 1);
    }
    std::map<std::size_t, std::size_t> containerOf;
    for (std::size_t index = 0; index < gear.things.size(); ++index) {
        const auto container = containers.constFind(m_foreign->items.at(static_cast<qsizetype>(index)).inside);
        if (gear.things[index].equipped || container == containers.cend()) continue;
        std::size_t outermost = *container;
        while (containerOf.contains(outermost)) outermost = containerOf.at(outermost);
        // Nothing is inside itself.
        if (outermost == index) continue;
        containerOf[index] = *container;
        gear.things[index].inside = gear.things.at(*container).id;
    }
    send(gear);
    for (std::size_t index = 0; index < gear.things.size(); ++index) {
        if (gear.things[index].equipped && !character().character().inventory.at(index).equipped)
            note(Treatment::PutAway, "item", qs(character().sheet().items.at(index).name));
    }
    if (!character().character().purse.empty()) note(Treatment::Came, "coins");
}

}  // namespace sheetwright::exchange
