#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <stdexcept>

#include "sheetwright/character/character.h"

namespace sheetwright {

/// A file that cannot be read or written. what() names the file, the place if there is one, and the cause.
class FileError : public std::runtime_error {
public:
    FileError(const QString& file, const QString& cause) : std::runtime_error((file + ": " + cause).toStdString()) {}
};

/// A PDF that carries no character.
class ForeignPdf : public FileError {
public:
    using FileError::FileError;
};

/// Throws FileError.
QByteArray readBytes(const QString& path);
/// A file's text as UTF-8. Throws FileError.
std::string readText(const QString& path);

/// Replaces the file whole or not at all. Throws FileError.
void saveBytes(const QString& path, const QByteArray& bytes);
/// Throws FileError for a size that readBytes would refuse.
void refuseIfTooLarge(const QString& path, qint64 size);

/// A file or folder that comes with the program, such as "rules".
QString shippedPath(const QString& name);
/// A file or folder among the user's own data, whose parent folder is made if need be.
QString dataPath(const QString& name);
bool isPdf(const QString& path);
/// A folder's sheets and PDFs, by name.
QStringList sheetFilesIn(const QString& folder);

/// Under an id of its own, as a copy or a blank sheet starts.
Character asNewCharacter(Character character);

// All of these throw FileError.

/// The character of a sheet file, or those that a PDF carries.
std::vector<Character> loadCharacters(const QString& path);
/// The same, where there must be just one.
Character loadCharacter(const QString& path);
void saveCharacter(const QString& path, const Character& character);
Campaign loadCampaign(const QString& path);
void saveCampaign(const QString& path, const Campaign& campaign);

}  // namespace sheetwright
