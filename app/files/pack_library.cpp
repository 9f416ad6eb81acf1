#include "files/pack_library.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QStandardPaths>

#include "files/storage.h"

namespace sheetwright {
namespace {

const QString manifestName = QStringLiteral("pack.json");

QString shippedFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/sheetwright/rules");
}

PackFile packFile(const QDir& folder, const QString& path) {
    return {.name = (folder.dirName() + "/" + folder.relativeFilePath(path)).toStdString(), .text = readText(path)};
}

}  // namespace

PackLibrary::PackLibrary(QStringList extraFolders) {
    extraFolders << QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sheetwright/packs"
                 << shippedFolder();
    for (const QDir root : std::as_const(extraFolders)) {
        for (const QString& name : QStringList{"."} + root.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            const QDir folder(QDir::cleanPath(root.absoluteFilePath(name)));
            if (!folder.exists(manifestName)) continue;
            const PackManifest manifest = readManifest(packFile(folder, folder.filePath(manifestName)));
            m_installed.try_emplace(manifest.id, Installed{.manifest = manifest, .folder = folder.path()});
        }
    }
}

void PackLibrary::collect(const std::string& id, std::vector<Pack>& into, std::vector<std::string>& seen) const {
    const auto found = m_installed.find(id);
    if (found == m_installed.end() || std::ranges::find(seen, id) != seen.end()) return;
    seen.push_back(id);
    const auto& [manifest, folder] = found->second;
    for (const std::string& needed : manifest.needs) {
        if (!m_installed.contains(needed)) {
            throw FileError(folder,
                            QCoreApplication::translate("Storage", "needs the pack \"%1\", which is not installed")
                                .arg(QString::fromStdString(needed)));
        }
        collect(needed, into, seen);
    }
    QStringList paths;
    for (QDirIterator files(folder, {"*.json"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths << files.next();
    paths.removeAll(folder + "/" + manifestName);
    paths.sort();
    Pack& pack = into.emplace_back(Pack{.manifest = manifest, .files = {}});
    for (const QString& path : std::as_const(paths)) pack.files.push_back(packFile(folder, path));
}

const Rulebook& PackLibrary::rulebook(const std::vector<std::string>& packs) {
    if (const auto built = m_rulebooks.find(packs); built != m_rulebooks.end()) return built->second;
    std::vector<Pack> stack;
    std::vector<std::string> seen;
    for (const std::string& id : packs) collect(id, stack, seen);
    if (stack.empty()) collect(Character().packs.front(), stack, seen);
    if (stack.empty())
        throw FileError(shippedFolder(), QCoreApplication::translate(
                                             "Storage", "the rule packs are missing; install the program again"));
    return m_rulebooks.emplace(packs, Rulebook(stack)).first->second;
}

Evaluation PackLibrary::evaluate(Character character) {
    const Rulebook& rules = rulebook(character.packs);
    return {rules, std::move(character)};
}

}  // namespace sheetwright
