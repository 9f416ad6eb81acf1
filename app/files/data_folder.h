#pragma once

#include <QString>

// The user's own data, which no other user may read.

namespace sheetwright {

/// With a closing slash. It is for reading, so it is not made.
QString dataFolder();
/// A file, or with a closing slash a folder, in the data folder. The folders on the way are made if need be.
QString dataPath(const QString& name);
/// Takes a file out of other users' reach.
void makePrivate(const QString& file);
/// Throws FileError.
void savePrivately(const QString& file, const QByteArray& bytes);

}  // namespace sheetwright
