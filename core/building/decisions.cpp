#include "sheetwright/building/decisions.h"

#include <algorithm>
#include <span>
#include <utility>

#include "building/decision_place.h"
#include "sheetwright/building/levels.h"

namespace sheetwright {
namespace {

Decision singleDecision(const Evaluation& character, Decision::Type type, Kind kind, const std::string& id,
                        std::string path) {
    Decision decision{.type = type, .path = std::move(path)};
    if (id.empty()) return decision;
    const Entry* entry = character.rulebook().find(kind, id);
    decision.standing = Standing::Done;
    decision.picks = {id};
    decision.pickNames = {entry != nullptr ? entry->name : id};
    decision.room = 0;
    return decision;
}

Decision decisionOfChoice(const ChoiceLine& line) {
    Decision decision{.path = line.path,
                      .standing = line.optional ? Standing::Optional : Standing::Open,
                      .picks = line.picks,
                      .pickNames = line.pickNames,
                      .count = line.count,
                      .room = line.room,
                      .level = line.path.starts_with("/levels/") ? line.level : 0,
                      .choice = line};
    if (line.room == 0) decision.standing = Standing::Done;
    return decision;
}

Decision decisionOfLevel(const Evaluation& character, std::size_t index) {
    const std::vector<Level>& levels = character.character().levels;
    const bool isNext = index == levels.size();
    Decision decision = singleDecision(character, Decision::Type::Class, Kind::Class,
                                       isNext ? "" : levels[index].classId, "/levels/" + std::to_string(index));
    decision.level = static_cast<int>(index) + 1;
    if (isNext) {
        if (index > 0) decision.standing = Standing::Optional;
        return decision;
    }
    const auto soFar = std::span(levels).first(index + 1);
    decision.classLevel = static_cast<int>(std::ranges::count(soFar, levels[index].classId, &Level::classId));
    decision.hitDie = levels[index].hitDie;
    decision.hitDieSides = hitDieToRoll(character, decision.level);
    return decision;
}

/// A level's class goes ahead of that level's choices; the level yet to be taken, last.
void insertLevels(std::vector<Decision>& decisions, const Evaluation& character) {
    const std::size_t levels = character.character().levels.size();
    auto position = std::ssize(decisions);
    for (std::size_t index = levels; index-- > 0;) {
        const auto first = std::ranges::find(decisions, static_cast<int>(index) + 1, &Decision::level);
        if (first != decisions.end()) position = first - decisions.begin();
        decisions.insert(decisions.begin() + position, decisionOfLevel(character, index));
    }
    const bool belowTheCap = std::cmp_less(levels, character.character().campaign.levelCap);
    if (belowTheCap && character.character().planned.empty()) decisions.push_back(decisionOfLevel(character, levels));
}

void attachProblem(Decision& decision, const Sheet& sheet) {
    const auto concerns = [&](const Problem& problem) {
        return problem.path == decision.path || problem.path == decision.path + "/class" ||
               problem.path == decision.path + "/hit_die";
    };
    const auto problem = std::ranges::find_if(sheet.problems, concerns);
    if (problem == sheet.problems.end()) return;
    decision.standing = Standing::Wrong;
    decision.problem = *problem;
}

Step stepOfSwap(const RestSwap& swap) { return swap.ofSpells ? Step::Spells : Step::Class; }

std::vector<Decision> reachedDecisions(const Evaluation& character, Step step) {
    using enum Decision::Type;
    const Character& file = character.character();
    const Sheet& sheet = character.sheet();
    std::vector<Decision> decisions;
    if (step == Step::Race) decisions.push_back(singleDecision(character, Race, Kind::Race, file.race, "/race"));
    if (step == Step::Background)
        decisions.push_back(singleDecision(character, Background, Kind::Background, file.background, "/background"));
    for (const ChoiceLine& line : sheet.choices) {
        if (stepOf(line) == step) decisions.push_back(decisionOfChoice(line));
    }
    for (const auto& swap : sheet.restSwaps) {
        if (stepOfSwap(swap) != step) continue;
        decisions.push_back({.type = RestSwap,
                             .path = std::string(swapPrefix) + swap.pool,
                             .standing = Standing::Optional,
                             .name = swap.name});
    }
    if (step == Step::Class) insertLevels(decisions, character);
    for (Decision& decision : decisions) attachProblem(decision, sheet);
    return decisions;
}

}  // namespace

std::vector<Decision> decisionsOf(const Evaluation& character, Step step) {
    std::vector<Decision> decisions = reachedDecisions(character, step);
    const int reached = static_cast<int>(character.character().levels.size());
    if (reached == 0 || (step != Step::Class && step != Step::Spells)) return decisions;
    for (Decision& decision : reachedDecisions(character.plan(), step)) {
        if (decision.level <= reached) continue;
        decision.planned = true;
        decision.path = pathOutsidePlan(character.character(), decision.path);
        if (decision.standing == Standing::Open) decision.standing = Standing::Optional;
        decisions.push_back(std::move(decision));
    }
    return decisions;
}

std::string levelPath(const Character& character, int level) {
    return pathOutsidePlan(character, "/levels/" + std::to_string(level - 1));
}

std::optional<std::pair<Step, std::string>> decisionAfterRest(const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    // A weapon's form or a familiar can be changed at any time, so spells come first.
    auto prepared = std::ranges::find_if(sheet.choices, [](const ChoiceLine& choice) {
        return choice.timing == ChoiceTiming::Prepared && choice.ofSpells;
    });
    if (prepared == sheet.choices.end() && sheet.restSwaps.empty())
        prepared = std::ranges::find(sheet.choices, ChoiceTiming::Prepared, &ChoiceLine::timing);
    if (prepared != sheet.choices.end()) return std::pair(stepOf(*prepared), prepared->path);
    if (sheet.restSwaps.empty()) return std::nullopt;
    const RestSwap& swap = sheet.restSwaps.front();
    return std::pair(stepOfSwap(swap), std::string(swapPrefix) + swap.pool);
}

}  // namespace sheetwright
