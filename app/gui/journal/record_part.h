#pragma once

#include <QCoreApplication>

#include "gui/document/page.h"
#include "gui/kit/card_view.h"
#include "gui/kit/chip.h"
#include "gui/kit/rich_text.h"
#include "gui/kit/tile.h"
#include "sheetwright/building/record.h"

namespace sheetwright::gui {

/// What came and went, day by day, beside its sums.
class RecordPart : public Page {
    Q_DECLARE_TR_FUNCTIONS(RecordPart)

public:
    explicit RecordPart(Document& document);

    /// "/journal/12"
    void reveal(const std::string& path) override;

protected:
    void refresh() override;

private:
    /// A click on it shows the entries behind its figure.
    Tile* makeTile(const char* name, RecordTopic topic);
    void filterBy(const QString& tag);
    void showTotals();
    void showCurrent();

    QList<Card> m_cards;
    ChipRow* m_filters;
    CardView* m_list;
    RichText* m_text;
    Tile* m_gained;
    Tile* m_spent;
    Tile* m_purse;
    Tile* m_experience;
    Tile* m_downtime;
};

}  // namespace sheetwright::gui
