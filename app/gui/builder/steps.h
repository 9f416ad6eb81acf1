#pragma once

#include <QCoreApplication>
#include <array>

#include "gui/kit/row_list.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::gui {

enum class Step : std::uint8_t {
    Abilities,
    Race,
    Class,
    Background,
    Extras,
    Spells,
    Equipment,
    Details,
    Review,
    Levels,
    Gifts,
    Play,
    Downtime
};

inline constexpr std::array allSteps{Step::Abilities, Step::Race,      Step::Class,   Step::Background, Step::Extras,
                                     Step::Spells,    Step::Equipment, Step::Details, Step::Review,     Step::Levels,
                                     Step::Gifts,     Step::Play,      Step::Downtime};

/// Followed by a level's index among all levels, it leads to that level in the plan.
inline constexpr std::string_view plannedPrefix = "/planned/";

/// Something open or wrong, and where it is dealt with.
struct Todo {
    Mark mark = Mark::Open;
    Step step = Step::Review;
    std::string path;
    QString text;
    QString rule{};
};

class Steps {
    Q_DECLARE_TR_FUNCTIONS(Steps)

public:
    static QString title(Step step);
    static QString guidance(Step step);
    static Step of(const ChoiceLine& choice);
    /// Problems, then what is open, then warnings.
    static QList<Todo> todos(const Evaluation& evaluation);
    static Mark status(Step step, const Character& character, const QList<Todo>& todos);
};

}  // namespace sheetwright::gui
