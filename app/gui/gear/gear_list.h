#pragma once

#include <QListWidget>

#include "gui/gear/gear_lines.h"

namespace sheetwright::gui {

class GearPainter;

/// What the character owns, by place. A line can be dragged to another place, or sent there from its menu.
class GearList : public QListWidget {
    Q_OBJECT

public:
    explicit GearList(GearActions& actions);

    /// The current line stays, wherever it has moved. It signals nothing.
    void present(const Evaluation& character);
    /// Makes a possession or a decision current, or with an empty text none. It signals nothing.
    void choose(const std::string& idOrPath);

    [[nodiscard]] const GearView& view() const { return m_view; }
    [[nodiscard]] const QList<GearLine>& lines() const { return m_lines; }
    [[nodiscard]] const GearLine& lineAt(const QModelIndex& index) const;
    /// An empty one if there is none.
    [[nodiscard]] const GearLine& currentLine() const { return lineAt(currentIndex()); }
    /// Where the line's first control of this name is, in the viewport.
    [[nodiscard]] QRect areaOf(int row, const QString& control) const;
    /// The place that would take what is being dragged.
    [[nodiscard]] std::optional<std::size_t> dropPlace() const { return m_dropPlace; }

Q_SIGNALS:
    /// By the user.
    void lineChosen();
    /// Enter or a double click.
    void lineOpened();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Null unless a control with an action is there.
    [[nodiscard]] const GearControl* controlAt(const QPoint& position) const;
    void work(const QString& control);
    void hover(const GearControl* control);
    void dragTo(const QPoint& position);
    [[nodiscard]] std::optional<GearAction> moveCurrentTo(std::optional<std::size_t> place) const;
    void endDrag();
    void showMenu(const QPoint& globalPosition);

    GearActions* m_actions;
    GearPainter* m_painter;
    std::optional<Evaluation> m_character;  ///< The view points into it.
    GearView m_view;
    QList<GearLine> m_lines;
    const GearControl* m_hovered = nullptr;
    std::optional<QPoint> m_grabbedAt;
    std::optional<std::size_t> m_dropPlace;
};

}  // namespace sheetwright::gui
