#include "sheetwright/evaluation/evaluation.h"

#include <algorithm>

#include "character/edits.h"
#include "evaluation/companions.h"
#include "evaluation/item_details.h"
#include "evaluation/level_replay.h"
#include "evaluation/outdated_lists.h"
#include "evaluation/sheet_lines.h"
#include "sheetwright/evaluation/waivers.h"

namespace sheetwright {
namespace {

std::unique_ptr<BuildState> judgedBuild(const Catalog& catalog, Character& character, Conditions conditions) {
    // The character keeps conditions that are off, so that they can still be named.
    Words setAside;
    if (conditions == Conditions::Off) setAside.swap(character.state.conditions);
    auto build = LevelReplay::run(catalog, character);
    excuseListsOutdatedByTraining(*build);
    if (conditions == Conditions::Off) setAside.swap(character.state.conditions);
    return build;
}

}  // namespace

struct Evaluation::State {
    State(Rulebook rules, Character decisions, Conditions conditions)
        : rulebook(std::move(rules)),
          character(std::move(decisions)),
          build(judgedBuild(rulebook.catalog(), character, conditions)),
          numbers(*build),
          sheet(sheetOf(*build, numbers)) {
        setWaivedApart(sheet, character);
    }

    Rulebook rulebook;
    Character character;
    std::unique_ptr<BuildState> build;
    Numbers numbers;
    Sheet sheet;
    std::optional<Evaluation> plan;
};

Evaluation::Evaluation(Rulebook rulebook, Character character, Conditions conditions)
    : m_state(std::make_shared<State>(std::move(rulebook), std::move(character), conditions)) {}

const Rulebook& Evaluation::rulebook() const { return m_state->rulebook; }
const Character& Evaluation::character() const { return m_state->character; }
const Sheet& Evaluation::sheet() const { return m_state->sheet; }
Numbers& Evaluation::numbers() const { return m_state->numbers; }

const Evaluation& Evaluation::plan() const {
    if (character().planned.empty()) return *this;
    std::optional<Evaluation>& plan = m_state->plan;
    if (plan) return *plan;
    Character advanced = character();
    takePlannedLevels(advanced);
    return plan.emplace(rulebook(), std::move(advanced));
}

std::vector<Option> Evaluation::options(std::string_view path) const {
    auto found = LevelReplay::optionsIn(*m_state->build, path);
    return found.empty() ? std::vector<Option>{} : std::move(found.begin()->second);
}

std::map<std::string, std::vector<Option>, std::less<>> Evaluation::openOptions() const {
    return LevelReplay::optionsIn(*m_state->build, std::nullopt);
}

std::vector<Option> Evaluation::nextClasses() const {
    // Items never meet a prerequisite.
    Character bare = character();
    bare.inventory.clear();
    const auto build = LevelReplay::run(rulebook().catalog(), bare);
    std::vector<Option> options;
    for (const Entry* entry : rulebook().list(Kind::Class)) {
        auto refusal = LevelReplay::classRefusal(*build, *entry);
        const Campaign& campaign = character().campaign;
        if (campaign.bans(*entry)) refusal = Reason{.cause = Cause::BannedByCampaign};
        if (sheet().level >= campaign.levelCap)
            refusal = Reason{.cause = Cause::PastLevelCap, .needed = campaign.levelCap};
        options.push_back({.entry = entry, .cost = 1, .refusal = std::move(refusal)});
    }
    return options;
}

std::vector<Option> Evaluation::origins(Kind kind) const {
    std::vector<Option> options;
    for (const Entry* entry : rulebook().list(kind)) {
        Option& option = options.emplace_back();
        option.entry = entry;
        if (character().campaign.bans(*entry)) option.refusal = Reason{.cause = Cause::BannedByCampaign};
    }
    for (const Entry* entry : rulebook().banned(kind))
        options.push_back(
            {.entry = entry, .cost = 1, .refusal = Reason{.cause = Cause::Banned, .subject = entry->banned}});
    return options;
}

CompanionLine Evaluation::statBlock(const Entry& creature) const {
    return companionLine({.entry = &creature}, m_state->numbers);
}

std::vector<const Entry*> Evaluation::basesOf(const Entry& magicItem) const {
    const auto& filter = magicItem.definition().baseItem;
    std::vector<const Entry*> bases = rulebook().list(Kind::Item);
    std::erase_if(bases,
                  [&](const Entry* item) { return !filter || !m_state->numbers.scope().matches(*filter, *item); });
    return bases;
}

namespace {

const Grant* grantOf(const Evaluation& character, const Entry& entry) {
    const auto& grants = character.numbers().scope().build->grants;
    const auto held =
        std::ranges::find_if(grants, [&](const Grant& grant) { return grant.entry == &entry && grant.active; });
    return held != grants.end() ? &*held : nullptr;
}

/// Whether its text reads a stat that a race or a class brings, such as the dice of a breath. Their ids have several
/// words, unlike `level` or `con`.
bool readsAFeaturesStat(const Entry& entry) {
    if (entry.kind != Kind::Feature && entry.kind != Kind::Option) return false;
    const std::string& summary = entry.summary();
    for (std::size_t open = summary.find('['); open != std::string::npos; open = summary.find('[', open + 1)) {
        if (summary.find('_', open) < summary.find(']', open)) return true;
    }
    return false;
}

/// The same person, but with the race or the levels that bring the entry.
Evaluation withTheEntry(const Evaluation& character, const Entry& entry) {
    Character holder;
    holder.packs = character.character().packs;
    holder.abilities = character.character().abilities;
    holder.levels = character.character().levels;
    bool isBrought = entry.parent != nullptr;
    for (const Entry* above = entry.parent; above != nullptr; above = above->parent) {
        if (above->kind == Kind::Race && holder.race.empty()) holder.race = above->id;
        if (above->kind == Kind::Class)
            holder.levels.assign(
                static_cast<std::size_t>(std::max(entry.level, character.numbers().scope().build->levelIn(above))),
                {above->id, {}, {}, {}});
        isBrought = isBrought && (above->kind == Kind::Race || above->kind == Kind::Class);
    }
    if (holder.levels.empty()) holder.levels.emplace_back().classId = character.rulebook().list(Kind::Class).at(0)->id;
    if (!isBrought) holder.changes.emplace_back().effects = R"([{"grant": ")" + referenceTo(entry) + R"("}])";
    return {character.rulebook(), std::move(holder)};
}

std::string worded(const Evaluation& character, const Entry& entry, const Text& text) {
    Numbers& numbers = character.numbers();
    const BuildState& build = *numbers.scope().build;
    if (const Grant* held = grantOf(character, entry)) return numbers.scope(held).render(text);

    // Otherwise it is read as on the day it would be gained.
    if (readsAFeaturesStat(entry) && !character.rulebook().list(Kind::Class).empty()) {
        const Evaluation holder = withTheEntry(character, entry);
        if (const Grant* held = grantOf(holder, entry)) return holder.numbers().scope(held).render(text);
    }
    Grant preview{.entry = &entry};
    HeldClass ofClass{.level = std::max(entry.level, build.level)};
    for (const Entry* above = &entry; above != nullptr; above = above->parent) {
        if (!preview.ability) preview.ability = above->definition().ability;
        if (above->kind == Kind::Class) ofClass.level = std::max(entry.level, build.levelIn(above));
    }
    if (!preview.ability && !character.sheet().casters.empty())
        preview.ability = character.sheet().casters.front().ability;
    preview.ofClass = &ofClass;
    return numbers.scope(&preview).render(text);
}

}  // namespace

std::string Evaluation::describe(const Entry& entry) const {
    const std::string notes = entry.item() ? notesOn({.entry = &entry}, m_state->numbers) : "";
    return worded(*this, entry, entry.definition().text) + notes;
}

std::string Evaluation::lineOf(const Entry& entry) const {
    const std::optional<Text>& line = entry.definition().line;
    return line ? worded(*this, entry, *line) : entry.line;
}

}  // namespace sheetwright
