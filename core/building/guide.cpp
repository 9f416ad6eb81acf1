#include "sheetwright/building/guide.h"

#include <algorithm>
#include <utility>

#include "change/change.h"
#include "sheetwright/building/levels.h"

namespace sheetwright {
namespace {

/// With room for one, taking an option replaces the pick anyway.
bool replacesFaultyPick(const Decision& decision) { return decision.count > 1 && !faultyPickOf(decision).empty(); }

}  // namespace

std::vector<Decision> decisionsToGuide(const Evaluation& character, Step step) {
    std::vector<Decision> decisions = decisionsOf(character, step);
    if (step != Step::Class && step != Step::Spells) return decisions;
    if (step == Step::Class) {
        for (Decision& spells : decisionsOf(character, Step::Spells)) {
            if (spells.level > 0) decisions.push_back(std::move(spells));
        }
    }
    // What belongs to no level follows the last level reached.
    const int reached = static_cast<int>(character.character().levels.size());
    std::ranges::stable_sort(decisions, {}, [reached](const Decision& decision) {
        return std::tuple(decision.planned, decision.level == 0 ? reached : decision.level, decision.level == 0);
    });
    return decisions;
}

std::optional<Decision> decisionAt(const Evaluation& character, const std::string& path) {
    for (const Step step : allSteps) {
        for (Decision& decision : decisionsOf(character, step)) {
            if (decision.path == path) return std::move(decision);
        }
    }
    return std::nullopt;
}

bool isDaily(const Decision& decision) {
    if (decision.type == Decision::Type::RestSwap) return true;
    return decision.choice && decision.choice->timing != ChoiceTiming::Level;
}

bool awaitsAPick(const Evaluation& character, Step step, const Decision& decision) {
    if (decision.standing == Standing::Wrong) return true;
    if (!decision.choice) return decision.standing == Standing::Open;
    // A new character's spells come in their own step, after the background.
    const bool comesLater = step == Step::Class && stepOf(*decision.choice) == Step::Spells &&
                            character.character().background.empty() && !decision.planned;
    return isWorthFilling(*decision.choice) && !comesLater;
}

std::string firstPlaceOfLevel(const Evaluation& character, int level) {
    for (const Decision& decision : decisionsToGuide(character, Step::Class)) {
        if (decision.level == level && awaitsAPick(character, Step::Class, decision)) return decision.path;
    }
    return "/levels/" + std::to_string(level - 1);
}

Step stepAfter(const Evaluation& character, Step step) {
    const std::vector<Todo> todos = todosOf(character);
    for (const Step later : allSteps) {
        if (later > step && standingOf(later, character.character(), todos) != Standing::Done) return later;
    }
    return Step::Review;
}

std::vector<Problem> newProblems(const Sheet& before, const Sheet& after) {
    std::vector<Problem> problems = after.problems;
    std::erase_if(problems, [&](const Problem& problem) {
        return std::ranges::any_of(before.problems, [&](const Problem& known) {
            return known.path == problem.path && known.subject == problem.subject;
        });
    });
    return problems;
}

std::string faultyPickOf(const Decision& decision) {
    if (!decision.problem) return {};
    const std::size_t named = std::min(decision.picks.size(), decision.pickNames.size());
    for (std::size_t index = 0; index < named; ++index) {
        if (decision.pickNames[index] == decision.problem->subject) return decision.picks[index];
    }
    return {};
}

std::vector<OptionRow> offersOf(const Evaluation& character, const Decision& decision) {
    std::vector<OptionRow> rows = optionsOf(character, decision.path);
    if (!replacesFaultyPick(decision)) return rows;
    const std::string faulty = faultyPickOf(decision);
    const CommandResult dropped = apply(character, DropOptions{.path = decision.path, .keys = {faulty}});
    const auto* without = std::get_if<Applied>(&dropped);
    if (without == nullptr) return rows;
    const std::vector<OptionRow> replacements = optionsOf(without->next, decision.path);
    for (OptionRow& row : rows) {
        const auto replacement = std::ranges::find(replacements, row.key, &OptionRow::key);
        if (row.key != faulty && replacement != replacements.end()) row.refusal = replacement->refusal;
    }
    return rows;
}

Command commandToTake(const Decision& decision, const std::string& key) {
    if (!replacesFaultyPick(decision)) return TakeOptions{.path = decision.path, .keys = {key}};
    return ReplacePick{.path = decision.path, .dropped = faultyPickOf(decision), .taken = key};
}

void run(Change& change, const ReplacePick& command) {
    run(change, DropOptions{.path = command.path, .keys = {command.dropped}});
    change.settle();
    run(change, TakeOptions{.path = command.path, .keys = {command.taken}});
}

void run(Change& change, const GoToLevel& command) {
    if (command.level < 1) throw Refused({.cause = Cause::NoLevel});
    while (std::cmp_greater(change.next().levels.size(), command.level)) run(change, LevelDown{});
    while (std::cmp_less(change.next().levels.size(), command.level)) {
        run(change, LevelUp{});
        change.settle();
    }
}

}  // namespace sheetwright
