#include "gui/desk/tables.h"

#include <QSettings>

#include "files/storage.h"
#include "sheetwright/json/format_error.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

/// The keys are those under which the first release kept its only table.
Table readTable(const QSettings& settings) {
    Table table{.path = settings.value("campaign").toString(),
                .sources = settings.value("party").toStringList(),
                .removed = settings.value("removed").toStringList(),
                .fights = settings.value("fights").toString()};
    try {
        if (!table.path.isEmpty())
            table.lastRead = readCampaign(settings.value("campaign-rules").toString().toStdString());
    } catch (const FormatError&) {
        table.lastRead = {};
    }
    const QVariantMap roster = settings.value("roster").toMap();
    for (const auto& [key, member] : roster.asKeyValueRange())
        table.roster[key] = {member.toStringList().value(0), member.toStringList().value(1)};
    return table;
}

void writeTable(QSettings& settings, const Table& table) {
    QVariantMap roster;
    for (const auto& [key, member] : table.roster.asKeyValueRange())
        roster[key] = QStringList{member.name, member.file};
    settings.setValue("campaign", table.path);
    settings.setValue("campaign-rules", qs(writeCampaign(table.lastRead)));
    settings.setValue("party", table.sources);
    settings.setValue("removed", table.removed);
    settings.setValue("roster", roster);
    settings.setValue("fights", table.fights);
}

void writeTables(const QList<Table>& tables) {
    QSettings settings;
    writeTable(settings, tables.value(0));
    settings.remove("other-tables");
    settings.beginWriteArray("other-tables");
    for (int index = 1; index < tables.size(); ++index) {
        settings.setArrayIndex(index - 1);
        writeTable(settings, tables[index]);
    }
    settings.endArray();
}

}  // namespace

QList<Table> Tables::all() {
    QSettings settings;
    QList<Table> tables{readTable(settings)};
    const int others = settings.beginReadArray("other-tables");
    for (int index = 0; index < others; ++index) {
        settings.setArrayIndex(index);
        tables << readTable(settings);
    }
    return tables;
}

void Tables::remember(const Table& table, const QString& formerPath) {
    QList<Table> tables = all();
    tables.removeIf([&](const Table& other) {
        return other.path == table.path || other.path == formerPath ||
               (other.path.isEmpty() && other.sources.isEmpty());
    });
    tables.prepend(table);
    writeTables(tables);
}

void Tables::forget(const QString& path) {
    QList<Table> tables = all();
    tables.removeIf([&](const Table& table) { return table.path == path; });
    writeTables(tables);
}

std::optional<Table> Tables::of(const QString& path, const Campaign& campaign) {
    const QList<Table> tables = all();
    for (const Table& table : tables) {
        if (isSameFile(table.path, path)) return table;
    }
    for (const Table& table : tables) {
        if (!campaign.id.empty() && table.lastRead.id == campaign.id) return table;
    }
    return std::nullopt;
}

}  // namespace sheetwright::gui
