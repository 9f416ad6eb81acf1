#pragma once

#include "gui/builder/option_detail.h"
#include "gui/builder/option_list.h"
#include "gui/document/document.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// The options of one decision: their cards, the selected one beside them, and the buttons that take and compare.
class OptionPicker : public QWidget {
    Q_OBJECT

public:
    /// What the page puts around the cards.
    struct Frame {
        QLayout* heading;
        QLineEdit* search;  ///< It stands in the heading.
        QWidget* navigation;
    };

    OptionPicker(Document& document, const Frame& frame);

    void present(const Decision& decision);
    void presentNothing(const QString& why);

Q_SIGNALS:
    /// An option was taken, or the one that was taken is confirmed. `before` is the character until then.
    void picked(const sheetwright::Evaluation& before);
    void canTake(bool can);

private:
    void describe();
    void describeCompared();
    void compare(bool on);
    [[nodiscard]] QString nameOf(const OptionRow& option) const;
    void take();
    void remove();
    void toggle();

    Document* m_document;
    Decision m_decision;
    QString m_comparedKey;
    QLineEdit* m_search;
    OptionList* m_list;
    OptionDetail* m_compared;
    OptionDetail* m_detail;
    QHBoxLayout* m_columns;
    QLabel* m_summary;
    QPushButton* m_compare;
    QPushButton* m_remove;
    QPushButton* m_take;
};

}  // namespace sheetwright::gui
