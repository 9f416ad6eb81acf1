#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace sheetwright::gui {

/// Follows files and folders by their paths, also while they are replaced, removed or not there yet.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    void follow(const QStringList& paths);

Q_SIGNALS:
    /// Once for a burst of changes, as a program that syncs a folder makes them.
    void changed();

private:
    void renew();
    void folderChanged(const QString& folder);
    [[nodiscard]] QStringList present() const;

    QStringList m_paths;
    QStringList m_present;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

}  // namespace sheetwright::gui
