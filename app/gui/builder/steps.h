#pragma once

#include <QCoreApplication>

#include "gui/kit/row_list.h"
#include "sheetwright/building/decisions.h"

namespace sheetwright::gui {

/// The words and marks for core's steps, decisions and things to do.
class Steps {
    Q_DECLARE_TR_FUNCTIONS(Steps)

public:
    static QString title(Step step);
    static QString guidance(Step step);
    static Mark mark(Standing standing);
    static QString text(const Todo& todo);
    static QString title(const Decision& decision);
    /// The heading that it stands under.
    static QString group(const Decision& decision);
    static QString summary(const Decision& decision);
};

}  // namespace sheetwright::gui
