#include "gui/kit/icons.h"

#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <algorithm>
#include <array>

#include "print/fonts.h"

namespace sheetwright::gui {
namespace {

struct Glyph {
    std::string_view name;
    char16_t code;
};

/// In the order of their names.
constexpr auto glyphs = std::to_array<Glyph>({
#include "icon_names.inc"
});

const Glyph* findGlyph(std::string_view name) {
    const auto found = std::ranges::equal_range(glyphs, name, {}, &Glyph::name);
    return found.empty() ? nullptr : &found.front();
}

QFont iconFont(int pixels) {
    QFont font(loadIconFont());
    font.setPixelSize(std::max(1, pixels));
    font.setStyleStrategy(QFont::StyleStrategy(QFont::NoFontMerging | QFont::NoSubpixelAntialias));
    // They are pictures, which hinting would only bend.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

class GlyphEngine : public QIconEngine {
public:
    GlyphEngine(std::string_view name, QColor Theme::* colour) : m_name(name), m_colour(colour) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State /*state*/) override {
        QColor colour = Theme::current().*m_colour;
        if (mode == QIcon::Disabled) colour.setAlphaF(0.35F);
        paintIcon(*painter, area, m_name, colour);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new GlyphEngine(m_name, m_colour); }

private:
    std::string m_name;
    QColor Theme::* m_colour;
};

}  // namespace

const QStringList& loadIconFont() {
    static const QStringList families = QFontDatabase::applicationFontFamilies(addBuiltInFont("icons"));
    return families;
}

bool hasIcon(std::string_view name) { return findGlyph(name) != nullptr; }

void paintIcon(QPainter& painter, const QRect& area, std::string_view name, const QColor& colour) {
    const Glyph* glyph = findGlyph(name);
    if (glyph == nullptr) return;
    painter.save();
    painter.setFont(iconFont(std::min(area.width(), area.height())));
    painter.setPen(colour);
    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, QChar(glyph->code));
    painter.restore();
}

QIcon icon(std::string_view name, QColor Theme::* colour) { return QIcon(new GlyphEngine(name, colour)); }

}  // namespace sheetwright::gui
