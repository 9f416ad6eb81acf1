#include "files/received_packs.h"

#include <QCryptographicHash>
#include <QDir>

#include "files/data_folder.h"
#include "files/storage.h"

namespace sheetwright {
namespace {

/// Someone else chose the text, so it is no file name as it stands.
QString safeNameFor(const std::string& text) {
    return QString::fromLatin1(
        QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha1).toHex());
}

QString receivedFolderOf(const std::string& id) { return "received/" + safeNameFor(id) + "/"; }

QString receivedFileOf(const PublishedPack& pack) {
    return receivedFolderOf(pack.id) + safeNameFor(pack.digest) + ".pack.json";
}

std::optional<PublishedPack> receivedIn(const QString& path) {
    try {
        return readPublishedPack(readText(path));
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

}  // namespace

void keepReceivedPack(const PublishedPack& pack) {
    if (!receivedPack(pack)) savePrivately(dataPath(receivedFileOf(pack)), QByteArray::fromStdString(*pack.text));
}

std::optional<PublishedPack> receivedPack(const PublishedPack& version) {
    std::optional<PublishedPack> found = receivedIn(dataFolder() + receivedFileOf(version));
    return found == version ? found : std::nullopt;
}

std::optional<PublishedPack> lastReceivedPack(const std::string& id) {
    for (const QFileInfo& file : QDir(dataFolder() + receivedFolderOf(id)).entryInfoList(QDir::Files, QDir::Time)) {
        if (auto found = receivedIn(file.filePath()); found && found->id == id) return found;
    }
    return std::nullopt;
}

}  // namespace sheetwright
