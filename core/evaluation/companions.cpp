#include "evaluation/companions.h"

#include <algorithm>

namespace sheetwright {
namespace {

constexpr int passiveBase = 10;

/// Works out a creature's line from its stat block and the character's "companion." modifiers.
class CompanionCalculator {
public:
    CompanionCalculator(const Grant& grant, const StatBlock& block, Numbers& numbers)
        : m_block(&block), m_numbers(&numbers), m_scope(numbers.scope(&grant)) {
        m_use = ItemUse::behind(grant, *m_scope.build).value_or(ItemUse{.entry = grant.entry});
        m_scope.item = &m_use;
        m_line.entry = grant.entry;
        m_line.source = grant.parent != nullptr ? grant.parent->entry : nullptr;
        m_line.facts = grant.entry->creature().value_or(CreatureFacts{});
    }
    CompanionCalculator(const CompanionCalculator&) = delete;
    CompanionCalculator& operator=(const CompanionCalculator&) = delete;
    ~CompanionCalculator() = default;

    CompanionLine line() {
        m_line.armorClass = adjusted("armor_class", m_scope.value(m_block->armorClass));
        m_line.hitPoints = adjusted("hit_points", m_scope.value(m_block->hitPoints));
        m_keepsCharacterTraining = adjusted("own_training", 0).total() > 0;
        for (const Ability ability : allAbilities) {
            m_line.scores[ability] =
                adjusted(std::string(idOf(ability)), m_scope.value(m_block->scores[ability])).total();
        }
        addSaves();
        addSkills();
        for (const StatBlock::Power& power : m_block->powers) addPower(power);
        m_scope.build->forEach<effect::CompanionNote>([&](const effect::CompanionNote& note, const LiveEffect& live) {
            if (m_scope.applies(live))
                m_line.traits.push_back(
                    {.name = live.grant->entry->name, .text = m_scope.from(*live.grant).render(note.text)});
        });
        return std::move(m_line);
    }

private:
    /// A base from the packs takes the place of the block's own figure.
    Number adjusted(const std::string& stat, int printed) {
        const Words stats{"companion." + stat};
        Number number = m_numbers->combine({}, stats, m_scope);
        if (std::ranges::find(number.terms, TermRole::Base, &Term::role) != number.terms.end()) return number;
        const Term base{.source = m_line.entry, .amount = printed, .role = TermRole::Base};
        return m_numbers->combine(Number{.terms = {base}}, stats, m_scope);
    }

    /// Splits a printed bonus into the ability's part, which follows a changed score, and the rest.
    Number adjustedRoll(const std::string& stat, Ability ability, int printed) {
        Number number = adjusted(stat, printed - printedModifier(ability));
        number.terms.insert(number.terms.begin(), abilityTerm(ability));
        return number;
    }

    [[nodiscard]] int printedModifier(Ability ability) const {
        return modifierOf(m_scope.value(m_block->scores[ability]));
    }

    [[nodiscard]] Term abilityTerm(Ability ability) const {
        return {.source = &m_scope.build->catalog->ability(ability),
                .amount = modifierOf(m_line.scores[ability]),
                .role = TermRole::Base};
    }

    /// In another shape, a character keeps a proficiency of their own if it is the better one.
    std::optional<Number> rollWithCharacterTraining(const Entry* proficiency, Ability ability) {
        if (!m_keepsCharacterTraining || proficiency == nullptr || !m_scope.build->proficient(*proficiency))
            return std::nullopt;
        return Number{{abilityTerm(ability), m_numbers->proficiencyTerm(m_scope.build->training(*proficiency))}};
    }

    void addSaves() {
        for (const Ability ability : allAbilities) {
            const auto& listed = m_block->saves[ability];
            const int printed = listed ? m_scope.value(*listed) : printedModifier(ability);
            int bonus = adjustedRoll("save", ability, printed).total();
            const Entry* save = m_scope.build->catalog->find(Kind::Proficiency, std::string(idOf(ability)) + "-save");
            if (const auto asCharacter = rollWithCharacterTraining(save, ability))
                bonus = std::max(bonus, asCharacter->total());
            m_line.saves[ability] = bonus;
        }
    }

    void addSkills() {
        m_line.passivePerception = passiveBase + modifierOf(m_line.scores[Ability::Wis]);
        for (const Entry* skill : m_scope.build->catalog->all(Kind::Proficiency)) {
            if (!skill->definition().ability || !skill->hasTag(tags::skill)) continue;
            const Ability ability = skill->definition().ability.value_or(Ability::Str);
            auto bonus = rollWithCharacterTraining(skill, ability);
            for (const auto& [trained, printed] : m_block->skills) {
                if (trained != skill) continue;
                Number asCreature = adjustedRoll("skill", ability, m_scope.value(printed));
                if (!bonus || asCreature.total() > bonus->total()) bonus = std::move(asCreature);
            }
            if (!bonus) continue;
            if (skill->id == "perception") m_line.passivePerception = passiveBase + bonus->total();
            m_line.skills.push_back(
                {.entry = skill, .ability = ability, .training = Training::Proficient, .bonus = std::move(*bonus)});
        }
    }

    void addPower(const StatBlock::Power& power) {
        if (power.multiattack && adjusted("multiattack", 1).total() <= 0) return;
        m_use.saveDc = m_scope.value(power.saveDc);
        std::string text = m_scope.render(power.text);
        if (!power.die) {
            m_line.traits.push_back({.name = power.name, .text = std::move(text)});
            return;
        }
        AttackLine& attack = m_line.attacks.emplace_back();
        attack.key = power.name;
        attack.name = power.name;
        attack.toHit = adjustedRoll("attack", power.ability, m_scope.value(power.toHit));
        attack.dice = {.count = m_scope.value(power.die->count), .sides = m_scope.value(power.die->sides)};
        attack.damageBonus = power.damageBonus
                                 ? adjustedRoll("damage", power.ability, m_scope.value(*power.damageBonus))
                                 : adjusted("damage", 0);
        attack.damageType = power.damageType;
        attack.range = power.range;
        if (!text.empty()) attack.notes.push_back(std::move(text));
    }

    const StatBlock* m_block;
    Numbers* m_numbers;
    Scope m_scope;
    ItemUse m_use;
    CompanionLine m_line;
    bool m_keepsCharacterTraining = false;
};

}  // namespace

CompanionLine companionLine(const Grant& creature, Numbers& numbers) {
    const auto& block = creature.entry->definition().statBlock;
    if (!block) return {};
    return CompanionCalculator(creature, *block, numbers).line();
}

}  // namespace sheetwright
