#include "gui/gear/gear_actions.h"

#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

/// What was taken off to make room, if anything was put on.
QString displacedBetween(const Evaluation& before, const Evaluation& after) {
    const std::vector<Possession>& was = before.character().inventory;
    const std::vector<Possession>& now = after.character().inventory;
    if (now.size() < was.size()) return {};
    QStringList names;
    bool isAnyPutOn = false;
    for (std::size_t index = 0; index < now.size(); ++index) {
        const bool wasOn = index < was.size() && was[index].equipped;
        if (now[index].equipped && (!wasOn || now[index].hand != was[index].hand)) isAnyPutOn = true;
        if (wasOn && !now[index].equipped) names << qs(after.sheet().items[index].name);
    }
    return isAnyPutOn ? names.join(", ") : QString();
}

QStringList faultsGained(const std::vector<Problem>& before, const std::vector<Problem>& after) {
    QStringList lines;
    for (const Problem& fault : after) {
        if (std::ranges::count(before, fault.reason, &Problem::reason) == 0) lines << Wording::problem(fault);
    }
    return lines;
}

}  // namespace

bool GearActions::send(const GearAction& action) {
    const Evaluation before = m_document->evaluation();
    if (!m_document->send(action.name, action.command)) return false;
    const QString displaced = displacedBetween(before, m_document->evaluation());
    if (!displaced.isEmpty()) Q_EMIT m_document->remark(tr("Put away: %1.").arg(displaced));
    return true;
}

QStringList GearActions::preview(std::optional<Command> command) {
    m_previewed = std::move(command);
    return show(m_previewed);
}

void GearActions::glance(const std::optional<GearAction>& action) {
    show(action ? std::optional(action->command) : m_previewed);
}

QStringList GearActions::show(const std::optional<Command>& command) {
    const Evaluation& now = m_document->evaluation();
    const CommandResult result = command ? sheetwright::apply(now, *command) : CommandResult(Reason{});
    const auto* applied = std::get_if<Applied>(&result);
    if (applied == nullptr) {
        m_load->present(now);
        m_changes->setChanges({});
        return {};
    }
    const Sheet& then = applied->next.sheet();
    m_load->present(now, &then);
    QList<SheetChange> changes = Changes::between(now.sheet(), then);
    if (const QString displaced = displacedBetween(now, applied->next); !displaced.isEmpty())
        changes.prepend({tr("Put away"), {}, displaced});
    m_changes->setChanges(std::move(changes));
    return faultsGained(now.sheet().problems, then.problems) + faultsGained(now.sheet().warnings, then.warnings);
}

}  // namespace sheetwright::gui
