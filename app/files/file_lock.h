#pragma once

#include <QLockFile>

namespace sheetwright {

/// While it lives, no other Sheetwright writes the file, by whatever path. The file need not exist yet.
class FileLock {
public:
    /// Waits for its turn. Throws FileError.
    explicit FileLock(const QString& path);

private:
    QLockFile m_lock;
};

}  // namespace sheetwright
