#include <QDir>

#include "cli/sheet_change.h"
#include "files/pack_folders.h"
#include "files/pack_sharing.h"
#include "files/storage.h"
#include "sheetwright/campaign/house_rules.h"
#include "sheetwright/packs/vocabulary.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

Exit checkPacksAt(Invocation& invocation, const QStringList& operands) {
    Exit exit = Exit::Fine;
    QStringList paths;
    for (const QString& operand : operands) {
        const bool isOnePack = QDir(operand).exists(manifestName) || kindOf(operand) == FileKind::Pack;
        // Unzipping often puts a pack one folder deeper.
        const QStringList found = isOnePack ? QStringList{operand} : packFoldersIn(operand);
        if (found.isEmpty()) throw UsageError(Commands::tr("%1: no pack.json in this folder").arg(operand));
        paths += found;
    }
    for (const QString& path : std::as_const(paths)) {
        const PackLibrary::Findings findings = invocation.packs.check(path);
        for (const QString& fault : findings.faults) say(fault);
        for (const QString& warning : findings.warnings) say(Commands::tr("warning: %1").arg(warning));
        if (!findings.faults.isEmpty()) {
            exit = Exit::RulesSayNo;
        } else if (findings.warnings.isEmpty()) {
            say(Commands::tr("%1: no mistakes").arg(path));
        } else {
            say(Commands::tr("%1: it loads, but see the warnings").arg(path));
        }
    }
    return exit;
}

/// What is left out of a folder would be missed only by the players.
PackSource packToSend(const QString& path) {
    PackSource pack = PackSource::at(path);
    for (const QString& line : pack.bundle ? QStringList() : contentsOfPack(pack.folder).leftOut) complain(line);
    return pack;
}

}  // namespace

Exit Commands::pack(Invocation& invocation) {
    const QString action = invocation.operands.front();
    const QStringList paths = invocation.operands.mid(1);
    if (paths.isEmpty() && (action == "schema" || action == "reference")) {
        say(qs(action == "schema" ? vocabulary::packSchema() : vocabulary::packReference()).trimmed());
    } else if (action == "check" && !paths.isEmpty()) {
        return checkPacksAt(invocation, paths);
    } else if (action == "export" && paths.size() == 1) {
        exportPack(invocation.packs, packToSend(paths.front()), invocation.required("output"));
    } else if (action == "install" && paths.size() == 1) {
        sayLine(tr("Installed in %1").arg(installPack(invocation.packs, packToSend(paths.front()))));
    } else {
        throw UsageError(tr("%1 needs one of %2").arg("pack", "check DIR..., export DIR -o FILE, install FILE"));
    }
    return Exit::Fine;
}

Exit Commands::publish(Invocation& invocation) {
    if (invocation.operands.size() != 2) throw UsageError(tr("%1 needs %2").arg("publish", "CAMPAIGN DIR"));
    LockedFile file(invocation.operands.front());
    const Campaign before = loadCampaign(file.path());
    const PackSource pack = packToSend(invocation.operands.back());
    Campaign campaign = before;
    for (const PublishedPack& one : packsToPublish(invocation.packs, pack, before)) sheetwright::publish(campaign, one);
    if (campaign == before) {
        sayLine(tr("%1 is published already.").arg(qs(pack.manifest.name)));
        return Exit::Fine;
    }
    sayIfCommentsWent(file, file.save(revised(campaign, 0)));
    sayLine(tr("%1 is published in %2.").arg(qs(pack.manifest.name), file.path()));
    return Exit::Fine;
}

}  // namespace sheetwright::cli
