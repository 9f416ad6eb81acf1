#include "print/flow.h"

namespace sheetwright::print {
namespace {

constexpr qreal gutter = 14 * pt;

Strips headOf(const Section& section, bool again, qreal width) {
    if (section.title.isEmpty()) return {};
    const Block title = again || section.begun
                            ? heading(Print::tr("%1 (continued)").arg(section.title))
                            : stack({bookmark(section.title), heading(section.title, section.aside)});
    return section.columnHeads ? title(width) + leading(section.columnHeads)(width) : title(width);
}

/// Strips that stay together, and the section whose heading is repeated if they open a column.
struct Piece {
    Strips strips;
    const Section* section = nullptr;
    qreal height = 0;
    bool opensSection = false;
};

/// Sections cut into pieces for columns of one width.
class Galley {
public:
    Galley(const Sections& sections, QSizeF column) : m_width(column.width()) {
        for (const Section& section : sections) {
            if (!section.blocks.isEmpty()) cut(section, column.height());
        }
    }

    [[nodiscard]] qsizetype size() const { return m_pieces.size(); }
    [[nodiscard]] bool opensSection(qsizetype piece) const { return m_pieces[piece].opensSection; }

    /// That of a column with these pieces.
    [[nodiscard]] qreal height(qsizetype first, qsizetype end) const {
        qreal sum = 0;
        for (qsizetype index = first; index < end; ++index) sum += heightIn(first, index);
        return sum;
    }

    /// Where a column from `first` on has to end.
    [[nodiscard]] qsizetype endOfColumn(qsizetype first, qreal room) const {
        qsizetype end = first;
        while (end < size() && (room -= heightIn(first, end)) >= 0) ++end;
        return end;
    }

    [[nodiscard]] Strips column(qsizetype first, qsizetype end) const {
        Strips strips;
        for (qsizetype index = first; index < end; ++index) {
            const Piece& piece = m_pieces[index];
            if (index == first && !piece.opensSection) strips += repeatedHead(piece);
            if (index > first && piece.opensSection) strips << Strip{.height = sectionGap};
            strips += piece.strips;
        }
        return strips;
    }

private:
    void cut(const Section& section, qreal columnHeight) {
        Piece piece{.strips = {}, .section = &section, .opensSection = true};
        for (const Strip& strip : headOf(section, false, m_width) + stack(section.blocks)(m_width)) {
            const bool isTrailingSpace = !strip.draw && piece.strips.isEmpty() && !piece.opensSection;
            Piece& target = isTrailingSpace ? m_pieces.back() : piece;
            target.strips.append(strip);
            target.height += strip.height;
            if (isTrailingSpace || (strip.keepWithNext && piece.height < columnHeight / 2)) continue;
            m_pieces.append(std::exchange(piece, {.strips = {}, .section = &section}));
        }
        if (!piece.strips.isEmpty()) m_pieces.append(piece);
    }

    [[nodiscard]] const Strips& repeatedHead(const Piece& piece) const {
        const auto [head, isNew] = m_heads.try_emplace(piece.section);
        if (isNew) head->second = headOf(*piece.section, true, m_width);
        return head->second;
    }

    [[nodiscard]] qreal heightIn(qsizetype first, qsizetype index) const {
        const Piece& piece = m_pieces[index];
        if (index > first) return piece.height + (piece.opensSection ? sectionGap : 0);
        return piece.height + (piece.opensSection ? 0 : heightOf(repeatedHead(piece)));
    }

    qreal m_width;
    QList<Piece> m_pieces;
    mutable std::map<const Section*, Strips> m_heads;
};

/// Where the last two columns part: about evenly, and rather between sections than inside one.
qsizetype middleOf(const Galley& galley, qsizetype first, qsizetype latest, qreal room) {
    constexpr qreal worthOfAWholeSection = 50 * pt;
    qsizetype best = latest;
    qreal least = std::numeric_limits<qreal>::max();
    for (qsizetype middle = latest; middle > first; --middle) {
        const qreal right = galley.height(middle, galley.size());
        if (right > room) break;
        const bool isBetween = middle == galley.size() || galley.opensSection(middle);
        const qreal cost = std::max(galley.height(first, middle), right) - (isBetween ? worthOfAWholeSection : 0);
        if (cost < least) std::tie(best, least) = std::pair(middle, cost);
    }
    return best;
}

}  // namespace

Strips setWhole(const Sections& sections, qreal width) {
    const Galley galley(sections, {width, std::numeric_limits<qreal>::max()});
    return galley.column(0, galley.size());
}

Strips setWhatFits(Sections& sections, QSizeF room) {
    Strips all;
    for (; !sections.isEmpty(); sections.removeFirst()) {
        Section& section = sections.front();
        if (section.blocks.isEmpty()) continue;
        Strips head = Strips{{.height = all.isEmpty() ? 0 : sectionGap}} + headOf(section, false, room.width());
        for (; !section.blocks.isEmpty(); head.clear()) {
            const Strips strips = head + section.blocks.front()(room.width());
            if (heightOf(all) + heightOf(strips) > room.height()) return all;
            all += strips;
            section.blocks.removeFirst();
            section.begun = true;
        }
    }
    return all;
}

Flow::Flow(const QRectF& firstBody, const QRectF& laterBodies) : m_laterBodies(laterBodies), m_room(firstBody) {}

void Flow::turnPage() {
    m_pages.emplace_back();
    m_room = m_laterBodies;
}

void Flow::place(const Strips& left, const Strips& right) {
    if (left.isEmpty()) return;
    m_pages.back().append({m_room.topLeft(), left});
    m_pages.back().append({{m_room.center().x() + (gutter / 2), m_room.top()}, right});
    m_room.setTop(m_room.top() + std::max(heightOf(left), heightOf(right)) + sectionGap);
}

void Flow::pourAcross(const Sections& sections) {
    const Galley galley(sections, m_laterBodies.size());
    for (qsizetype next = 0; next < galley.size();) {
        // An empty page takes at least one piece, so that the flow always ends.
        const qsizetype least = next + (m_room == m_laterBodies ? 1 : 0);
        const qsizetype end = std::max(least, galley.endOfColumn(next, m_room.height()));
        place(galley.column(std::exchange(next, end), end));
        if (next < galley.size()) turnPage();
    }
}

void Flow::pourInColumns(const Sections& sections, int count) {
    const qreal width = ((m_laterBodies.width() + gutter) / count) - gutter;
    const qreal height = m_laterBodies.height();
    const Galley galley(sections, {width, height});
    const auto endOf = [&](qsizetype first, qreal room) {
        const qsizetype end = std::max(first + 1, galley.endOfColumn(first, room));
        qsizetype opening = end;
        while (opening > first && opening < galley.size() && !galley.opensSection(opening)) --opening;
        return opening > first ? opening : end;
    };
    const auto holdsTheRest = [&](qsizetype first, qreal room) {
        for (int column = 0; column < count && first < galley.size(); ++column) {
            first = endOf(first, room);
            if (first < galley.size() && !galley.opensSection(first)) return false;
        }
        return first == galley.size();
    };
    for (qsizetype next = 0; next < galley.size();) {
        if (next > 0) turnPage();
        // The last page has columns as short as they can be.
        constexpr qreal notch = 10 * pt;
        qreal room = height;
        while (room > notch && holdsTheRest(next, room - notch)) room -= notch;
        for (int column = 0; column < count && next < galley.size(); ++column) {
            const qsizetype end = endOf(next, room);
            m_pages.back().append({m_laterBodies.topLeft() + QPointF(column * (width + gutter), 0),
                                   galley.column(std::exchange(next, end), end)});
        }
    }
    m_room.setHeight(0);
}

void Flow::pourInTwoColumns(const Sections& sections) {
    const Galley galley(sections, {(m_laterBodies.width() - gutter) / 2, m_laterBodies.height()});
    for (qsizetype next = 0; next < galley.size();) {
        const qsizetype least = next + (m_room == m_laterBodies ? 1 : 0);
        qsizetype middle = std::max(least, galley.endOfColumn(next, m_room.height()));
        const qsizetype end = galley.endOfColumn(middle, m_room.height());
        if (end == galley.size()) middle = middleOf(galley, next, middle, m_room.height());
        // A few lines at the foot of a page are not worth two repeated headings.
        constexpr qreal leastRoom = 70 * pt;
        if (end == galley.size() || m_room.height() >= leastRoom)
            place(galley.column(std::exchange(next, end), middle), galley.column(middle, end));
        if (next < galley.size()) turnPage();
    }
}

}  // namespace sheetwright::print
