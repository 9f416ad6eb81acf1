#pragma once

#include <map>
#include <set>
#include <string>

#include "dice/dice_reader.h"
#include "packs/catalog.h"
#include "packs/downtime_definition.h"

namespace sheetwright {

/// Names that one entry may use before another defines them.
struct ForwardNames {
    std::set<std::string> defined;
    std::map<std::string, std::string> usedAt;
};

/// Turns one entry's JSON into its typed form, checking every key, id, tag and formula against the catalog.
class Reader {
public:
    Reader(const Catalog& catalog, ForwardNames& names, Entry& target)
        : m_catalog(&catalog), m_names(&names), m_target(&target) {}

    /// Reads what needs no other entry. All entries get this before any gets readMechanics.
    static void readFacts(const Node& node, Entry& target);
    void readMechanics(const Node& node);
    /// Notes what an activity's tables say of it, once all are read.
    static void finishActivity(Entry& target);
    [[nodiscard]] std::vector<Effect> effects(const std::vector<Node>& nodes);

private:
    // reader_values.cpp
    [[nodiscard]] const Entry* entry(Kind kind, const Node& id) const;
    [[nodiscard]] const Entry* reference(const Node& kindAndId) const;
    [[nodiscard]] Entries entries(Kind kind, const Node& ids) const;
    [[nodiscard]] static Ability ability(const Node& node);
    [[nodiscard]] static std::optional<Ability> abilityAt(const Node& node, std::string_view key);

    [[nodiscard]] static Recharge recharge(const Node& node);
    [[nodiscard]] Expression amount(const Node& node);
    [[nodiscard]] std::optional<Expression> amountAt(const Node& node, std::string_view key);
    [[nodiscard]] Expression formula(const std::string& text, const Node& place);
    [[nodiscard]] Expression variable(const std::string& name, const Node& place);
    [[nodiscard]] std::string statName(const std::string& name, const Node& place);
    [[nodiscard]] Text text(const Node& node);
    [[nodiscard]] Text::Part placeholder(std::string inside, const Node& place);
    std::string forward(std::string_view space, const std::string& name, const Node& place);
    [[nodiscard]] std::string poolAt(const Node& node, std::string_view key);

    // reader_conditions.cpp
    [[nodiscard]] std::string tag(const Node& node);
    [[nodiscard]] Filter filter(const Node& node);
    [[nodiscard]] Filter loneFilter(const Node& node);
    [[nodiscard]] Condition condition(const Node& node);
    [[nodiscard]] Condition conditionAt(const Node& node, std::string_view key);
    void readTest(Condition& result, const Node& value);

    // reader_effects.cpp
    void appendEffect(const Node& node, std::vector<Effect>& into);
    void appendSpells(const Node& node, const Effect& frame, std::vector<Effect>& into);
    void appendResource(const Node& node, const Effect& frame, std::vector<Effect>& into);
    [[nodiscard]] decltype(Effect::action) action(const Node& node);
    [[nodiscard]] decltype(Effect::action) attackAction(const Node& node);
    [[nodiscard]] effect::Modify modification(const Node& node);
    [[nodiscard]] std::optional<decltype(Effect::action)> traitAction(const Node& node) const;
    [[nodiscard]] std::string rollName(const Node& node) const;
    [[nodiscard]] effect::Attack attack(const Node& node);
    [[nodiscard]] SpellUse spellUse(const Node& node);
    [[nodiscard]] static ScoreRaise scoreRaise(const Node& node);
    [[nodiscard]] static IfKnown ifKnown(const Node& node);
    [[nodiscard]] Entries references(const Node& node) const;
    [[nodiscard]] std::string newTag(const Node& node);

    // reader_choices.cpp
    [[nodiscard]] Query query(const Node& node, Kind usualKind);
    [[nodiscard]] Choice choice(const Node& node);
    void readSpellcasting(const Node& node);
    void nameAndPool(Choice& choice);

    // reader_entries.cpp
    [[nodiscard]] static ItemFacts itemFacts(const Node& node);
    void readLocalNames(const Node& node);
    void readClass(const Node& node);
    void readMagicItem(const Node& node, ItemFacts& facts);
    [[nodiscard]] KitAlternatives kitLine(const Node& node);
    [[nodiscard]] KitPart kitPart(const Node& node);

    // reader_creatures.cpp
    static void readCreatureFacts(const Node& node, Entry& target);
    [[nodiscard]] StatBlock statBlock(const Node& node);
    [[nodiscard]] StatBlock::Power power(const Node& node);

    // reader_downtime.cpp
    void readTable(const Node& node);
    void readActivity(const Node& node);
    [[nodiscard]] const Entry* entryAt(Kind kind, const Node& node, std::string_view key) const;
    [[nodiscard]] const Entry* counter(const Node& id) const;
    [[nodiscard]] std::vector<CheckWay> checkWays(const std::vector<Node>& nodes);
    [[nodiscard]] Outcome outcome(const Node& node);
    [[nodiscard]] ActivityTerms activityTerms(const Node& node, ActivityTerms terms);

    const Catalog* m_catalog;
    ForwardNames* m_names;
    Entry* m_target;
    std::map<std::string, Expression> m_values;
    std::map<std::string, Text::Part> m_labels;
};

/// Reads a DM's gift, given as the JSON text of a list of effects. Throws FormatError.
Entry readGift(const Catalog& catalog, const std::string& label, const std::string& effects);

}  // namespace sheetwright
