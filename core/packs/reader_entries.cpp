#include <algorithm>
#include <nlohmann/json.hpp>

#include "packs/reader.h"

namespace sheetwright {
namespace {

constexpr int highestSpellLevel = 9;
constexpr std::size_t mostLevelsListed = 20;

void readSpellFacts(const Node& entry, Entry& target) {
    const Node node = entry.at("spell");
    node.allowOnly({"level", "school", "time", "range", "components", "duration", "concentration", "ritual", "gold"});
    const SpellFacts facts{.level = node.at("level").integer(),
                           .school = node.at("school").id(),
                           .castingTime = node.at("time").text(),
                           .range = node.at("range").text(),
                           .components = node.at("components").text(),
                           .duration = node.at("duration").text(),
                           .concentration = node.flagAt("concentration"),
                           .ritual = node.flagAt("ritual"),
                           .materialGold = std::max(0, node.integerAt("gold", 0))};
    if (facts.level < 0 || facts.level > highestSpellLevel)
        node.at("level").fail(phrase("Core", "spell levels go from 0 to 9"));
    target.tags.push_back(facts.school);
    target.tags.emplace_back(tags::spell);
    if (facts.level == 0) target.tags.emplace_back(tags::cantrip);
    if (facts.ritual) target.tags.emplace_back(tags::ritual);
    if (facts.concentration) target.tags.emplace_back(tags::concentration);
    for (const std::string& list : entry.idsAt("lists")) target.tags.push_back(list);
    target.editDetails().spell = facts;
}

/// The summary for a reader with no character: each formula stands in brackets.
std::string withPlainFormulas(std::string summary) {
    std::ranges::replace(summary, '{', '[');
    std::ranges::replace(summary, '}', ']');
    return summary;
}

}  // namespace

void Reader::readFacts(const Node& node, Entry& target) {
    node.allowOnly(
        {"kind",   "id",       "name",  "summary",    "change",       "unverified", "banned",  "aliases",     "tags",
         "hidden", "action",   "level", "parent",     "prerequisite", "effects",    "choices", "values",      "labels",
         "uses",   "recharge", "late",  "repeatable", "switch",       "ability",    "list",    "spellcasting"},
        {"spell",        "lists",      "weapon",      "pounds",    "copper",        "bundle",
         "contents",     "attunement", "base_item",   "scores",    "hit_die",       "to_enter",
         "to_leave",     "priorities", "equipment",   "gold",      "wealth",        "wealth_factor",
         "default",      "base",       "capacity",    "rarity",    "price_percent", "consumable_percent",
         "base_percent", "creature",   "role",        "features",  "regains",       "see",
         "table",        "activity",   "craft_level", "fixed_work"});
    target.name = node.at("name").text();
    target.editDetails().summary = withPlainFormulas(node.textAt("summary"));
    target.editDetails().change = node.textAt("change");
    target.editDetails().unverified = node.textAt("unverified");
    target.banned = node.textAt("banned");
    target.aliases = node.textsAt("aliases");
    target.tags = node.idsAt("tags");
    target.hidden = node.flagAt("hidden");
    if (const auto action = node.find("action")) {
        target.activation = action->word<Activation>({"passive", "action", "bonus", "reaction"});
    }
    for (const Node& level : node.listAt("level")) target.editDefinition().levels.push_back(level.integer());
    if (target.editDefinition().levels.size() > mostLevelsListed)
        node.at("level").fail(phrase("Core", "more than %1 entries").with(mostLevelsListed));
    if (target.editDefinition().levels.empty()) target.editDefinition().levels.push_back(1);
    target.level = target.editDefinition().levels.front();
    target.editDefinition().late = node.flagAt("late");
    target.editDefinition().repeatable = node.flagAt("repeatable");
    target.editDefinition().isSwitch = node.flagAt("switch");
    target.editDefinition().consumablePercent =
        node.integerAt("consumable_percent", target.editDefinition().consumablePercent);
    target.editDefinition().basePercent = node.integerAt("base_percent", target.editDefinition().basePercent);
    if (target.kind == Kind::Creature) readCreatureFacts(node.at("creature"), target);
    target.editDefinition().ability = abilityAt(node, "ability");
    target.editDefinition().spellList = node.idAt("list");
    for (const Node& id : node.listAt("priorities")) target.editDefinition().priorities.push_back(ability(id));
    target.editDefinition().gold = node.integerAt("gold", 0);
    constexpr int mostGold = 10'000'000;
    if (target.editDefinition().gold < 0 || target.editDefinition().gold > mostGold)
        node.at("gold").fail(phrase("Core", "a price goes from 0 to ten million"));
    target.editDefinition().craftLevel = node.integerAt("craft_level", 0);
    target.defaultValue = node.integerAt("default", 0);
    if (target.kind == Kind::Spell) readSpellFacts(node, target);
    if (target.kind == Kind::Array) {
        for (const Node& score : node.at("scores").items()) target.editDefinition().scores.push_back(score.integer());
        if (target.editDefinition().scores.size() != allAbilities.size())
            node.at("scores").fail(phrase("Core", "an array has six scores"));
        std::ranges::sort(target.editDefinition().scores, std::greater{});
    }
    if (target.kind == Kind::Item || target.kind == Kind::MagicItem) target.editDetails().item = itemFacts(node);
    if (target.editDetails().item && target.editDetails().item->weapon) target.tags.emplace_back(tags::weapon);
    if (target.hasTag(tags::skill) && !target.editDefinition().ability)
        node.fail(phrase("Core", "a skill needs an \"ability\""));
}

ItemFacts Reader::itemFacts(const Node& node) {
    ItemFacts facts{.pounds = node.has("pounds") ? node.at("pounds").number() : 0,
                    .copper = node.integerAt("copper", 0),
                    .bundle = std::max(1, node.smallAt("bundle", 1)),
                    .weapon = {},
                    .capacity = node.integerAt("capacity", 0),
                    .attunement = node.flagAt("attunement")};
    constexpr double heaviest = 1e6;
    if (facts.pounds < 0 || facts.pounds > heaviest)
        node.at("pounds").fail(phrase("Core", "a weight goes from 0 to a million"));
    if (const auto weapon = node.find("weapon")) {
        weapon->allowOnly({"damage", "versatile", "type", "range"});
        facts.weapon = {
            .damage = readDice(weapon->at("damage")),
            .versatile = weapon->has("versatile") ? std::optional(readDice(weapon->at("versatile"))) : std::nullopt,
            .damageType = weapon->textAt("type"),
            .range = weapon->textAt("range")};
    }
    return facts;
}

void Reader::readMechanics(const Node& node) {
    Entry& target = *m_target;
    readLocalNames(node);
    if (const auto summary = node.find("summary")) target.editDefinition().text = text(*summary);
    target.editDefinition().prerequisite = conditionAt(node, "prerequisite");
    target.editDefinition().effects = effects(node.listAt("effects"));
    if (const auto uses = amountAt(node, "uses")) {
        m_names->defined.insert("resource \"" + target.key + "\"");
        target.editDefinition().effects.push_back(
            {.action = effect::Resource{
                 .id = target.key,
                 .name = target.name,
                 .recharge = recharge(node),
                 .unlimited = false,
                 .regains = node.has("regains") ? std::optional(readDiceSum(node.at("regains"))) : std::nullopt}});
        target.editDefinition().effects.push_back(
            {.action = effect::Modify{
                 .stats = {"resource." + target.key}, .role = TermRole::Base, .amount = *uses, .group = ""}});
    }
    if (const auto base = amountAt(node, "base")) {
        target.editDefinition().effects.push_back(
            {.action = effect::Modify{.stats = {target.id}, .role = TermRole::Base, .amount = *base, .group = ""}});
    }
    if (target.editDefinition().isSwitch) m_names->defined.insert("switch \"" + target.key + "\"");
    if (const auto casting = node.find("spellcasting")) readSpellcasting(*casting);
    for (const Node& item : node.listAt("choices")) target.editDefinition().choices.push_back(choice(item));
    if (const auto base = node.find("base_item"))
        target.editDefinition().baseItem = std::make_shared<const Filter>(loneFilter(*base));
    for (const Node& part : node.listAt("contents")) target.editDefinition().contents.push_back(kitPart(part));
    for (const Node& line : node.listAt("equipment")) target.editDefinition().kit.push_back(kitLine(line));
    if (target.kind == Kind::Class) readClass(node);
    if (target.kind == Kind::Table) readTable(node.at("table"));
    if (target.kind == Kind::Activity) readActivity(node.at("activity"));
    for (const Node& link : node.listAt("see")) target.editDetails().see.push_back(reference(link));
    if (target.kind == Kind::Creature)
        target.editDefinition().statBlock = std::make_shared<const StatBlock>(statBlock(node.at("creature")));
    if (const auto role = node.find("role")) target.editDefinition().companionRole = newTag(*role);
    if (target.kind == Kind::MagicItem && target.editDetails().item) readMagicItem(node, *target.editDetails().item);
}

void Reader::readLocalNames(const Node& node) {
    if (const auto values = node.find("values")) {
        for (const auto& [name, value] : values->membersById()) m_values.emplace(name, amount(value));
    }
    const auto labels = node.find("labels");
    if (!labels) return;
    for (const auto& [name, table] : labels->members()) {
        Json positions = Json::object();
        Text::Part part;
        for (const auto& [level, label] : table.members()) {
            if (level == "by") {
                positions[level] = label.text();
                continue;
            }
            part.labels.push_back(label.text());
            positions[level] = part.labels.size();
        }
        part.value = amount(Node(positions, table.place()));
        m_labels.emplace(name, std::move(part));
    }
}

void Reader::readClass(const Node& node) {
    m_target->hitDie = node.at("hit_die").integer();
    if (m_target->hitDie < 2 || m_target->hitDie > 100) node.at("hit_die").fail(phrase("Core", "not a die"));
    m_target->editDefinition().prerequisite = conditionAt(node, "to_enter");
    m_target->editDefinition().toLeave = conditionAt(node, "to_leave");
    m_target->editDefinition().wealthFactor = node.smallAt("wealth_factor", 1);
    if (const auto wealth = node.find("wealth")) m_target->editDefinition().wealth = readDice(*wealth);
}

void Reader::readMagicItem(const Node& node, ItemFacts& facts) {
    constexpr std::int64_t hundred = 100;
    static constexpr std::int64_t dearest = 1'000'000'000;
    if (node.has("prerequisite")) facts.attunementBy = node.at("prerequisite").at("text").text();
    if (const auto work = node.find("fixed_work")) {
        work->allowOnly({"gold", "per_week"});
        constexpr int mostWork = 10'000'000;
        m_target->editDefinition().fixedWork = std::clamp(work->at("gold").integer(), 0, mostWork);
        m_target->editDefinition().fixedWorkPerWeek = std::clamp(work->at("per_week").integer(), 1, mostWork);
    }
    if (!node.has("rarity")) return;
    const Entry& rarity = *entry(Kind::Rarity, node.at("rarity"));
    const auto share = [](std::int64_t copper, int percent) {
        return static_cast<int>(std::clamp<std::int64_t>(copper * percent / hundred, 0, dearest));
    };
    const int usual = share(rarity.definition().gold * hundred,
                            m_target->hasTag(tags::consumable) ? rarity.definition().consumablePercent : hundred);
    facts.rarity = &rarity;
    facts.copper = share(node.has("gold") ? m_target->editDefinition().gold * hundred : usual,
                         node.integerAt("price_percent", hundred));
    facts.baseCopper = share(facts.copper, rarity.definition().basePercent);
}

KitAlternatives Reader::kitLine(const Node& node) {
    if (!node.has("one_of")) return {{kitPart(node)}};
    KitAlternatives alternatives;
    for (const Node& alternative : node.at("one_of").items()) {
        auto& parts = alternatives.emplace_back();
        for (const Node& part : alternative.oneOrMany()) parts.push_back(kitPart(part));
    }
    return alternatives;
}

KitPart Reader::kitPart(const Node& node) {
    node.allowOnly({"item", "any", "name", "quantity", "if_proficient"});
    KitPart part{.item = nullptr,
                 .any = {},
                 .name = node.textAt("name"),
                 .quantity = node.smallAt("quantity", 1),
                 .ifProficient = node.flagAt("if_proficient")};
    if (const auto any = node.find("any")) {
        part.any = loneFilter(*any);
    } else if (part.name.empty()) {
        part.item = entry(Kind::Item, node.at("item"));
    }
    return part;
}

Entry readGift(const Catalog& catalog, const std::string& label, const std::string& effects) {
    Entry gift;
    gift.kind = Kind::Event;
    gift.id = gift.key = "gift";
    gift.name = label;
    ForwardNames names;
    const Json json = parseJson(effects, "");
    const Node list(json, "");
    gift.editDefinition().effects = Reader(catalog, names, gift).effects(list.items());
    return gift;
}

}  // namespace sheetwright
