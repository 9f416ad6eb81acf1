#include "sheetwright/building/experience.h"

#include <algorithm>
#include <ranges>

#include "change/change.h"
#include "character/tally.h"
#include "sheetwright/character/journal.h"

namespace sheetwright {
namespace {

/// The total that was put aside at this level, or else the least that the level needs.
int experienceToResume(const Evaluation& character) {
    for (const JournalEntry& entry : character.character().journal | std::views::reverse) {
        if (entry.type != entry_types::milestones) continue;
        if (entry.level == character.sheet().level) return entry.quantity;
        return std::max(entry.quantity, experienceFor(character.rulebook(), character.sheet().level));
    }
    return experienceFor(character.rulebook(), character.sheet().level);
}

}  // namespace

int experienceFor(const Rulebook& rulebook, int level) {
    const Entries classes = rulebook.list(Kind::Class);
    if (level <= 1 || classes.empty()) return 0;
    Character lower;
    lower.packs.clear();
    for (int below = 1; below < std::min(level, maxLevel); ++below)
        lower.levels.emplace_back().classId = classes.front()->id;
    return Evaluation(rulebook, std::move(lower)).sheet().stat(stats::nextLevelXp);
}

void followAdvancement(Change& change) {
    const Advancement advancement = change.next().campaign.advancement;
    if (advancement == Advancement::Either) return;
    change.settle();
    run(change, CountExperience{advancement == Advancement::Experience});
}

void run(Change& change, const CountExperience& command) {
    std::optional<int>& experience = change.next().experience;
    if (command.on == experience.has_value()) return;
    const int total = experience ? *experience : experienceToResume(change.now());
    experience = command.on ? std::optional(total) : std::nullopt;
    change.journal(command.on ? "counting" : entry_types::milestones, total);
}

void run(Change& change, const SetExperience& command) {
    if (command.total < 0) throw Refused({.cause = Cause::BadQuantity, .actual = command.total});
    const int gained = bounded(command.total) - change.next().experience.value_or(0);
    change.next().experience = bounded(command.total);
    if (gained != 0) change.journal("experience", gained);
}

void run(Change& change, const GainExperience& command) {
    run(change, CountExperience{});
    const int total = bounded(std::int64_t{change.next().experience.value_or(0)} + command.amount);
    run(change, SetExperience{.total = std::max(0, total)});
}

}  // namespace sheetwright
