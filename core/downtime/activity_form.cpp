#include <algorithm>

#include "downtime/checked_plan.h"

namespace sheetwright {
namespace {

bool isPriced(const Entry* entry) { return entry->item().value_or(ItemFacts{}).copper > 0; }

Entries subjectsOf(const Evaluation& character, ActivityKind kind) {
    const Rulebook& rulebook = character.rulebook();
    Entries subjects;
    const auto addOnce = [&](const Entry* entry) {
        if (entry != nullptr && std::ranges::count(subjects, entry) == 0) subjects.push_back(entry);
    };
    switch (kind) {
        case ActivityKind::CraftMundane:
            std::ranges::copy_if(rulebook.list(Kind::Item), std::back_inserter(subjects), isPriced);
            break;
        case ActivityKind::CraftMagic:
            for (const Entry* magic : rulebook.list(Kind::MagicItem)) {
                if (isPriced(magic) && !isMadeOtherwise(rulebook, *magic)) subjects.push_back(magic);
            }
            break;
        case ActivityKind::Sell:
            for (const ItemLine& line : character.sheet().items) addOnce(line.magic);
            break;
        case ActivityKind::Scribe:
            for (const SpellLine& line : character.sheet().spells) addOnce(canBeScribed(line) ? line.entry : nullptr);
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
    const bool crafts = kind == CraftMagic || kind == CraftMundane || kind == Brew;
    // A scroll's option follows from its spell.
    ActivityForm form{.options = kind == Scribe ? std::vector<ActivityOption>{} : facts.options,
                      .subjects = subjectsOf(character, kind),
                      .lifestyles = character.rulebook().list(Kind::Lifestyle),
                      .needsBase = kind == CraftMagic,
                      .paysForLiving = !facts.includesLiving && kind != Build,
                      .repeats = kind != Buy && kind != Sell && kind != Build,
                      .mayHaveAdvantage = crafts || activity.hasTag(tags::aided),
                      .mayTakeTen = activity.hasTag(tags::work) && character.sheet().stat(stats::workTakeTen) > 0,
                      .mayTakeAlternative = facts.offersAlternative,
                      .mayBuyOutright = kind == Build};
    std::erase_if(form.lifestyles, [](const Entry* lifestyle) { return lifestyle->hasTag(tags::earned); });
    std::ranges::sort(form.lifestyles, {}, &Entry::level);
    return form;
}

Plan planFor(const Entry& activity, const std::string& subject, const std::string& base) {
    Plan plan{.activity = activity.id};
    switch (activity.activity().value_or(ActivityFacts{}).work) {
        case ActivityKind::CraftMagic:
            plan.item = base;
            plan.magic = subject;
            break;
        case ActivityKind::Sell: plan.magic = subject; break;
        case ActivityKind::CraftMundane: plan.item = subject; break;
        case ActivityKind::Scribe: plan.spell = subject; break;
        default: break;
    }
    return plan;
}

std::string subjectOf(const Project& project) {
    if (!project.magic.empty()) return project.magic;
    return project.spell.empty() ? project.item : project.spell;
}

}  // namespace sheetwright
