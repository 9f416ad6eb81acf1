#include "gui/downtime/figure_rows.h"

#include "gui/kit/flow_layout.h"
#include "gui/kit/popover.h"

namespace sheetwright::gui {

QPushButton* smallIconButton(std::string_view iconName, const QString& meaning, const char* name) {
    QPushButton* result = iconButton(iconName, {}, name);
    result->setAccessibleName(meaning);
    result->setToolTip(meaning);
    result->setFixedSize(26, 24);
    return result;
}

class FigureRows::Line : public QWidget {
public:
    Line(const Document& document, const QString& name)
        : m_title(plainLabel({})),
          m_figure(plainLabel({}, "strong")),
          m_rule(smallIconButton("information-outline", FigureRows::tr("Show the rule"), "")),
          m_note(plainLabel({}, "muted")),
          m_bar(new Meter(name + "-bar", {})),
          m_buttonBox(new QWidget) {
        setObjectName(name);
        m_title->setObjectName(name + "-title");
        m_title->setWordWrap(true);
        m_figure->setObjectName(name + "-figure");
        m_rule->setObjectName(name + "-rule");
        m_note->setFont(Theme::smallFont());
        m_buttonBox->setLayout(new FlowLayout);
        m_buttonBox->layout()->setContentsMargins({});
        QHBoxLayout* head = sideBySide({m_title, m_figure, m_rule});
        head->setStretch(0, 1);
        head->setSpacing(6);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(3);
        column->addLayout(head);
        for (QWidget* part : std::initializer_list<QWidget*>{m_note, m_bar, m_buttonBox}) column->addWidget(part);
        connect(m_rule, &QPushButton::clicked, this,
                [this, &document] { showRule(*m_rule, document.evaluation(), *m_row.rule); });
    }

    void present(const FigureRow& row) {
        m_row = row;
        m_title->setText(row.title);
        m_figure->setText(row.figure);
        m_rule->setVisible(row.rule != nullptr);
        m_note->setText(row.note);
        m_note->setVisible(!row.note.isEmpty());
        m_bar->setFace(row.bar.value_or(Meter::Face{}));
        m_bar->setAccessibleName(row.title);
        m_bar->setVisible(row.bar.has_value());
        while (m_buttons.size() < row.actions.size()) addButton();
        for (qsizetype index = 0; index < m_buttons.size(); ++index) {
            const FigureRow::Action action = row.actions.value(index);
            m_buttons[index]->setObjectName(objectName() + "-" + action.name);
            m_buttons[index]->setText(action.text);
            m_buttons[index]->setAccessibleDescription(row.title);
            m_buttons[index]->setVisible(index < row.actions.size());
        }
        m_buttonBox->setVisible(!row.actions.isEmpty());
    }

private:
    void addButton() {
        QPushButton* added = button({}, "");
        connect(added, &QPushButton::clicked, this, [this, index = m_buttons.size()] {
            // A copy, since the action replaces the row.
            const std::function<void()> run = m_row.actions.at(index).run;
            run();
        });
        m_buttonBox->layout()->addWidget(added);
        setTabOrder(m_buttons.isEmpty() ? m_rule : m_buttons.last(), added);
        m_buttons << added;
    }

    FigureRow m_row;
    QLabel* m_title;
    QLabel* m_figure;
    QPushButton* m_rule;
    QLabel* m_note;
    Meter* m_bar;
    QWidget* m_buttonBox;
    QList<QPushButton*> m_buttons;
};

FigureRows::FigureRows(const Document& document, const QString& name, const QString& heading) : m_document(&document) {
    named(this, name, heading);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(plainLabel(heading, "heading"));
}

void FigureRows::setRows(const QList<FigureRow>& rows) {
    while (m_lines.size() < rows.size()) {
        m_lines << new Line(*m_document, QString("%1-%2").arg(objectName()).arg(m_lines.size() + 1));
        layout()->addWidget(m_lines.last());
    }
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        if (index < rows.size()) m_lines[index]->present(rows[index]);
        m_lines[index]->setVisible(index < rows.size());
    }
    setVisible(!rows.isEmpty());
}

}  // namespace sheetwright::gui
