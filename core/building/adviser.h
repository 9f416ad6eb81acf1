#pragma once

#include "evaluation/build_state.h"
#include "packs/advice_definition.h"

namespace sheetwright {

struct Suggestion {
    std::string_view key;
    bool isSpecific = false;  ///< It comes from the archetype, a style or a feat, rather than from the class.
    bool isUrgent = false;    ///< A staple that the character lacks.
};
using Suggestions = std::vector<Suggestion>;

/// The advice for one class of one character: that of its styles and feats, then its archetype's, then the class's.
class Adviser {
public:
    /// A null class stands for the first. `leaning` is an archetype to go by until one is taken or planned.
    explicit Adviser(const BuildState& build, const Entry* ofClass = nullptr, const Entry* leaning = nullptr);
    /// For the class that a choice belongs to.
    Adviser(const BuildState& build, const ChoiceLine& line, const Entry* leaning = nullptr);

    /// All six, the most wanted first.
    [[nodiscard]] const std::vector<Ability>& abilityOrder() const { return m_order; }
    [[nodiscard]] const std::vector<Ability>& keyAbilities() const { return m_keyAbilities; }
    [[nodiscard]] Suggestions races() const { return mostSpecific(&Advice::races); }
    [[nodiscard]] Suggestions backgrounds() const { return gathered({&Advice::backgrounds}); }
    [[nodiscard]] Suggestions gear() const { return gathered({&Advice::gear}); }
    [[nodiscard]] Suggestions at(const ChoiceLine& line) const;
    [[nodiscard]] bool avoids(std::string_view key) const;
    /// The styles and feats that work only with certain gear.
    [[nodiscard]] Entries needingGear() const;
    /// The groups of staples of which the class has none; or, with `ready`, none outside a spellbook.
    [[nodiscard]] std::vector<const Words*> missingStaples(bool ready) const;
    /// Whether the class has the grant's entry to use: with `ready`, not only in a spellbook.
    [[nodiscard]] bool isOfClass(const Grant& grant, bool ready) const;

private:
    using List = Words Advice::*;

    [[nodiscard]] Suggestions gathered(std::initializer_list<List> lists) const;
    [[nodiscard]] Suggestions mostSpecific(List list) const;
    [[nodiscard]] const Words& listOfClass(List list) const;
    void append(Suggestions& suggestions, const Words& keys, bool isSpecific) const;
    [[nodiscard]] Suggestions abilitiesAt(const ChoiceLine& line) const;
    [[nodiscard]] Suggestions feats() const;
    [[nodiscard]] Suggestions withStaples(const ChoiceLine& line, Suggestions others) const;

    const BuildState* m_build;
    const Entry* m_class;
    Entries m_specific;  ///< Those with advice of their own, the most specific first.
    const Advice* m_ofClass = nullptr;
    const Advice* m_alternative = nullptr;  ///< If the scores call for it.
    std::vector<Ability> m_order;
    std::vector<Ability> m_keyAbilities;
};

/// The class that an entry is a part of, if any.
const Entry* classAbove(const Entry* entry);
/// What a race adds to a score without a choice.
int raiseFromRace(const Entry& race, Ability ability);
/// Armor that is no shield. The item may be null.
bool isSuitOfArmor(const Entry* item);
/// The level of a spell; 0 for any other entry.
int spellLevelOf(const Entry& entry);

}  // namespace sheetwright
