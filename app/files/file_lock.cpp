#include "files/file_lock.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <chrono>

#include "files/storage.h"

namespace sheetwright {
namespace {

/// Beside the file, where every user finds it. A hash keeps the name within what the system allows.
QString lockPathOf(const QString& path) {
    const QFileInfo given(path);
    const QFileInfo file(given.exists() ? given.canonicalFilePath() : path);
    const QByteArray hash = QCryptographicHash::hash(file.fileName().toUtf8(), QCryptographicHash::Sha1).toHex();
    return file.dir().filePath(".sheetwright-" + QString::fromLatin1(hash) + ".lock");
}

}  // namespace

FileLock::FileLock(const QString& path) : m_lock(lockPathOf(path)) {
    using namespace std::chrono_literals;
    // This frees what a crash has left. The system does not let a running program's lock be taken.
    m_lock.setStaleLockTime(5s);
    // One long wait would try ever more rarely, and so leave the file idle while others queue.
    const QDeadlineTimer patience(15s);
    while (!m_lock.tryLock(20ms)) {
        if (m_lock.error() != QLockFile::LockFailedError) throw FileError(path, qt_error_string());
        if (patience.hasExpired())
            throw FileError(path, QCoreApplication::translate("Storage", "another program is writing it; try again"));
    }
}

}  // namespace sheetwright
