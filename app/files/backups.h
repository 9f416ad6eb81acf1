#pragma once

#include <QDateTime>
#include <QList>

#include "files/file_kind.h"

// Earlier saves, kept in the user's data folder.

namespace sheetwright {

/// The character, campaign or pack whose saves are meant. One without an id is known only by its file's path.
struct BackupOwner {
    FileKind kind = FileKind::Sheet;
    QString path;
    std::string id{};
};

/// How a version came about. Each series is thinned by itself, so that a run of saves cannot push out an edit by hand.
enum class BackupSeries : std::uint8_t {
    Saved,      ///< Sheetwright wrote it.
    Found,      ///< Another program did.
    Commented,  ///< It has comments, which no later version has. These are never thinned.
};

struct Backup {
    QString file;
    QDateTime saved;
    BackupSeries series = BackupSeries::Saved;
};

/// Copies what the owner's file holds now, unless that is the newest copy already. Throws FileError.
Backup keepBackup(const BackupOwner& owner, BackupSeries series);
/// The same for an owner that is not one file.
Backup keepBackup(const BackupOwner& owner, BackupSeries series, const QByteArray& bytes, const QDateTime& written);
/// Those of the id, wherever they were saved, and those of whatever was saved at the path. Newest first.
QList<Backup> backupsOf(const BackupOwner& owner);
/// Those of a series, newest first, that may go. The last ten and the very first stay, and so does the last of each
/// hour for a day, of each day for a month, and of each month for good.
QList<Backup> outlived(const QList<Backup>& series, const QDateTime& now);

}  // namespace sheetwright
