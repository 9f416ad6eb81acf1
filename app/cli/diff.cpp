#include "cli/commands.h"
#include "cli/json_output.h"
#include "wording/wording.h"

namespace sheetwright::cli {

Exit Commands::diff(Invocation& invocation) {
    if (invocation.operands.size() != 2) throw UsageError(tr("%1 needs %2").arg("diff", "OLD NEW"));
    const Evaluation earlier = invocation.open(invocation.operands.front());
    const Evaluation later = invocation.open(invocation.operands.back());
    const std::vector<Difference> found = differences(earlier, later);
    if (invocation.options->isSet("json")) {
        sayJson(differencesAsJson(found));
        return Exit::Fine;
    }
    if (found.empty()) say(tr("Nothing has changed."));
    for (const bool past : {true, false}) {
        QString heading = past ? tr("Edits to the past") : tr("Advancement and play");
        for (const Difference& difference : found) {
            if (difference.ofThePast != past) continue;
            if (!heading.isEmpty()) say(std::exchange(heading, {}));
            sayLine("  " + Wording::difference(difference));
        }
    }
    return Exit::Fine;
}

}  // namespace sheetwright::cli
