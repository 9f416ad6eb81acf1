#include "gui/start/recent_files.h"

#include <QSettings>

namespace sheetwright::gui {

QString RecentFiles::deskCampaign() { return QSettings().value("campaign").toString(); }

QStringList RecentFiles::paths() const { return QSettings().value(m_key).toStringList(); }

void RecentFiles::remember(const QString& path) const {
    constexpr qsizetype mostKept = 12;
    QStringList recent = paths();
    // Writing the settings waits for the disk.
    if (recent.value(0) == path) return;
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(m_key, recent.mid(0, mostKept));
}

void RecentFiles::forget(const QString& path) const {
    QStringList recent = paths();
    recent.removeAll(path);
    QSettings().setValue(m_key, recent);
}

}  // namespace sheetwright::gui
