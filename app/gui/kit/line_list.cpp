#include "gui/kit/line_list.h"

#include <QCache>
#include <QPainter>

#include "gui/kit/elided_label.h"
#include "gui/kit/icons.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {
namespace {

constexpr int lineIconWidth = 21;

/// A label that wraps is set again for each question that a layout asks, which is most of a list's time.
class SteadyLabel : public QLabel {
public:
    SteadyLabel(const char* role, const QFont& font) {
        setTextFormat(Qt::PlainText);
        setRole(*this, role);
        setFont(font);
    }

    [[nodiscard]] QSize sizeHint() const override { return wordWrap() ? minimumSizeHint() : QLabel::sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }

    [[nodiscard]] int heightForWidth(int width) const override {
        constexpr int mostKept = 2000;
        constexpr int leastWidth = 40;
        static QCache<QString, int> heights(mostKept);
        if (!wordWrap()) return fontMetrics().height();
        width = std::max(width, leastWidth);
        const QString key = QString::number(width) + font().key() + text();
        if (!heights.contains(key)) heights.insert(key, new int(QLabel::heightForWidth(width)));
        return *heights.object(key);
    }
};

}  // namespace

class LineList::LineWidget : public QWidget {
public:
    LineWidget()
        : m_heading(plainLabel({}, "heading")),
          m_title(new SteadyLabel("strong", Theme::boldFont())),
          m_aside(new ElidedLabel),
          m_detail(new SteadyLabel("small", Theme::smallFont())),
          m_figure(plainLabel({}, "strong")),
          m_chip(new Chip("line-chip")),
          m_row(new QHBoxLayout(this)) {
        setRole(*m_aside, "small");
        m_aside->setFont(Theme::smallFont());
        m_detail->setWordWrap(true);
        // A long word without a break must not widen the window.
        for (QLabel* label : {m_heading, m_title, m_detail}) label->setMinimumWidth(1);
        m_chip->setFocusPolicy(Qt::NoFocus);
        m_chip->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_head = sideBySide({m_heading, m_title, m_aside});
        m_head->setSpacing(5);
        m_head->addStretch();
        auto* words = new QVBoxLayout;
        words->setSpacing(1);
        words->addLayout(m_head);
        words->addWidget(m_detail);
        m_row->setSpacing(6);
        m_row->addLayout(words, 1);
        m_row->addWidget(m_figure);
        m_row->addWidget(m_chip);
    }

    void present(const Line& line, bool isFirst) {
        m_line = line;
        const auto show = [](QLabel* label, const QString& text) {
            label->setText(text);
            label->setVisible(!text.isEmpty());
        };
        show(m_heading, line.isHeading ? line.title : QString());
        show(m_title, line.isHeading ? QString() : line.title);
        show(m_aside, line.aside);
        show(m_detail, line.detail);
        show(m_figure, line.figure);
        constexpr qsizetype shortTitle = 26;
        const bool wraps = line.aside.isEmpty() || line.title.size() > shortTitle;
        if (m_title->wordWrap() != wraps) m_title->setWordWrap(wraps);
        m_head->setStretchFactor(m_title, wraps ? 1 : 0);
        m_head->setStretchFactor(m_aside, wraps ? 0 : 1);
        m_chip->setFace(line.chip);
        m_chip->setVisible(!line.chip.text.isEmpty());
        const int space = line.detail.isEmpty() ? 4 : 6;
        m_row->setContentsMargins(line.icon.empty() ? 0 : lineIconWidth, line.isHeading && !isFirst ? 12 : space, 0,
                                  space);
        m_hasRule = !isFirst && !line.isHeading;
        presentButtons();
        setAccessibleName(QStringList{line.title, line.aside, line.detail, line.figure}.join(' ').simplified());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (m_hasRule) painter.fillRect(0, 0, width(), 1, Theme::current().chip);
        const QRect area(0, m_title->y(), lineIconWidth - 6, m_title->fontMetrics().height() + 1);
        paintIcon(painter, area, m_line.icon, Theme::current().ink(m_line.tone));
    }

private:
    void presentButtons() {
        while (m_buttons.size() < m_line.actions.size()) {
            const qsizetype place = m_buttons.size();
            QPushButton* control = m_buttons.emplace_back(button({}, "line-action"));
            connect(control, &QPushButton::clicked, this, [this, place] {
                // A copy, since running it may replace the lines.
                const RowAction action = m_line.actions.value(place);
                if (action.run) action.run();
            });
            m_row->addWidget(control);
        }
        for (qsizetype place = 0; place < m_buttons.size(); ++place) {
            m_buttons[place]->setText(m_line.actions.value(place).text);
            m_buttons[place]->setAccessibleDescription(m_line.title);
            m_buttons[place]->setVisible(place < m_line.actions.size());
        }
    }

    Line m_line;
    bool m_hasRule = false;
    QLabel* m_heading;
    QLabel* m_title;
    QLabel* m_aside;
    QLabel* m_detail;
    QLabel* m_figure;
    Chip* m_chip;
    QHBoxLayout* m_row;
    QHBoxLayout* m_head = nullptr;
    QList<QPushButton*> m_buttons;
};

LineList::LineList(const QString& name, const QString& accessibleName) : m_column(new QVBoxLayout(this)) {
    named(this, name, accessibleName);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
}

QWidget* LineList::scrolled() {
    auto* column = new QVBoxLayout;
    column->addWidget(this);
    column->addStretch();
    QScrollArea* area = scrolling(column);
    // Buttons keep clear of the scroll bar.
    column->setContentsMargins(0, 0, 4, 0);
    return area;
}

void LineList::setLines(QList<Line> lines) {
    m_lines = std::move(lines);
    present();
}

void LineList::present() {
    QList<Line> shown = m_lines.mid(0, m_mostShown);
    if (const qsizetype rest = m_lines.size() - shown.size(); rest > 0) {
        shown.append({.title = tr("%n more", nullptr, static_cast<int>(rest)), .actions = {{tr("Show"), [this] {
                                                                                                m_mostShown +=
                                                                                                    linesAtOnce;
                                                                                                present();
                                                                                            }}}});
    }
    while (m_widgets.size() < shown.size()) m_column->addWidget(m_widgets.emplace_back(new LineWidget));
    // Each widget that is shown would otherwise have the whole list laid out.
    m_column->setEnabled(false);
    for (qsizetype place = 0; place < m_widgets.size(); ++place) {
        if (place < shown.size()) m_widgets[place]->present(shown[place], place == 0);
        m_widgets[place]->setVisible(place < shown.size());
    }
    m_column->setEnabled(true);
    m_column->invalidate();
}

}  // namespace sheetwright::gui
