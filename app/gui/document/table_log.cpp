#include "gui/document/table_log.h"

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

bool TableLog::act(const QString& name, const Action& action) {
    const QString refusal = TableDice::withDice(
        this, [&](const DieSource& dice) { m_document->edit(name, action(m_document->evaluation(), dice)); });
    if (!refusal.isEmpty()) say(refusal, "bad");
    return refusal.isEmpty();
}

void TableLog::roll(const std::function<void(const DieSource&)>& action) {
    if (const QString refusal = TableDice::withDice(this, action); !refusal.isEmpty()) say(refusal, "bad");
}

}  // namespace sheetwright::gui
