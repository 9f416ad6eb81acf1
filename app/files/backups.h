#pragma once

#include <QDateTime>
#include <QList>

namespace sheetwright {

struct Backup {
    QString file;
    QDateTime saved;
};

/// Copies what a file holds now into the user's data folder, where the last ten copies are kept. Throws FileError.
void keepBackup(const QString& path);
/// Newest first.
QList<Backup> backupsOf(const QString& path);

}  // namespace sheetwright
