#include "files/pack_sharing.h"

#include <QCoreApplication>

#include "files/pack_folders.h"
#include "files/pack_saving.h"
#include "files/saving.h"
#include "files/storage.h"
#include "sheetwright/campaign/house_rules.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

void refuseShippedId(const PackLibrary& library, const PackSource& pack) {
    if (library.isShipped(pack.manifest.id))
        throw FileError(pack.place(),
                        QCoreApplication::translate("Storage", "its id \"%1\" is that of a pack of Sheetwright's own")
                            .arg(qs(pack.manifest.id)));
}

void refuseMistakes(PackLibrary& library, const Campaign& campaign) {
    QStringList lines;
    for (const FormatError& fault : faultsOf(library.stackOf(campaign.packs, campaign.published).read()))
        lines << Wording::error(fault);
    if (!lines.isEmpty()) throw PackMistakes(lines);
}

/// For another DM, and known to load over the packs that it needs.
Bundle soundBundleOf(PackLibrary& library, const PackSource& pack) {
    refuseShippedId(library, pack);
    Bundle bundle = pack.bundled(Audience::OtherDms);
    Campaign alone;
    alone.packs = {std::string(monstersPack)};
    publish(alone, readPublishedPack(writeBundle(bundle)));
    refuseMistakes(library, alone);
    return bundle;
}

void addWithItsNeeds(const PackLibrary& library, const PackSource& pack, std::vector<PublishedPack>& packs,
                     std::set<std::string>& seen) {
    if (!seen.insert(pack.manifest.id).second) return;
    for (const std::string& id : pack.manifest.needs) {
        if (library.installed(id) != nullptr && !library.isShipped(id))
            addWithItsNeeds(library, *library.installed(id), packs, seen);
    }
    packs.push_back(publishedFrom(pack));
}

}  // namespace

PublishedPack publishedFrom(const PackSource& pack) {
    return readPublishedPack(writeBundle(pack.bundled(Audience::Players)));
}

std::vector<PublishedPack> packsToPublish(PackLibrary& library, const PackSource& pack, const Campaign& campaign) {
    refuseShippedId(library, pack);
    std::vector<PublishedPack> packs;
    std::set<std::string> seen;
    addWithItsNeeds(library, pack, packs, seen);
    Campaign next = campaign;
    for (const PublishedPack& one : packs) publish(next, one);
    refuseMistakes(library, next);
    // One that only came in another campaign would not reach this one's players.
    for (const PackSource& needed : library.stackOf({pack.manifest.id}, next.published).sources) {
        const std::string& id = needed.manifest.id;
        if (!library.isShipped(id) && std::ranges::count(next.published, id, &PublishedPack::id) == 0)
            packs.insert(packs.begin(), publishedFrom(*library.find(id)));
    }
    return packs;
}

void exportPack(PackLibrary& library, const PackSource& pack, const QString& file) {
    const Bundle bundle = soundBundleOf(library, pack);
    const FileLock lock(file);
    if (kindOf(file) != FileKind::Pack) refuseAsExportTarget(file);
    saveBytes(file, QByteArray::fromStdString(writeBundle(bundle)));
}

QString installPack(PackLibrary& library, const PackSource& pack) {
    const Bundle bundle = soundBundleOf(library, pack);
    const PackSource* present = library.installed(bundle.manifest.id);
    if (present != nullptr && !PackLibrary::isTheUsers(*present))
        throw FileError(
            pack.place(),
            QCoreApplication::translate("Storage", "left out, since %1 has the same id").arg(present->folder));
    QString folder = present != nullptr ? present->folder : newPackFolder(bundle.manifest.id);
    PackFiles files{{.name = "entries.json", .text = bundle.entries},
                    {.name = manifestName, .text = writeManifest(bundle.manifest)}};
    for (const auto& [language, text] : bundle.translations)
        files.push_back({.name = "translations/" + language + ".json", .text = text});
    const PackFiles before = readPackFolder(folder);
    keepPackVersion(folder, before, BackupSeries::Found);
    savePackFolder(folder, before, files);
    library.lookAgain();
    return folder;
}

}  // namespace sheetwright
