#include "files/saving.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QUuid>

#include "files/storage.h"

namespace sheetwright {
namespace {

/// A sheet replaces no campaign, a campaign no sheet, and an export neither. None replaces what may be imported.
void refuseToReplaceOtherKind(const QString& path, FileKind written) {
    if (!QFile::exists(path)) return;
    const FileKind present = kindOf(path);
    if (present == written) return;
    if (present == FileKind::Sheet)
        throw FileError(path, QCoreApplication::translate(
                                  "Storage", "this would replace the sheet in that file; choose another name"));
    if (present == FileKind::Foreign)
        throw FileError(path, QCoreApplication::translate(
                                  "Storage", "this would replace another program's character; choose another name"));
    if (present == FileKind::Campaign)
        throw FileError(path, QCoreApplication::translate(
                                  "Storage", "this would replace the campaign in that file; choose another name"));
}

/// So that it can be restored if the file is damaged later. The save has succeeded either way, and the next one does
/// not go ahead without this copy.
void keepNewVersion(const BackupOwner& owner) {
    try {
        keepBackup(owner, BackupSeries::Saved);
    } catch (const FileError& error) {
        qWarning("no copy of the new version: %s", error.what());
    }
}

}  // namespace

QByteArray fingerprintOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool read = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return read ? hash.result().toHex() : QByteArray();
}

LockedFile::LockedFile(const Origin& seen) : LockedFile(seen.path) {
    if (fingerprintOf(m_path) != seen.fingerprint)
        throw FileError(m_path, QCoreApplication::translate("Storage", "another program has just changed it"));
}

std::optional<Backup> LockedFile::keepOldVersion(FileKind kind) const {
    refuseToReplaceOtherKind(m_path, kind);
    if (!QFileInfo(m_path).isFile()) return std::nullopt;
    try {
        return keepBackup({kind, m_path, idInFile(m_path)},
                          fileHasComments(m_path) ? BackupSeries::Commented : BackupSeries::Found);
    } catch (const FileError& error) {
        throw FileError(m_path,
                        QCoreApplication::translate("Storage", "not replaced, since no copy of it could be kept: %1")
                            .arg(QString::fromUtf8(error.what())));
    }
}

std::optional<Backup> LockedFile::save(const Character& character) {
    std::optional<Backup> old = keepOldVersion(FileKind::Sheet);
    saveCharacter(m_path, character);
    keepNewVersion({FileKind::Sheet, m_path, character.id});
    return old;
}

std::optional<Backup> LockedFile::save(const Campaign& campaign) {
    std::optional<Backup> old = keepOldVersion(FileKind::Campaign);
    saveCampaign(m_path, campaign);
    keepNewVersion({FileKind::Campaign, m_path, campaign.id});
    return old;
}

Campaign revised(Campaign campaign, int lastRevision) {
    constexpr int highestRevision = 1'000'000'000;
    if (campaign.id.empty()) campaign.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    campaign.revision = std::min(std::max(campaign.revision, lastRevision), highestRevision - 1) + 1;
    return campaign;
}

void refuseAsExportTarget(const QString& path) {
    refuseToReplaceOtherKind(path, FileKind::Pdf);
    // Such as the ledger, or a pack's file.
    if (looksLikeJson(path))
        throw FileError(path, QCoreApplication::translate(
                                  "Storage", "this would replace the data in that file; choose another name"));
}

void saveExport(const QString& path, const QByteArray& bytes) {
    const FileLock lock(path);
    refuseAsExportTarget(path);
    saveBytes(path, bytes);
}

}  // namespace sheetwright
