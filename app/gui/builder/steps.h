#pragma once

#include <QCoreApplication>

#include "gui/kit/chip.h"
#include "sheetwright/building/decisions.h"

namespace sheetwright::gui {

/// The words and marks for core's steps, decisions and things to do.
class Steps {
    Q_DECLARE_TR_FUNCTIONS(Steps)

public:
    static QString title(Step step);
    static QString text(const Todo& todo);
    static QString title(const Decision& decision);
    /// Its title, and how far along it is.
    static Chip::Face face(const Decision& decision);
    /// What is picked, and what is left to pick.
    static QString summary(const Decision& decision);
};

}  // namespace sheetwright::gui
