#pragma once

#include <QImage>
#include <QStringList>
#include <optional>

#include "sheetwright/character/character.h"
#include "sheetwright/evaluation/problem.h"

namespace sheetwright {

/// Null if the character has none, or none that is a JPEG or PNG of a sane size.
QImage portraitOf(const Character& character);
/// Says why, if the character has a portrait that portraitOf does not give.
std::optional<Problem> portraitWarning(const Character& character);

/// A picture scaled down and encoded for a sheet: the pixels, and nothing of what a camera adds. Empty for a null one.
std::string encodedPortrait(const QImage& picture);
/// The same of an image file. Throws FileError.
std::string portraitFrom(const QString& path);
/// The same of a JPEG or PNG image that came within another file. Empty if it is neither, or too large.
std::string portraitIn(QByteArray image);
/// The suffixes of the image files that can be read, such as "png".
QStringList portraitFormats();

}  // namespace sheetwright
