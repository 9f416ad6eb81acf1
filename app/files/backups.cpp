#include "files/backups.h"

#include <QCryptographicHash>
#include <QDir>

#include "files/storage.h"

namespace sheetwright {
namespace {

constexpr qsizetype mostKept = 10;

QString folderFor(const QString& path) {
    const QByteArray hash =
        QCryptographicHash::hash(QFileInfo(path).absoluteFilePath().toUtf8(), QCryptographicHash::Sha1);
    return "backups/" + QString::fromLatin1(hash.toHex()) + "/";
}

}  // namespace

QList<Backup> backupsOf(const QString& path) {
    QList<Backup> backups;
    for (const QFileInfo& file :
         QDir(dataPath(folderFor(path))).entryInfoList({"*.sheet.json"}, QDir::Files, QDir::Name | QDir::Reversed))
        backups.append({file.filePath(), QDateTime::fromMSecsSinceEpoch(file.baseName().toLongLong())});
    return backups;
}

void keepBackup(const QString& path) {
    if (!QFile::exists(path)) return;
    const QByteArray bytes = readBytes(path);
    const QList<Backup> older = backupsOf(path);
    if (!older.isEmpty() && readBytes(older.front().file) == bytes) return;
    const qint64 stamp = std::max(QFileInfo(path).lastModified().toMSecsSinceEpoch(),
                                  older.isEmpty() ? 0 : older.front().saved.toMSecsSinceEpoch() + 1);
    saveBytes(dataPath(folderFor(path) + QString("%1.sheet.json").arg(stamp, 16, 10, QChar('0'))), bytes);
    for (const Backup& backup : older.mid(mostKept - 1)) QFile::remove(backup.file);
}

}  // namespace sheetwright
