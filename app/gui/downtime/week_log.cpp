#include "gui/downtime/week_log.h"

#include "gui/document/table_dice.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

bool isAWeek(const JournalEntry& entry) { return entry.type == "downtime"; }

QString logParagraph(const QStringList& lines, const char* style = "") {
    if (lines.isEmpty()) return {};
    return QString("<p class=\"%1\">").arg(style) + lines.join('\n').toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

}  // namespace

WeekLog::WeekLog(Document& document) : m_document(&document) {
    named(this, "log", tr("What happened"));
    makeBare(*this);
    this->document()->setDocumentMargin(0);
    setPlaceholderText(tr("Each week's rolls and results appear here."));
}

QString WeekLog::headingOf(const JournalEntry& week) {
    const QString days = tr("Days %1 to %2").arg(week.day + 1).arg(week.day + week.quantity);
    return "<p><b>" + (week.quantity > 1 ? days : tr("Day %1").arg(week.day + 1)) + "</b></p>";
}

QString WeekLog::tell(const std::vector<Event>& events) {
    QString weeks;
    QString stop;
    std::vector<Event> pending;
    for (const Event& event : events) {
        if (std::holds_alternative<Stopped>(event)) {
            stop = logParagraph({Wording::event(event)}, "bad");
            continue;
        }
        pending.push_back(event);
        const auto* line = std::get_if<Journaled>(&event);
        if (line == nullptr || !isAWeek(line->entry)) continue;
        weeks.prepend(headingOf(line->entry) + logParagraph(Wording::events(pending)));
        pending.clear();
    }
    return stop + logParagraph(Wording::events(pending)) + weeks;
}

std::optional<Applied> WeekLog::act(const QString& name, const Command& command) {
    const std::size_t entriesBefore = m_document->character().journal.size();
    const QString statusBefore = Wording::status(m_document->evaluation());
    const CommandResult result =
        TableDice::roll(this, [&](const DiceSource& dice) { return m_document->apply(name, command, dice); });
    m_toldFrom = entriesBefore;
    m_toldUntil = m_document->character().journal.size();
    const auto* applied = std::get_if<Applied>(&result);
    if (applied == nullptr) {
        const auto* refusal = std::get_if<Reason>(&result);
        const QString why =
            refusal != nullptr ? Wording::refusal(*refusal) : TableDice::tr("Cancelled; nothing has changed.");
        m_latest = logParagraph({why}, "bad");
        refresh();
        return std::nullopt;
    }
    m_latest = tell(applied->events);
    if (const QString status = Wording::status(applied->next); status != statusBefore)
        m_latest += logParagraph({status});
    refresh();
    return *applied;
}

void WeekLog::refresh() {
    constexpr int mostWeeks = 40;
    const std::vector<JournalEntry>& journal = m_document->character().journal;
    // After an undo or another command, the journal alone says what stands.
    if (journal.size() != m_toldUntil) m_latest.clear();
    QString html = m_latest;
    int weeks = 0;
    for (std::size_t end = m_latest.isEmpty() ? journal.size() : m_toldFrom; end > 0 && weeks < mostWeeks; --end) {
        const JournalEntry& entry = journal[end - 1];
        if (!isAWeek(entry)) continue;
        html += headingOf(entry) + logParagraph({Wording::journalEntry(entry)}, "muted");
        ++weeks;
    }
    present(html, false);
}

}  // namespace sheetwright::gui
