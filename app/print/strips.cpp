#include "print/strips.h"

#include <memory>

namespace sheetwright::print {

qreal heightOf(const Strips& strips) {
    return std::accumulate(strips.begin(), strips.end(), 0.0,
                           [](qreal sum, const Strip& strip) { return sum + strip.height; });
}

void drawStrips(Canvas& painter, const Strips& strips, QPointF at) {
    for (const Strip& strip : strips) {
        const QPointF origin = painter.origin;
        if (strip.placesItself) {
            painter.origin += at;
            strip.draw(painter);
        } else if (strip.draw) {
            const QTransform before = painter.transform();
            painter.translate(std::exchange(painter.origin, {}) + at);
            strip.draw(painter);
            painter.setTransform(before);
        }
        painter.origin = origin;
        at.ry() += strip.height;
    }
}

Block gap(qreal height) {
    return [height](qreal) { return Strips{{.height = height}}; };
}

Block stack(Blocks blocks) {
    return [blocks = std::move(blocks)](qreal width) {
        Strips strips;
        for (const Block& block : blocks) strips += block(width);
        return strips;
    };
}

Block leading(Block block) {
    return [block = std::move(block)](qreal width) {
        Strips strips = block(width);
        for (Strip& strip : strips) strip.keepWithNext = true;
        return strips;
    };
}

Block row(QList<Cell> cells, qreal spacing) {
    return [cells = std::move(cells), spacing](qreal width) {
        qreal shared = width - (spacing * static_cast<qreal>(cells.size() - 1));
        for (const Cell& cell : cells) shared -= cell.width > 1 ? cell.width : 0;
        QList<std::pair<qreal, Strips>> columns;
        qreal left = 0;
        qreal tallest = 0;
        qsizetype lines = 0;
        for (const Cell& cell : cells) {
            const qreal own = cell.width > 1 ? cell.width : cell.width * shared;
            columns.append({left, cell.content(own)});
            tallest = std::max(tallest, heightOf(columns.back().second));
            lines = std::max(lines, columns.back().second.size());
            left += own + spacing;
        }
        constexpr qsizetype mostUnbroken = 12;
        if (lines <= mostUnbroken) {
            const auto draw = [columns](Canvas& painter) {
                for (const auto& [x, strips] : columns) drawStrips(painter, strips, {x, 0});
            };
            return Strips{{.height = tallest, .draw = draw, .placesItself = true}};
        }
        Strips result;
        for (qsizetype line = 0; line < lines; ++line) {
            qreal height = 0;
            for (const auto& column : columns) height = std::max(height, column.second.value(line).height);
            result.append({height, [columns, line](Canvas& painter) {
                               for (const auto& [x, strips] : columns)
                                   drawStrips(painter, {strips.value(line)}, {x, 0});
                           }});
        }
        return result;
    };
}

Block wrapped(QList<Cell> cells, qreal spacing) {
    return [cells = std::move(cells), spacing](qreal width) {
        Strips strips;
        QList<Cell> line;
        qreal used = 0;
        for (const Cell& cell : cells) {
            if (used + cell.width > width && !line.isEmpty()) {
                strips += row(std::exchange(line, {}), spacing)(width);
                used = 0;
            }
            line.append({cell.content, std::min(cell.width, width)});
            used += cell.width + spacing;
        }
        return strips + row(line, spacing)(width);
    };
}

Blocks grid(const Blocks& cells, qsizetype perRow, qreal spacing) {
    Blocks rows;
    for (qsizetype first = 0; first < cells.size(); first += perRow) {
        QList<Cell> line;
        for (qsizetype index = first; index < first + perRow; ++index)
            line.append({cells.value(index, gap(0)), 1.0 / static_cast<qreal>(perRow)});
        rows << row(line, spacing);
    }
    return rows;
}

Block inColumns(Blocks blocks, qsizetype count) {
    return [blocks = std::move(blocks), count](qreal width) {
        constexpr qreal gutter = 11 * pt;
        const qreal pitch = (width + gutter) / static_cast<qreal>(count);
        QList<Strips> set;
        for (const Block& block : blocks) set << block(pitch - gutter);
        QList<Strips> columns;
        for (qreal height = 0; columns.isEmpty() || columns.size() > count; height += labelLine / 2) {
            columns = {Strips{}};
            for (const Strips& strips : set) {
                if (!columns.back().isEmpty() && heightOf(columns.back()) + heightOf(strips) > height)
                    columns.emplace_back();
                columns.back() += strips;
            }
        }
        return Strips{{heightOf(std::ranges::max(columns, {}, heightOf)), [columns, pitch](Canvas& painter) {
                           for (qreal left = 0; const Strips& strips : columns)
                               drawStrips(painter, strips, {std::exchange(left, left + pitch), 0});
                       }}};
    };
}

Block ruled(Block block) {
    return [block = std::move(block)](qreal width) {
        Strips strips = block(width);
        if (!strips.isEmpty()) strips.back().keepWithNext = true;
        const auto draw = [width](Canvas& painter) {
            painter.fillRect(QRectF(0, 0.9 * pt, width, 0.3 * pt).translated(painter.origin), hairline);
        };
        strips.append({.height = 2 * pt, .draw = draw, .placesItself = true});
        return strips;
    };
}

Block shaded(Block block) {
    return [block = std::move(block)](qreal width) {
        constexpr qreal padding = 0.5 * pt;
        const Strips inner = block(width - (4 * pt));
        const qreal height = heightOf(inner) + (2 * padding);
        return Strips{{height + padding, [=](Canvas& painter) {
                           painter.fillRect(QRectF(0, -pt, width, height + pt), wash);
                           drawStrips(painter, inner, {2 * pt, 0});
                       }}};
    };
}

Block framed(Block content, qreal leastHeight, qreal padding) {
    return [=, content = std::move(content)](qreal width) {
        constexpr qreal tallest = 500 * pt;
        Strips inner = content(width - (2 * padding));
        const qreal height = std::max(leastHeight, heightOf(inner) + (2 * padding));
        if (height > tallest) return inner;
        return Strips{{height, [=](Canvas& painter) {
                           painter.setPen(QPen(ink, lineWidth));
                           painter.setBrush(Qt::NoBrush);
                           painter.drawRoundedRect(QRectF(0, 0, width, height), 4 * pt, 4 * pt);
                           drawStrips(painter, inner, {padding, padding});
                       }}};
    };
}

Block scaled(Block block, qreal factor) {
    return [block = std::move(block), factor](qreal width) {
        Strips strips = block(width / factor);
        for (Strip& strip : strips) {
            strip.height *= factor;
            if (!strip.draw) continue;
            strip.placesItself = false;
            strip.draw = [draw = std::move(strip.draw), factor](Canvas& painter) {
                painter.save();
                painter.scale(factor, factor);
                draw(painter);
                painter.restore();
            };
        }
        return strips;
    };
}

Block clipped(Block block, qsizetype most) {
    return [block = std::move(block), most](qreal width) { return block(width).mid(0, most); };
}

Block remembered(Block block) {
    return [block = std::move(block), last = std::make_shared<std::pair<qreal, Strips>>()](qreal width) {
        if (last->first != width) *last = {width, block(width)};
        return last->second;
    };
}

Block bookmark(const QString& title) {
    const auto note = [title](Canvas& painter) {
        painter.bookmarks.append(
            {.page = painter.page, .character = painter.character, .top = painter.transform().dy(), .title = title});
    };
    return [note](qreal) { return Strips{{.height = 0, .draw = note, .keepWithNext = true}}; };
}

Block picture(const QImage& image, qreal height) {
    return [=](qreal width) {
        const QSizeF size = QSizeF(image.size()).scaled(width, height, Qt::KeepAspectRatio);
        return Strips{{size.height(), [=](Canvas& painter) {
                           painter.drawImage(QRectF(QPointF((width - size.width()) / 2, 0), size), image);
                       }}};
    };
}

}  // namespace sheetwright::print
