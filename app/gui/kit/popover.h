#pragma once

// A small window beside what was clicked. Esc or a click elsewhere closes it.

#include <QWidget>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::gui {

/// The terms that add up to a number.
void showTerms(QWidget& anchor, const Evaluation& character, const QString& name, const Number& number);
/// An entry's whole rule, with this character's values.
void showRule(QWidget& anchor, const Evaluation& character, const Entry& entry);
/// Any text. Links made by EntryText::link lead on to their rules.
void showPopover(QWidget& anchor, const Evaluation& character, const QString& html);

}  // namespace sheetwright::gui
