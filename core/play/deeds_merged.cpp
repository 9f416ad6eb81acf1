// Merging deeds that paper says once, and ranking them.

#include <algorithm>
#include <set>

#include "play/deeds.h"

namespace sheetwright {
namespace {

/// What an Attack action with it deals to a middling foe. It only puts the attacks in order.
double worthOf(const Deed& deed, const Sheet& sheet) {
    constexpr double armorClass = 15;
    constexpr double saveBonus = 3;
    const ActionRow& row = deed.row;
    double damage = 0;
    for (const DamageSum& sum : row.damage) {
        for (const RollTerm& term : sum.terms) damage += (term.dice.count * (term.dice.sides + 1) / 2.0) + term.bonus;
    }
    double faces = d20Sides / 2.0;
    if (!row.saves.empty()) faces = row.saves.front().dc - 1 - saveBonus;
    if (row.d20) faces = d20Sides + 1 + row.d20->bonus - armorClass;
    const int attacks = row.economy == Economy::Attack ? sheet.stat(stats::attacksPerAction) : 1;
    return damage * row.times * attacks * std::clamp(faces, 1.0, d20Sides - 1.0) / d20Sides;
}

std::string figuresOf(const ActionRow& row) {
    std::string figures = row.d20 ? std::to_string(row.d20->bonus) : "";
    for (const DamageSum& sum : row.damage) figures += " " + formulaOf(sum.terms) + sum.type;
    return figures;
}

/// Two ways at once, such as thrown from the off hand, follow from each alone unless the figures are new.
bool addsNothing(const Deed& variant, const Deed& usual) {
    const auto hasItsFigures = [&](const Deed& other) { return figuresOf(other.row) == figuresOf(variant.row); };
    if (variant.attack && std::ranges::count(variant.attack->key, '.') > 1)
        return hasItsFigures(usual) || std::ranges::any_of(usual.variants, hasItsFigures);
    return hasItsFigures(usual) && variant.row.range == usual.row.range && variant.row.economy == usual.row.economy;
}

bool hasFigures(const ActionRow& row) {
    return row.d20 || !row.damage.empty() || !row.saves.empty() || !row.healing.empty() || !row.temporary.empty() ||
           !row.dice.empty();
}

int weightOf(const Deed& deed) {
    constexpr int reaction = 95;
    constexpr int feature = 72;
    constexpr int spell = 52;
    constexpr int standard = 5;
    constexpr int quick = 8;
    constexpr int harmful = 4;
    constexpr int minor = -24;
    const ActionRow& row = deed.row;
    const bool isASideUse = row.sort == ActionSort::Feature && row.id().find('.') != std::string::npos;
    if (row.economy == Economy::Reaction) return isASideUse ? spell : reaction;
    if (row.sort == ActionSort::Standard) return standard;
    // Of what takes no action, Action Surge matters, and the bookkeeping of a passive feature less.
    if (row.economy == Economy::Free) return row.prices.empty() || isASideUse || !row.dice.empty() ? spell : feature;
    int weight = row.spellLevel ? spell + ((deed.slot + *row.spellLevel + 1) / 2) : feature;
    // Lamp oil and crowbars come after all that is the character's own.
    if (row.entry->kind == Kind::Item && row.healing.empty()) weight += 2 * minor;
    if (row.economy == Economy::Bonus || !row.healing.empty()) return weight + quick;
    if (!row.damage.empty()) return weight + harmful;
    const bool rolls = row.spellLevel != 0 && (hasFigures(row) || !deed.laterSaves.empty());
    return std::max(1, rolls || row.target || !row.picks.empty() ? weight : weight + minor);
}

/// "feature:cunning-action" of "feature:cunning-action.hide"
std::string_view stemOf(const std::string& id) { return std::string_view(id).substr(0, id.find('.')); }

}  // namespace

std::vector<Deed> mergedAttacks(std::vector<Deed> attacks, const Sheet& sheet) {
    std::vector<Deed> merged;
    for (Deed& deed : attacks) {
        const auto usual = std::ranges::find_if(merged, [&](const Deed& other) {
            return deed.attack && other.attack && stemOf(other.attack->key) == stemOf(deed.attack->key);
        });
        if (usual == merged.end()) {
            merged.push_back(std::move(deed));
        } else if (!addsNothing(deed, *usual)) {
            usual->variants.push_back(std::move(deed));
        }
    }
    std::ranges::stable_sort(merged, std::greater{}, [&](const Deed& deed) { return worthOf(deed, sheet); });
    constexpr int best = 100;
    constexpr int step = 16;
    int weight = best + step;
    for (Deed& deed : merged) deed.weight = weight = std::max(step, weight - step);
    return merged;
}

std::vector<Deed> mergedActions(std::vector<Deed> actions, const Evaluation& character) {
    std::vector<Deed> merged;
    // Those whose own line speaks of all their actions.
    std::set<const Entry*> summedUp;
    for (Deed& deed : actions) {
        deed.weight = weightOf(deed);
        const ActionRow& row = deed.row;
        const auto twin = std::ranges::find_if(merged, [&](const Deed& other) {
            return other.row.entry == row.entry && row.sort == ActionSort::Feature &&
                   other.row.economy == row.economy && other.row.line == row.line && !row.dice.empty();
        });
        if (twin != merged.end()) {
            // They differ only in what they spend, which the tracker lists.
            twin->row.name = row.entry->name;

            twin->row.dice.clear();
            continue;
        }
        const auto first = std::ranges::find_if(merged, [&](const Deed& other) {
            if (other.row.entry != row.entry || stemOf(other.row.id()) != stemOf(row.id())) return false;
            const bool isAlike = other.row.economy == row.economy && other.whileOn == deed.whileOn;
            return isAlike && (row.spellLevel || !hasFigures(row) || row.d20.has_value() != row.isAttack);
        });
        if (first == merged.end()) {
            merged.push_back(std::move(deed));
            continue;
        }
        const std::string forAll = character.lineOf(*row.entry);
        if (row.sort != ActionSort::Item) {
            if (first->row.line != forAll) summedUp.insert(row.entry);
            first->row.name = row.entry->name;
            first->row.line = forAll;
        }
        if (!row.spellLevel && (hasFigures(row) || !summedUp.contains(row.entry)))
            first->variants.push_back(std::move(deed));
    }
    return merged;
}

}  // namespace sheetwright
