#pragma once

#include <QCoreApplication>

#include "gui/document/document.h"
#include "gui/kit/rich_text.h"

namespace sheetwright::gui {

/// What happened, week by week: the last command with its rolls, and below it the journal's earlier weeks.
class WeekLog : public RichText {
    Q_DECLARE_TR_FUNCTIONS(WeekLog)

public:
    explicit WeekLog(Document& document);

    /// Applies a command with the table's dice, and tells what came of it. Nothing if it was refused or cancelled.
    std::optional<Applied> act(const QString& name, const Command& command);
    void refresh();

private:
    static QString headingOf(const JournalEntry& week);
    static QString tell(const std::vector<Event>& events);

    Document* m_document;
    QString m_latest;
    // The entries of the journal that m_latest stands for.
    std::size_t m_toldFrom = 0;
    std::size_t m_toldUntil = 0;
};

}  // namespace sheetwright::gui
