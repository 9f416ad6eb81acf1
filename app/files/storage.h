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

inline constexpr qint64 mostFileBytes = qint64{16} << 20;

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
bool isPdf(const QString& path);
/// Also through links, and for files that are gone. An empty path is no file.
bool isSameFile(const QString& first, const QString& second);
/// All that a folder holds, by name. Throws FileError.
QStringList entriesOf(const QString& folder);
/// The id of the sheet or campaign in a file. Empty if it has none or cannot be read.
std::string idInFile(const QString& path);
/// Whether the file opens as one character.
bool holdsCharacter(const QString& path);
bool fileHasComments(const QString& path);

/// Under an id of its own, as a copy or a blank sheet starts.
Character asNewCharacter(Character character);

// All of these throw FileError.

/// The character of a sheet file, or those that a PDF carries.
std::vector<Character> loadCharacters(const QString& path);
/// The same, where there must be just one.
Character loadCharacter(const QString& path);
Campaign loadCampaign(const QString& path);
// These keep no earlier save. A file of the user's is saved through LockedFile.
void saveCharacter(const QString& path, const Character& character);
void saveCampaign(const QString& path, const Campaign& campaign);

}  // namespace sheetwright
