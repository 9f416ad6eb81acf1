#pragma once

#include <QByteArray>
#include <QString>
#include <stdexcept>

#include "sheetwright/character.h"

namespace sheetwright {

/// A file that cannot be read or written. what() names the file, the place if there is one, and the cause.
class FileError : public std::runtime_error {
public:
    FileError(const QString& file, const QString& cause) : std::runtime_error((file + ": " + cause).toStdString()) {}
};

/// A file's text as UTF-8. Throws FileError.
std::string readText(const QString& path);

/// Replaces the file whole or not at all. Throws FileError.
void saveBytes(const QString& path, const QByteArray& bytes);

/// Throws FileError.
Character loadCharacter(const QString& path);
void saveCharacter(const QString& path, const Character& character);

}  // namespace sheetwright
