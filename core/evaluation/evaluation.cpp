#include "sheetwright/evaluation.h"

#include <algorithm>

#include "evaluation/companions.h"
#include "evaluation/sheet_lines.h"
#include "evaluation/walk.h"

namespace sheetwright {

struct Evaluation::State {
    State(Rulebook rules, Character decisions)
        : rulebook(std::move(rules)),
          character(std::move(decisions)),
          progress(Walk::run(rulebook.catalog(), character)),
          numbers(*progress),
          sheet(sheetOf(*progress, numbers)) {}

    [[nodiscard]] auto probe(std::optional<std::string_view> path) const {
        Probe probe{.path = path, .finished = progress.get(), .options = {}};
        Walk::run(rulebook.catalog(), character, &probe);
        return std::move(probe.options);
    }

    Rulebook rulebook;
    Character character;
    std::unique_ptr<Progress> progress;
    Numbers numbers;
    Sheet sheet;
};

Evaluation::Evaluation(Rulebook rulebook, Character character)
    : m_state(std::make_shared<State>(std::move(rulebook), std::move(character))) {}

const Rulebook& Evaluation::rulebook() const { return m_state->rulebook; }
const Character& Evaluation::character() const { return m_state->character; }
const Sheet& Evaluation::sheet() const { return m_state->sheet; }
Numbers& Evaluation::numbers() const { return m_state->numbers; }

std::vector<Option> Evaluation::options(std::string_view path) const {
    auto found = m_state->probe(path);
    return found.empty() ? std::vector<Option>{} : std::move(found.begin()->second);
}

std::map<std::string, std::vector<Option>, std::less<>> Evaluation::openOptions() const {
    return m_state->probe(std::nullopt);
}

std::vector<Option> Evaluation::nextClasses() const {
    // Items never meet a prerequisite.
    Character bare = character();
    bare.inventory.clear();
    const auto progress = Walk::run(rulebook().catalog(), bare);
    std::vector<Option> options;
    for (const Entry* entry : rulebook().list(Kind::Class)) {
        auto refusal = Walk::classRefusal(*progress, definitionOf(*entry));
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
    return companionLine({.entry = &definitionOf(creature)}, m_state->numbers);
}

std::vector<const Entry*> Evaluation::basesOf(const Entry& magicItem) const {
    const auto& filter = definitionOf(magicItem).baseItem;
    std::vector<const Entry*> bases = rulebook().list(Kind::Item);
    std::erase_if(bases, [&](const Entry* item) {
        return !filter || !m_state->numbers.scope().matches(*filter, definitionOf(*item));
    });
    return bases;
}

std::string Evaluation::describe(const Entry& entry) const {
    const Progress& progress = *m_state->progress;
    const Definition& definition = definitionOf(entry);
    const auto held = std::ranges::find_if(progress.grants,
                                           [&](const Grant& grant) { return grant.entry == &entry && grant.active; });
    if (held != progress.grants.end()) return m_state->numbers.scope(&*held).render(definition.text);

    // Otherwise it is read as on the day it would be gained.
    Grant preview{.entry = &definition};
    ClassProgress ofClass{.level = std::max(entry.level, progress.level)};
    for (const Entry* above = &entry; above != nullptr; above = above->parent) {
        if (!preview.ability) preview.ability = definitionOf(*above).ability;
        if (above->kind == Kind::Class) ofClass.level = std::max(entry.level, progress.levelIn(above));
    }
    if (!preview.ability && !sheet().casters.empty()) preview.ability = sheet().casters.front().ability;
    preview.ofClass = &ofClass;
    return m_state->numbers.scope(&preview).render(definition.text);
}

}  // namespace sheetwright
