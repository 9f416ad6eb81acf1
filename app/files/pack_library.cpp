#include "files/pack_library.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include "files/pack_folders.h"
#include "files/storage.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

constexpr const char* monstersPack = "monsters";

PackFile packFile(const QDir& folder, const QString& path) {
    return {.name = (folder.dirName() + "/" + path.mid(folder.path().size() + 1)).toStdString(),
            .text = readText(path)};
}

}  // namespace

QString PackLibrary::userFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sheetwright/packs";
}

Rulebook PackLibrary::bareRulebook() {
    Pack pack;
    for (const Ability ability : allAbilities)
        pack.files.push_back(
            {.name = "",
             .text = R"([{"kind": "ability", "name": "", "id": ")" + std::string(idOf(ability)) + R"("}])"});
    return Rulebook({pack});
}

PackLibrary::Installed PackLibrary::inFolder(const QString& folder) {
    const QDir directory(QDir::cleanPath(QDir(folder).absolutePath()));
    return {.manifest = readManifest(packFile(directory, directory.filePath(manifestName))),
            .folder = directory.path()};
}

PackLibrary::PackLibrary(QStringList extraFolders, QString language) : m_language(std::move(language)) {
    extraFolders << userFolder();
    for (const QString& root : QStringList{shippedPath("rules")} + extraFolders)
        m_faults += install(packFoldersIn(root));
    // These come last, so that none takes the id of a pack in its proper place.
    for (const QString& root : std::as_const(extraFolders)) {
        for (const QString& stray : straysAmongPacks(root)) {
            const QStringList nested = packFoldersIn(stray);
            m_strays += install(nested);
            if (nested.isEmpty())
                m_strays << QCoreApplication::translate("Storage",
                                                        "%1: left out, since it is not a folder with a pack.json")
                                .arg(stray);
        }
    }
}

QStringList PackLibrary::install(const QStringList& folders) {
    QStringList faults;
    for (const QString& folder : folders) {
        try {
            const Installed pack = inFolder(folder);
            const Installed& first = m_installed.try_emplace(pack.manifest.id, pack).first->second;
            if (QFileInfo(first.folder) != QFileInfo(pack.folder))
                throw FileError(
                    pack.folder,
                    QCoreApplication::translate("Storage", "left out, since %1 has the same id").arg(first.folder));
        } catch (const std::runtime_error& error) {
            faults << Wording::error(error);
        }
    }
    return faults;
}

void PackLibrary::collect(const Installed& pack, std::vector<Pack>& into, std::vector<std::string>& seen) const {
    if (std::ranges::find(seen, pack.manifest.id) != seen.end()) return;
    seen.push_back(pack.manifest.id);
    for (const std::string& needed : pack.manifest.needs) {
        if (!m_installed.contains(needed)) {
            throw FileError(pack.folder,
                            QCoreApplication::translate("Storage", "needs the pack \"%1\", which is not installed")
                                .arg(QString::fromStdString(needed)));
        }
        collect(m_installed.at(needed), into, seen);
    }
    const QString translations = pack.folder + "/translations/";
    QStringList paths = contentsOfPack(pack.folder).files;
    const bool translated = paths.contains(translations + m_language + ".json");
    paths.removeIf(
        [&](const QString& path) { return path.startsWith(translations) || path == pack.folder + "/" + manifestName; });
    if (translated) paths << translations + m_language + ".json";
    const QDir folder(pack.folder);
    Pack& loaded = into.emplace_back(Pack{.manifest = pack.manifest, .files = {}});
    for (const QString& path : std::as_const(paths)) loaded.files.push_back(packFile(folder, path));
}

const Rulebook& PackLibrary::buildOnce(const std::vector<std::string>& packs) {
    if (const auto built = m_rulebooks.find(packs); built != m_rulebooks.end()) return built->second;
    std::vector<Pack> stack;
    std::vector<std::string> seen;
    for (const std::string& id : packs) collect(m_installed.at(id), stack, seen);
    return m_rulebooks.emplace(packs, Rulebook(stack)).first->second;
}

std::vector<std::string> PackLibrary::withoutBroken(const std::vector<std::string>& packs) {
    std::vector<std::string> sound;
    for (const std::string& id : packs) {
        sound.push_back(id);
        try {
            buildOnce(sound);
        } catch (const std::runtime_error& error) {
            if (sound == Character().packs) throw;
            sound.pop_back();
            m_faults << (m_mistakes[id] = Wording::error(error));
        }
    }
    return sound;
}

QString PackLibrary::mistakeIn(const std::string& pack) const {
    const auto found = m_mistakes.find(pack);
    return found != m_mistakes.end() ? found->second : QString();
}

const Rulebook& PackLibrary::rulebook(const std::vector<std::string>& packs) {
    if (const auto built = m_rulebooks.find(packs); built != m_rulebooks.end()) return built->second;
    const std::vector<std::string> usual = Character().packs;
    if (!m_installed.contains(usual.front())) {
        throw FileError(shippedPath("rules"), QCoreApplication::translate(
                                                  "Storage", "the rule packs are missing; install the program again"));
    }
    std::vector<std::string> usable;
    for (const std::string& id : packs) {
        const bool isRepeated = std::ranges::find(usable, id) != usable.end();
        if (m_installed.contains(id) && !isRepeated) usable.push_back(id);
    }
    try {
        if (!usable.empty()) buildOnce(usable);
    } catch (const std::runtime_error&) {
        usable = withoutBroken(usable);
    }
    const Rulebook& rules = buildOnce(usable.empty() ? usual : usable);
    return m_rulebooks.emplace(packs, rules).first->second;
}

Evaluation PackLibrary::evaluate(Character character) {
    const Rulebook& rules = rulebook(character.packs);
    Evaluation evaluation(rules, std::move(character));
    explainUnknownIds(evaluation);
    return evaluation;
}

const Rulebook& PackLibrary::withMonsters(std::vector<std::string> packs) {
    packs.insert(packs.begin(), monstersPack);
    return rulebook(packs);
}

void PackLibrary::explainUnknownIds(const Evaluation& evaluation) {
    if (std::ranges::count(evaluation.sheet().problems, ProblemCode::Unknown, &Problem::code) == 0) return;
    for (const std::string& id : evaluation.character().packs) {
        if (!m_explained.insert(id).second) continue;
        const auto pack = m_installed.find(id);
        m_faults += pack != m_installed.end() ? contentsOfPack(pack->second.folder).leftOut : m_strays;
    }
    m_faults.removeDuplicates();
}

std::vector<PackManifest> PackLibrary::choosable(const std::vector<std::string>& named) const {
    std::vector<PackManifest> manifests;
    for (const auto& [id, pack] : m_installed) {
        if (id != "base" && id != monstersPack) manifests.push_back(pack.manifest);
    }
    for (const std::string& id : named) {
        if (m_installed.contains(id) || std::ranges::count(manifests, id, &PackManifest::id) > 0) continue;
        PackManifest& missing = manifests.emplace_back();
        missing.id = id;
        missing.name = QCoreApplication::translate("Storage", "%1 (missing)").arg(qs(id)).toStdString();
    }
    return manifests;
}

PackLibrary::Findings PackLibrary::check(const QString& folder) const {
    Findings findings;
    try {
        std::vector<Pack> stack;
        std::vector<std::string> seen;
        collect(inFolder(folder), stack, seen);
        findings.warnings = contentsOfPack(folder).leftOut;
        const PackReport report = checkPacks(stack);
        for (const FormatError& fault : report.faults) findings.faults << Wording::error(fault);
        for (const FormatError& warning : report.warnings) findings.warnings << Wording::error(warning);
    } catch (const std::runtime_error& error) {
        findings.faults << Wording::error(error);
    }
    return findings;
}

}  // namespace sheetwright
