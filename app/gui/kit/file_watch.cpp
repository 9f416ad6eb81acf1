#include "gui/kit/file_watch.h"

#include <QFileInfo>

namespace sheetwright::gui {
namespace {

/// The folder in which a missing path would be seen to come back.
QString nearestFolderAbove(const QString& path) {
    QFileInfo folder(QFileInfo(path).absolutePath());
    while (!folder.isDir() && folder.path() != folder.filePath()) folder.setFile(folder.path());
    return folder.filePath();
}

}  // namespace

FileWatch::FileWatch() {
    constexpr int settlingMilliseconds = 200;
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingMilliseconds);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        renew();
        Q_EMIT changed();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatch::folderChanged);
}

void FileWatch::follow(const QStringList& paths) {
    m_paths = paths;
    m_paths.removeAll(QString());
    renew();
}

QStringList FileWatch::present() const {
    QStringList paths = m_paths;
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

/// Qt's watcher drops whatever is replaced or removed.
void FileWatch::renew() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_present = present();
    QStringList wanted = m_present;
    for (const QString& path : std::as_const(m_paths)) wanted << nearestFolderAbove(path);
    wanted.removeDuplicates();
    if (!wanted.isEmpty()) m_watcher.addPaths(wanted);
    if (present() != m_present) m_settling.start();
}

void FileWatch::folderChanged(const QString& folder) {
    // A busy folder, such as Downloads, matters only if something of ours comes or goes there.
    if (m_paths.contains(folder) || present() != m_present) {
        m_settling.start();
    } else if (m_present != m_paths && !m_settling.isActive()) {
        renew();
    }
}

}  // namespace sheetwright::gui
