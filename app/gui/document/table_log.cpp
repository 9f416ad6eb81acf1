#include "gui/document/table_log.h"

#include "wording/wording.h"

namespace sheetwright::gui {

TableLog::TableLog(Document& document) : m_document(&document) {
    named(this, "log", TableDice::tr("What happened"));
    setPlaceholderText(TableDice::tr("Rolls and results appear here."));
}

void TableLog::say(const QString& text, const char* style) {
    constexpr qsizetype mostLines = 40;
    m_lines.prepend(QString("<p class=\"%1\">").arg(style) + text.toHtmlEscaped().replace('\n', "<br>") + "</p>");
    m_lines = m_lines.mid(0, mostLines);
    present("<b>" + m_lines.front() + "</b>" + m_lines.mid(1).join(""), false);
}

bool TableLog::act(const QString& name, const Command& command) {
    const QString statusBefore = Wording::status(m_document->evaluation());
    const CommandResult result =
        TableDice::roll(this, [&](const DiceSource& dice) { return m_document->apply(name, command, dice); });
    const auto* applied = std::get_if<Applied>(&result);
    if (applied == nullptr) {
        const auto* refusal = std::get_if<Reason>(&result);
        say(refusal != nullptr ? Wording::refusal(*refusal) : TableDice::tr("Cancelled; nothing has changed."), "bad");
        return false;
    }
    QStringList lines = Wording::events(applied->events);
    const bool opensWithARoll = !lines.isEmpty() && (std::holds_alternative<D20Rolled>(applied->events.front()) ||
                                                     std::holds_alternative<DiceRolled>(applied->events.front()));
    if (opensWithARoll) lines.front().prepend(name + ": ");
    if (const QString status = Wording::status(applied->next); status != statusBefore) lines << status;
    if (!lines.isEmpty()) say(lines.join('\n'));
    return true;
}

RowAction TableLog::button(const QString& text, const QString& name, Command command) {
    return {text, [this, name, command = std::move(command)] { act(name, command); }};
}

}  // namespace sheetwright::gui
