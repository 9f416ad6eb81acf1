#include "files/backups.h"

#include <QCryptographicHash>
#include <QDir>
#include <array>

#include "files/data_folder.h"
#include "files/storage.h"

// backups/by-id/HASH/ has the copies of one id. backups/HASH/ has those of a path that go by no id, and an empty
// HASH.id for each id that was saved there, which leads from a damaged or replaced file to its copies.

namespace sheetwright {
namespace {

constexpr std::array<const char*, 3> seriesWords{"saved", "found", "comments"};

QString hashOf(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex());
}

QString idHash(const BackupOwner& owner) { return hashOf(QByteArray::fromStdString(owner.id)); }

QString pathFolder(const BackupOwner& owner) {
    return "backups/" + hashOf(QFileInfo(owner.path).absoluteFilePath().toUtf8()) + "/";
}

QString idFolder(const QString& hash) { return "backups/by-id/" + hash + "/"; }

void sortNewestFirst(QList<Backup>& backups) { std::ranges::stable_sort(backups, std::greater(), &Backup::saved); }

QList<Backup> backupsIn(const QString& folder, FileKind kind) {
    QList<Backup> backups;
    for (const QFileInfo& file : QDir(dataFolder() + folder).entryInfoList({"*." + suffixOf(kind)}, QDir::Files)) {
        const QStringList parts = file.fileName().split('.');
        Backup backup{file.filePath(), QDateTime::fromMSecsSinceEpoch(parts.front().toLongLong())};
        for (std::size_t series = 0; series < seriesWords.size(); ++series) {
            if (parts.at(1) == seriesWords.at(series)) backup.series = static_cast<BackupSeries>(series);
        }
        backups << backup;
    }
    sortNewestFirst(backups);
    return backups;
}

/// Release 0.1.0 filed every copy under its path.
QList<Backup> filedUnderOtherPaths(const BackupOwner& owner) {
    QList<Backup> backups;
    for (const QString& name : QDir(dataFolder() + "backups").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = "backups/" + name + "/";
        if (folder == pathFolder(owner)) continue;
        for (const Backup& backup : backupsIn(folder, owner.kind)) {
            if (idInFile(backup.file) == owner.id) backups << backup;
        }
    }
    return backups;
}

/// Versions of the same period give way to the last of them.
QString periodOf(const QDateTime& saved, const QDateTime& now) {
    if (saved > now.addDays(-1)) return saved.toString("yyyy-MM-dd HH");
    return saved.toString(saved > now.addMonths(-1) ? "yyyy-MM-dd" : "yyyy-MM");
}

void thin(const QString& folder, FileKind kind, BackupSeries series) {
    if (series == BackupSeries::Commented) return;
    QList<Backup> backups = backupsIn(folder, kind);
    backups.removeIf([&](const Backup& backup) { return backup.series != series; });
    for (const Backup& backup : outlived(backups, QDateTime::currentDateTime())) QFile::remove(backup.file);
}

}  // namespace

QList<Backup> outlived(const QList<Backup>& series, const QDateTime& now) {
    constexpr qsizetype latestKept = 10;
    QList<Backup> gone;
    for (qsizetype index = latestKept; index < series.size() - 1; ++index) {
        if (periodOf(series[index].saved, now) == periodOf(series[index - 1].saved, now)) gone << series[index];
    }
    return gone;
}

Backup keepBackup(const BackupOwner& owner, BackupSeries series) {
    return keepBackup(owner, series, readBytes(owner.path), QFileInfo(owner.path).lastModified());
}

Backup keepBackup(const BackupOwner& owner, BackupSeries series, const QByteArray& bytes, const QDateTime& written) {
    const QString folder = owner.id.empty() ? pathFolder(owner) : idFolder(idHash(owner));
    if (!owner.id.empty()) {
        const QString note = dataPath(pathFolder(owner) + idHash(owner) + ".id");
        if (!QFile::exists(note)) savePrivately(note, {});
    }
    const QList<Backup> older = backupsIn(folder, owner.kind);
    QDateTime saved = std::min(written, QDateTime::currentDateTime());
    if (!older.isEmpty()) {
        const Backup& newest = older.front();
        const bool lastsAsLong = series != BackupSeries::Commented || newest.series == series;
        if (lastsAsLong && readBytes(newest.file) == bytes) return newest;
        saved = std::max(saved, newest.saved.addMSecs(1));
    }
    // The hash parts two files of one id that are saved in the same instant.
    const QStringList name{QString::number(saved.toMSecsSinceEpoch()), seriesWords.at(static_cast<std::size_t>(series)),
                           hashOf(bytes).left(8), suffixOf(owner.kind)};
    const QString file = dataPath(folder + name.join('.'));
    savePrivately(file, bytes);
    thin(folder, owner.kind, series);
    return {file, saved, series};
}

QList<Backup> backupsOf(const BackupOwner& owner) {
    QList<Backup> backups;
    QStringList folders;
    if (!owner.id.empty()) {
        backups = filedUnderOtherPaths(owner);
        folders << idFolder(idHash(owner));
    }
    if (!owner.path.isEmpty()) {
        folders << pathFolder(owner);
        for (const QFileInfo& note : QDir(dataFolder() + pathFolder(owner)).entryInfoList({"*.id"}, QDir::Files))
            folders << idFolder(note.baseName());
    }
    folders.removeDuplicates();
    for (const QString& folder : std::as_const(folders)) backups += backupsIn(folder, owner.kind);
    sortNewestFirst(backups);
    return backups;
}

}  // namespace sheetwright
