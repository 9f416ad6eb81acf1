#include "packs/read_advice.h"

#include "packs/advice_definition.h"

namespace sheetwright::reading {
namespace {

/// The lists that an alternative has too.
Advice readSharedAdvice(const Fields& block) {
    Advice advice;
    advice.races = block.ids("races");
    advice.skills = block.ids("skills");
    advice.feats = block.ids("feats");
    advice.styles = block.ids("styles");
    advice.gear = block.ids("gear");
    return advice;
}

}  // namespace

std::shared_ptr<const Advice> adviceOf(const Fields& entry) {
    const auto block = entry.findObject("advice");
    if (!block) return nullptr;
    Advice advice = readSharedAdvice(*block);
    advice.keyAbilities = block->words<Ability>("key_abilities");
    advice.complexity = block->word<int>("complexity");
    advice.words = block->texts("words");
    advice.backgrounds = block->ids("backgrounds");
    advice.archetypes = block->ids("archetypes");
    advice.options = block->ids("options");
    advice.spells = block->ids("spells");
    advice.avoid = block->ids("avoid");
    for (const Fields& staple : block->objects("staples")) advice.staples.push_back(staple.ids("one_of"));
    if (const auto need = block->findObject("works_with")) {
        advice.worksWith = GearNeed{.allOf = need->ids("all_of"),
                                    .anyOf = need->ids("any_of"),
                                    .noneOf = need->ids("none_of"),
                                    .count = need->integer("count", 1)};
    }
    if (const auto other = block->findObject("alternative")) {
        Advice alternative = readSharedAdvice(*other);
        alternative.keyAbilities = {other->word("ability", Ability::Str)};
        advice.alternative = std::make_shared<const Advice>(std::move(alternative));
    }
    return std::make_shared<const Advice>(std::move(advice));
}

}  // namespace sheetwright::reading
