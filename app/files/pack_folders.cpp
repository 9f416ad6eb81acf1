#include "files/pack_folders.h"

#include <QCoreApplication>
#include <QDirIterator>

#include "files/file_kind.h"

namespace sheetwright {
namespace {

constexpr QDir::Filters visibleEntries = QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot;

/// On Windows a leading dot hides nothing, but what editors and Macs leave under such names is still no content.
bool isDotted(const QFileInfo& entry, const QString& root) {
    return ("/" + QDir(root).relativeFilePath(entry.absoluteFilePath())).contains("/.");
}

bool isPackFolder(const QString& folder) { return QDir(folder).exists(manifestName); }

bool hasJsonSuffix(const QFileInfo& entry) { return entry.fileName().endsWith(".json", Qt::CaseInsensitive); }

/// Empty for what is loaded, and for what a pack may well hold besides, such as its README.
QString reasonToLeaveOut(const QFileInfo& entry) {
    if (!entry.exists()) return QCoreApplication::translate("Storage", "left out, since this link leads nowhere");
    if (entry.isDir()) {
        if (entry.isSymLink())
            return QCoreApplication::translate("Storage",
                                               "left out, since it is a linked folder; copy it into the pack");
        if (!entry.isReadable()) return QCoreApplication::translate("Storage", "left out, since it may not be read");
        return {};
    }
    const bool seemsJson = entry.fileName().contains(".json", Qt::CaseInsensitive);
    if (hasJsonSuffix(entry) || !(seemsJson || looksLikeJson(entry.filePath()))) return {};
    return QCoreApplication::translate("Storage", "left out, since its name does not end in .json");
}

}  // namespace

QStringList packFoldersIn(const QString& folder) {
    QStringList folders{folder};
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (!isDotted(entry, folder)) folders << entry.filePath();
    }
    folders.removeIf(std::not_fn(isPackFolder));
    return folders;
}

QStringList straysAmongPacks(const QString& folder) {
    QStringList strays;
    if (isPackFolder(folder)) return strays;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(visibleEntries, QDir::Name)) {
        if (!isDotted(entry, folder) && !isPackFolder(entry.filePath())) strays << entry.filePath();
    }
    return strays;
}

PackContents contentsOfPack(const QString& folder) {
    PackContents contents;
    for (QDirIterator entries(folder, visibleEntries, QDirIterator::Subdirectories); entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        if (isDotted(entry, folder)) continue;
        if (const QString reason = reasonToLeaveOut(entry); !reason.isEmpty()) {
            contents.leftOut << entry.filePath() + ": " + reason;
        } else if (entry.isFile() && hasJsonSuffix(entry)) {
            contents.files << entry.filePath();
        }
    }
    contents.files.sort();
    contents.leftOut.sort();
    return contents;
}

}  // namespace sheetwright
