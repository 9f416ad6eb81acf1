#include "gui/kit/notice.h"

namespace sheetwright::gui {

Notice::Notice(const QString& name) : m_text(plainLabel({}, "notice")) {
    m_text->setObjectName(name);
    m_text->setMinimumWidth(1);
    QHBoxLayout* row = sideBySide({m_text});
    row->setStretch(0, 1);
    row->setContentsMargins(gap, gap, gap, 0);
    setLayout(row);
    hide();
}

void Notice::present(const QString& text, const QList<RowAction>& actions) {
    constexpr qsizetype longest = 420;
    m_text->setText(text.size() > longest ? text.left(longest) + "…" : text);
    m_actions = actions;
    while (m_buttons.size() < actions.size()) {
        const qsizetype place = m_buttons.size();
        QPushButton* control =
            m_buttons.emplace_back(button({}, qPrintable(m_text->objectName() + QString("-%1").arg(place))));
        connect(control, &QPushButton::clicked, this, [this, place] {
            // A copy, since running it may replace the actions.
            const RowAction action = m_actions.value(place);
            if (action.run) action.run();
        });
        layout()->addWidget(control);
    }
    for (qsizetype place = 0; place < m_buttons.size(); ++place) {
        m_buttons[place]->setText(actions.value(place).text);
        m_buttons[place]->setVisible(place < actions.size());
    }
    setVisible(!text.isEmpty());
}

}  // namespace sheetwright::gui
