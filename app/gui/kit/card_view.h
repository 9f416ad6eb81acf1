#pragma once

#include <QLineEdit>
#include <QListView>
#include <functional>

#include "gui/kit/card.h"

namespace sheetwright::gui {

class CardFilter;
class CardModel;
class CardPainter;

/// The view for every long list: cards in a grid or as rows, under headings, with a filter and a forgiving search.
class CardView : public QListView {
    Q_OBJECT

public:
    CardView(const QString& name, const QString& accessibleName, CardLook look);

    /// The current card and the scroll position stay. It signals nothing.
    void setCards(const QList<Card>& cards);
    void setLook(CardLook look);
    /// The width below which a grid has a column fewer.
    void setLeastCardWidth(int pixels);
    /// Shown in place of an empty list.
    void setEmptyText(const QString& text);

    /// If the current card is hidden, the first becomes current.
    void setFilter(std::function<bool(const Card&)> test);
    /// The field's text narrows the list, and the best match becomes current. In the field, Down leads to the list and
    /// Enter activates the current card. What is typed in the list goes to the field.
    void searchFrom(QLineEdit& field);

    /// Empty for none.
    [[nodiscard]] QString currentKey() const;
    /// Scrolls to it, and signals nothing. With an empty or unknown key no card is current.
    void setCurrentKey(const QString& key);
    /// The best match of the search, or else the first card; empty if none is shown.
    [[nodiscard]] QString bestKey() const;
    [[nodiscard]] QList<Card> shownCards() const;
    [[nodiscard]] QModelIndex indexOfKey(const QString& key) const;
    /// Where a click takes or gives up this card, in the viewport.
    [[nodiscard]] QRect boxOf(const QModelIndex& index) const;

Q_SIGNALS:
    /// The user has moved to a card, or has searched or filtered. The key is empty if none is left.
    void cardChosen(const QString& key);
    /// A click on its box, a double click, Enter or Space.
    void cardActivated(const QString& key);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void narrow(bool keepsCurrent);
    void activateCurrent();
    [[nodiscard]] bool isOnBox(const QPoint& position) const;

    CardModel* m_cards;
    CardFilter* m_filter;
    CardPainter* m_painter;
    QLineEdit* m_field = nullptr;
    QString m_emptyText;
    bool m_releaseEndsDoubleClick = false;
};

}  // namespace sheetwright::gui
