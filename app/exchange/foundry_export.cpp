#include "exchange/foundry_export.h"

#include <QJsonDocument>

#include "exchange/foundry_items.h"
#include "exchange/other_names.h"
#include "exchange/readers.h"
#include "sheetwright/packs/damage_types.h"
#include "wording/text.h"

namespace sheetwright::exchange {
namespace {

class FoundryActor {
public:
    explicit FoundryActor(const Evaluation& character)
        : m_character(&character), m_sheet(&character.sheet()), m_bonus(foundryProficiencyBonus(m_sheet->level)) {}

    [[nodiscard]] QJsonObject whole() const {
        Character bare = m_character->character();
        bare.inventory.clear();
        const Evaluation withoutItems(m_character->rulebook(), std::move(bare));
        const std::string& name = m_character->character().name;
        QJsonObject currency;
        for (const auto& [coin, count] : m_character->character().purse) currency[qs(coin)] = count;
        const QJsonObject system{{"abilities", abilities(withoutItems.sheet())},
                                 {"skills", skills()},
                                 {"tools", tools()},
                                 {"attributes", attributes()},
                                 {"bonuses", bonuses()},
                                 {"spells", spellSlots()},
                                 {"traits", traits()},
                                 {"details", details()},
                                 {"currency", currency}};
        return {{"name", name.empty() ? QString("?") : qs(name)},
                {"type", "character"},
                {"flags", QJsonObject{{"sheetwright", QJsonObject{{"sheet", qs(m_character->character().id)}}}}},
                {"system", system},
                {"items", foundryItemsOf(*m_character)},
                {"effects", scoresFromItems(withoutItems.sheet())}};
    }

private:
    [[nodiscard]] int modifier(Ability ability) const { return modifierOf(m_sheet->abilities[ability].score.total()); }

    /// What our number has beyond the one that Foundry works out.
    [[nodiscard]] QString beyond(const Number& ours, Ability ability, Training training, int base = 0) const {
        return foundryBonusOf(ours.total() - base - modifier(ability) - (static_cast<int>(training) * m_bonus));
    }

    [[nodiscard]] QJsonObject abilities(const Sheet& withoutItems) const {
        QJsonObject abilities;
        for (const Ability ability : allAbilities) {
            const AbilityLine& line = m_sheet->abilities[ability];
            const Training training = std::min(line.saveTraining, Training::Proficient);
            abilities[qs(idOf(ability))] =
                QJsonObject{{"value", withoutItems.abilities[ability].score.total()},
                            {"proficient", static_cast<int>(training)},
                            {"bonuses", QJsonObject{{"save", beyond(line.save, ability, training)}}}};
        }
        return abilities;
    }

    /// As effects, which the player can switch off with the item.
    [[nodiscard]] QJsonArray scoresFromItems(const Sheet& withoutItems) const {
        constexpr int overriding = 5;
        QJsonArray effects;
        for (const Ability ability : allAbilities) {
            const AbilityLine& line = m_sheet->abilities[ability];
            if (line.score.total() == withoutItems.abilities[ability].score.total()) continue;
            const QJsonObject change{{"key", "system.abilities." + qs(idOf(ability)) + ".value"},
                                     {"mode", overriding},
                                     {"value", QString::number(line.score.total())}};
            effects << QJsonObject{{"_id", foundryIdOf("effect", static_cast<std::size_t>(ability))},
                                   {"name", QString("%1 %2").arg(qs(line.entry->name)).arg(line.score.total())},
                                   {"changes", QJsonArray{change}},
                                   {"flags", QJsonObject{{"sheetwright", QJsonObject()}}}};
        }
        return effects;
    }

    [[nodiscard]] QJsonObject skills() const {
        QJsonObject skills;
        for (const SkillLine& skill : m_sheet->skills) {
            const QString key = KeyTable("foundry", "skills").theirs(skill.entry->id);
            if (key.isEmpty()) continue;
            QJsonObject bonuses{{"check", beyond(skill.bonus, skill.ability, skill.training)}};
            constexpr int passiveBase = 10;
            if (const auto passive = m_sheet->stats.find("passive_" + skill.entry->id); passive != m_sheet->stats.end())
                bonuses["passive"] = foundryBonusOf(passive->second.value.total() - passiveBase - skill.bonus.total());
            skills[key] = QJsonObject{{"value", static_cast<int>(skill.training)},
                                      {"ability", qs(idOf(skill.ability))},
                                      {"bonuses", bonuses}};
        }
        return skills;
    }

    [[nodiscard]] QJsonObject tools() const {
        QJsonObject tools;
        for (const ProficiencyLine& line : m_sheet->proficiencies) {
            if (!line.entry->hasTag(tags::tool) && !line.entry->hasTag(tags::vehicle)) continue;
            const QString key = KeyTable("foundry", "toolProf").theirs(line.entry->id);
            tools[key.isEmpty() ? qs(line.entry->id) : key] = QJsonObject{{"value", static_cast<int>(line.training)}};
        }
        return tools;
    }

    [[nodiscard]] QJsonObject attributes() const {
        const PlayState& state = m_character->character().state;
        QJsonObject movement;
        QJsonObject senses;
        for (const auto& [id, line] : m_sheet->stats) {
            const QString member = qs(id).section('.', 1);
            if (id.starts_with(stats::speedPrefix)) movement[member] = QString::number(line.value.total());
            if (id.starts_with(stats::sensePrefix)) senses[member] = line.value.total();
        }
        const int initiative = m_sheet->stat(stats::initiative) - modifier(Ability::Dex);
        return {{"ac", QJsonObject{{"calc", "flat"}, {"flat", m_sheet->stat(stats::armorClass)}}},
                {"hp", QJsonObject{{"max", m_sheet->stat(stats::hitPoints)},
                                   {"value", vitalsOf(*m_character).hitPoints},
                                   {"temp", state.temporary}}},
                {"init", QJsonObject{{"bonus", foundryBonusOf(initiative)}}},
                {"movement", movement},
                {"senses", senses},
                {"attunement", QJsonObject{{"max", m_sheet->stat(stats::attunementSlots)}}},
                {"death", QJsonObject{{"success", state.deathSuccesses}, {"failure", state.deathFailures}}},
                {"exhaustion", state.exhaustion},
                {"spellcasting", m_sheet->casters.empty() ? QString() : qs(idOf(m_sheet->casters.front().ability))}};
    }

    /// Foundry has one such bonus for all classes, so it is the first caster's.
    [[nodiscard]] QJsonObject bonuses() const {
        constexpr int dcBase = 8;
        if (m_sheet->casters.empty()) return {};
        const CasterLine& caster = m_sheet->casters.front();
        const QJsonObject attack{{"attack", beyond(caster.attackBonus, caster.ability, Training::Proficient)}};
        return {{"spell", QJsonObject{{"dc", beyond(caster.saveDc, caster.ability, Training::Proficient, dcBase)}}},
                {"msak", attack},
                {"rsak", attack}};
    }

    [[nodiscard]] QJsonObject spellSlots() const {
        const Vitals vitals = vitalsOf(*m_character);
        QJsonObject all{
            {"pact", QJsonObject{{"value", vitals.pactSlots}, {"override", m_sheet->stat(stats::pactSlotsCount)}}}};
        for (std::size_t index = 0; index < vitals.slots.size(); ++index)
            all[QString("spell%1").arg(index + 1)] =
                QJsonObject{{"value", vitals.slots.at(index)}, {"override", m_sheet->spellSlots.at(index)}};
        return all;
    }

    /// By Foundry's keys, and by name what it has none for.
    [[nodiscard]] QJsonObject training(const char* sort, const std::vector<std::string_view>& tags) const {
        QJsonArray known;
        QStringList others;
        for (const ProficiencyLine& line : m_sheet->proficiencies) {
            if (std::ranges::none_of(tags, [&](std::string_view tag) { return line.entry->hasTag(tag); })) continue;
            const QString key = KeyTable("foundry", sort).theirs(line.entry->id);
            if (key.isEmpty()) others << qs(line.entry->name);
            if (!key.isEmpty()) known << key;
        }
        return {{"value", known}, {"custom", others.join("; ")}};
    }

    [[nodiscard]] QJsonObject defences(TraitKind kind, bool ofConditions = false) const {
        QJsonArray known;
        QStringList others;
        for (const std::string& trait :
             m_sheet->traits.contains(kind) ? m_sheet->traits.at(kind) : std::vector<std::string>{}) {
            if ((m_character->rulebook().find(Kind::Condition, trait) != nullptr) != ofConditions) continue;
            if (ofConditions || std::ranges::count(damageTypeIds, trait) > 0) {
                known << qs(trait);
            } else {
                others << qs(trait);
            }
        }
        return {{"value", known}, {"custom", others.join("; ")}};
    }

    [[nodiscard]] QJsonObject traits() const {
        const QString size = KeyTable("foundry", "sizes").theirs(m_sheet->size);
        return {{"size", size.isEmpty() ? QString("med") : size},
                {"languages", training("languages", {tags::language, tags::secretLanguage})},
                {"armorProf", training("armorProf", {tags::armorGroup})},
                {"weaponProf", training("weaponProf", {tags::weaponGroup, tags::weapon})},
                {"dr", defences(TraitKind::Resistance)},
                {"di", defences(TraitKind::Immunity)},
                {"ci", defences(TraitKind::Immunity, true)},
                {"dv", defences(TraitKind::Vulnerability)}};
    }

    [[nodiscard]] QJsonObject details() const {
        const Character& character = m_character->character();
        const auto detail = [&](const std::string& key) {
            return character.details.contains(key) ? character.details.at(key) : std::string();
        };
        QJsonObject details{
            {"alignment", qs(detail("alignment"))},
            {"faith", qs(detail("deity"))},
            {"appearance", qs(detail("appearance"))},
            {"biography", QJsonObject{{"value", foundryHtmlOf(detail("backstory") + "\n" + detail("notes"))}}},
            {"xp", QJsonObject{{"value", character.experience.value_or(0)}}}};
        for (const std::string field : {"trait", "ideal", "bond", "flaw"}) details[qs(field)] = qs(detail(field + "s"));
        if (!m_sheet->classes.empty()) details["originalClass"] = foundryIdOf("class", 0);
        if (m_sheet->race != nullptr) details["race"] = foundryIdOf("race", 0);
        if (m_sheet->background != nullptr) details["background"] = foundryIdOf("background", 0);
        return details;
    }

    const Evaluation* m_character;
    const Sheet* m_sheet;
    int m_bonus;
};

}  // namespace

QByteArray asFoundryActor(const Evaluation& character) {
    const Evaluation rested = atRest(character);
    return QJsonDocument(FoundryActor(rested).whole()).toJson();
}

}  // namespace sheetwright::exchange
