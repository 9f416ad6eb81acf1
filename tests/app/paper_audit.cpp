#include "app/paper_audit.h"

#include <QPaintEngine>

namespace sheetwright::test {
namespace {

using print::pt;

QString squeezed(const QString& text) { return text.simplified().remove(' '); }

struct Lettering {
    QRectF area;
    QString text;
    qreal size = 0;
};

class TextRecorder : public QPaintEngine {
public:
    TextRecorder() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        // From the baseline to the top of the capitals.
        const qreal size = item.font().pixelSize();
        const QRectF area(baseline.x(), baseline.y() - (0.7 * size), item.width(), 0.7 * size);
        const QTransform& transform = painter()->transform();
        if (!item.text().trimmed().isEmpty())
            found.append({.area = transform.mapRect(area), .text = item.text(), .size = size * transform.m11()});
    }

    QList<Lettering> found;
};

class RecordedPaper : public QPaintDevice {
public:
    [[nodiscard]] QPaintEngine* paintEngine() const override { return &recorder; }

    mutable TextRecorder recorder;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        if (which == PdmDevicePixelRatio || which == PdmDevicePixelRatioScaled) return QPaintDevice::metric(which);
        return which == PdmWidth || which == PdmHeight ? 10'000 : print::unitsPerInch;
    }
};

QStringList faultsAmong(QList<Lettering> pieces, QPageSize::PageSizeId paper) {
    const QRectF printable = print::paperOf(paper).adjusted(18 * pt, 18 * pt, -18 * pt, -18 * pt);
    QStringList faults;
    std::ranges::sort(pieces, {}, [](const Lettering& piece) { return piece.area.top(); });
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        if (piece->size < 7.99 * pt) faults << "too small: " + piece->text;
        if (!printable.contains(piece->area)) faults << "outside the margins: " + piece->text;
        // A space at the end of a piece may hang into the next column.
        const QRectF letters = piece->area.adjusted(0.2 * pt, 0, -0.3 * piece->size, 0);
        for (auto other = piece + 1; other != pieces.end() && other->area.top() < letters.bottom(); ++other) {
            if (letters.width() > 0 && letters.intersects(other->area.adjusted(0.2 * pt, 0, -0.3 * other->size, 0)) &&
                other->area.width() > 0.35 * other->size)
                faults << "overlapping: " + piece->text + " / " + other->text;
        }
    }
    return faults;
}

}  // namespace

bool PaperAudit::has(const std::string& words, qsizetype pages) const {
    return texts.mid(0, pages).join(QString()).contains(squeezed(qs(words)), Qt::CaseInsensitive);
}

PaperAudit auditOf(const QList<print::Page>& pages, QPageSize::PageSizeId paper) {
    PaperAudit audit;
    for (const print::Page& page : pages) {
        RecordedPaper device;
        print::Canvas canvas(&device);
        for (const print::Placed& placed : page) drawStrips(canvas, placed.strips, placed.at);
        QString text;
        for (const Lettering& piece : std::as_const(device.recorder.found)) text += piece.text;
        audit.texts << squeezed(text);
        audit.faults << faultsAmong(device.recorder.found, paper);
        for (const QString& word : std::as_const(canvas.brokenWords)) audit.faults << "cut: " + word;
    }
    return audit;
}

}  // namespace sheetwright::test
