#include "json/spelling.h"
#include "packs/reader.h"

namespace sheetwright {
namespace {

/// What a choice's kind implies unless the choice says otherwise.
struct ChoiceDefaults {
    Kind candidates = Kind::Option;
    Role role = Role::NamedOnly;
    Stage stage = Stage::Late;
};

ChoiceDefaults habitOf(const std::string& kind) {
    static const std::map<std::string, ChoiceDefaults> habits{
        {"ability", {Kind::Ability, Role::Increase, Stage::First}},
        {"proficiency", {Kind::Proficiency, Role::Proficient, Stage::First}},
        {"expertise", {Kind::Proficiency, Role::Expert, Stage::Expertise}},
        {"feat", {Kind::Feat, Role::Holding, Stage::Feat}},
        {"archetype", {Kind::Archetype, Role::Holding, Stage::First}},
        {"fighting-style", {Kind::FightingStyle, Role::Holding, Stage::First}},
        {"option", {Kind::Option, Role::Holding, Stage::First}},
        {"cantrip", {Kind::Spell, Role::Spell, Stage::Spells}},
        {"spell", {Kind::Spell, Role::Spell, Stage::Spells}},
        {"companion", {Kind::Creature, Role::Holding, Stage::Late}},
        {"prepared", {Kind::Spell, Role::Prepared, Stage::Late}}};
    const auto found = habits.find(kind);
    return found == habits.end() ? ChoiceDefaults{} : found->second;
}

/// A cantrip choice offers level 0; other spell choices start at 1 and end at what the class can cast.
void limitSpellLevels(Query& query, const std::string& choiceKind) {
    if (query.kind != Kind::Spell) return;
    if (choiceKind == "cantrip") {
        query.maxLevel = Expression::of(0);
        return;
    }
    if (!query.minLevel) query.minLevel = Expression::of(1);
    if (!query.maxLevel) query.maxLevel = Expression{.op = Expression::Op::Read, .variable = Variable::SpellLevel};
}

}  // namespace

Query Reader::query(const Node& node, Kind usualKind) {
    node.allowOnly({"kind",
                    "group",
                    "class",
                    "ids",
                    "not_ids",
                    "tags",
                    "any_tags",
                    "not_tags",
                    "among",
                    "min_level",
                    "max_level",
                    "max_challenge",
                    "if",
                    "class_list",
                    "known_to_class",
                    "proficient",
                    "lists_of",
                    "row_of",
                    "own_class_offers",
                    "any_class_offers"});
    const auto kind = kindFromId(node.idAt("kind", idOf(usualKind)));
    if (!kind) node.at("kind").fail(phrase("Core", "no such kind"));
    Query result{.kind = *kind,
                 .group = node.idAt("group"),
                 .parent = node.has("class") ? entry(Kind::Class, node.at("class")) : nullptr,
                 .filter = filter(node),
                 .minLevel = amountAt(node, "min_level"),
                 .maxLevel = amountAt(node, "max_level"),
                 .maxChallenge = amountAt(node, "max_challenge"),
                 .onlyIf = conditionAt(node, "if"),
                 .classList = node.flagAt("class_list"),
                 .knownToClass = node.flagAt("known_to_class"),
                 .proficient = node.flagAt("proficient"),
                 .listsOf = poolAt(node, "lists_of"),
                 .rowOf = poolAt(node, "row_of"),
                 .ownClassOffers = node.idAt("own_class_offers"),
                 .anyClassOffers = node.idAt("any_class_offers")};
    if (!result.group.empty()) result.group += '/';
    for (const Node& id : node.listAt("ids")) {
        const std::string wanted = result.group + id.id();
        if (m_catalog->find(*kind, wanted) == nullptr)
            id.fail(noSuch(idOf(*kind), wanted, m_catalog->nearest(*kind, wanted)));
    }
    return result;
}

Choice Reader::choice(const Node& node) {
    node.allowOnly({"id",
                    "name",
                    "kind",
                    "source",
                    "pool",
                    "does",
                    "late",
                    "recount",
                    "timing",
                    "level",
                    "count",
                    "from",
                    "costs",
                    "if",
                    "optional",
                    "repeats",
                    "skip_if_empty",
                    "listed",
                    "if_known",
                    "by",
                    "up_to",
                    "as",
                    "ability",
                    "uses",
                    "recharge",
                    "note",
                    "gold_per_spell_level",
                    "effects_by_pick",
                    "then"});
    Choice result;
    result.id = node.at("id").id();
    result.kind = node.at("kind").id();
    result.name = node.textAt("name");
    result.source = node.idAt("source");
    result.pool = node.idAt("pool");
    const ChoiceDefaults habit = habitOf(result.kind);
    const auto does = node.find("does");
    result.role = does ? does->word<Role>({"grant", "proficiency", "expertise", "learn", "prepare", "mark", "increase"})
                       : habit.role;
    result.stage = habit.stage;
    if (node.flagAt("late")) result.stage = Stage::Late;
    if (node.flagAt("recount")) result.stage = Stage::Recount;
    if (const auto timing = node.find("timing"))
        result.timing = timing->word<ChoiceTiming>({"level", "prepared", "copied"});
    result.level = node.integerAt("level", 0);
    result.count = amountAt(node, "count").value_or(Expression::of(1));
    for (const Node& from : node.listAt("from")) result.from.push_back(query(from, habit.candidates));
    if (result.from.empty()) result.from.emplace_back().kind = habit.candidates;
    for (Query& from : result.from) {
        limitSpellLevels(from, result.kind);
        if (result.role == Role::Increase && from.kind != Kind::Ability)
            node.fail(phrase("Core", "only abilities can be increased"));
        if ((result.role == Role::Spell || result.role == Role::Prepared) && from.kind != Kind::Spell) {
            node.fail(phrase("Core", "only spells can be learned or prepared"));
        }
    }
    for (const Node& cost : node.listAt("costs")) {
        cost.allowOnly({"of", "cost"});
        result.costs.push_back({.filter = loneFilter(cost.at("of")), .cost = cost.smallAt("cost", 1)});
    }
    result.onGain = conditionAt(node, "if");
    result.optional = node.flagAt("optional") || result.timing != ChoiceTiming::Level;
    result.repeats = node.flagAt("repeats");
    result.skipIfEmpty = node.flagAt("skip_if_empty");
    result.listed = node.flagAt("listed");
    result.ifKnown = ifKnown(node);
    result.raise = scoreRaise(node);
    result.spellUse = spellUse(node);
    result.goldPerSpellLevel = node.smallAt("gold_per_spell_level", 0);
    if (const auto byPick = node.find("effects_by_pick")) {
        for (const auto& [pick, list] : byPick->membersById())
            result.effectsByPick.emplace(pick, effects(list.items()));
    }
    for (const Node& next : node.listAt("then")) result.then.push_back(choice(next));
    nameAndPool(result);
    return result;
}

/// A class's own choices keep their bare ids as keys in the file; all others carry their entry's key.
void Reader::nameAndPool(Choice& choice) {
    const Entry* owner = m_target->kind == Kind::Feature && m_target->parent != nullptr ? m_target->parent : m_target;
    const bool bare = owner->kind == Kind::Class || owner->kind == Kind::Rule || owner->kind == Kind::Array;
    const std::string qualified = (bare ? owner->key : m_target->key) + "." + choice.id;
    choice.key = bare && choice.timing == ChoiceTiming::Level ? choice.id : qualified;
    if (choice.name.empty()) choice.name = m_target->name;
    if (choice.pool.empty()) choice.pool = qualified;
    m_names->defined.insert("pool \"" + choice.pool + "\"");
}

void Reader::readSpellcasting(const Node& node) {
    node.allowOnly({"shared_level", "sole_level", "max_spell_level", "cantrips", "known", "spellbook", "prepared",
                    "gold_per_spell_level"});
    const Entry* caster = m_target;
    while (caster != nullptr && caster->kind != Kind::Class) caster = caster->parent;
    if (caster == nullptr || !m_target->editDefinition().ability || m_target->editDefinition().spellList.empty()) {
        node.fail(phrase(
            "Core", R"(spellcasting belongs to a class's or archetype's feature that has an "ability" and a "list")"));
    }
    const auto book = amountAt(node, "spellbook");
    const Spellcasting casting{.sharedLevel = amountAt(node, "shared_level"),
                               .soleLevel = amountAt(node, "sole_level"),
                               .maxSpellLevel = amount(node.at("max_spell_level")),
                               .cantrips = amountAt(node, "cantrips").value_or(Expression::of(0)),
                               .known = amountAt(node, "known"),
                               .prepared = amountAt(node, "prepared")};
    m_target->editDefinition().spellcasting = std::make_shared<const Spellcasting>(casting);

    const auto add = [&](const std::string& id, const std::string& kind, const std::string& name,
                         const Expression& count) -> Choice& {
        Choice& added = m_target->editDefinition().choices.emplace_back();
        added.id = added.key = id;
        added.kind = kind;
        added.name = name;
        added.pool = caster->key + "." + id;
        added.role = habitOf(kind).role;
        added.stage = Stage::Spells;
        added.count = count;
        added.skipIfEmpty = true;
        Query& from = added.from.emplace_back();
        from.kind = Kind::Spell;
        from.classList = true;
        limitSpellLevels(from, kind);
        m_names->defined.insert("pool \"" + added.pool + "\"");
        return added;
    };
    const auto standApart = [&](Choice& list, ChoiceTiming timing) {
        list.key = caster->key;
        list.timing = timing;
        list.optional = true;
    };
    add("cantrips", "cantrip", "Cantrips", casting.cantrips);
    if (casting.known) add("spells", "spell", "Spells known", *casting.known);
    if (book) {
        add("spells", "spell", "Spellbook", *book).spellUse.access = SpellAccess::Spellbook;
        Choice& copied = add("copied", "spell", "Copied into the spellbook", Expression::of(1));
        standApart(copied, ChoiceTiming::Copied);
        copied.spellUse.access = SpellAccess::Spellbook;
        copied.goldPerSpellLevel = node.smallAt("gold_per_spell_level", 0);
    }
    if (casting.prepared) {
        Choice& prepared = add("prepared", "prepared", "Prepared spells", *casting.prepared);
        standApart(prepared, ChoiceTiming::Prepared);
        prepared.spellUse.access = SpellAccess::Prepared;
        prepared.from.front().knownToClass = book.has_value();
        prepared.from.front().classList = !book;
    }
}

}  // namespace sheetwright
