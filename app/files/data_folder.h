#pragma once

#include <QString>

// The user's own data, which no other user may read.

namespace sheetwright {

/// If set, it names a folder that holds the data and the settings, in place of the system's places for them.
inline constexpr const char* homeVariable = "SHEETWRIGHT_HOME";

/// Tells QSettings where ours are.
void placeSettings();
/// With a closing slash. It is for reading, so it is not made.
QString dataFolder();
/// A file, or with a closing slash a folder, in the data folder. The folders on the way are made if need be.
QString dataPath(const QString& name);
/// Takes a file out of other users' reach.
void makePrivate(const QString& file);
/// Throws FileError.
void savePrivately(const QString& file, const QByteArray& bytes);

}  // namespace sheetwright
