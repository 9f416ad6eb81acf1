#include "gui/kit/card_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include "gui/kit/card_painter.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

CardView::CardView(const QString& name, const QString& accessibleName, CardLook look)
    : m_cards(new CardModel(this)),
      m_filter(new CardFilter(*m_cards)),
      m_painter(new CardPainter(*this, *m_filter, look)),
      m_emptyText(tr("Nothing matches.")) {
    named(this, name, accessibleName);
    makeBare(*this);
    QListView::setModel(m_filter);
    setItemDelegate(m_painter);
    setEditTriggers(NoEditTriggers);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the columns, and with them the need for it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int least, int most) { verticalScrollBar()->setEnabled(most > least); });
    viewport()->setAttribute(Qt::WA_Hover);
    setLook(look);
}

void CardView::setLook(CardLook look) {
    m_painter->setLook(look);
    setFlow(m_painter->isGrid() ? LeftToRight : TopToBottom);
    setWrapping(m_painter->isGrid());
    verticalScrollBar()->setSingleStep(24);
}

void CardView::setLeastCardWidth(int pixels) {
    m_painter->setLeastWidth(pixels);
    scheduleDelayedItemsLayout();
}

void CardView::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

void CardView::setCards(const QList<Card>& cards) {
    const QSignalBlocker quiet(this);
    const QString key = currentKey();
    const int position = verticalScrollBar()->value();
    if (m_cards->setCards(cards)) m_filter->refilter();
    if (currentKey() != key) setCurrentIndex(indexOfKey(key));
    // Now, so that the list is painted together with the rest of the window.
    if (isVisible()) executeDelayedItemsLayout();
    verticalScrollBar()->setValue(position);
}

void CardView::setFilter(std::function<bool(const Card&)> test) {
    m_filter->setTest(std::move(test));
    narrow(true);
}

void CardView::searchFrom(QLineEdit& field) {
    m_field = &field;
    field.installEventFilter(this);
    connect(&field, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filter->setQuery(SearchQuery(text));
        narrow(text.isEmpty());
    });
}

void CardView::narrow(bool keepsCurrent) {
    const QString key = currentKey();
    m_filter->refilter();
    const bool stays = keepsCurrent && (key.isEmpty() || indexOfKey(key).isValid());
    setCurrentKey(stays ? key : bestKey());
    if (currentKey() != key) Q_EMIT cardChosen(currentKey());
}

QString CardView::currentKey() const {
    return currentIndex().isValid() ? m_filter->itemAt(currentIndex()).card.key : QString();
}

void CardView::setCurrentKey(const QString& key) {
    const QSignalBlocker quiet(this);
    setCurrentIndex(indexOfKey(key));
    if (currentIndex().isValid()) scrollTo(currentIndex());
    // The first card is seen with its heading.
    if (currentIndex().row() <= 1) scrollToTop();
}

QString CardView::bestKey() const {
    const QModelIndex best = m_filter->best();
    return best.isValid() ? m_filter->itemAt(best).card.key : QString();
}

QList<Card> CardView::shownCards() const {
    QList<Card> cards;
    for (int row = 0; row < m_filter->rowCount(); ++row) {
        const CardModel::Item& item = m_filter->itemAt(m_filter->index(row, 0));
        if (!item.isHeading) cards << item.card;
    }
    return cards;
}

QModelIndex CardView::indexOfKey(const QString& key) const {
    const QList<CardModel::Item>& items = m_cards->items();
    for (int row = 0; row < items.size() && !key.isEmpty(); ++row) {
        if (items[row].card.key == key) return m_filter->mapFromSource(m_cards->index(row));
    }
    return {};
}

QRect CardView::boxOf(const QModelIndex& index) const { return m_painter->boxArea(visualRect(index)); }

void CardView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!current.isValid()) return;
    // Qt makes the first card current when the focus comes, but does not select it.
    selectionModel()->select(current, QItemSelectionModel::ClearAndSelect);
    Q_EMIT cardChosen(currentKey());
}

void CardView::activateCurrent() {
    if (currentIndex().isValid()) Q_EMIT cardActivated(currentKey());
}

bool CardView::isOnBox(const QPoint& position) const {
    if (!currentIndex().isValid() || !boxOf(currentIndex()).contains(position)) return false;
    const Card::State state = m_filter->itemAt(currentIndex()).card.state;
    return state == Card::State::Taken || state == Card::State::Untaken;
}

void CardView::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    const bool isAClick = !std::exchange(m_releaseEndsDoubleClick, false) && event->button() == Qt::LeftButton;
    if (isAClick && isOnBox(event->pos())) activateCurrent();
}

void CardView::mouseDoubleClickEvent(QMouseEvent* event) {
    m_releaseEndsDoubleClick = true;
    // On the box, the first click has done it already.
    if (!isOnBox(event->pos()) && indexAt(event->pos()) == currentIndex()) activateCurrent();
}

void CardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isShortcut = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const bool isTyping = key == Qt::Key_Backspace || (!event->text().isEmpty() && event->text().front().isPrint());
    if (!isShortcut && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        activateCurrent();
    } else if (!isShortcut && isTyping && m_field != nullptr) {
        // The field gets the rest of the words too, so a space between them activates nothing.
        m_field->setFocus();
        if (key != Qt::Key_Backspace) m_field->selectAll();
        QCoreApplication::sendEvent(m_field, event);
    } else if (!isTyping || isShortcut) {
        QListView::keyPressEvent(event);
    }
}

void CardView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_filter->rowCount() > 0) return;
    QPainter painter(viewport());
    painter.setPen(Theme::current().muted);
    painter.drawText(viewport()->rect().adjusted(gap, gap, -gap, -gap), Qt::AlignHCenter | Qt::TextWordWrap,
                     m_emptyText);
}

bool CardView::eventFilter(QObject* watched, QEvent* event) {
    const auto* press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (watched != m_field || press == nullptr || !isVisible()) return QListView::eventFilter(watched, event);
    if (press->key() == Qt::Key_Down) {
        setFocus();
    } else if (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter) {
        activateCurrent();
    } else if (press->key() == Qt::Key_Escape && !m_field->text().isEmpty()) {
        m_field->clear();
    } else {
        return false;
    }
    return true;
}

}  // namespace sheetwright::gui
