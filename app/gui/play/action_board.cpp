#include "gui/play/action_board.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace sheetwright::gui {
namespace {

void addControlsIn(QWidget& part, QList<QWidget*>& controls) {
    if (part.focusPolicy() != Qt::NoFocus) {
        controls << &part;
        return;
    }
    // A layout has its widgets in the order in which they are seen.
    const QLayout* layout = part.layout();
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        if (QWidget* child = layout->itemAt(index)->widget()) addControlsIn(*child, controls);
    }
}

/// Puts the controls within these widgets one after the other for Tab, after `start`.
void chainForTab(QWidget& start, const QList<QWidget*>& parts) {
    QList<QWidget*> controls{&start};
    for (QWidget* part : parts) addControlsIn(*part, controls);
    for (qsizetype index = 1; index < controls.size(); ++index)
        QWidget::setTabOrder(controls[index - 1], controls[index]);
}

}  // namespace

ActionBoard::ActionBoard(PlayTable& table, QWidget& before) : m_table(&table), m_before(&before) {
    setObjectName("actions");
    setContents(*this, new QWidget);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(BoardLine::usualHeight());
}

void ActionBoard::setItems(QList<BoardItem> items) {
    m_items = std::move(items);
    for (Made& made : m_made) made.isCurrent = false;
    arrange();
}

void ActionBoard::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrange();
}

void ActionBoard::scrollContentsBy(int across, int down) {
    QScrollArea::scrollContentsBy(across, down);
    arrange();
}

QWidget* ActionBoard::make(const BoardItem& item) {
    if (std::holds_alternative<ActionRow>(item.content)) return new ActionLine(*m_table);
    if (std::holds_alternative<Controls>(item.content)) return new ControlStrip(ControlStrip::Flow::Wrapping);
    if (const auto* ally = std::get_if<BoardItem::Ally>(&item.content))
        return new AllyLine(*m_table, [this, id = ally->row.id] { Q_EMIT allyToggled(id); });
    QLabel* heading = plainLabel({}, "heading");
    heading->setObjectName(item.key);
    heading->setAlignment(Qt::AlignBottom);
    heading->setContentsMargins(0, 0, 0, 3);
    return heading;
}

QWidget& ActionBoard::widgetFor(const BoardItem& item) {
    Made& made = m_made[item.key];
    if (made.widget == nullptr) {
        made.widget = make(item);
        made.widget->setParent(widget());
    }
    QWidget& shown = *made.widget;
    if (std::exchange(made.isCurrent, true)) return shown;
    if (const auto* row = std::get_if<ActionRow>(&item.content)) dynamic_cast<ActionLine&>(shown).present(*row);
    if (const auto* chips = std::get_if<Controls>(&item.content))
        dynamic_cast<ControlStrip&>(shown).setControls(*chips);
    if (const auto* ally = std::get_if<BoardItem::Ally>(&item.content))
        dynamic_cast<AllyLine&>(shown).present(ally->row, ally->isOpen);
    if (const auto* heading = std::get_if<BoardItem::Heading>(&item.content))
        setLabelText(dynamic_cast<QLabel&>(shown), heading->text);
    return shown;
}

void ActionBoard::arrange() {
    if (m_isArranging) return;
    const QScopedValueRollback guard(m_isArranging, true);
    const int lineHeight = BoardLine::usualHeight();
    // Always with room for the scroll bar, so that its coming and going moves nothing.
    const int width = this->width() - verticalScrollBar()->sizeHint().width();
    // Tab reaches a row that is already there, even past a heading.
    const int margin = 2 * lineHeight;
    const int firstSeen = verticalScrollBar()->value() - margin;
    const int lastSeen = verticalScrollBar()->value() + viewport()->height() + margin;
    QList<QWidget*> shown;
    int top = 0;
    for (const BoardItem& item : std::as_const(m_items)) {
        const int indent = item.isIndented ? 2 * gap : 0;
        const bool isChips = std::holds_alternative<Controls>(item.content);
        int height = lineHeight;
        if (std::holds_alternative<BoardItem::Heading>(item.content)) height -= top == 0 ? 12 : 3;
        if (isChips) height = widgetFor(item).heightForWidth(width - indent);
        if (isChips) top += 4;
        const Made made = m_made.value(item.key);
        const bool holdsTheFocus = made.widget != nullptr && made.widget->isAncestorOf(focusWidget());
        if ((top + height >= firstSeen && top <= lastSeen) || holdsTheFocus) {
            shown << &widgetFor(item);
            shown.back()->setGeometry(indent, top, width - indent, height);
        }
        top += height + (isChips ? 2 : 0);
    }
    for (const Made& made : std::as_const(m_made)) made.widget->setVisible(shown.contains(made.widget));
    widget()->resize(width, top);
    chainForTab(*m_before, shown);
    // A shorter list may have pulled the view up.
    if (verticalScrollBar()->value() - margin == firstSeen) return;
    m_isArranging = false;
    arrange();
}

}  // namespace sheetwright::gui
