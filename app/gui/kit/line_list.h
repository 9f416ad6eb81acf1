#pragma once

#include <QVBoxLayout>

#include "gui/kit/action_list.h"
#include "gui/kit/chip.h"

namespace sheetwright::gui {

/// One line of a LineList. All its words are plain text.
struct Line {
    QString title;
    QString aside{};   ///< Small, after the title.
    QString detail{};  ///< Small, below it.
    QString figure{};  ///< Bold, at the right.
    std::string icon{};
    Tone tone = Tone::Plain;  ///< The icon's.
    Chip::Face chip{};
    QList<RowAction> actions{};
    bool isHeading = false;

    static Line heading(const QString& text) { return {.title = text, .isHeading = true}; }
};

/// A short list whose lines wrap and carry their own buttons. They are reused when it changes, so the focus stays.
class LineList : public QWidget {
    Q_OBJECT

public:
    LineList(const QString& name, const QString& accessibleName);

    /// Past a hundred, a last line offers the rest.
    void setLines(QList<Line> lines);
    [[nodiscard]] const QList<Line>& lines() const { return m_lines; }
    /// In a frameless area that scrolls.
    QWidget* scrolled();

private:
    class LineWidget;
    void present();

    static constexpr qsizetype linesAtOnce = 100;

    QList<Line> m_lines;
    qsizetype m_mostShown = linesAtOnce;
    QList<LineWidget*> m_widgets;
    QVBoxLayout* m_column;
};

}  // namespace sheetwright::gui
