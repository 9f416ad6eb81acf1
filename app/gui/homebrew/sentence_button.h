#pragma once

#include <QPainter>

#include "gui/kit/icons.h"
#include "gui/kit/kit_button.h"

namespace sheetwright::gui {

/// A sentence that wraps, and folds or unfolds the fields that it is made from.
class SentenceButton : public KitButton {
public:
    explicit SentenceButton(bool isOpen) : m_isOpen(isOpen) {
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    void setSentence(const QString& sentence) {
        if (sentence == accessibleName()) return;
        setAccessibleName(sentence);
        const int before = m_heights.value(width());
        m_heights.clear();
        if (heightForWidth(width()) != before) updateGeometry();
        update();
    }

    [[nodiscard]] int heightForWidth(int width) const override {
        // Layouts ask again and again.
        if (!m_heights.contains(width))
            m_heights[width] =
                fontMetrics()
                    .boundingRect({0, 0, width - arrowWidth, QWIDGETSIZE_MAX}, Qt::TextWordWrap, accessibleName())
                    .height() +
                (2 * padding);
        return m_heights[width];
    }
    [[nodiscard]] QSize sizeHint() const override { return {200, fontMetrics().height() + (2 * padding)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintGround(painter, Qt::transparent, 4);
        paintIcon(painter, {2, padding, arrowWidth - 4, fontMetrics().height()},
                  m_isOpen ? "chevron-down" : "chevron-right", Theme::current().accent);
        painter.setPen(Theme::current().text);
        painter.drawText(rect().adjusted(arrowWidth, padding, 0, 0), Qt::TextWordWrap, accessibleName());
    }

private:
    static constexpr int arrowWidth = 22;
    static constexpr int padding = 3;

    bool m_isOpen;
    mutable QHash<int, int> m_heights;
};

}  // namespace sheetwright::gui
