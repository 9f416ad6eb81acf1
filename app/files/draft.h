#pragma once

#include <QLockFile>
#include <QString>
#include <memory>

#include "files/saving.h"

namespace sheetwright {

/// Unsaved work, kept in the user's data folder for as long as this object lives, or past a crash.
class Draft {
public:
    /// Of a sheet or of a campaign.
    explicit Draft(FileKind kind);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    /// Takes over the drafts of programs that are no longer running. Newest first.
    static std::vector<std::unique_ptr<Draft>> abandoned(FileKind kind);

    // These throw FileError.
    void write(const Character& character, const Origin& origin);
    void write(const Campaign& campaign, const Origin& origin);
    /// Moves a draft that cannot be read to where it is no longer looked for, and returns its new path.
    QString setAside();

    [[nodiscard]] QString file() const;
    [[nodiscard]] Origin origin() const;
    void discard();
    /// Leaves the draft for the next start.
    void keep() { m_lock.unlock(); }

private:
    Draft(FileKind kind, const QString& stem);
    void prepare(const Origin& origin);

    FileKind m_kind;
    QString m_stem;
    QLockFile m_lock;
};

}  // namespace sheetwright
