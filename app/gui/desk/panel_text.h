#pragma once

#include <QTextDocument>
#include <QWidget>

namespace sheetwright::gui {

/// Rich text as high as its width needs. A QLabel would lay its tables out ten times to find a size that it likes.
class PanelText : public QWidget {
    Q_OBJECT

public:
    explicit PanelText(const QString& html);

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void layOutFor(int width) const;

    mutable QTextDocument m_text;
    mutable QHash<int, int> m_heights;
};

}  // namespace sheetwright::gui
