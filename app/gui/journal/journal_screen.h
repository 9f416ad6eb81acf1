#pragma once

#include <QCoreApplication>
#include <QStackedWidget>

#include "gui/document/page.h"
#include "gui/kit/card_view.h"
#include "gui/kit/chip.h"

namespace sheetwright::gui {

/// The story, notes, people and debts, gifts and the record, with one search over them all.
class JournalScreen : public Page {
    Q_DECLARE_TR_FUNCTIONS(JournalScreen)

public:
    explicit JournalScreen(Document& document);

    /// A path under "/details", "/changes" or "/journal", or the key of a note.
    void reveal(const std::string& path) override;

protected:
    void refresh() override;

private:
    enum class Part : std::uint8_t { Story, Notes, People, Gifts, Record };
    static constexpr std::array allParts{Part::Story, Part::Notes, Part::People, Part::Gifts, Part::Record};

    static ChipRow::Item chipOf(Part part);
    [[nodiscard]] Part partAt(const QString& path) const;
    [[nodiscard]] QList<Card> cardsOf(Part part) const;
    Page* makePart(Part part);
    /// It ends a search.
    Page& showPart(Part part);
    void followSearch(const QString& text);
    [[nodiscard]] bool isSearching() const { return m_stack->currentWidget() == m_found; }

    ChipRow* m_chips;
    QLineEdit* m_search;
    CardView* m_results;
    QFrame* m_found;
    QStackedWidget* m_stack;
    std::array<Page*, allParts.size()> m_parts{};
    Part m_part = Part::Story;
};

}  // namespace sheetwright::gui
