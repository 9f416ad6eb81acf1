#pragma once

#include <optional>

#include "files/backups.h"
#include "files/file_lock.h"
#include "sheetwright/character/character.h"

// The only ways in which the programs write to a file that the user names. Everything throws FileError.

namespace sheetwright {

/// Where something is saved, and a fingerprint of the file as it was last read or written.
struct Origin {
    QString path;
    QByteArray fingerprint;
};

/// Empty for a file that is missing or cannot be read.
QByteArray fingerprintOf(const QString& path);

/// A sheet or campaign file that no other Sheetwright writes while this lives, so that it can be read, changed and
/// saved without losing another's change.
class LockedFile {
public:
    explicit LockedFile(const QString& path) : m_path(path), m_lock(path) {}
    /// Refuses a file that is no longer as it was seen.
    explicit LockedFile(const Origin& seen);

    /// Keeps the old version and the new among the earlier saves. If the old cannot be kept, nothing is replaced.
    /// Returns the old one's copy.
    std::optional<Backup> save(const Character& character);
    std::optional<Backup> save(const Campaign& campaign);
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] Origin origin() const { return {m_path, fingerprintOf(m_path)}; }

private:
    [[nodiscard]] std::optional<Backup> keepOldVersion(FileKind kind) const;

    QString m_path;
    FileLock m_lock;
};

/// As it is to be saved next: with an id, and a higher revision than this one.
Campaign revised(Campaign campaign, int lastRevision);

/// Throws for a sheet, a campaign or other JSON.
void refuseAsExportTarget(const QString& path);
/// Writes a PDF, but never over one of those.
void saveExport(const QString& path, const QByteArray& bytes);

}  // namespace sheetwright
