#pragma once

// What is drawn rather than written: boxes to tick, places to write in, pips and the shield.

#include "print/text.h"

namespace sheetwright::print {

inline constexpr qreal boxPitch = 8.8 * pt;

enum class Pip : std::uint8_t { Empty, Filled, Doubled, Tick, Cross };

/// With a purpose they are fields of a fillable PDF.
Block tickBoxes(const std::optional<Purpose>& purpose, int count, int ticked = 0);
/// A number that changes in play, or room to write it. A long one shrinks to fit.
Block writeIn(const Purpose& purpose, const QString& value, Face face);
/// A large number, which shrinks to fit.
Block figure(const QString& value, Face face = Face::Figure);
/// A frame with a caption above its content.
Block box(const QString& title, Block content, qreal height);
Block shield(const QString& title, const QString& value, qreal height);
Block pip(Pip pip);
/// A word in a frame.
Cell badge(const QString& word);
/// Lines to write on.
Blocks blankLines(qsizetype count);
inline constexpr qreal blankLineHeight = 14 * pt;

}  // namespace sheetwright::print
