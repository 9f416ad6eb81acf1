#pragma once

#include <QComboBox>
#include <QCoreApplication>

#include "sheetwright/change/command.h"

namespace sheetwright::gui {

/// The dice of the whole window: rolled by the program, or typed in from real ones.
class TableDice {
    Q_DECLARE_TR_FUNCTIONS(TableDice)

public:
    static void seed(std::uint64_t seed);
    static bool areReal();
    static void setReal(bool real);
    /// The program's dice; with real ones, a source that has none to give.
    static DiceSource source();
    static DiceSource programsOwn();
    /// "Your 2d6 for Greatsword"
    static QString promptFor(const Pool& pool);
    /// Nothing unless the text is one face for each die.
    static std::optional<Faces> facesIn(const QString& text, const Pool& pool);
    /// A box that chooses who rolls.
    static QComboBox* chooser();
    /// Applies a command that may roll. With real dice it asks for each pool and applies the command again, so the
    /// result is NeedsDice only if that was cancelled.
    static CommandResult roll(QWidget* parent, const std::function<CommandResult(const DiceSource&)>& apply);
    /// The total of some dice that belong to no action; nothing if cancelled.
    static std::optional<int> total(QWidget* parent, const Evaluation& character, Dice dice);
};

}  // namespace sheetwright::gui
