#include "cli/commands.h"
#include "cli/json_output.h"
#include "wording/findings.h"

namespace sheetwright::cli {

Exit Commands::diff(Invocation& invocation) {
    if (invocation.operands.size() != 2) throw UsageError(tr("%1 needs %2").arg("diff", "OLD NEW"));
    const Version earlier = invocation.open(invocation.operands.front()).version();
    const Version later = invocation.open(invocation.operands.back()).version();
    const Rulebook& rulebook = later.judged.rulebook();
    const std::vector<Finding> found = audit(earlier, later, invocation.campaign ? &*invocation.campaign : nullptr);
    if (invocation.options->isSet("json")) {
        sayJson(findingsAsJson(found, rulebook));
        return Exit::Fine;
    }
    if (found.empty()) say(tr("Nothing has changed."));
    using enum Finding::Standing;
    for (const Finding::Standing standing : {Unexplained, Claimed, InOrder}) {
        if (std::ranges::count(found, standing, &Finding::standing) > 0) say(Findings::heading(standing));
        for (const Finding& finding : found) {
            if (finding.standing == standing) sayLine("  " + Findings::line(finding, rulebook));
        }
    }
    return Exit::Fine;
}

}  // namespace sheetwright::cli
