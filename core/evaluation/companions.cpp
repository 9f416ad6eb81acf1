#include "evaluation/companions.h"

#include <algorithm>

#include "evaluation/distances.h"
#include "evaluation/roll_rules.h"

namespace sheetwright {
namespace {

constexpr int passiveBase = 10;

/// Works out a creature's line from its stat block and the character's "companion." modifiers.
/// A form is a creature that the character turns into. It also takes what the character keeps in such a shape.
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
        m_line.hitPoints = adjusted("hit_points", m_scope.value(m_block->hitPoints));
        m_isForm = adjusted("own_training", 0).total() > 0;
        m_line.isForm = m_isForm;
        m_line.exhaustsOnLoss = adjusted("loss", 0).total();
        for (const Ability ability : allAbilities) {
            m_line.scores[ability] =
                adjusted(std::string(idOf(ability)), m_scope.value(m_block->scores[ability])).total();
        }
        addArmorClass();
        if (m_isForm) m_line.facts.speed = changedSpeeds(m_line.facts.speed, formScope());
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
    Number adjusted(const std::string& stat, Number own) {
        const Words stats{memberOf(stats::companionPrefix, stat)};
        Number number = m_numbers->combine({}, stats, m_scope);
        if (std::ranges::find(number.terms, TermRole::Base, &Term::role) != number.terms.end()) return number;
        return m_numbers->combine(std::move(own), stats, m_scope);
    }

    Number adjusted(const std::string& stat, int printed) {
        return adjusted(stat, Number{.terms = {printedTerm(printed)}});
    }

    [[nodiscard]] Term printedTerm(int printed) const {
        return {.source = m_line.entry, .amount = printed, .role = TermRole::Base};
    }

    [[nodiscard]] Scope formScope() const {
        Scope scope = m_numbers->scope();
        scope.form = &m_line.scores;
        return scope;
    }

    /// For a form, adds the character's own bonuses to a check or save.
    Number withKeptBonuses(Number number, const Words& stats, bool trained) {
        if (!m_isForm) return number;
        Scope scope = formScope();
        scope.trained = trained;
        return m_numbers->combine(std::move(number), stats, scope);
    }

    void addArmorClass() {
        const Term printed = printedTerm(m_scope.value(m_block->armorClass));
        Number own{.terms = {printed}};
        if (m_isForm) own = m_numbers->combine({}, {std::string(stats::armorClass)}, formScope(), printed);
        m_line.armorClass = adjusted("armor_class", std::move(own));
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

    /// The bonus with a skill or save; nothing if neither the block nor, in a form, the character is trained in it.
    std::optional<Number> trainedRoll(const std::string& stat, const Entry* proficiency, Ability ability,
                                      std::optional<int> printed) {
        const BuildState& build = *m_scope.build;
        if (!m_isForm || proficiency == nullptr || !build.proficient(*proficiency))
            return printed ? std::optional(adjustedRoll(stat, ability, *printed)) : std::nullopt;

        // Where both are trained, the figure in the block counts if it is the higher one.
        Number own{{abilityTerm(ability), m_numbers->proficiencyTerm(build.training(*proficiency))}};
        if (printed && *printed > own.total()) own = Number{.terms = {printedTerm(*printed)}};
        return own;
    }

    void addSaves() {
        for (const Ability ability : allAbilities) {
            const std::string id(idOf(ability));
            const Entry* save = m_scope.build->catalog->find(Kind::Proficiency, id + "-save");
            std::optional<int> printed;
            if (const auto& listed = m_block->saves[ability]) printed = m_scope.value(*listed);
            const auto trained = trainedRoll("save", save, ability, printed);
            const Number bonus = trained ? *trained : adjustedRoll("save", ability, printedModifier(ability));
            m_line.saves[ability] =
                withKeptBonuses(bonus, {memberOf(stats::savePrefix, id), "save"}, trained.has_value()).total();
        }
    }

    void addSkills() {
        m_line.passivePerception = passiveBase + modifierOf(m_line.scores[Ability::Wis]);
        for (const Entry* skill : m_scope.build->catalog->all(Kind::Proficiency)) {
            if (skill->definition().ability && skill->hasTag(tags::skill)) addSkill(*skill);
        }
    }

    void addSkill(const Entry& skill) {
        const Ability ability = skill.definition().ability.value_or(Ability::Str);
        std::optional<int> printed;
        for (const auto& [listed, amount] : m_block->skills) {
            if (listed == &skill) printed = m_scope.value(amount);
        }
        const auto trained = trainedRoll("skill", &skill, ability, printed);
        const Words stats{memberOf(stats::skillPrefix, skill.id), memberOf(stats::checkPrefix, idOf(ability)), "check"};
        Number bonus = withKeptBonuses(trained.value_or(Number{{abilityTerm(ability)}}), stats, trained.has_value());
        if (skill.id == "perception") {
            m_line.passivePerception = passiveBase + bonus.total();
            if (m_isForm) m_line.passivePerception += passiveTerm(skill, formScope()).value_or(Term{}).amount;
        }
        if (!trained) return;
        m_line.skills.push_back(
            {.entry = &skill, .ability = ability, .training = Training::Proficient, .bonus = std::move(bonus)});
    }

    void addKeptBonuses(AttackLine& attack, Ability ability) {
        const std::string_view distance = feetOf(attack.range) > 0 ? tags::ranged : tags::melee;
        const ItemUse use{.entry = m_line.entry,
                          .tags = {tags::natural, distance},
                          .ability = ability,
                          .damageType = attack.damageType};
        Scope scope = formScope();
        scope.item = &use;
        attack.toHit = m_numbers->combine(std::move(attack.toHit), {std::string(stats::attack)}, scope);
        attack.damageBonus = m_numbers->combine(std::move(attack.damageBonus), {std::string(stats::damage)}, scope);
        attack.rollRules = rollRulesOf(
            scope, {std::string(stats::attack), std::string(stats::attack) + "." + std::string(idOf(ability))});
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
        attack.source = m_line.entry;
        attack.ability = power.ability;
        attack.toHit = adjustedRoll("attack", power.ability, m_scope.value(power.toHit));
        attack.dice = {.count = m_scope.value(power.die->count), .sides = m_scope.value(power.die->sides)};
        attack.damageBonus = power.damageBonus
                                 ? adjustedRoll("damage", power.ability, m_scope.value(*power.damageBonus))
                                 : adjusted("damage", 0);
        attack.damageType = power.damageType;
        attack.range = power.range;
        if (m_isForm) addKeptBonuses(attack, power.ability);
        if (!text.empty()) attack.notes.push_back({.text = std::move(text)});
    }

    const StatBlock* m_block;
    Numbers* m_numbers;
    Scope m_scope;
    ItemUse m_use;
    CompanionLine m_line;
    bool m_isForm = false;
};

}  // namespace

CompanionLine companionLine(const Grant& creature, Numbers& numbers) {
    const auto& block = creature.entry->definition().statBlock;
    if (!block) return {};
    return CompanionCalculator(creature, *block, numbers).line();
}

}  // namespace sheetwright
