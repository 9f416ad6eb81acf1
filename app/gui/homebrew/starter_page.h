#pragma once

#include <QWidget>

#include "gui/homebrew/entry_commands.h"

namespace sheetwright::gui {

/// All the ways to begin: each kind of entry, a copy, and a house rule.
class StarterPage : public QWidget {
    Q_OBJECT

public:
    StarterPage(const homebrew::Workshop& workshop, const EntryCommands& commands);

Q_SIGNALS:
    void numbersWanted();
};

}  // namespace sheetwright::gui
