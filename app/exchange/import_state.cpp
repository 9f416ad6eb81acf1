// An import's stated numbers, its state of play, and its story.

#include "exchange/import_job.h"
#include "exchange/other_names.h"
#include "sheetwright/building/details.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/packs/damage_types.h"
#include "sheetwright/play/turns.h"
#include "wording/text.h"

namespace sheetwright::exchange {
namespace {

struct NamedNumber {
    const Entry* entry = nullptr;
    int total = 0;
};

NamedNumber numberOf(const Sheet& sheet, const std::string& stat) {
    for (const SkillLine& skill : sheet.skills) {
        if (stat == memberOf(stats::skillPrefix, skill.entry->id)) return {skill.entry, skill.bonus.total()};
    }
    for (const AbilityLine& ability : sheet.abilities.values) {
        if (stat == memberOf(stats::savePrefix, ability.entry->id)) return {ability.entry, ability.save.total()};
    }
    const auto line = sheet.stats.find(stat);
    return line != sheet.stats.end() ? NamedNumber{line->second.entry, line->second.value.total()} : NamedNumber{};
}

/// What the Hit Dice give where none is rolled.
int fixedHitDiceOf(const Sheet& sheet) {
    int sum = sheet.classes.empty() ? 0 : (sheet.classes.front().entry->hitDie / 2) - 1;
    for (const ClassLine& line : sheet.classes) sum += line.level * ((line.entry->hitDie / 2) + 1);
    return sum;
}

}  // namespace

void ImportJob::takeFigures() {
    constexpr int largest = 2000;
    Character bare = character().character();
    bare.inventory.clear();
    const Evaluation unburdened(rulebook(), std::move(bare));
    QList<Figure> figures = m_foreign->figures;
    if (const int sum = m_foreign->hitDiceSum.value_or(0); sum > 0) {
        const int maximum = character().sheet().stat(stats::hitPoints) - fixedHitDiceOf(character().sheet()) + sum;
        figures.prepend({std::string(stats::hitPoints), maximum});
    }
    // A total has the last word.
    std::ranges::stable_partition(figures, [](const Figure& figure) {
        return figure.claim == Figure::Claim::Plus || figure.stat == stats::hitPoints;
    });
    for (const Figure& figure : std::as_const(figures)) {
        auto [entry, total] = numberOf(character().sheet(), figure.stat);
        // Armor and load slow one down, which the file's speed does not show.
        if (figure.stat.starts_with(stats::speedPrefix)) total = std::max(total, unburdened.sheet().stat(figure.stat));
        const int value = std::clamp(figure.value, -largest, largest);
        const int missing = figure.claim == Figure::Claim::Plus ? value : value - total;
        if (entry == nullptr || missing == 0 || (missing < 0 && figure.claim == Figure::Claim::AtLeast)) continue;
        const QString name = entry->kind == Kind::Ability ? tr("%1 saves").arg(qs(entry->name)) : qs(entry->name);
        if (figure.stat == stats::hitPoints && figure.claim == Figure::Claim::Exactly) {
            send(ReachHitPoints{value, labelled(name)});
        } else {
            send(KeepModifier{figure.stat, missing, labelled(name)});
        }
        note(Treatment::Adjusted, "number", qs(figure.stat), name);
    }
}

void ImportJob::takeResistances() {
    const auto& traits = character().sheet().traits;
    for (const std::string_view type : damageTypeIds) {
        const bool isHad =
            traits.contains(TraitKind::Resistance) && std::ranges::count(traits.at(TraitKind::Resistance), type) > 0;
        if (isHad || !m_foreign->resistances.contains(qs(type))) continue;
        m_gifts.gifts.push_back({.label = labelled(tr("Resistance")), .resistance = std::string(type)});
        note(Treatment::NoChoice, "resistance", capitalised(qs(type)));
    }
    if (!m_gifts.gifts.empty()) send(std::exchange(m_gifts, {}));
}

void ImportJob::takeState() {
    const Sheet& sheet = character().sheet();
    TakeOverState state{.damage = m_foreign->damage,
                        .temporary = m_foreign->temporary,
                        .exhaustion = m_foreign->exhaustion,
                        .deathSuccesses = m_foreign->deathSuccesses,
                        .deathFailures = m_foreign->deathFailures};
    for (const Entry* condition : rulebook().list(Kind::Condition)) {
        if (m_foreign->conditions.contains(qs(condition->id))) state.conditions.push_back(condition->id);
    }
    for (std::size_t index = 0; const ForeignClass& ofClass : m_foreign->classes)
        state.hitDiceSpent[m_classIds.at(index++)] = ofClass.hitDiceSpent;
    const auto spentAt = [&](int level, int maximum) {
        if (m_foreign->slotsLeft.contains(level)) return maximum - m_foreign->slotsLeft.at(level);
        return m_foreign->slotsSpent.contains(level) ? m_foreign->slotsSpent.at(level) : 0;
    };
    state.pactSlotsSpent = spentAt(0, sheet.stat(stats::pactSlotsCount));
    for (std::size_t index = 0; index < state.slotsSpent.size(); ++index)
        state.slotsSpent.at(index) = spentAt(static_cast<int>(index) + 1, sheet.spellSlots.at(index));
    for (const ForeignUses& uses : m_foreign->uses) {
        QStringList words = wordsOf(uses.name.section('(', 0, 0));
        const auto isNamed = [&](const ResourceLine& line) {
            return wordsOf(qs(line.name)) == words || wordsOf(qs(line.source->name)) == words;
        };
        auto line = std::ranges::find_if(sheet.resources, isNamed);
        // As in "Ki Points".
        if (line == sheet.resources.end() && words.removeAll("points") > 0)
            line = std::ranges::find_if(sheet.resources, isNamed);
        if (line != sheet.resources.end()) state.used[line->id] = uses.spent;
    }
    for (const ResourceLine& line : sheet.resources) {
        if (line.possession && line.spell == nullptr)
            state.used[line.id] = m_foreign->items.at(static_cast<qsizetype>(*line.possession)).chargesSpent;
    }
    if (m_foreign->hitPointsLeft) state.damage = sheet.stat(stats::hitPoints) - *m_foreign->hitPointsLeft;
    send(state);
    if (m_foreign->experience > 0) send(SetExperience{m_foreign->experience});
    if (m_foreign->hasInspiration) {
        const CommandResult inspired =
            sheetwright::apply(character(), ReceiveEffect{otherNames()["inspiration"].toString().toStdString()});
        if (const auto* applied = std::get_if<Applied>(&inspired)) m_result.character = applied->next;
    }
    if (character().character().state != PlayState{}) note(Treatment::Came, "state");
}

void ImportJob::takeStory() {
    constexpr qsizetype longestName = 200;
    send(Rename{m_foreign->name.left(longestName).trimmed().toStdString()});
    for (const auto& [key, paragraphs] : m_foreign->details) send(SetDetail{key, paragraphs.join('\n').toStdString()});
    if (!m_foreign->details.empty()) note(Treatment::Came, "story");
}

}  // namespace sheetwright::exchange
