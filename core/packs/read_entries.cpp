#include "packs/read_entries.h"

#include <algorithm>

#include "packs/read_actions.h"
#include "packs/read_advice.h"
#include "packs/read_amounts.h"
#include "packs/read_choices.h"
#include "packs/read_conditions.h"
#include "packs/read_creatures.h"
#include "packs/read_downtime.h"
#include "packs/read_effects.h"
#include "packs/read_items.h"
#include "packs/read_monsters.h"
#include "packs/read_names.h"
#include "packs/read_play_effects.h"

namespace sheetwright::reading {
namespace {

/// The summary for a reader with no character: each formula stands in brackets.
std::string withPlainFormulas(std::string summary) {
    if (summary.find('{') == std::string::npos && summary.find('}') == std::string::npos) return summary;
    // "{level|day|days}" becomes "{level} days".
    for (std::size_t open = summary.find('{'); open != std::string::npos; open = summary.find('{', open + 1)) {
        const std::size_t close = summary.find('}', open);
        const std::string_view inside = std::string_view(summary).substr(open, close - open);
        const std::size_t firstBar = inside.find('|');
        if (close == std::string::npos || firstBar == std::string_view::npos) continue;
        const std::string plural(inside.substr(inside.rfind('|') + 1));
        summary.replace(open + firstBar, inside.size() - firstBar + 1, "} " + plural);
    }
    std::ranges::replace(summary, '{', '[');
    std::ranges::replace(summary, '}', ']');
    return summary;
}

void readDescription(const Fields& entry, Entry& target) {
    target.name = entry.text("name");
    target.line = withPlainFormulas(entry.text("line"));
    target.icon = entry.id("icon");
    target.banned = entry.text("banned");
    target.aliases = entry.texts("aliases");
    target.tags = entry.ids("tags");
    target.hidden = entry.flag("hidden");
    target.activation = entry.word("action", Activation::Passive);
    EntryDetails& details = target.editDetails();
    details.summary = withPlainFormulas(entry.text("summary"));
    details.change = entry.text("change");
    details.unverified = entry.text("unverified");
}

/// These are read whatever the kind, since a pack may rely on one that its kind only tolerates.
void readPlainValues(const Fields& entry, Entry& target) {
    Definition& definition = target.editDefinition();
    for (const Node& level : entry.list("level")) definition.levels.push_back(level.integer());
    if (definition.levels.empty()) definition.levels.push_back(1);
    target.level = definition.levels.front();
    target.defaultValue = entry.integer("default", 0);
    definition.late = entry.flag("late");
    definition.repeatable = entry.flag("repeatable");
    definition.isSwitch = entry.flag("switch");
    if (const auto lasts = entry.find("lasts")) {
        definition.lastsRounds = roundsIn(lasts->text());
        if (!definition.lastsRounds) lasts->fail(phrase("Core", "expected a number of rounds, minutes, hours or days"));
    }
    definition.ability = entry.word<Ability>("ability");
    definition.spellList = entry.id("list");
    definition.priorities = entry.words<Ability>("priorities");
    definition.advice = adviceOf(entry);
    definition.gold = entry.integer("gold", 0);
    definition.consumablePercent = entry.integer("consumable_percent", definition.consumablePercent);
    definition.basePercent = entry.integer("base_percent", definition.basePercent);
    definition.craftLevel = entry.integer("craft_level", 0);
    if (const auto prompts = entry.find("prompts")) {
        for (const auto& [detail, questions] : prompts->members()) {
            for (const Node& question : questions.items()) definition.prompts[detail].push_back(question.text());
        }
    }
}

void readSpellFacts(const Fields& entry, Entry& target) {
    const Fields block = entry.object("spell");
    SpellFacts facts{.level = block.integer("level", 0),
                     .school = block.id("school"),
                     .castingTime = block.text("time"),
                     .range = block.text("range"),
                     .components = block.text("components"),
                     .duration = block.text("duration"),
                     .concentration = block.flag("concentration"),
                     .ritual = block.flag("ritual"),
                     .materialGold = block.integer("gold", 0)};
    target.tags.push_back(facts.school);
    target.tags.emplace_back(tags::spell);
    if (facts.level == 0) target.tags.emplace_back(tags::cantrip);
    if (facts.ritual) target.tags.emplace_back(tags::ritual);
    if (facts.concentration) target.tags.emplace_back(tags::concentration);
    for (const Node& list : entry.list("lists")) target.tags.push_back(list.id());
    // A spell's row in play and on paper has only its line.
    if (!entry.has("line")) target.line = target.summary();
    if (!entry.has("lasts")) target.editDefinition().lastsRounds = roundsIn(facts.duration);
    target.editDetails().spell = std::move(facts);
}

ArrayFacts readArrayFacts(const Fields& entry) {
    ArrayFacts facts{.budget = entry.integer("budget", 0), .dice = diceAt(entry, "score_dice")};
    std::ranges::transform(entry.list("scores"), facts.scores.begin(), [](const Node& one) { return one.integer(); });
    std::ranges::sort(facts.scores, std::greater{});
    int score = entry.integer("lowest_score", 0);
    for (const Node& price : entry.list("prices")) facts.prices[score++] = price.integer();
    if (facts.dice) facts.diceKept = std::min(facts.dice->count, entry.integer("dice_kept", facts.dice->count));
    if (!facts.allows(facts.scores)) entry.at("scores").fail(phrase("Core", "these scores cannot be bought or rolled"));
    return facts;
}

Effect baseOfStat(std::string stat, Expression amount) {
    return {.action = effect::Modify{
                .stats = {std::move(stat)}, .role = TermRole::Base, .amount = std::move(amount), .group = ""}};
}

/// "uses" and "base" are short for effects.
void readImpliedEffects(Context& context, const Fields& entry) {
    Entry& target = *context.target;
    std::vector<Effect>& effects = target.editDefinition().effects;
    if (const auto uses = amountAt(context, entry, "uses")) {
        context.names->define("resource", target.key);
        effects.push_back({.action = effect::Resource{.id = target.key,
                                                      .name = target.name,
                                                      .recharge = entry.word("recharge", Recharge::LongRest),
                                                      .unlimited = false,
                                                      .regains = diceSumAt(entry, "regains")}});
        effects.push_back(baseOfStat(statOfResource(target.key), *uses));
    }
    if (const auto base = amountAt(context, entry, "base")) effects.push_back(baseOfStat(target.id, *base));
}

void readClass(Context& context, const Fields& entry) {
    Definition& definition = context.target->editDefinition();
    definition.prerequisite = conditionAt(context, entry, "to_enter");
    definition.toLeave = conditionAt(context, entry, "to_leave");
    definition.wealthFactor = entry.integer("wealth_factor", 1);
    if (const auto wealth = diceAt(entry, "wealth")) definition.wealth = *wealth;
}

void readMechanicsOfKind(Context& context, const Fields& entry) {
    Entry& target = *context.target;
    switch (target.kind) {
        case Kind::Stat: target.editDefinition().passiveOf = entryAt(context, entry, "passive"); break;
        case Kind::Class: readClass(context, entry); break;
        case Kind::Table: readTable(context, entry.object("table")); break;
        case Kind::Lifestyle: readLifestyle(context, entry); break;
        case Kind::Activity: readActivity(context, entry.object("activity")); break;
        case Kind::Creature:
            target.editDefinition().statBlock =
                std::make_shared<const StatBlock>(readStatBlock(context, entry.object("creature")));
            break;
        case Kind::Monster:
            target.editDetails().monster =
                std::make_shared<const MonsterFacts>(readMonster(context, entry.object("monster")));
            break;
        case Kind::MagicItem:
            if (auto& facts = target.editDetails().item) readMagicItem(context, entry, *facts);
            break;
        default: break;
    }
}

}  // namespace

void readFacts(const Node& node, Entry& target) {
    const Fields entry(node, vocabulary::entryShape(target.kind));
    readDescription(entry, target);
    readPlainValues(entry, target);
    if (target.kind == Kind::Class) target.hitDie = entry.integer("hit_die", 0);
    if (target.kind == Kind::Creature) readCreatureFacts(entry.object("creature"), target);
    if (target.kind == Kind::Spell) readSpellFacts(entry, target);
    if (target.kind == Kind::Array)
        target.editDetails().array = std::make_shared<const ArrayFacts>(readArrayFacts(entry));
    if (target.kind == Kind::Substitute) target.editDefinition().nearest = entry.ids("nearest");
    if (target.kind == Kind::Item || target.kind == Kind::MagicItem) {
        ItemFacts facts = readItemFacts(entry);
        if (facts.weapon) target.tags.emplace_back(tags::weapon);
        target.editDetails().item = std::move(facts);
    }
    if (target.hasTag(tags::skill) && !target.definition().ability)
        node.fail(phrase("Core", "a skill needs an \"ability\""));
}

void readMechanics(Context& context, const Node& node) {
    Entry& target = *context.target;
    Definition& definition = target.editDefinition();
    const Fields entry = Fields::again(node, vocabulary::entryShape(target.kind));
    readLocalNames(context, entry);
    definition.text = proseAt(context, entry, "summary");
    if (target.kind == Kind::Spell && !entry.has("line")) definition.line = definition.text;
    if (entry.text("line").find('{') != std::string::npos) definition.line = proseAt(context, entry, "line");
    definition.prerequisite = conditionAt(context, entry, "prerequisite");
    definition.effects = readEffects(context, entry.list("effects"));
    readImpliedEffects(context, entry);
    definition.doings = readDoings(context, entry);
    if (definition.isSwitch) context.names->define("switch", target.key);
    if (const auto casting = entry.findObject("spellcasting")) readSpellcasting(context, *casting);
    for (const Fields& choice : entry.objects("choices")) definition.choices.push_back(readChoice(context, choice));
    if (entry.has("base_item"))
        definition.baseItem = std::make_shared<const Filter>(filterAt(context, entry, "base_item"));
    readGoods(context, entry);
    target.editDetails().see = referencesAt(context, entry, "see");
    if (const auto role = entry.find("role")) definition.companionRole = readGivenTag(context, *role);
    readMechanicsOfKind(context, entry);
    if (auto& facts = target.editDetails().item) facts->uses = usesOf(target);
}

}  // namespace sheetwright::reading
