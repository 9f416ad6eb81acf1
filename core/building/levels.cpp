#include "sheetwright/building/levels.h"

#include <algorithm>
#include <span>
#include <utility>

#include "change/change.h"
#include "character/edits.h"
#include "character/tally.h"
#include "json/spelling.h"
#include "sheetwright/building/decisions.h"

namespace sheetwright {
namespace {

/// A level that is put before the plan moves each planned level on by one, and the swaps that followed them too.
void postponePlannedSwaps(Character& character) {
    const auto reached = std::ssize(character.levels);
    for (LastingChange& lasting : character.changes) {
        const bool isInPlan =
            lasting.afterLevel > reached && lasting.afterLevel <= reached + std::ssize(character.planned);
        if (!lasting.swap.empty() && isInPlan) ++lasting.afterLevel;
    }
}

}  // namespace

void run(Change& change, const LevelUp& command) {
    Character& character = change.next();
    const std::string path = "/levels/" + std::to_string(character.levels.size());
    const std::string planned = character.planned.empty() ? "" : character.planned.front().classId;
    std::string classId = command.classId.empty() ? planned : asId(command.classId);
    if (classId.empty() && character.levels.empty()) throw Refused({.cause = Cause::NoLevel});
    if (classId.empty()) classId = character.levels.back().classId;
    if (const int cap = character.campaign.levelCap; std::cmp_greater_equal(character.levels.size(), cap))
        throw Refused({.cause = Cause::PastLevelCap, .needed = cap});
    if (const int allowed = character.campaign.highestLevel(); std::cmp_greater_equal(character.levels.size(), allowed))
        throw Refused({.cause = Cause::LevelNotAllowed, .needed = allowed});

    if (classId != planned) postponePlannedSwaps(character);
    run(change, TakeOptions{.path = path, .keys = {classId}});
    if (classId != planned) return;
    character.levels.back() = character.planned.front();
    character.planned.erase(character.planned.begin());
}

void run(Change& change, const LevelDown& /*command*/) {
    Character& character = change.next();
    if (character.levels.empty()) throw Refused({.cause = Cause::NoLevel});
    if (character.planned.empty()) {
        character.levels.pop_back();
    } else {
        returnLevelsToPlan(character, character.levels.size() - 1);
    }
}

void run(Change& change, const PlanUpTo& command) {
    Character& character = change.next();
    if (character.levels.empty()) throw Refused({.cause = Cause::NoLevel});
    if (command.level > character.campaign.levelCap)
        throw Refused({.cause = Cause::PastLevelCap, .needed = character.campaign.levelCap});
    const std::string lastClass = (character.planned.empty() ? character.levels : character.planned).back().classId;
    while (std::cmp_less(character.levels.size() + character.planned.size(), command.level))
        character.planned.emplace_back().classId = lastClass;
}

void run(Change& change, const DropPlanFrom& command) {
    Character& character = change.next();
    const std::ptrdiff_t kept = command.level - 1 - std::ssize(character.levels);
    if (kept < 0 || kept >= std::ssize(character.planned)) throw Refused({.cause = Cause::NoLevel});
    character.planned.resize(static_cast<std::size_t>(kept));
}

int hitDieToRoll(const Evaluation& character, int level) {
    const Character& plan = character.plan().character();
    const bool isFixed = level <= 1 || countOf(plan.campaign.settings, "fixed-hit-points") > 0;
    if (isFixed || std::cmp_greater(level, plan.levels.size())) return 0;
    const Entry* ofClass =
        character.rulebook().find(Kind::Class, plan.levels[static_cast<std::size_t>(level) - 1].classId);
    return ofClass != nullptr ? ofClass->hitDie : 0;
}

void run(Change& change, const SetHitDie& command) {
    Character& character = change.next();
    const std::size_t reached = character.levels.size();
    takePlannedLevels(character);
    if (command.level < 1 || std::cmp_greater(command.level, character.levels.size()))
        throw Refused({.cause = Cause::NoLevel});
    if (command.roll) {
        const int sides = hitDieToRoll(change.now(), command.level);
        if (sides == 0) throw Refused({.cause = command.level == 1 ? Cause::NotRolled : Cause::NoRolls});
        if (*command.roll < 1 || *command.roll > sides)
            throw Refused({.cause = Cause::BadRoll, .needed = sides, .actual = *command.roll});
    }
    character.levels[static_cast<std::size_t>(command.level) - 1].hitDie = command.roll;
    returnLevelsToPlan(character, reached);
}

Timeline timelineOf(const Evaluation& character) {
    const Evaluation& plan = character.plan();
    const std::vector<Level>& levels = plan.character().levels;
    Timeline timeline;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const std::string& classId = levels[index].classId;
        const Entry* ofClass = plan.rulebook().find(Kind::Class, classId);
        const auto inClass = std::ranges::count(std::span(levels).first(index + 1), classId, &Level::classId);
        Timeline::Row row{.level = static_cast<int>(index) + 1,
                          .className = ofClass != nullptr ? ofClass->name : classId,
                          .classLevel = static_cast<int>(inClass),
                          .planned = index >= character.character().levels.size()};
        for (const Problem& problem : plan.sheet().problems) {
            if ((problem.path + "/").starts_with("/levels/" + std::to_string(index) + "/")) row.problem = problem;
        }
        timeline.rows.push_back(std::move(row));
    }
    const int cap = character.character().campaign.levelCap;
    if (!character.character().levels.empty() && std::cmp_less(levels.size(), cap)) timeline.plannableUpTo = cap;
    return timeline;
}

}  // namespace sheetwright
