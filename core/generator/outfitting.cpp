#include "generator/outfitting.h"

#include <algorithm>
#include <ranges>
#include <tuple>
#include <utility>

#include "gear/outfit.h"
#include "gear/wearing.h"
#include "generator/kit_choice.h"

namespace sheetwright {
namespace {

/// Suggested armor is taken unless another is better by more than this: it may be quieter, or come with a bow.
constexpr int armorClassForSuggestion = 2;
/// Lighter armor is better than having to leave one's clothes behind.
constexpr int armorClassForClothes = 3;

std::size_t warningCount(const Rulebook& rulebook, const Character& character) {
    return Evaluation(rulebook, character).sheet().warnings.size();
}

/// All is taken off and put on again one by one, since two items may earn the same warning.
void putAwayWhatIsWarnedOf(const Rulebook& rulebook, Character& character) {
    if (warningCount(rulebook, character) == 0) return;
    const std::vector<Possession> asDrawn = character.inventory;
    for (Possession& possession : character.inventory) {
        possession.equipped = false;
        possession.hand = Hand::Unstated;
    }
    const std::size_t unavoidable = warningCount(rulebook, character);
    for (std::size_t index = 0; index < asDrawn.size(); ++index) {
        if (!asDrawn[index].equipped) continue;
        const Possession putAway = std::exchange(character.inventory[index], asDrawn[index]);
        if (warningCount(rulebook, character) > unavoidable) character.inventory[index] = putAway;
    }
}

/// What is left at camp first.
enum class Spare : std::uint8_t { Pack, Oddment, Weapon, Clothes, Armor, Never };

Spare spareOf(const Possession& possession, const Entry* item, const KitChooser& chooser) {
    if (item == nullptr) return Spare::Never;
    if (item->hasTag(tags::pack)) return Spare::Pack;
    if (item->hasTag(tags::clothing)) return Spare::Clothes;
    if (item->hasTag(tags::armor)) return possession.equipped ? Spare::Armor : Spare::Oddment;
    if (possession.source.starts_with(referenceTo(Kind::Background, ""))) return Spare::Oddment;
    return item->hasTag(tags::weapon) && !chooser.isNeeded(*item) ? Spare::Weapon : Spare::Never;
}

/// The entries of the inventory that can be done without, the least missed first. The best weapon is not among them.
std::vector<std::size_t> sparesOf(const Evaluation& laden, const KitChooser& chooser) {
    const std::vector<ItemLine>& items = laden.sheet().items;
    const auto spare = [&](std::size_t index) {
        return spareOf(laden.character().inventory[index], items[index].item, chooser);
    };
    std::vector<std::size_t> spares;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index].carried && spare(index) != Spare::Never) spares.push_back(index);
    }
    std::ranges::stable_sort(spares, {}, [&](std::size_t index) {
        const int worth = spare(index) == Spare::Weapon ? chooser.worthOf(*items[index].item) : 0;
        return std::tuple(spare(index), worth, -items[index].pounds);
    });
    const auto bestWeapon = std::ranges::find(spares.rbegin(), spares.rend(), Spare::Weapon, spare);
    if (bestWeapon != spares.rend()) spares.erase(std::next(bestWeapon).base());
    return spares;
}

/// Leaves all spares at camp, and takes back what can be carried at full speed, the most missed first.
void lighten(const Rulebook& rulebook, Character& character, const KitChooser& chooser) {
    const Evaluation laden(rulebook, character);
    const Sheet& sheet = laden.sheet();
    if (sheet.encumbrance == Encumbrance::None) return;
    const std::vector<std::size_t> spares = sparesOf(laden, chooser);
    double room = sheet.stat(stats::loadLight) - sheet.carriedPounds;
    for (const std::size_t index : spares) room += sheet.items[index].pounds;
    for (const std::size_t index : std::views::reverse(spares)) {
        if (sheet.items[index].pounds <= room) {
            room -= sheet.items[index].pounds;
            continue;
        }
        character.inventory[index].stored = true;
        setEquipped(character.inventory[index], false);
    }
}

/// Greater is better: first the armor, then how little stays at camp.
std::pair<int, double> meritOf(const Evaluation& dressed, const KitChooser& chooser) {
    int armorClass = dressed.sheet().stat(stats::armorClass);
    double poundsAtCamp = 0;
    for (std::size_t index = 0; index < dressed.sheet().items.size(); ++index) {
        const ItemLine& line = dressed.sheet().items[index];
        if (!line.carried) poundsAtCamp += line.pounds;
        if (!line.carried && line.item != nullptr && line.item->hasTag(tags::clothing))
            armorClass -= armorClassForClothes;
        const bool isWorn = isSuitOfArmor(line.item) && dressed.character().inventory[index].equipped;
        if (isWorn && chooser.isSuggested(*line.item)) armorClass += armorClassForSuggestion;
    }
    return {armorClass, -poundsAtCamp};
}

}  // namespace

void equipAtRandom(const Rulebook& rulebook, Character& character, SeededDice& dice, const Entry* leaning) {
    const Evaluation bare(rulebook, character);
    const StartingKit kit = startingKit(bare);
    const KitChooser chooser(bare, kit, leaning, dice);
    std::vector<Evaluation> dressed;
    for (const TakeStartingKit& outfit : chooser.outfits()) {
        Character trial = bare.character();
        takeKit(rulebook, trial, kit, outfit);
        lighten(rulebook, trial, chooser);
        putAwayWhatIsWarnedOf(rulebook, trial);
        dressed.emplace_back(rulebook, std::move(trial));
    }
    const auto merit = [&](const Evaluation& one) { return meritOf(one, chooser); };
    character = std::ranges::max_element(dressed, {}, merit)->character();
}

}  // namespace sheetwright
