#include "files/pack_library.h"

#include <QCoreApplication>
#include <QDir>

#include "files/data_folder.h"
#include "files/pack_folders.h"
#include "files/received_packs.h"
#include "files/shipped_index.h"
#include "files/storage.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

Rulebook rulebookOf(const PackStack& stack) {
    const std::optional<Rulebook> indexed =
        stack.isShipped() ? shippedRulebook(stack.ids(), stack.language) : std::nullopt;
    return indexed ? *indexed : Rulebook(stack.read());
}

}  // namespace

QString PackLibrary::userFolder() { return dataFolder() + "packs"; }

bool PackLibrary::isTheUsers(const PackSource& pack) {
    return pack.folder.startsWith(QDir::cleanPath(userFolder()) + "/");
}

PackLibrary::PackLibrary(QStringList extraFolders, QString language)
    : m_folders(std::move(extraFolders)), m_language(std::move(language)) {
    m_folders << userFolder();
    m_faults = install(packFoldersIn(shippedPath("rules")), true);
    lookAgain();
}

void PackLibrary::lookAgain() {
    std::erase_if(m_installed, [this](const auto& pack) { return !isShipped(pack.first); });
    m_strays.clear();
    for (const QString& root : std::as_const(m_folders)) {
        for (const QString& fault : install(packFoldersIn(root), false)) noteOnce(fault);
    }
    // These come last, so that none takes the id of a pack in its proper place.
    for (const QString& root : std::as_const(m_folders)) {
        for (const QString& stray : straysAmongPacks(root)) {
            const QStringList nested = packFoldersIn(stray);
            m_strays += install(nested, false);
            if (nested.isEmpty())
                m_strays << QCoreApplication::translate("Storage",
                                                        "%1: left out, since it is not a folder with a pack.json")
                                .arg(stray);
        }
    }
}

QStringList PackLibrary::install(const QStringList& folders, bool areShipped) {
    QStringList faults;
    for (const QString& folder : folders) {
        try {
            PackSource pack = PackSource::inFolder(folder);
            if (!areShipped) pack.edition = editionOf(pack.folder);
            const PackSource& first = m_installed.try_emplace(pack.manifest.id, pack).first->second;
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

void PackLibrary::noteOnce(const QString& fault) {
    if (m_noted.contains(fault)) return;
    m_noted << fault;
    m_faults << fault;
}

void PackLibrary::receive(const Published& published) {
    for (const PublishedPack& pack : published) {
        if (!pack.text || !m_kept.emplace(pack.id, pack.digest).second) continue;
        if (isShipped(pack.id)) {
            noteOnce(
                QCoreApplication::translate("Storage", "%1: left out, since a pack of Sheetwright's own has its id")
                    .arg(qs(pack.name)));
            continue;
        }
        findReceived(pack.id, &pack);
        m_received.erase({pack.id, {}});
        try {
            keepReceivedPack(pack);
        } catch (const FileError& error) {
            noteOnce(QCoreApplication::translate(
                         "Storage", "%1 works only beside its campaign's file, since no copy could be kept: %2")
                         .arg(qs(pack.name), Wording::error(error)));
        }
    }
}

const PackSource* PackLibrary::findReceived(const std::string& id, const PublishedPack* version) {
    const auto [known, isNew] = m_received.try_emplace({id, version != nullptr ? version->digest : ""});
    std::optional<PackSource>& source = known->second;
    if (!source && version != nullptr && version->text) {
        source = PackSource::of(*version);
    } else if (isNew) {
        if (const auto kept = version != nullptr ? receivedPack(*version) : lastReceivedPack(id))
            source = PackSource::of(*kept);
    }
    return source ? &*source : nullptr;
}

const PackSource* PackLibrary::installed(const std::string& id) const {
    const auto found = m_installed.find(id);
    return found != m_installed.end() ? &found->second : nullptr;
}

bool PackLibrary::isShipped(const std::string& id) const {
    const PackSource* pack = installed(id);
    return pack != nullptr && pack->edition.empty();
}

const PackSource* PackLibrary::find(const std::string& id, const Published& published) {
    if (isShipped(id)) return installed(id);
    const auto version = std::ranges::find(published, id, &PublishedPack::id);
    if (const PackSource* exact = version != published.end() ? findReceived(id, &*version) : nullptr) return exact;
    return installed(id) != nullptr ? installed(id) : findReceived(id, nullptr);
}

std::vector<PackSource> PackLibrary::homebrew() const {
    std::vector<PackSource> packs;
    for (const auto& [id, pack] : m_installed) {
        if (!isShipped(id)) packs.push_back(pack);
    }
    return packs;
}

void PackLibrary::collect(const PackSource& pack, const Published& published, Sources& into,
                          std::set<std::string>& seen) {
    if (!seen.insert(pack.manifest.id).second) return;
    for (const std::string& id : pack.manifest.needs) {
        const PackSource* needed = find(id, published);
        if (needed == nullptr) {
            throw FileError(
                pack.place(),
                QCoreApplication::translate("Storage", "needs the pack \"%1\", which is not installed").arg(qs(id)));
        }
        collect(*needed, published, into, seen);
    }
    into.push_back(&pack);
}

PackLibrary::Sources PackLibrary::sourcesOf(const std::vector<std::string>& packs, const Published& published) {
    Sources sources;
    std::set<std::string> seen;
    for (const std::string& id : packs) {
        if (const PackSource* pack = find(id, published)) collect(*pack, published, sources, seen);
    }
    return sources;
}

PackStack PackLibrary::stackOf(const Sources& sources) const {
    PackStack stack{.sources = {}, .language = m_language};
    for (const PackSource* source : sources) stack.sources.push_back(*source);
    return stack;
}

PackStack PackLibrary::stackOf(const std::vector<std::string>& packs, const Published& published) {
    return stackOf(sourcesOf(packs, published));
}

const Rulebook& PackLibrary::buildOnce(const std::vector<std::string>& packs, const Published& published) {
    const Sources sources = sourcesOf(packs, published);
    std::vector<Edition> editions;
    for (const PackSource* source : sources) editions.emplace_back(source->manifest.id, source->edition);
    if (const auto built = m_rulebooks.find(editions); built != m_rulebooks.end()) return built->second;
    if (const auto broken = m_broken.find(editions); broken != m_broken.end()) std::rethrow_exception(broken->second);
    try {
        const Rulebook& rules = m_rulebooks.emplace(editions, rulebookOf(stackOf(sources))).first->second;
        for (const std::string& id : packs) m_mistakes.erase(id);
        return rules;
    } catch (const std::runtime_error&) {
        m_broken.emplace(editions, std::current_exception());
        throw;
    }
}

std::vector<std::string> PackLibrary::withoutBroken(const std::vector<std::string>& packs, const Published& published) {
    std::vector<std::string> sound;
    for (const std::string& id : packs) {
        sound.push_back(id);
        try {
            buildOnce(sound, published);
        } catch (const std::runtime_error& error) {
            if (sound == Character().packs) throw;
            sound.pop_back();
            noteOnce(m_mistakes[id] = Wording::error(error));
        }
    }
    return sound;
}

QString PackLibrary::mistakeIn(const std::string& pack) const {
    const auto found = m_mistakes.find(pack);
    return found != m_mistakes.end() ? found->second : QString();
}

const Rulebook& PackLibrary::rulebook(const std::vector<std::string>& packs, const Published& published) {
    static const std::vector<std::string> usual = Character().packs;
    if (!isShipped(usual.front())) {
        throw FileError(shippedPath("rules"), QCoreApplication::translate(
                                                  "Storage", "the rule packs are missing; install the program again"));
    }
    receive(published);
    std::vector<std::string> usable = packs;
    std::erase_if(usable, [&](const std::string& id) { return find(id, published) == nullptr; });
    try {
        if (!usable.empty()) return buildOnce(usable, published);
    } catch (const std::runtime_error&) {
        usable = withoutBroken(usable, published);
    }
    return buildOnce(usable.empty() ? usual : usable, published);
}

Evaluation PackLibrary::evaluate(Character character) {
    const Rulebook& rules = rulebookFor(character);
    Evaluation evaluation(rules, std::move(character));
    explainUnknownIds(evaluation);
    return evaluation;
}

const Rulebook& PackLibrary::withMonsters(const Campaign& campaign) {
    std::vector<std::string> packs = campaign.packs.empty() ? Character().packs : campaign.packs;
    packs.emplace(packs.begin(), monstersPack);
    Published published = campaign.published;
    std::erase_if(published, [this](const PublishedPack& pack) { return installed(pack.id) != nullptr; });
    return rulebook(packs, published);
}

void PackLibrary::explainUnknownIds(const Evaluation& evaluation) {
    if (std::ranges::count(evaluation.sheet().problems, ProblemCode::Unknown, &Problem::code) == 0) return;
    for (const std::string& id : evaluation.character().packs) {
        if (!m_explained.insert(id).second) continue;
        m_faults += installed(id) != nullptr ? contentsOfPack(installed(id)->folder).leftOut : m_strays;
    }
    m_faults.removeDuplicates();
}

std::vector<std::string> PackLibrary::forGame(Game game, std::vector<std::string> packs, const Published& published) {
    const auto isCompanion = [](const PackSource* pack) { return pack->manifest.id == packOf(Game::Companion); };
    std::erase_if(packs, [&](const std::string& id) {
        if (id == packOf(Game::Standard) || id == packOf(Game::Companion)) return true;
        return game == Game::Standard && std::ranges::any_of(sourcesOf({id}, published), isCompanion);
    });
    packs.insert(packs.begin(), packOf(game));
    return packs;
}

std::vector<PackManifest> PackLibrary::choosable(const std::vector<std::string>& named, const Published& published) {
    std::vector<std::string> ids;
    for (const auto& [id, pack] : m_installed) {
        if (id != packOf(Game::Standard) && id != packOf(Game::Companion) && id != monstersPack) ids.push_back(id);
    }
    for (const PublishedPack& pack : published) ids.push_back(pack.id);
    for (const std::string& id : named) {
        if (installed(id) == nullptr) ids.push_back(id);
    }
    std::vector<PackManifest> manifests;
    for (const std::string& id : ids) {
        if (std::ranges::count(manifests, id, &PackManifest::id) > 0) continue;
        const PackSource* pack = find(id, published);
        const QString missing = QCoreApplication::translate("Storage", "%1 (missing)").arg(qs(id));
        manifests.push_back(pack != nullptr ? pack->manifest : PackManifest{id, missing.toStdString(), {}, {}});
    }
    return manifests;
}

PackLibrary::Findings PackLibrary::check(const QString& path) {
    Findings findings;
    try {
        const PackSource pack = PackSource::at(path);
        Sources sources;
        std::set<std::string> seen;
        // So that its house rules on monsters are checked too.
        if (!isShipped(pack.manifest.id) && !pack.manifest.needs.empty() && isShipped(std::string(monstersPack)))
            collect(*installed(std::string(monstersPack)), {}, sources, seen);
        collect(pack, {}, sources, seen);
        if (!pack.bundle) findings.warnings = contentsOfPack(pack.folder).leftOut;
        const PackReport report = checkPacks(stackOf(sources).read());
        for (const FormatError& fault : report.faults) findings.faults << Wording::error(fault);
        for (const FormatError& warning : report.warnings) findings.warnings << Wording::error(warning);
    } catch (const std::runtime_error& error) {
        findings.faults << Wording::error(error);
    }
    return findings;
}

}  // namespace sheetwright
