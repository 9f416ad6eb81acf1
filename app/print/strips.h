#pragma once

#include <QColor>
#include <QList>
#include <QPainter>
#include <QString>
#include <functional>

#include "sheetwright/play/tracks.h"

namespace sheetwright::print {

/// Layout is in tenths of a point, whatever the device.
inline constexpr qreal pt = 10;
inline constexpr int unitsPerInch = 720;
inline constexpr qreal lineWidth = 0.6 * pt;
inline constexpr qreal labelLine = 10.2 * pt;

inline constexpr QColor ink{0, 0, 0};
inline constexpr QColor accent{0x7a, 0x1f, 0x1f};
inline constexpr QColor muted{0x55, 0x55, 0x55};
inline constexpr QColor hairline{0xb8, 0xb2, 0xaa};
inline constexpr QColor wash{0xee, 0xec, 0xe8};

/// What is kept in a row of boxes, or in a place for a number.
struct Purpose {
    QString caption;
    Track track;
};

/// A tick box, or a place for a number that changes in play.
struct Field {
    int page = 0;
    int character = 0;  ///< Its position among those of the PDF.
    QRectF area;        ///< In the device's units.
    Purpose purpose;
    bool isBox = false;
    QString value;  ///< For a box, anything if it is ticked.
};

struct Bookmark {
    int page = 0;
    int character = 0;
    qreal top = 0;
    QString title;
};

/// A painter that also notes what a PDF needs besides its drawing.
class Canvas : public QPainter {
public:
    using QPainter::QPainter;

    QList<Field>* fields = nullptr;  ///< If set, their values are not drawn.
    QPointF origin;                  ///< For the strips that place themselves.
    QList<Bookmark> bookmarks;
    QStringList brokenWords;  ///< Those that were too long for their column.
    int page = 0;
    int character = 0;
};

/// A slice of a column that is never split: a line of text, a row of boxes. It draws with its top left at the origin.
struct Strip {
    qreal height = 0;
    std::function<void(Canvas&)> draw{};
    bool keepWithNext = false;
    /// It draws at the canvas's `origin` instead. That spares a PDF a change of state for each of thousands of lines.
    bool placesItself = false;
};
using Strips = QList<Strip>;

/// Content that can be set at any width.
using Block = std::function<Strips(qreal width)>;
using Blocks = QList<Block>;

struct Cell {
    Block content;
    qreal width = 0;  ///< Above 1, a fixed width; otherwise a share of what the fixed cells leave.
};

qreal heightOf(const Strips& strips);
void drawStrips(Canvas& painter, const Strips& strips, QPointF at);

Block gap(qreal height);
Block stack(Blocks blocks);
/// The same, but never the last thing in a column.
Block leading(Block block);
/// Cells side by side. A row of many lines can break between them.
Block row(QList<Cell> cells, qreal spacing = 4 * pt);
/// Cells of fixed widths, as many to a line as fit.
Block wrapped(QList<Cell> cells, qreal spacing);
/// So many cells to a row, left to right.
Blocks grid(const Blocks& cells, qsizetype perRow, qreal spacing = 8 * pt);
/// Whole blocks down so many columns of about one height.
Block inColumns(Blocks blocks, qsizetype count);
Block ruled(Block block);
Block shaded(Block block);
/// A frame that is never split, unless no column could hold it.
Block framed(Block content, qreal leastHeight = 0, qreal padding = 2.5 * pt);
Block scaled(Block block, qreal factor);
/// No more of it than so many strips.
Block clipped(Block block, qsizetype most);
/// It is set only once for a width, however often that is asked for.
Block remembered(Block block);
Block bookmark(const QString& title);
Block picture(const QImage& image, qreal height);

}  // namespace sheetwright::print
