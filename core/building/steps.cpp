#include "sheetwright/building/steps.h"

#include <algorithm>

namespace sheetwright {
namespace {

Step stepOfProblem(const Sheet& sheet, const Problem& problem) {
    const auto line = std::ranges::find(sheet.choices, problem.path, &ChoiceLine::path);
    if (line != sheet.choices.end()) return stepOf(*line);
    if (problem.reason.cause == Cause::NoSuchChoice || problem.reason.cause == Cause::MisspeltKey) return Step::Review;
    for (const auto& [start, step] : {std::pair{"/abilities", Step::Abilities},
                                      {"/race", Step::Race},
                                      {"/levels", Step::Class},
                                      {"/background", Step::Background},
                                      {"/inventory", Step::Equipment},
                                      {"/changes", Step::Gifts}}) {
        if (problem.path.starts_with(start)) return step;
    }
    return Step::Review;
}

const char* pathOfStep(Step step) {
    switch (step) {
        case Step::Abilities: return "/abilities";
        case Step::Race: return "/race";
        case Step::Class: return "/levels/0";
        default: return "/background";
    }
}

}  // namespace

Step stepOf(const ChoiceLine& choice) {
    if (choice.path.starts_with("/inventory") || choice.kind.starts_with("companion")) return Step::Equipment;
    if (choice.path.starts_with("/changes")) return choice.ofSpells ? Step::Spells : Step::Class;
    if (choice.source == "race") return Step::Race;
    if (choice.source == "background") return Step::Background;
    if (choice.path.starts_with("/choices")) return Step::Extras;
    return choice.ofSpells && (choice.source != "feat" || choice.timing != ChoiceTiming::Level) ? Step::Spells
                                                                                                : Step::Class;
}

std::vector<Step> missingSteps(const Character& character) {
    std::vector<Step> steps;
    if (!character.abilities) steps.push_back(Step::Abilities);
    if (character.race.empty()) steps.push_back(Step::Race);
    if (character.levels.empty()) steps.push_back(Step::Class);
    if (character.background.empty()) steps.push_back(Step::Background);
    return steps;
}

bool isWorthFilling(const ChoiceLine& choice) {
    const bool isPreparedList = choice.timing == ChoiceTiming::Prepared && choice.listed.empty();
    return choice.room > 0 && (!choice.optional || choice.kind == "feat" || isPreparedList);
}

std::vector<Todo> todosOf(const Evaluation& character) {
    const Character& decisions = character.character();
    const Sheet& sheet = character.sheet();
    std::vector<Todo> todos;
    const auto addAll = [&](const std::vector<Problem>& problems, Standing standing) {
        for (const Problem& problem : problems) {
            todos.push_back({.standing = standing,
                             .step = stepOfProblem(sheet, problem),
                             .path = problem.path,
                             .problem = problem,
                             .isLeftover = problem.reason.cause == Cause::NoSuchChoice});
        }
    };
    addAll(sheet.problems, Standing::Wrong);
    for (const Step step : missingSteps(decisions)) todos.push_back({.step = step, .path = pathOfStep(step)});
    for (const ChoiceLine& choice : sheet.choices) {
        if (!isWorthFilling(choice)) continue;
        todos.push_back({.standing = choice.optional ? Standing::Optional : Standing::Open,
                         .step = stepOf(choice),
                         .path = choice.path,
                         .choice = choice});
    }
    if (decisions.inventory.empty() && decisions.purse.empty())
        todos.push_back({.standing = Standing::Optional, .step = Step::Equipment});
    if (decisions.name.empty()) todos.push_back({.standing = Standing::Optional, .step = Step::Details});
    addAll(sheet.warnings, Standing::Doubtful);
    return todos;
}

std::optional<Standing> standingOf(Step step, const Character& character, const std::vector<Todo>& todos) {
    if (step > Step::Review) return std::nullopt;
    for (const Standing standing : {Standing::Wrong, Standing::Open, Standing::Optional}) {
        const bool concernsReview = step == Step::Review && standing != Standing::Optional;
        const auto counts = [&](const Todo& todo) {
            return todo.standing == standing && (todo.step == step || concernsReview);
        };
        if (std::ranges::any_of(todos, counts)) return standing;
    }
    // These cannot be done before it is known whether they have anything to ask.
    const bool waits =
        (step == Step::Extras && !character.abilities) || (step == Step::Spells && character.levels.empty());
    return waits ? Standing::Optional : Standing::Done;
}

}  // namespace sheetwright
