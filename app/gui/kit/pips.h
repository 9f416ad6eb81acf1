#pragma once

#include <QWidget>

namespace sheetwright::gui {

/// A dot for each use, filled while it is left. Too many for dots are written as "12 / 30".
class Pips : public QWidget {
    Q_OBJECT

public:
    Pips(const QString& name, QString caption);

    /// For a count that has no maximum, as of arrows.
    static constexpr int noMost = -1;

    /// What a screen reader calls it.
    void setCaption(const QString& caption);
    void setCount(int left, int most);
    /// Its dots can then be clicked, and the keys + and - work.
    void makeAdjustable();
    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    /// -1 for a click on a filled dot, and 1 for one on an empty dot.
    void adjusted(int by);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool showsDots() const;
    [[nodiscard]] QString figures() const;

    QString m_caption;
    int m_left = 0;
    int m_most = 0;
};

}  // namespace sheetwright::gui
