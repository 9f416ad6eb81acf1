#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "evaluation/scope.h"

namespace sheetwright {

inline constexpr int baseSaveDc = 8;

/// The derived values of a finished build. Each is worked out once, when first asked for, and so after the values
/// that it depends on.
class Numbers {
public:
    explicit Numbers(const BuildState& build);

    const Number& number(const std::string& stat);
    int total(std::string_view stat) { return number(std::string(stat)).total(); }
    int modifier(Ability ability);
    /// An ability check, with a skill or tool or with neither.
    Number check(Ability ability, const Entry* proficiency);
    [[nodiscard]] Scope scope(const Grant* grant = nullptr) {
        return {.build = m_build, .grant = grant, .numbers = this};
    }

    /// Adds to the given terms what the packs say of these stats: the best base, the bonuses, then floors and caps.
    /// A `usualBase` stands unless the packs have a better one.
    Number combine(Number number, const Words& stats, const Scope& scope, const std::optional<Term>& usualBase = {});
    /// Whether any effect at all names the stat. If none does, combine() can be spared.
    [[nodiscard]] bool isModified(std::string_view stat) const { return m_modifiers.contains(stat); }
    [[nodiscard]] Term abilityTerm(Ability ability);
    [[nodiscard]] Term proficiencyTerm(Training training);
    double pounds(const Carried& carried);
    double carriedPounds();
    /// Where a count of matching gear is kept, since every attack asks for the same ones.
    std::optional<int>& gearCount(const Filter& filter, bool inHand) { return m_gearCounts[{&filter, inHand}]; }
    /// Says so if a number has been cut short.
    [[nodiscard]] std::optional<Problem> problem() const;

private:
    void workOutInputsOf(const std::string& stat);
    Number compute(const std::string& stat);
    Number score(Ability ability, const std::string& stat);
    Number rollBonus(const Entry* proficiency, Ability ability, const Words& stats);
    Number castingNumber(const std::string& family, const std::string& member);
    Number hitPoints();
    double poundsOfOne(const ItemUse& use);
    std::optional<int> countedBase(const std::string& stat);
    int casterLevel();

    const BuildState* m_build;
    std::unordered_map<std::string_view, std::vector<LiveEffect>> m_modifiers;
    std::unordered_map<std::string, Number> m_known;
    ByAbility<std::optional<int>> m_abilityModifiers;
    std::map<std::pair<const Filter*, bool>, std::optional<int>> m_gearCounts;
    int m_depth = 0;  ///< How many stats are being worked out, each for the one before.
    std::string m_tooDeep;
};

}  // namespace sheetwright
