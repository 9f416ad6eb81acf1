#include "generator/kit_choice.h"

#include <algorithm>

#include "evaluation/numbers.h"

namespace sheetwright {
namespace {

// An item's worth. A point to hit or of damage is the yardstick.
constexpr int perPoint = 4;
constexpr int forDisadvantage = -10 * perPoint;
constexpr int forShield = 30;
constexpr int forSuggestion = 30;
constexpr int forSpecificSuggestion = 45;
constexpr int forNeed = 100;
constexpr int forMisfit = -300;
constexpr std::size_t mostWhim = 6;
constexpr int poundsOfPackPerWorth = 2;
/// A second weapon for the same job has this fraction of its worth.
constexpr int spareDivisor = 4;

int worthOfAttack(const AttackLine& attack) {
    const int twiceTheDice = attack.dice.count * (attack.dice.sides + 1);
    return (perPoint * (attack.toHit.total() + attack.damageBonus.total())) + (perPoint * twiceTheDice / 2) +
           (attack.hasDisadvantage() ? forDisadvantage : 0);
}

bool isShield(const Entry* item) { return item->hasTag(tags::shields); }

bool offersArmor(const KitLine& line) {
    const auto isArmor = [](const KitItem& item) {
        return !item.candidates.empty() && isSuitOfArmor(item.candidates.front());
    };
    return line.alternatives.size() > 1 && std::ranges::any_of(line.alternatives, [&](const auto& alternative) {
               return std::ranges::any_of(alternative, isArmor);
           });
}

Entries itemsOnOffer(const StartingKit& kit) {
    Entries items;
    for (const KitLine& line : kit.lines) {
        for (const auto& alternative : line.alternatives) {
            for (const KitItem& item : alternative) {
                std::ranges::copy_if(item.candidates, std::back_inserter(items),
                                     [&](const Entry* one) { return std::ranges::count(items, one) == 0; });
            }
        }
    }
    return items;
}

/// Whether a feat or a feature has singled it out.
bool isChosenWeapon(const Entry& item, const Sheet& sheet) {
    return item.hasTag(tags::weapon) && std::ranges::any_of(sheet.choices, [&](const ChoiceLine& line) {
               return std::ranges::count(line.picks, item.key) > 0;
           });
}

/// Whether the usual way to attack with a versatile weapon already takes both hands, as it may for the small.
bool takesBothHands(const AttackLine& usual) {
    const auto& facts = usual.source->item();
    return facts && facts->weapon && facts->weapon->versatile == usual.dice;
}

}  // namespace

KitChooser::KitChooser(const Evaluation& bare, const StartingKit& kit, const Entry* leaning, SeededDice& dice)
    : m_kit(&kit), m_adviser(*bare.numbers().scope().build, nullptr, leaning), m_suggestions(m_adviser.gear()) {
    for (const Entry* entry : m_adviser.needingGear())
        m_needs.push_back(entry->definition().advice->worksWith.value_or(GearNeed{}));
    for (const Entry* item : itemsOnOffer(kit)) {
        int& worth = m_worth[item];
        worth = static_cast<int>(dice.below(mostWhim));
        const auto suggestion = std::ranges::find(m_suggestions, item->key, &Suggestion::key);
        if (suggestion != m_suggestions.end()) worth += suggestion->isSpecific ? forSpecificSuggestion : forSuggestion;
        if (m_adviser.avoids(item->key)) worth += forMisfit;
        if (isShield(item)) worth += forShield;
        if (isChosenWeapon(*item, bare.sheet())) worth += forNeed;
        if (const auto& facts = item->item(); facts && item->hasTag(tags::pack))
            worth -= static_cast<int>(facts->pounds) / poundsOfPackPerWorth;
    }
    tryOutWeapons(bare);
}

/// All at once and weightless, so that one evaluation shows what each does in these hands.
void KitChooser::tryOutWeapons(const Evaluation& bare) {
    Character armed = bare.character();
    bool wantsShield = false;
    for (const Entry* item : itemsOnOffer(*m_kit)) {
        if (isShield(item) && isSuggested(*item)) wantsShield = true;
        if (!item->hasTag(tags::weapon)) continue;
        Possession weapon;
        weapon.item = item->id;
        weapon.equipped = true;
        weapon.pounds = 0;
        armed.inventory.push_back(std::move(weapon));
    }
    const Evaluation trial(bare.rulebook(), std::move(armed));
    Entries tried;
    for (const AttackLine& attack : trial.sheet().attacks) {
        if (!m_worth.contains(attack.source) || std::ranges::count(tried, attack.source) > 0) continue;
        tried.push_back(attack.source);
        m_worth[attack.source] += worthOfAttack(attack);
        if (wantsShield && takesBothHands(attack)) m_worth[attack.source] += forMisfit;
    }
}

bool KitChooser::isSuggested(const Entry& item) const {
    return std::ranges::count(m_suggestions, item.key, &Suggestion::key) > 0;
}

bool KitChooser::isNeeded(const Entry& item) const {
    return std::ranges::any_of(m_needs, [&](const GearNeed& need) { return need.fits(item); });
}

int KitChooser::worthOf(const Entry& item) const {
    const auto worth = m_worth.find(&item);
    return worth != m_worth.end() ? worth->second : 0;
}

int KitChooser::likingOf(const Entry& item, const Entries& taken) const {
    const bool meetsNeed = std::ranges::any_of(m_needs, [&](const GearNeed& need) {
        return need.fits(item) &&
               std::ranges::count_if(taken, [&](const Entry* other) { return need.fits(*other); }) < need.count;
    });
    if (meetsNeed) return worthOf(item) + forNeed;
    if (!item.hasTag(tags::weapon)) return worthOf(item);
    if (const auto owned = std::ranges::count(taken, &item); owned > 0) {
        const bool makesPair = owned == 1 && item.hasTag(tags::light) && item.hasTag(tags::melee);
        return makesPair ? worthOf(item) / spareDivisor : 0;
    }
    const auto reachesFar = [](const Entry& weapon) {
        return weapon.hasTag(tags::ranged) || weapon.hasTag(tags::thrown);
    };
    const bool isSpare = std::ranges::any_of(taken, [&](const Entry* other) {
        return other->hasTag(tags::weapon) && (reachesFar(item) ? reachesFar(*other) : other->hasTag(tags::melee));
    });
    return isSpare ? worthOf(item) / spareDivisor : worthOf(item);
}

KitChooser::Taken KitChooser::take(const std::vector<KitItem>& alternative, const Entries& earlier) const {
    const bool hasShield =
        std::ranges::any_of(earlier, isShield) || std::ranges::any_of(alternative, [](const auto& one) {
            return one.candidates.size() == 1 && isShield(one.candidates.front());
        });
    Taken taken{.items = earlier};
    for (const KitItem& item : alternative) {
        if (item.candidates.empty()) {
            taken.picks.push_back(item.name);
            continue;
        }
        const auto liking = [&](const Entry* candidate) {
            // "Any weapon" comes without ammunition.
            const bool lacksShot = item.candidates.size() > 1 && candidate->hasTag(tags::ammunition);
            const bool lacksHand = hasShield && candidate->hasTag(tags::melee) && candidate->hasTag(tags::twoHanded);
            return lacksShot || lacksHand ? forMisfit : likingOf(*candidate, taken.items);
        };
        const Entry* best = std::ranges::max(item.candidates, {}, liking);
        taken.picks.push_back(best->id);
        for (int piece = 0; piece < std::min(item.quantity, mostKitPicks); ++piece) {
            if (piece == 0 || best->hasTag(tags::weapon)) taken.liking += liking(best);
            taken.items.push_back(best);
        }
    }
    return taken;
}

TakeStartingKit KitChooser::outfitWith(const KitLine* armorLine, std::size_t armor) const {
    TakeStartingKit outfit;
    Entries items;
    for (const KitLine& line : m_kit->lines) {
        std::vector<Taken> ways;
        ways.reserve(line.alternatives.size());
        for (const auto& alternative : line.alternatives) ways.push_back(take(alternative, items));
        const Taken& way = &line == armorLine ? ways.at(armor) : *std::ranges::max_element(ways, {}, &Taken::liking);
        outfit.picks.push_back(way.picks);
        items = way.items;
    }
    return outfit;
}

std::vector<TakeStartingKit> KitChooser::outfits() const {
    const auto armorLine = std::ranges::find_if(m_kit->lines, offersArmor);
    if (armorLine == m_kit->lines.end()) return {outfitWith(nullptr, 0)};
    std::vector<TakeStartingKit> all;
    all.reserve(armorLine->alternatives.size());
    for (std::size_t armor = 0; armor < armorLine->alternatives.size(); ++armor)
        all.push_back(outfitWith(&*armorLine, armor));
    return all;
}

}  // namespace sheetwright
