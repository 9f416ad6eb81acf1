#pragma once

#include <QStringList>

namespace sheetwright::gui {

/// The files of one kind that were last used, the latest first. They are kept in the settings.
class RecentFiles {
public:
    static RecentFiles characters() { return RecentFiles("recent"); }
    static RecentFiles campaigns() { return RecentFiles("recent-campaigns"); }
    /// The campaign file that was last at the DM's desk, or nothing.
    static QString deskCampaign();

    [[nodiscard]] QStringList paths() const;
    void remember(const QString& path) const;
    void forget(const QString& path) const;

private:
    explicit RecentFiles(const char* key) : m_key(key) {}

    QString m_key;
};

}  // namespace sheetwright::gui
