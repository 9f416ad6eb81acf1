#include <QDir>

#include "cli/commands.h"
#include "files/pack_folders.h"
#include "sheetwright/packs/vocabulary.h"

namespace sheetwright::cli {

Exit Commands::pack(Invocation& invocation) {
    const bool wantsSchema = invocation.operands == QStringList{"schema"};
    if (wantsSchema || invocation.operands == QStringList{"reference"}) {
        const std::string text = wantsSchema ? vocabulary::packSchema() : vocabulary::packReference();
        say(QString::fromStdString(text).trimmed());
        return Exit::Fine;
    }
    if (invocation.operands.front() != "check" || invocation.operands.size() < 2)
        throw UsageError(tr("%1 needs %2").arg("pack", "check DIR..."));
    Exit exit = Exit::Fine;
    QStringList folders;
    for (const QString& operand : invocation.operands.mid(1)) {
        // Unzipping often puts a pack one folder deeper.
        const QStringList found = QDir(operand).exists(manifestName) ? QStringList{operand} : packFoldersIn(operand);
        if (found.isEmpty()) throw UsageError(tr("%1: no pack.json in this folder").arg(operand));
        folders += found;
    }
    for (const QString& folder : std::as_const(folders)) {
        const PackLibrary::Findings findings = invocation.packs.check(folder);
        for (const QString& fault : findings.faults) say(fault);
        for (const QString& warning : findings.warnings) say(tr("warning: %1").arg(warning));
        if (!findings.faults.isEmpty()) {
            exit = Exit::RulesSayNo;
        } else if (findings.warnings.isEmpty()) {
            say(tr("%1: no mistakes").arg(folder));
        } else {
            say(tr("%1: it loads, but see the warnings").arg(folder));
        }
    }
    return exit;
}

}  // namespace sheetwright::cli
