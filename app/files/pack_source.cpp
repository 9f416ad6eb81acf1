#include "files/pack_source.h"

#include <QCoreApplication>
#include <QDir>

#include "files/pack_folders.h"
#include "files/storage.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

PackFile packFile(const QDir& folder, const QString& path) {
    return {.name = (folder.dirName() + "/" + path.mid(folder.path().size() + 1)).toStdString(),
            .text = readText(path)};
}

}  // namespace

PackSource PackSource::inFolder(const QString& folder) {
    const QDir directory(QDir::cleanPath(QDir(folder).absolutePath()));
    return {.manifest = readManifest(packFile(directory, directory.filePath(manifestName))),
            .folder = directory.path()};
}

PackSource PackSource::of(const PublishedPack& pack) {
    const Bundle bundle = readBundle(*pack.text);
    return {.manifest = bundle.manifest, .bundle = bundle, .edition = pack.digest};
}

PackSource PackSource::at(const QString& path) {
    if (!QFileInfo(path).isDir()) {
        try {
            return of(readPublishedPack(readText(path)));
        } catch (const FormatError& error) {
            throw FileError(path, Wording::error(error));
        }
    }
    // Unzipping often puts a pack one folder deeper.
    const QStringList found = packFoldersIn(path);
    if (found.size() != 1 && !found.contains(path))
        throw FileError(path, QCoreApplication::translate("Storage", "no pack.json in this folder"));
    return inFolder(found.front());
}

Pack PackSource::read(const QString& language) const {
    if (bundle) return packOf(*bundle, language.toStdString());
    const QString translations = folder + "/translations/";
    QStringList paths = contentsOfPack(folder).files;
    const bool translated = paths.contains(translations + language + ".json");
    paths.removeIf(
        [&](const QString& path) { return path.startsWith(translations) || path == folder + "/" + manifestName; });
    if (translated) paths << translations + language + ".json";
    Pack pack{.manifest = manifest, .files = {}};
    const QDir directory(folder);
    for (const QString& path : std::as_const(paths)) pack.files.push_back(packFile(directory, path));
    return pack;
}

Bundle PackSource::bundled(Audience audience) const {
    Translations translations = bundle ? bundle->translations : Translations();
    for (const QFileInfo& file :
         bundle ? QFileInfoList() : QDir(folder + "/translations").entryInfoList({"*.json"}, QDir::Files))
        translations.emplace(file.completeBaseName().toStdString(), readText(file.filePath()));
    return bundleOf(read({}), translations, audience);
}

QString PackSource::place() const { return bundle ? qs(manifest.name) : folder; }

std::vector<std::string> PackStack::ids() const {
    std::vector<std::string> found;
    found.reserve(sources.size());
    for (const PackSource& source : sources) found.push_back(source.manifest.id);
    return found;
}

bool PackStack::isShipped() const {
    return std::ranges::all_of(sources, [](const PackSource& source) { return source.edition.empty(); });
}

std::vector<Pack> PackStack::read() const {
    std::vector<Pack> packs;
    packs.reserve(sources.size());
    for (const PackSource& source : sources) packs.push_back(source.read(language));
    return packs;
}

std::string editionOf(const QString& folder) {
    std::size_t hash = 0;
    for (const QString& path : contentsOfPack(folder).files) {
        const QFileInfo file(path);
        hash = qHashMulti(hash, path, file.size(), file.lastModified().toMSecsSinceEpoch());
    }
    return std::to_string(hash);
}

}  // namespace sheetwright
