#include "gui/builder/decisions.h"

#include "sheetwright/gear/starting_equipment.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

using Type = Decision::Type;

std::string levelPath(std::size_t index) { return "/levels/" + std::to_string(index); }

Decision single(const Evaluation& evaluation, Type type, Kind kind, const std::string& id, std::string path) {
    Decision decision{.type = type, .path = std::move(path), .summary = Decisions::tr("not chosen")};
    if (id.empty()) return decision;
    const Entry* entry = evaluation.rulebook().find(kind, id);
    decision.summary = qs(entry != nullptr ? entry->name : id);
    decision.picks = {id};
    decision.room = 0;
    decision.mark = Mark::Done;
    return decision;
}

Decision ofChoice(const ChoiceLine& line) {
    Decision decision{.path = line.path,
                      .title = Wording::choice(line),
                      .picks = line.picks,
                      .count = line.count,
                      .room = line.room,
                      .repeats = line.repeats,
                      .unlimited = line.timing == ChoiceTiming::Copied,
                      .owner = line.owner};
    QStringList parts;
    for (const std::string& name : line.pickNames) parts << qs(name);
    if (line.room > 0 && !decision.unlimited && (line.count > 1 || !line.optional))
        parts.prepend(Decisions::tr("%1 to choose").arg(line.room));
    decision.summary = parts.isEmpty() ? Decisions::tr("optional") : parts.join(", ");
    decision.mark = line.optional ? Mark::Optional : Mark::Open;
    if (line.room == 0) decision.mark = Mark::Done;
    decision.group = line.timing == ChoiceTiming::Level ? Wording::place(line.path) : Decisions::tr("Today");
    if (line.timing != ChoiceTiming::Level && line.owner->parent != nullptr)
        decision.title += " (" + qs(line.owner->parent->name) + ")";
    return decision;
}

Decision ofLevel(const Evaluation& evaluation, std::size_t index) {
    const auto& levels = evaluation.character().levels;
    const bool next = index == levels.size();
    Decision decision =
        single(evaluation, Type::Class, Kind::Class, next ? "" : levels[index].classId, levelPath(index));
    decision.levelIndex = index;
    decision.group = Wording::place(decision.path);
    decision.title = next && index > 0 ? Decisions::tr("Add a level") : Decisions::tr("Class");
    if (next && index > 0) {
        decision.mark = Mark::Optional;
        decision.summary = Decisions::tr("in any class you qualify for");
    }
    if (!next) {
        const auto end = levels.begin() + static_cast<std::ptrdiff_t>(index) + 1;
        decision.summary +=
            " " + QString::number(std::ranges::count(levels.begin(), end, levels[index].classId, &Level::classId));
    }
    return decision;
}

/// A level's class goes ahead of that level's choices; the level yet to be taken, last.
void insertLevels(QList<Decision>& decisions, const Evaluation& evaluation) {
    const std::size_t levels = evaluation.character().levels.size();
    qsizetype position = decisions.size();
    for (std::size_t index = levels; index-- > 0;) {
        const auto first = std::ranges::find_if(
            decisions, [&](const Decision& other) { return other.path.starts_with(levelPath(index) + "/"); });
        if (first != decisions.end()) position = first - decisions.begin();
        decisions.insert(position, ofLevel(evaluation, index));
    }
    const Character& character = evaluation.character();
    if (std::cmp_less(levels, character.campaign.levelCap) && character.planned.empty())
        decisions << ofLevel(evaluation, levels);
}

std::string dropPath(std::size_t change) { return "/changes/" + std::to_string(change) + "/choices/drop"; }

bool hasStaleGear(const Character& character) {
    const std::string ofClass = character.levels.empty() ? "" : "class:" + character.levels.front().classId;
    return std::ranges::any_of(character.inventory, [&](const Possession& possession) {
        return !possession.source.empty() && possession.source != ofClass &&
               possession.source != "background:" + character.background;
    });
}

}  // namespace

QList<Decision> Decisions::of(const Evaluation& evaluation, Step step) {
    const Character& character = evaluation.character();
    const Sheet& sheet = evaluation.sheet();
    QList<Decision> decisions;
    if (step == Step::Race) decisions << single(evaluation, Type::Race, Kind::Race, character.race, "/race");
    if (step == Step::Background)
        decisions << single(evaluation, Type::Background, Kind::Background, character.background, "/background");
    if (!decisions.isEmpty()) decisions.front().title = Steps::title(step);
    for (const ChoiceLine& line : sheet.choices) {
        if (Steps::of(line) == step) decisions << ofChoice(line);
    }
    for (const RestSwap& swap : sheet.restSwaps) {
        if (step != (swap.ofSpells ? Step::Spells : Step::Class)) continue;
        decisions.append({.type = Type::RestSwap,
                          .path = swap.pool,
                          .group = tr("After a long rest"),
                          .title = qs(swap.name),
                          .summary = tr("swap one out"),
                          .mark = Mark::Optional});
    }
    if (step == Step::Class) insertLevels(decisions, evaluation);
    for (Decision& decision : decisions) {
        const auto concerns = [&](const Problem& problem) {
            return problem.path == decision.path || problem.path == decision.path + "/class" ||
                   problem.path == decision.path + "/hit_die";
        };
        if (const auto problem = std::ranges::find_if(sheet.problems, concerns); problem != sheet.problems.end()) {
            decision.mark = Mark::Wrong;
            decision.summary = Wording::problem(*problem);
        }
    }
    return decisions;
}

QList<Decision> Decisions::ofPlan(const Evaluation& plan, std::size_t reached, Step step) {
    if (reached == 0 || reached >= maxLevel) return {};
    QList<Decision> decisions = of(plan, step);
    decisions.removeIf([&](const Decision& decision) {
        return !decision.path.starts_with("/levels/") || qs(decision.path).section('/', 2, 2).toULongLong() < reached;
    });
    for (Decision& decision : decisions) {
        const bool isNext = decision.type == Type::Class && decision.picks.empty();
        decision.planned = true;
        decision.group = isNext ? tr("Looking ahead") : tr("%1, planned").arg(decision.group);
        if (isNext) decision.title = tr("Plan level %1").arg(decision.levelIndex + 1);
        if (decision.mark == Mark::Open) decision.mark = Mark::Optional;
    }
    return decisions;
}

std::vector<Option> Decisions::options(const Evaluation& evaluation, const Decision& decision) {
    const Rulebook& rulebook = evaluation.rulebook();
    Character character = evaluation.character();
    switch (decision.type) {
        case Type::Race: return evaluation.origins(Kind::Race);
        case Type::Background: return evaluation.origins(Kind::Background);
        case Type::Class:
            character.levels.resize(decision.levelIndex);
            return Evaluation(rulebook, std::move(character)).nextClasses();
        case Type::RestSwap:
            return Evaluation(rulebook, withPicks(evaluation, decision, {}))
                .options(dropPath(character.changes.size()));
        case Type::Choice: break;
    }
    if (decision.count != 1 || decision.picks.empty()) return evaluation.options(decision.path);
    setPicks(character, decision.path, {});
    return Evaluation(rulebook, std::move(character)).options(decision.path);
}

Character Decisions::withPicks(const Evaluation& evaluation, const Decision& decision, Picks picks) {
    Character character = evaluation.character();
    const std::string only = picks.empty() ? "" : picks.back();
    switch (decision.type) {
        case Type::Race: character.race = only; break;
        case Type::Background: character.background = only; break;
        case Type::Class:
            if (only.empty()) break;
            character.levels.resize(std::max(character.levels.size(), decision.levelIndex + 1));
            character.levels[decision.levelIndex].classId = only;
            break;
        case Type::RestSwap: {
            LastingChange& change = character.changes.emplace_back();
            change.afterLevel = evaluation.sheet().level;
            change.swap = decision.path;
            setPicks(character, dropPath(character.changes.size() - 1), std::move(picks));
            break;
        }
        case Type::Choice:
            setPicks(character, decision.path, std::move(picks));
            std::erase_if(character.changes, [](const LastingChange& change) {
                return !change.swap.empty() && change.swap != trainingSwap && !change.choices.contains("drop");
            });
            break;
    }
    return character;
}

Character Decisions::tidied(const Evaluation& before, const Decision& decision, const Evaluation& result,
                            QStringList& remarks) {
    const auto holder = [](const std::string& path) { return path.substr(0, path.rfind('/')); };
    std::string beside = decision.type == Type::Choice ? holder(decision.path) : "/choices";
    if (decision.type == Type::Class) beside.insert(0, decision.path);
    Character after = result.character();
    for (const Problem& problem : result.sheet().problems) {
        const auto& earlier = before.sheet().choices;
        const bool wasLive = std::ranges::find(earlier, problem.path, &ChoiceLine::path) != earlier.end();
        if (problem.reason.cause != Cause::NoSuchChoice || !wasLive || holder(problem.path) != beside) continue;
        setPicks(after, problem.path, {});
        remarks << tr("%1 went with it.").arg(qs(problem.subject));
    }
    if (!hasStaleGear(after)) return after;
    const StartingKit kit = startingKit(result);
    std::vector<Possession> gear;
    for (const KitLine& line : kit.lines) {
        const bool kept = std::ranges::find(after.inventory, line.source, &Possession::source) != after.inventory.end();
        if (!kept) std::ranges::move(possessionsOf(line, 0), std::back_inserter(gear));
    }
    std::ranges::copy_if(after.inventory, std::back_inserter(gear), [&](const Possession& possession) {
        return std::ranges::find(kit.lines, possession.source, &KitLine::source) != kit.lines.end();
    });
    remarks << tr("The starting gear was replaced to match.");
    return withStartingGear(before.rulebook(), std::move(after), std::move(gear), kit.gold);
}

}  // namespace sheetwright::gui
