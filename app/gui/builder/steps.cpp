#include "gui/builder/steps.h"

#include "wording/wording.h"

namespace sheetwright::gui {

QString Steps::title(Step step) {
    return QStringList{tr("Abilities"), tr("Race"),      tr("Class"),   tr("Background"), tr("Feat and training"),
                       tr("Spells"),    tr("Equipment"), tr("Details"), tr("Review"),     tr("Levels"),
                       tr("Gifts"),     tr("Play"),      tr("Downtime")}
        .at(static_cast<int>(step));
}

QString Steps::guidance(Step step) {
    return QStringList{tr("Take an array and arrange it as you like."),
                       tr("A † marks what the companion adds or changes."),
                       tr("One class for each level. A class that you do not qualify for says what it needs."),
                       tr("Where you come from gives skills, tools or languages, and some gear."),
                       tr("What your ability scores bring."),
                       tr("Spells learned at each level, and those you have prepared today."),
                       tr("What you carry, and how near it comes to slowing you down."),
                       tr("Who this character is. None of it is required."),
                       tr("Everything that is open or wrong."),
                       tr("What each level gave, and those you plan to take. Only levels reached count on the sheet."),
                       tr("Boons, curses and rewards from the DM, and other changes that last."),
                       tr("Hit points, rests, spells and rolls at the table. Each action can be undone."),
                       tr("The weeks between adventures.")}
        .at(static_cast<int>(step));
}

Mark Steps::mark(Standing standing) {
    constexpr std::array marks{Mark::Wrong, Mark::Open, Mark::Optional, Mark::Warning, Mark::Done};
    return marks.at(static_cast<std::size_t>(standing));
}

QString Steps::text(const Todo& todo) {
    if (todo.problem) return Wording::placed(todo.path, Wording::problem(*todo.problem));
    if (todo.choice) return Wording::placed(todo.path, Wording::openChoice(*todo.choice));
    switch (todo.step) {
        case Step::Abilities: return tr("Choose an ability array");
        case Step::Race: return tr("Choose a race");
        case Step::Class: return tr("Choose a class");
        case Step::Background: return tr("Choose a background");
        case Step::Equipment: return tr("Take starting equipment or gold");
        default: return tr("Give the character a name");
    }
}

QString Steps::title(const Decision& decision) {
    if (const auto& choice = decision.choice) {
        const bool namesClass = choice->timing != ChoiceTiming::Level && choice->owner->parent != nullptr;
        return Wording::choice(*choice) + (namesClass ? " (" + qs(choice->owner->parent->name) + ")" : QString());
    }
    if (decision.type == Decision::Type::RestSwap) return qs(decision.name);
    if (decision.type == Decision::Type::Race) return title(Step::Race);
    if (decision.type == Decision::Type::Background) return title(Step::Background);
    if (!decision.picks.empty() || decision.level == 1) return tr("Class");
    return decision.planned ? tr("Plan level %1").arg(decision.level) : tr("Add a level");
}

QString Steps::group(const Decision& decision) {
    if (decision.type == Decision::Type::RestSwap) return tr("After a long rest");
    if (decision.choice && decision.choice->timing != ChoiceTiming::Level) return tr("Today");
    if (!decision.planned) return Wording::place(decision.path);
    const bool isNext = decision.type == Decision::Type::Class && decision.picks.empty();
    return isNext ? tr("Looking ahead") : tr("Level %1, planned").arg(decision.level);
}

QString Steps::summary(const Decision& decision) {
    if (decision.problem) return Wording::problem(*decision.problem);
    QStringList parts;
    for (const std::string& name : decision.pickNames) parts << qs(name);
    if (const auto& choice = decision.choice) {
        const bool counts = choice->timing != ChoiceTiming::Copied && (choice->count > 1 || !choice->optional);
        if (choice->room > 0 && counts) parts.prepend(tr("%1 to choose").arg(choice->room));
        return parts.isEmpty() ? tr("optional") : parts.join(", ");
    }
    if (decision.type == Decision::Type::RestSwap) return tr("swap one out");
    if (parts.isEmpty()) return decision.level > 1 ? tr("in any class you qualify for") : tr("not chosen");
    return decision.classLevel > 0 ? parts.front() + " " + QString::number(decision.classLevel) : parts.front();
}

}  // namespace sheetwright::gui
