#pragma once

#include <QPushButton>

namespace sheetwright::gui {

/// The two buttons that end every step.
class BackAndNext : public QWidget {
    Q_OBJECT

public:
    BackAndNext();

    void setCanGoBack(bool can) { m_back->setEnabled(can); }
    void setNextText(const QString& text) { m_next->setText(text); }
    /// Next stands out only while the page has nothing better to do.
    void setNextIsPrimary(bool primary);

Q_SIGNALS:
    void back();
    void next();

private:
    QPushButton* m_back;
    QPushButton* m_next;
};

}  // namespace sheetwright::gui
