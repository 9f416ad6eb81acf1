#include "gui/desk/member.h"

#include <QFileInfo>

#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

bool isWorseSource(const Checked& first, const Checked& second) {
    const auto rank = [](const Checked& checked) {
        return std::pair(checked.pages == Pages::None, QFileInfo(checked.file).lastModified());
    };
    return rank(first) < rank(second);
}

QString keyOfFile(const Checked& checked, const Table& table) {
    if (checked.evaluation) return qs(sheetKeyOf(checked.evaluation->character()));
    for (const auto& [key, known] : table.roster.asKeyValueRange()) {
        if (known.file == checked.file) return key;
    }
    return checked.file;
}

Member memberOf(const QString& key, QList<Checked> files, const Table& table) {
    const Checked best = files.takeAt(std::ranges::max_element(files, isWorseSource) - files.begin());
    Member member{.key = key,
                  .name = best.evaluation ? Wording::name(best.evaluation->character())
                                          : table.roster.value(key, {QFileInfo(best.file).fileName(), {}}).name,
                  .file = best.file,
                  .received = QFileInfo(best.file).lastModified(),
                  .version = best.version(),
                  .error = best.error,
                  .unread = best.unread};
    for (const Checked& copy : std::as_const(files)) member.copies.append({copy.file, copiesDiffer(copy, best)});
    return member;
}

}  // namespace

QList<Member> membersOf(const QList<Checked>& results, const Table& table) {
    QStringList keys;
    QHash<QString, QList<Checked>> files;
    for (const Checked& checked : results) {
        const QString key = keyOfFile(checked, table);
        if (checked.passedOver || table.removed.contains(key)) continue;
        if (!files.contains(key)) keys << key;
        files[key] << checked;
    }
    QList<Member> members;
    for (const QString& key : std::as_const(keys)) members << memberOf(key, files[key], table);
    for (const auto& [key, known] : table.roster.asKeyValueRange()) {
        if (!files.contains(key)) members.append({.key = key, .name = known.name, .file = known.file});
    }
    // So that a row stays in its place when its file is renamed.
    std::ranges::stable_sort(members, [](const Member& one, const Member& other) {
        return QString::localeAwareCompare(one.name, other.name) < 0;
    });
    return members;
}

}  // namespace sheetwright::gui
