#pragma once

#include <QAbstractListModel>
#include <QHash>
#include <QSortFilterProxyModel>
#include <functional>

#include "gui/kit/card.h"
#include "gui/kit/search.h"

namespace sheetwright::gui {

/// Cards, each group after a row for its heading.
class CardModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Item {
        Card card;
        bool isHeading = false;
        int group = 0;
    };

    using QAbstractListModel::QAbstractListModel;

    /// Returns whether the rows are still the same ones. If not, the model is reset.
    bool setCards(const QList<Card>& cards);
    [[nodiscard]] const QList<Item>& items() const { return m_items; }
    /// Made on first use, and kept for as long as the card reads the same.
    [[nodiscard]] const SearchText& searchTextAt(qsizetype row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Searchable {
        QString source;
        SearchText text;
    };

    QList<Item> m_items;
    mutable QList<std::optional<SearchText>> m_searchTexts;  ///< By row.
    mutable QHash<QString, Searchable> m_searchables;
};

/// The cards that pass the filter and match the search. Within a group the best match is first.
class CardFilter : public QSortFilterProxyModel {
public:
    explicit CardFilter(CardModel& cards);

    void setQuery(SearchQuery query) { m_query = std::move(query); }
    void setTest(std::function<bool(const Card&)> test) { m_test = std::move(test); }
    /// Call it after any of the above, or when cards have changed in place.
    void refilter();
    [[nodiscard]] const CardModel::Item& itemAt(const QModelIndex& index) const;
    /// The best match of all groups; with no search, the first card.
    [[nodiscard]] QModelIndex best() const;

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    [[nodiscard]] bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    [[nodiscard]] QList<int> scores() const;

    CardModel* m_cards;
    SearchQuery m_query;
    std::function<bool(const Card&)> m_test;
    QList<int> m_scores;  ///< For each row of the source; 0 hides it.
};

}  // namespace sheetwright::gui
