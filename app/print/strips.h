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

inline constexpr QColor ink{0x1c, 0x1a, 0x19};
inline constexpr QColor accent{0x7a, 0x1f, 0x1f};
inline constexpr QColor muted{0x58, 0x54, 0x50};
inline constexpr QColor hairline{0xb8, 0xb2, 0xaa};
inline constexpr QColor wash{0xf4, 0xf1, 0xec};

enum class Face : std::uint8_t { Title, Heading, Figure, Label, Strong, Caption, Prose, ProseName, Aside };

struct Run {
    QString text;
    Face face = Face::Label;
};
using Runs = QList<Run>;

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
    bool isFlushRight = false;
    QString value;  ///< For a box, anything if it is ticked.
};

/// A painter that, for a fillable PDF, notes where the fields are in place of drawing their values.
class Canvas : public QPainter {
public:
    using QPainter::QPainter;

    QList<Field>* fields = nullptr;
    int page = 0;
    int character = 0;
};

/// A slice of a column that is never split: a line of text, a row of boxes. It draws with its top left at the origin.
struct Strip {
    qreal height = 0;
    std::function<void(Canvas&)> draw{};
    bool keepWithNext = false;
};
using Strips = QList<Strip>;

/// Content that can be set at any width.
using Block = std::function<Strips(qreal width)>;

struct Cell {
    Block content;
    qreal width = 0;  ///< Above 1, a fixed width; otherwise a share of what the fixed cells leave.
};

enum class Pip : std::uint8_t { Empty, Filled, Doubled };

qreal heightOf(const Strips& strips);
void drawStrips(Canvas& painter, const Strips& strips, QPointF at);

/// Wrapped text, a strip for each line. Its first two and last two lines stay together.
Block text(Runs runs, Qt::Alignment alignment = Qt::AlignLeft);
Block gap(qreal height);
Block stack(QList<Block> blocks);
/// The same, but never the last thing in a column.
Block leading(Block block);
Block heading(const QString& title);
/// Cells side by side. A row of many lines can break between them.
Block row(QList<Cell> cells, qreal spacing = 4 * pt);
Block ruled(Block block);
/// A frame with a caption above its content.
Block box(const QString& caption, Block content, qreal height, bool shaded = false);
Block tickBoxes(const Purpose& purpose, int count, int ticked = 0);
/// A number that changes in play, or room to write it. A long one shrinks to fit.
Block writeIn(const Purpose& purpose, const QString& value, Face face, Qt::Alignment alignment = Qt::AlignHCenter);
Block picture(const QImage& image, qreal height);
/// The characters of a text that no installed font has.
QString unprintable(const QString& text);
Block pip(Pip pip);

}  // namespace sheetwright::print
