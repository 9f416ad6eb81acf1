#pragma once

#include <QLockFile>
#include <QString>
#include <memory>

#include "sheetwright/character/character.h"

namespace sheetwright {

/// Where a character is saved, and a fingerprint of the file as it was last read or written.
struct Origin {
    QString path;
    QByteArray fingerprint;
};

/// Empty for a file that is missing or cannot be read.
QByteArray fingerprintOf(const QString& path);

/// Unsaved work, kept in the user's data folder for as long as this object lives, or past a crash.
class Draft {
public:
    Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    /// Takes over the drafts of programs that are no longer running.
    static std::vector<std::unique_ptr<Draft>> abandoned();

    // These throw FileError.
    void write(const Character& character, const Origin& origin);
    [[nodiscard]] Character character() const;

    [[nodiscard]] Origin origin() const;
    void discard();
    /// Leaves the files where they are, for a draft that this version cannot read.
    void keep() { m_stem.clear(); }

private:
    explicit Draft(const QString& stem);

    QString m_stem;
    QLockFile m_lock;
};

}  // namespace sheetwright
