#include "gui/builder/steps.h"

#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

Step stepOf(const Sheet& sheet, const Problem& problem) {
    const auto line = std::ranges::find(sheet.choices, problem.path, &ChoiceLine::path);
    if (line != sheet.choices.end()) return Steps::of(*line);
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

}  // namespace

QString Steps::title(Step step) {
    return QStringList{tr("Abilities"), tr("Race"),      tr("Class"),   tr("Background"), tr("Feat and training"),
                       tr("Spells"),    tr("Equipment"), tr("Details"), tr("Review"),     tr("Levels"),
                       tr("Gifts"),     tr("Play"),      tr("Downtime")}
        .at(static_cast<int>(step));
}

QString Steps::guidance(Step step) {
    return QStringList{
        tr("Take one of the two arrays and arrange it as you like. This table has no rolling or point buy."),
        tr("A † marks what the companion adds or changes."),
        tr("One class for each level. A further class needs 15 in its abilities, and 13 in those of your others."),
        tr("Where you come from gives skills, tools or languages, and some gear."),
        tr("The first array brings a feat, and your Intelligence modifier buys tools, languages or skills."),
        tr("Spells learned at each level, and those you have prepared today."),
        tr("What you carry. Over 5 times your Strength in pounds, it slows you down."),
        tr("Who this character is. None of it is required."),
        tr("Everything that is open or wrong."),
        tr("What each level gave, and those you plan to take. Only levels reached count on the sheet."),
        tr("Boons, curses and rewards from the DM, and other changes that last."),
        tr("Hit points, rests, spells and rolls at the table. Each action can be undone."),
        tr("The weeks between adventures, ten days each.")}
        .at(static_cast<int>(step));
}

Step Steps::of(const ChoiceLine& choice) {
    if (choice.path.starts_with("/inventory") || choice.kind.starts_with("companion")) return Step::Equipment;
    if (choice.path.starts_with("/changes")) return choice.ofSpells ? Step::Spells : Step::Class;
    if (choice.source == "race") return Step::Race;
    if (choice.source == "background") return Step::Background;
    if (choice.path.starts_with("/choices")) return Step::Extras;
    return choice.ofSpells && (choice.source != "feat" || choice.timing != ChoiceTiming::Level) ? Step::Spells
                                                                                                : Step::Class;
}

QList<Todo> Steps::todos(const Evaluation& evaluation) {
    const Character& character = evaluation.character();
    const Sheet& sheet = evaluation.sheet();
    QList<Todo> todos;
    const auto addAll = [&](const std::vector<Problem>& problems, Mark mark) {
        for (const Problem& problem : problems) {
            todos.append({mark, stepOf(sheet, problem), problem.path,
                          Wording::placed(problem.path, Wording::problem(problem)), qs(problem.rule)});
        }
    };
    addAll(sheet.problems, Mark::Wrong);
    if (!character.abilities) todos.append({Mark::Open, Step::Abilities, "/abilities", tr("Choose an ability array")});
    if (character.race.empty()) todos.append({Mark::Open, Step::Race, "/race", tr("Choose a race")});
    if (character.levels.empty()) todos.append({Mark::Open, Step::Class, "/levels/0", tr("Choose a class")});
    if (character.background.empty())
        todos.append({Mark::Open, Step::Background, "/background", tr("Choose a background")});
    for (const ChoiceLine& choice : sheet.choices) {
        const bool worthAReminder =
            choice.kind == "feat" || (choice.timing == ChoiceTiming::Prepared && choice.listed.empty());
        if (choice.room == 0 || (choice.optional && !worthAReminder)) continue;
        todos.append({choice.optional ? Mark::Optional : Mark::Open, of(choice), choice.path,
                      Wording::placed(choice.path, Wording::openChoice(choice))});
    }
    if (character.inventory.empty() && character.purse.empty())
        todos.append({Mark::Optional, Step::Equipment, "", tr("Take starting equipment or gold")});
    if (character.name.empty()) todos.append({Mark::Optional, Step::Details, "", tr("Give the character a name")});
    addAll(sheet.warnings, Mark::Warning);
    return todos;
}

Mark Steps::status(Step step, const Character& character, const QList<Todo>& todos) {
    if (step > Step::Review) return Mark::None;
    for (const Mark mark : {Mark::Wrong, Mark::Open, Mark::Optional}) {
        const auto counts = [&](const Todo& todo) {
            return todo.mark == mark && (todo.step == step || (step == Step::Review && mark != Mark::Optional));
        };
        if (std::ranges::any_of(todos, counts)) return mark;
    }
    // These cannot be done before it is known whether they have anything to ask.
    const bool waits =
        (step == Step::Extras && !character.abilities) || (step == Step::Spells && character.levels.empty());
    return waits ? Mark::Optional : Mark::Done;
}

}  // namespace sheetwright::gui
