#pragma once

#include <QImage>

#include "sheetwright/character/character.h"

namespace sheetwright {

/// Null if the character has none, or none that is a JPEG or PNG of a sane size.
QImage portraitOf(const Character& character);
/// An image file, scaled down and encoded for a sheet. Throws FileError.
std::string portraitFrom(const QString& path);

}  // namespace sheetwright
