#include <charconv>

#include "packs/reader.h"

namespace sheetwright {
namespace {

using Action = decltype(Effect::action);

/// Whether the effect has this verb; if so, checks its other keys.
bool says(const Node& node, std::string_view verb, Node::Keys details = {}) {
    if (!node.has(verb)) return false;
    node.allowOnly({verb, "level", "if", "when", "unattuned"}, details);
    return true;
}

Effect framed(const Effect& frame, Action action) {
    Effect effect = frame;
    effect.action = std::move(action);
    return effect;
}

/// These are settled while the levels are walked, so a condition on the finished sheet would be ignored.
bool settledOnGain(const Action& action) {
    return std::holds_alternative<effect::Increase>(action) || std::holds_alternative<effect::Grant>(action) ||
           std::holds_alternative<effect::Replace>(action) || std::holds_alternative<effect::Spells>(action) ||
           std::holds_alternative<effect::Expertise>(action);
}

}  // namespace

std::vector<Effect> Reader::effects(const std::vector<Node>& nodes) {
    std::vector<Effect> result;
    result.reserve(nodes.size());
    for (const Node& node : nodes) {
        appendEffect(node, result);
        if (node.has("when") && !result.empty() && settledOnGain(result.back().action)) {
            node.fail(phrase("Core", R"(this effect takes "if", not "when")"));
        }
    }
    return result;
}

void Reader::appendEffect(const Node& node, std::vector<Effect>& into) {
    const Effect frame{.action = {},
                       .level = node.integerAt("level", 0),
                       .onGain = conditionAt(node, "if"),
                       .when = conditionAt(node, "when"),
                       .unattuned = node.flagAt("unattuned")};
    if (says(node, "spells", {"as", "ability", "uses", "recharge", "note"})) {
        appendSpells(node, frame, into);
    } else if (says(node, "resource", {"name", "max", "add", "recharge", "unlimited", "regains"})) {
        appendResource(node, frame, into);
    } else {
        into.push_back(framed(frame, action(node)));
    }
}

void Reader::appendSpells(const Node& node, const Effect& frame, std::vector<Effect>& into) {
    const Node spells = node.at("spells");
    if (!spells.isObject()) {
        into.push_back(framed(frame, effect::Spells{.entries = entries(Kind::Spell, spells), .use = spellUse(node)}));
        return;
    }
    for (const auto& [level, row] : spells.members()) {
        into.push_back(framed(frame, effect::Spells{.entries = entries(Kind::Spell, row), .use = spellUse(node)}));
        if (std::from_chars(level.data(), level.data() + level.size(), into.back().level).ec != std::errc{}) {
            row.fail(phrase("Core", "a table's keys are levels"));
        }
    }
}

void Reader::appendResource(const Node& node, const Effect& frame, std::vector<Effect>& into) {
    const std::string id = node.idAt("resource");
    m_names->defined.insert("resource \"" + id + "\"");
    into.push_back(
        framed(frame, effect::Resource{.id = id,
                                       .name = node.textAt("name", m_target->name),
                                       .recharge = node.has("recharge") ? std::optional(recharge(node)) : std::nullopt,
                                       .unlimited = node.flagAt("unlimited"),
                                       .regains = node.has("regains") ? std::optional(readDiceSum(node.at("regains")))
                                                                      : std::nullopt}));
    for (const auto& [key, role] : {std::pair{"max", TermRole::Base}, std::pair{"add", TermRole::Bonus}}) {
        if (auto value = amountAt(node, key)) {
            into.push_back(framed(
                frame, effect::Modify{.stats = {"resource." + id}, .role = role, .amount = *value, .group = ""}));
        }
    }
}

Action Reader::action(const Node& node) {
    if (says(node, "stat", {"base", "add", "percent", "min", "max", "group"})) return modification(node);
    for (const std::string_view verb : {"increase", "increase_maximum"}) {
        if (!says(node, verb, {"by", "up_to"})) continue;
        effect::Increase increase{.abilities = {}, .raise = scoreRaise(node), .ofMaximum = verb != "increase"};
        for (const Node& id : node.listAt(verb)) increase.abilities.push_back(ability(id));
        return increase;
    }
    if (says(node, "proficiency", {"if_known"})) {
        return effect::Proficiency{.entries = entries(Kind::Proficiency, node.at("proficiency")),
                                   .ifKnown = ifKnown(node)};
    }
    if (says(node, "expertise")) return effect::Expertise{entries(Kind::Proficiency, node.at("expertise"))};
    if (says(node, "expertise_in")) return effect::ExpertiseIn{loneFilter(node.at("expertise_in"))};
    if (says(node, "grant")) return effect::Grant{references(node.at("grant"))};
    if (says(node, "replace")) return effect::Replace{references(node.at("replace"))};
    if (says(node, "spell_list", {"of"})) {
        return effect::SpellList{.change = node.at("spell_list").word<effect::SpellList::Change>({"use", "add", "ban"}),
                                 .filter = loneFilter(node.at("of"))};
    }
    if (says(node, "quota", {"of", "count", "name"})) {
        return effect::Quota{.pool = poolAt(node, "quota"),
                             .filter = loneFilter(node.at("of")),
                             .count = amount(node.at("count")),
                             .name = node.at("name").text()};
    }
    if (says(node, "swap", {"on", "same_level", "name", "from"})) {
        effect::Swap swap{.pool = poolAt(node, "swap"),
                          .moment = node.at("on").word<effect::Swap::Moment>({"level", "growth", "gain", "rest"}),
                          .sameLevel = node.flagAt("same_level"),
                          .name = node.textAt("name", m_target->name),
                          .from = {}};
        for (const Node& from : node.listAt("from")) swap.from.push_back(query(from, Kind::Proficiency));
        return swap;
    }
    if (auto trait = traitAction(node)) return std::move(*trait);
    return attackAction(node);
}

std::string Reader::rollName(const Node& node) const {
    std::string name = node.id();
    const std::size_t dot = name.find('.');
    const std::string family = name.substr(0, dot);
    const std::string member = dot == std::string::npos ? "" : name.substr(dot + 1);
    const bool general = family == "attack" || family == "check" || family == "save";
    const bool known = (general && (member.empty() || abilityFromId(member))) || name == "initiative" ||
                       name == "death_save" ||
                       (family == "skill" && m_catalog->find(Kind::Proficiency, member) != nullptr);
    if (!known) node.fail(phrase("Core", "no roll \"%1\"").with(name));
    return name;
}

std::optional<Action> Reader::traitAction(const Node& node) const {
    for (const auto& [verb, kind] : {std::pair{"resistance", TraitKind::Resistance},
                                     {"immunity", TraitKind::Immunity},
                                     {"advantage", TraitKind::Advantage},
                                     {"disadvantage", TraitKind::Disadvantage},
                                     {"fails", TraitKind::Failure}}) {
        if (!says(node, verb, {"rolls"})) continue;
        effect::Trait trait{.kind = kind, .words = node.textsAt(verb)};
        for (const Node& roll : node.listAt("rolls")) trait.rolls.push_back(rollName(roll));
        return trait;
    }
    if (says(node, "size")) return effect::Size{node.idAt("size")};
    if (says(node, "warn")) return effect::Warn{node.textAt("warn")};
    if (says(node, "forbid")) return effect::Forbid{node.textAt("forbid")};
    return std::nullopt;
}

Action Reader::attackAction(const Node& node) {
    if (says(node, "attack_ability"))
        return effect::AttackAbility{node.idAt("attack_ability") == "spell" ? std::nullopt
                                                                            : abilityAt(node, "attack_ability")};
    if (says(node, "damage_die", {"count"})) {
        return effect::DamageDie{.count = amountAt(node, "count").value_or(Expression::of(1)),
                                 .sides = amount(node.at("damage_die"))};
    }
    if (says(node, "die_step_up_to")) return effect::DieStep{node.at("die_step_up_to").integer()};
    if (says(node, "attack_note")) return effect::AttackNote{text(node.at("attack_note"))};
    if (says(node, "companion_note")) return effect::CompanionNote{text(node.at("companion_note"))};
    if (says(node, "weapon_tag")) return effect::WeaponTag{newTag(node.at("weapon_tag"))};
    if (says(node, "attack_mode", {"name", "dice", "type", "no_ability_damage"})) {
        return effect::AttackMode{.tag = newTag(node.at("attack_mode")),
                                  .name = node.at("name").text(),
                                  .dice = node.has("dice") ? std::optional(readDice(node.at("dice"))) : std::nullopt,
                                  .damageType = node.textAt("type"),
                                  .addsAbility = !node.flagAt("no_ability_damage")};
    }
    if (says(node, "attack")) return attack(node.at("attack"));
    node.fail(phrase("Core", "not an effect"));
}

effect::Modify Reader::modification(const Node& node) {
    effect::Modify result;
    for (const Node& name : node.listAt("stat")) result.stats.push_back(statName(name.id(), name));
    result.group = node.idAt("group");
    int roles = 0;
    for (const auto& [key, role] :
         {std::pair{"base", TermRole::Base}, std::pair{"add", TermRole::Bonus}, std::pair{"percent", TermRole::Scale},
          std::pair{"min", TermRole::Floor}, std::pair{"max", TermRole::Cap}}) {
        if (auto value = amountAt(node, key)) {
            result.role = role;
            result.amount = std::move(*value);
            ++roles;
        }
    }
    if (roles != 1) node.fail(phrase("Core", "needs exactly one of base, add, percent, min and max"));
    if (!result.group.empty() && result.role != TermRole::Bonus)
        node.fail(phrase("Core", R"(only "add" takes a "group")"));
    return result;
}

effect::Attack Reader::attack(const Node& node) {
    node.allowOnly(
        {"id", "name", "ability", "save", "count", "sides", "adds_ability", "type", "range", "tags", "note"});
    effect::Attack result{
        .key = node.textAt("id", m_target->key),
        .name = node.textAt("name", m_target->name),
        .ability = abilityAt(node, "ability"),
        .save = abilityAt(node, "save"),
        .die = {.count = amountAt(node, "count").value_or(Expression::of(1)), .sides = amount(node.at("sides"))},
        .addsAbility = node.flagAt("adds_ability"),
        .damageType = node.at("type").text(),
        .range = node.textAt("range"),
        .tags = {},
        .note = node.has("note") ? text(node.at("note")) : Text{}};
    for (const Node& word : node.listAt("tags")) result.tags.push_back(newTag(word));
    return result;
}

SpellUse Reader::spellUse(const Node& node) {
    SpellUse use{.access = SpellAccess::Known,
                 .ability = abilityAt(node, "ability"),
                 .uses = amountAt(node, "uses"),
                 .recharge = recharge(node),
                 .note = node.textAt("note")};
    if (const auto access = node.find("as")) {
        use.access =
            access->word<SpellAccess>({"known", "spellbook", "prepared", "always-prepared", "innate", "ritual"});
    }
    return use;
}

ScoreRaise Reader::scoreRaise(const Node& node) {
    return {.by = node.smallAt("by", 1),
            .upTo = node.has("up_to") ? std::optional(node.at("up_to").integer()) : std::nullopt};
}

IfKnown Reader::ifKnown(const Node& node) {
    const auto word = node.find("if_known");
    return word ? word->word<IfKnown>({"repick", "keep", "expertise"}) : IfKnown::Repick;
}

Entries Reader::references(const Node& node) const {
    Entries found;
    for (const Node& item : node.oneOrMany()) found.push_back(reference(item));
    return found;
}

std::string Reader::newTag(const Node& node) {
    m_names->defined.insert("tag \"" + node.id() + "\"");
    return node.id();
}

}  // namespace sheetwright
