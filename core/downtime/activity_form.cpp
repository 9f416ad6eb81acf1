#include <algorithm>

#include "downtime/checked_plan.h"

namespace sheetwright {
namespace {

bool isPriced(const Entry* entry) { return entry->item().value_or(ItemFacts{}).copper > 0; }

std::vector<ActivityForm::Subject> possessionsForSale(const Evaluation& character) {
    const std::vector<std::string> ids = inventoryIds(character.character());
    std::vector<ActivityForm::Subject> subjects;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const ItemLine& line = character.sheet().items.at(index);
        if (line.magic != nullptr && isPriced(line.magic) && canBeSold(character.character().inventory[index]))
            subjects.push_back({.id = ids[index], .name = line.name});
    }
    return subjects;
}

std::vector<ActivityForm::Subject> subjectsOf(const Evaluation& character, const Entry& activity, ActivityKind kind) {
    const Rulebook& rulebook = character.rulebook();
    std::vector<ActivityForm::Subject> subjects;
    const auto add = [&](const Entry& entry) { subjects.push_back({.id = entry.id, .name = entry.name}); };
    switch (kind) {
        case ActivityKind::CraftMundane:
            for (const Entry* item : rulebook.list(Kind::Item)) {
                const std::optional<Entries> tools = toolsFor(character, *activity.definition().procedure, *item);
                if (isPriced(item) && (!tools || !tools->empty())) add(*item);
            }
            break;
        case ActivityKind::Buy:
        case ActivityKind::CraftMagic:
            for (const Entry* magic : rulebook.list(Kind::MagicItem)) {
                if (isPriced(magic) && (kind == ActivityKind::Buy || !isMadeOtherwise(rulebook, *magic))) add(*magic);
            }
            break;
        case ActivityKind::Sell: return possessionsForSale(character);
        case ActivityKind::Scribe:
            for (const SpellLine& line : character.sheet().spells) {
                if (canBeScribed(line) && std::ranges::count(subjects, line.entry->id, &ActivityForm::Subject::id) == 0)
                    add(*line.entry);
            }
            break;
        default: break;
    }
    return subjects;
}

}  // namespace

ActivityForm activityFormOf(const Evaluation& character, const Entry& activity) {
    using enum ActivityKind;
    const ActivityFacts facts = activity.activity().value_or(ActivityFacts{});
    const ActivityKind kind = facts.work;
    // A scroll's option follows from its spell.
    ActivityForm form{.options = kind == Scribe ? std::vector<ActivityOption>{} : facts.options,
                      .subjects = subjectsOf(character, activity, kind),
                      .lifestyles = character.rulebook().list(Kind::Lifestyle),
                      .needsBase = kind == CraftMagic || kind == Buy,
                      .subjectIsOptional = kind == Buy,
                      .takesQuantity = kind == CraftMundane,
                      .paysForLiving = !facts.includesLiving && kind != Build,
                      .repeats = kind != Buy && kind != Sell && kind != Build,
                      .mayHaveAdvantage = mayHaveAdvantage(activity),
                      .mayTakeTen = mayTakeTen(character.sheet(), activity),
                      .mayTakeAlternative = facts.offersAlternative,
                      .mayBuyOutright = kind == Build};
    std::erase_if(form.lifestyles, [](const Entry* lifestyle) { return lifestyle->hasTag(tags::earned); });
    std::ranges::sort(form.lifestyles, {}, &Entry::level);
    return form;
}

Plan planFor(const Entry& activity, const std::string& subject, const std::string& base) {
    Plan plan{.activity = activity.id};
    switch (activity.activity().value_or(ActivityFacts{}).work) {
        case ActivityKind::Buy:
        case ActivityKind::CraftMagic: plan.ware = {.item = base, .magic = subject}; break;
        case ActivityKind::Sell: plan.possession = subject; break;
        case ActivityKind::CraftMundane: plan.ware.item = subject; break;
        case ActivityKind::Scribe: plan.ware.spell = subject; break;
        default: break;
    }
    return plan;
}

std::string subjectOf(const Project& project) {
    if (!project.magic.empty()) return project.magic;
    return project.spell.empty() ? project.item : project.spell;
}

}  // namespace sheetwright
