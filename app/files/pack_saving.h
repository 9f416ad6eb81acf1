#pragma once

// Reads and writes the folder of a pack of the user's, and keeps its earlier versions. Everything throws FileError.

#include "files/backups.h"
#include "sheetwright/packs/rulebook.h"

namespace sheetwright {

/// Named by their paths within the pack, in order.
using PackFiles = std::vector<PackFile>;

/// Its JSON files. None if the folder is not there.
PackFiles readPackFolder(const QString& folder);
/// Writes the files that differ, each whole or not at all, and deletes those that are gone.
void savePackFolder(const QString& folder, const PackFiles& before, const PackFiles& after);
/// A folder among the user's packs that is not there yet.
QString newPackFolder(const std::string& id);

void keepPackVersion(const QString& folder, const PackFiles& files, BackupSeries series);
/// Newest first.
QList<Backup> packVersionsOf(const QString& folder);
PackFiles readPackVersion(const QString& file);

}  // namespace sheetwright
