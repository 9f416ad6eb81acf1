#include <QDir>

#include "cli/commands.h"

namespace sheetwright::cli {

Exit Commands::pack(Invocation& invocation) {
    if (invocation.operands.front() != "check" || invocation.operands.size() < 2)
        throw UsageError(tr("%1 needs %2").arg("pack", "check DIR..."));
    Exit exit = Exit::Fine;
    for (const QString& folder : invocation.operands.mid(1)) {
        if (!QDir(folder).exists("pack.json")) throw UsageError(tr("%1: no pack.json in this folder").arg(folder));
        const QStringList faults = invocation.packs.check(folder);
        say(faults.isEmpty() ? tr("%1: no mistakes").arg(folder) : faults.join('\n'));
        if (!faults.isEmpty()) exit = Exit::RulesSayNo;
    }
    return exit;
}

}  // namespace sheetwright::cli
