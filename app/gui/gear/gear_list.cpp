#include "gui/gear/gear_list.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

#include "gui/gear/gear_painter.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

std::string keyOfLine(const GearLine& line) { return line.row ? line.row->id : line.choice; }

QString spokenLine(const GearLine& line) {
    QStringList parts{line.title, line.caution, line.facts, line.weight};
    for (const GearControl& control : line.controls) parts << control.text;
    if (line.row && line.row->charges != nullptr) parts << GearList::tr("%1 left").arg(line.row->chargesLeft);
    return joinedNonEmpty(parts, ", ");
}

}  // namespace

GearList::GearList(GearActions& actions) : m_actions(&actions), m_painter(new GearPainter(*this)) {
    named(this, "inventory", tr("Inventory"));
    setAccessibleDescription(tr("Space equips or puts away, + and - count, and the Menu key moves a thing."));
    makeBare(*this);
    setItemDelegate(m_painter);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0) return;
        // Qt makes the first line current when the focus comes, but does not select it.
        item(row)->setSelected(true);
        Q_EMIT lineChosen();
    });
}

void GearList::present(const Evaluation& character) {
    const QSignalBlocker quiet(this);
    const std::string key = keyOfLine(currentLine());
    const int position = verticalScrollBar()->value();
    m_hovered = nullptr;
    m_dropPlace.reset();
    m_character = character;
    m_view = gearViewOf(character);
    m_lines = GearLines::of(character, m_view);
    while (count() > m_lines.size()) delete takeItem(count() - 1);
    while (count() < m_lines.size()) addItem(QString());
    for (int row = 0; row < count(); ++row) {
        const GearLine& line = m_lines.at(row);
        item(row)->setText(spokenLine(line));
        item(row)->setFlags(line.canBeChosen() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::ItemFlags());
    }
    doItemsLayout();
    choose(key);
    verticalScrollBar()->setValue(position);
}

void GearList::choose(const std::string& idOrPath) {
    const QSignalBlocker quiet(this);
    const auto found = std::ranges::find(std::as_const(m_lines), idOrPath, keyOfLine);
    const bool isThere = !idOrPath.empty() && found != m_lines.cend();
    setCurrentRow(isThere ? static_cast<int>(found - m_lines.cbegin()) : -1, QItemSelectionModel::ClearAndSelect);
}

const GearLine& GearList::lineAt(const QModelIndex& index) const {
    static const GearLine none;
    return index.isValid() && index.row() < m_lines.size() ? m_lines.at(index.row()) : none;
}

QRect GearList::areaOf(int row, const QString& control) const {
    const GearLine& line = m_lines.at(row);
    const auto found = std::ranges::find(line.controls, control, &GearControl::name);
    return m_painter->controlAreas(line, visualItemRect(item(row))).value(found - line.controls.begin());
}

const GearControl* GearList::controlAt(const QPoint& position) const {
    const QModelIndex index = indexAt(position);
    const GearLine& line = lineAt(index);
    const QList<QRect> areas = m_painter->controlAreas(line, visualRect(index));
    for (qsizetype control = 0; control < areas.size(); ++control) {
        if (areas[control].contains(position) && line.controls[control].action) return &line.controls[control];
    }
    return nullptr;
}

void GearList::work(const QString& control) {
    // A copy, since the command replaces the lines.
    const QList<GearControl> controls = currentLine().controls;
    const auto found = std::ranges::find(controls, control, &GearControl::name);
    if (found == controls.end()) return;
    if (const auto& action = found->action) m_actions->send(*action);
    scrollTo(currentIndex());
}

void GearList::hover(const GearControl* control) {
    if (std::exchange(m_hovered, control) == control) return;
    viewport()->setCursor(control != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_actions->glance(control != nullptr ? control->action : std::nullopt);
}

void GearList::mousePressEvent(QMouseEvent* event) {
    const bool isLeft = event->button() == Qt::LeftButton;
    const GearControl* control = isLeft ? controlAt(event->pos()) : nullptr;
    if (const std::optional<GearAction> action = control != nullptr ? control->action : std::nullopt) {
        m_actions->send(*action);
        return;
    }
    if (!lineAt(indexAt(event->pos())).canBeChosen()) return;
    QListWidget::mousePressEvent(event);
    if (isLeft) m_grabbedAt = event->pos();
}

void GearList::mouseDoubleClickEvent(QMouseEvent* event) {
    const GearControl* control = controlAt(event->pos());
    // The first click on a mark has moved its line away, so only a count takes the second.
    if (control != nullptr && (control->name == "less" || control->name == "more")) {
        mousePressEvent(event);
    } else if (control == nullptr && indexAt(event->pos()) == currentIndex()) {
        Q_EMIT lineOpened();
    }
}

void GearList::mouseMoveEvent(QMouseEvent* event) {
    if (!m_grabbedAt) {
        hover(controlAt(event->pos()));
    } else if ((event->pos() - *m_grabbedAt).manhattanLength() >= QApplication::startDragDistance()) {
        dragTo(event->pos());
    }
}

std::optional<GearAction> GearList::moveCurrentTo(std::optional<std::size_t> place) const {
    const std::optional<GearRow>& row = currentLine().row;
    if (!m_character || !row || !place) return std::nullopt;
    return GearLines::move(*m_character, *row, m_view.places.at(*place));
}

void GearList::dragTo(const QPoint& position) {
    constexpr int edge = 16;
    if (position.y() < edge) verticalScrollBar()->setValue(verticalScrollBar()->value() - edge);
    if (position.y() > viewport()->height() - edge) verticalScrollBar()->setValue(verticalScrollBar()->value() + edge);
    viewport()->setCursor(Qt::ClosedHandCursor);
    const bool isInside = viewport()->rect().contains(position);
    const std::optional<std::size_t> place = isInside ? lineAt(indexAt(position)).place : std::nullopt;
    const std::optional<GearAction> action = moveCurrentTo(place);
    const std::optional<std::size_t> target = action ? place : std::nullopt;
    if (std::exchange(m_dropPlace, target) == target) return;
    m_actions->glance(action);
    viewport()->update();
}

void GearList::endDrag() {
    m_grabbedAt.reset();
    if (std::exchange(m_dropPlace, std::nullopt)) m_actions->glance({});
    viewport()->unsetCursor();
    viewport()->update();
}

void GearList::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<GearAction> action = moveCurrentTo(m_dropPlace);
    endDrag();
    QListWidget::mouseReleaseEvent(event);
    if (action) m_actions->send(*action);
}

void GearList::focusInEvent(QFocusEvent* event) {
    const bool byTab = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    const auto first = std::ranges::find_if(std::as_const(m_lines), &GearLine::canBeChosen);
    if (byTab && currentRow() < 0 && first != m_lines.cend()) setCurrentRow(static_cast<int>(first - m_lines.cbegin()));
    QListWidget::focusInEvent(event);
}

void GearList::leaveEvent(QEvent* event) {
    hover(nullptr);
    QListWidget::leaveEvent(event);
}

void GearList::keyPressEvent(QKeyEvent* event) {
    if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        QListWidget::keyPressEvent(event);
        return;
    }
    switch (event->key()) {
        case Qt::Key_Space: work("toggle"); break;
        case Qt::Key_Plus: work("more"); break;
        case Qt::Key_Minus: work("less"); break;
        case Qt::Key_Escape:
            if (!m_grabbedAt) event->ignore();
            endDrag();
            break;
        case Qt::Key_Return:
        case Qt::Key_Enter: Q_EMIT lineOpened(); break;
        default: QListWidget::keyPressEvent(event);
    }
}

void GearList::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    if (!currentLine().row || (byMouse && indexAt(event->pos()) != currentIndex())) return;
    showMenu(byMouse ? event->globalPos() : viewport()->mapToGlobal(visualRect(currentIndex()).center()));
}

void GearList::showMenu(const QPoint& globalPosition) {
    auto* menu = new QMenu(this);
    menu->setObjectName("item-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& text, const std::optional<GearAction>& action) {
        if (!action) return;
        const QAction* entry = menu->addAction(asCaption(text));
        connect(entry, &QAction::hovered, this, [this, action] { m_actions->glance(action); });
        connect(entry, &QAction::triggered, this, [this, chosen = *action] { m_actions->send(chosen); });
    };
    for (const GearControl& control : currentLine().controls) {
        if (control.action && (control.name == "toggle" || control.name == "attune"))
            add(control.action->name, control.action);
    }
    menu->addSeparator();
    const Sheet& sheet = m_actions->document().sheet();
    for (std::size_t place = 0; place < m_view.places.size(); ++place)
        add(tr("Move to: %1").arg(GearLines::nameOf(sheet, m_view.places[place])), moveCurrentTo(place));
    connect(menu, &QMenu::aboutToHide, this, [this] { m_actions->glance({}); });
    menu->popup(globalPosition);
}

}  // namespace sheetwright::gui
