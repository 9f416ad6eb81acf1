#pragma once

#include <QMap>
#include <QStringList>

#include "sheetwright/character/character.h"

namespace sheetwright::gui {

/// Who has been seen at a table, and where.
struct KnownMember {
    QString name;
    QString file;
};

/// One of the DM's campaigns with its party, as the settings remember it. No path here comes from a campaign's file.
struct Table {
    QString path{};         ///< Empty while the campaign has no file.
    Campaign lastRead{};    ///< It stands in for a file that is missing, damaged or older.
    QStringList sources{};  ///< The party's files and folders.
    QStringList removed{};  ///< The keys of sheets that lie in those folders, but are not of the party.
    QMap<QString, KnownMember> roster{};
    QString fights{};  ///< The name of the file in the data folder that has its fights.
};

class Tables {
public:
    /// The one that was last at the desk comes first. There is always one.
    static QList<Table> all();
    /// As the first, in place of any with its path or, before it had that, with the former one.
    static void remember(const Table& table, const QString& formerPath);
    static void forget(const QString& path);
    /// The table of this file, also if that has moved.
    static std::optional<Table> of(const QString& path, const Campaign& campaign);
};

}  // namespace sheetwright::gui
