#include "gui/builder/steps.h"

#include "wording/wording.h"

namespace sheetwright::gui {

QString Steps::title(Step step) {
    return QStringList{tr("Abilities"),
                       tr("Race"),
                       tr("Class and levels"),
                       tr("Background"),
                       tr("Feat and training"),
                       tr("Spells"),
                       tr("Starting gear"),
                       tr("Story"),
                       tr("Review"),
                       tr("Gifts")}
        .at(static_cast<int>(step));
}

QString Steps::text(const Todo& todo) {
    if (todo.problem) return Wording::placed(todo.path, Wording::problem(*todo.problem));
    if (todo.choice) return Wording::placed(todo.path, Wording::openChoice(*todo.choice));
    switch (todo.step) {
        case Step::Abilities: return tr("Choose ability scores");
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
    return tr("Class");
}

Chip::Face Steps::face(const Decision& decision) {
    QString text = title(decision);
    const bool hasNoLimit = decision.choice && decision.choice->timing == ChoiceTiming::Copied;
    // A list with nothing to choose from has no room, but is not full.
    const int taken = decision.picks.empty() ? 0 : decision.count - decision.room;
    if (decision.count > 1 && !hasNoLimit)
        text = tr("%1: %2 of %3").arg(text, QString::number(taken), QString::number(decision.count));
    if (decision.standing == Standing::Wrong) return {.text = text, .tone = Tone::Bad, .icon = "close-circle"};
    if (decision.standing == Standing::Done) return {.text = text, .icon = "check"};
    if (decision.standing == Standing::Open || (decision.choice && isWorthFilling(*decision.choice)))
        return {.text = text, .tone = Tone::Open, .icon = "alert-circle"};
    return {.text = text};
}

QString Steps::summary(const Decision& decision) {
    QStringList parts;
    for (const std::string& name : decision.pickNames) parts << qs(name);
    if (const auto& choice = decision.choice) {
        const bool counts = choice->timing != ChoiceTiming::Copied && (choice->count > 1 || !choice->optional);
        const QString open = choice->room > 0 && counts ? tr("%1 to choose").arg(choice->room) : QString();
        return parts.isEmpty() && open.isEmpty() ? tr("optional") : joinedNonEmpty({parts.join(", "), open});
    }
    if (decision.type == Decision::Type::RestSwap) return tr("swap one out");
    if (parts.isEmpty()) return decision.level > 1 ? tr("in any class you qualify for") : tr("not chosen");
    return decision.classLevel > 0 ? parts.front() + " " + QString::number(decision.classLevel) : parts.front();
}

}  // namespace sheetwright::gui
