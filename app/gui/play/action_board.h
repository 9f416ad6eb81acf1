#pragma once

#include <QScrollArea>

#include "gui/play/board_lines.h"

namespace sheetwright::gui {

/// One line of the list.
struct BoardItem {
    struct Heading {
        QString text;
    };
    struct Ally {
        CreatureRow row;
        bool isOpen = false;
    };

    QString key;
    std::variant<Heading, ActionRow, Ally, Controls> content;
    bool isIndented = false;
};

/// A long list of real rows. A caster has hundreds of buttons, so a row is made only once it comes near the view.
class ActionBoard : public QScrollArea {
    Q_OBJECT

public:
    /// Tab leads from `before` into the list.
    ActionBoard(PlayTable& table, QWidget& before);

    void setItems(QList<BoardItem> items);

Q_SIGNALS:
    void allyToggled(const std::string& id);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;

private:
    struct Made {
        QWidget* widget = nullptr;
        bool isCurrent = false;
    };

    void arrange();
    QWidget& widgetFor(const BoardItem& item);
    QWidget* make(const BoardItem& item);

    PlayTable* m_table;
    QWidget* m_before;
    QList<BoardItem> m_items;
    QHash<QString, Made> m_made;
    bool m_isArranging = false;
};

}  // namespace sheetwright::gui
