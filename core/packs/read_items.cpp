#include "packs/read_items.h"

#include <algorithm>
#include <cmath>

#include "dice/dice_reader.h"
#include "packs/read_amounts.h"
#include "packs/read_conditions.h"
#include "packs/read_names.h"
#include "packs/vocabulary_rows.h"

namespace sheetwright::reading {
namespace {

constexpr int wholePercent = 100;

int shareOf(std::int64_t copper, int percent) {
    constexpr std::int64_t dearest = 1'000'000'000;
    return static_cast<int>(std::clamp<std::int64_t>(copper * percent / wholePercent, 0, dearest));
}

KitPart readKitPart(Context& context, const Node& node) {
    const Fields fields(node, vocabulary::goodsShape);
    KitPart part;
    part.name = fields.text("name");
    part.quantity = fields.integer("quantity", 1);
    part.ifProficient = fields.flag("if_proficient");
    if (fields.has("any")) {
        part.any = filterAt(context, fields, "any");
    } else if (part.name.empty()) {
        part.item = readEntry(context, Kind::Item, fields.at("item"));
    }
    return part;
}

KitAlternatives readKitLine(Context& context, const Node& line) {
    const auto groups = line.find("one_of");
    if (!groups) return {{readKitPart(context, line)}};
    KitAlternatives alternatives;
    for (const Node& group : groups->items()) {
        std::vector<KitPart>& parts = alternatives.emplace_back();
        for (const Node& part : group.oneOrMany()) parts.push_back(readKitPart(context, part));
    }
    return alternatives;
}

/// Nothing for a number that depends on the character.
std::optional<int> fixedValueOf(const Expression& amount) {
    return amount.op == Expression::Op::Constant ? std::optional(amount.constant) : std::nullopt;
}

std::optional<int> maximumOf(const effect::Resource& resource, const Entry& item) {
    for (const Effect& effect : item.definition().effects) {
        const auto* modify = std::get_if<effect::Modify>(&effect.action);
        if (modify != nullptr && modify->role == TermRole::Base && modify->stats == Words{statOfResource(resource.id)})
            return fixedValueOf(modify->amount);
    }
    return std::nullopt;
}

}  // namespace

std::int64_t copperOf(double gold) {
    constexpr int copperInGold = 100;
    return std::llround(gold * copperInGold);
}

ItemFacts readItemFacts(const Fields& entry) {
    ItemFacts facts;
    facts.pounds = entry.number("pounds").value_or(0);
    facts.copper = entry.integer("copper", 0);
    facts.bundle = entry.integer("bundle", 1);
    facts.capacity = entry.integer("capacity", 0);
    facts.attunement = entry.flag("attunement");
    if (const auto weapon = entry.findObject("weapon")) {
        facts.weapon = {.damage = readDice(weapon->at("damage")),
                        .versatile = diceAt(*weapon, "versatile"),
                        .damageType = weapon->text("type"),
                        .range = weapon->text("range")};
    }
    return facts;
}

void readMagicItem(Context& context, const Fields& entry, ItemFacts& facts) {
    Definition& definition = context.target->editDefinition();
    if (const auto prerequisite = entry.find("prerequisite")) facts.attunementBy = prerequisite->at("text").text();
    if (const auto work = entry.findObject("fixed_work")) {
        definition.fixedWork = work->integer("gold", 0);
        definition.fixedWorkPerWeek = work->integer("per_week", 1);
    }
    facts.rarity = entryAt(context, entry, "rarity");
    if (facts.rarity == nullptr) return;

    const Definition& rarity = facts.rarity->definition();
    const int usualPercent = context.target->hasTag(tags::consumable) ? rarity.consumablePercent : wholePercent;
    const int usualCopper = shareOf(copperOf(rarity.gold), usualPercent);
    const std::int64_t listedCopper = entry.has("gold") ? copperOf(definition.gold) : usualCopper;
    facts.copper = shareOf(listedCopper, entry.integer("price_percent", wholePercent));
    facts.baseCopper = shareOf(facts.copper, rarity.basePercent);
}

std::vector<ItemUses> usesOf(const Entry& item) {
    std::vector<ItemUses> charges;
    std::vector<ItemUses> castings;
    for (const Effect& effect : item.definition().effects) {
        if (const auto* resource = std::get_if<effect::Resource>(&effect.action)) {
            const auto count = maximumOf(*resource, item);
            if (!count) continue;
            const bool isOwn = resource->name == item.name;
            charges.insert(isOwn ? charges.begin() : charges.end(),
                           {.name = isOwn ? "" : resource->name,
                            .count = *count,
                            .recharge = resource->recharge.value_or(Recharge::LongRest),
                            .regains = resource->regains});
        }
        const auto* spells = std::get_if<effect::Spells>(&effect.action);
        const auto count = spells != nullptr && spells->use.uses ? fixedValueOf(*spells->use.uses) : std::nullopt;
        if (!count) continue;
        // Spells that are rationed alike share a line.
        if (castings.empty() || castings.back().count != *count || castings.back().recharge != spells->use.recharge)
            castings.push_back({.name = "", .count = *count, .recharge = spells->use.recharge});
        ItemUses& line = castings.back();
        for (const Entry* spell : spells->entries) {
            line.ofSeveralSpells = !line.name.empty();
            line.name += (line.ofSeveralSpells ? ", " : "") + spell->name;
        }
    }
    charges.insert(charges.end(), castings.begin(), castings.end());
    return charges;
}

void readGoods(Context& context, const Fields& entry) {
    Definition& definition = context.target->editDefinition();
    for (const Node& part : entry.list("contents")) definition.contents.push_back(readKitPart(context, part));
    for (const Node& line : entry.list("equipment")) definition.kit.push_back(readKitLine(context, line));
}

}  // namespace sheetwright::reading
