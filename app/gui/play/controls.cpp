#include "gui/play/controls.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPainter>

#include "gui/kit/flow_layout.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

using Look = Control::Look;

ControlButton::ControlButton() : Chip(QString()) {
    connect(this, &QAbstractButton::clicked, this, [this] {
        // Running it may give this button another control.
        if (const auto run = m_control.run) run(*this);
    });
}

void ControlButton::setControl(Control control) {
    const bool isResized = control.look != m_control.look;
    m_control = std::move(control);
    const bool isWords = m_control.look == Look::Words;
    setObjectName(m_control.key);
    setFace({.text = m_control.text, .tone = m_control.tone, .icon = m_control.icon});
    setAccessibleName(m_control.spoken.isEmpty() ? m_control.text : m_control.spoken);
    setCheckable(m_control.checked.has_value());
    setChecked(m_control.checked.value_or(false));
    setEnabled(isWords || m_control.run);
    setFocusPolicy(isWords && !m_control.run ? Qt::NoFocus : Qt::TabFocus);
    setToolTip(plainTip(m_control.tip));
    if (isResized) updateGeometry();
    update();
}

Lettering ControlButton::lettering() const {
    if (m_control.look == Look::Digit) return {Theme::smallFont(), m_control.text};
    return {m_control.look == Look::Roll || m_control.look == Look::Primary ? Theme::boldFont() : font(),
            m_control.text};
}

QSize ControlButton::sizeHint() const {
    if (m_control.look == Look::Chip) return Chip::sizeHint();
    const Lettering words = lettering();
    const int width = words.width() + 1;
    if (m_control.look == Look::Digit)
        return {std::max(width + 10, Chip::sizeHint().height()), Chip::sizeHint().height()};
    return {m_control.look == Look::Words ? width : width + 16, words.height() + 8};
}

QSize ControlButton::minimumSizeHint() const { return sizeHint().boundedTo({70, QWIDGETSIZE_MAX}); }

void ControlButton::paintEvent(QPaintEvent* event) {
    if (m_control.look == Look::Chip) {
        Chip::paintEvent(event);
        return;
    }
    const Theme& theme = Theme::current();
    const bool isFilled = isChecked() || m_control.look == Look::Primary;
    QColor ink = m_control.look == Look::Roll ? theme.accent : theme.text;
    QPainter painter(this);
    if (m_control.look == Look::Digit) {
        paintGround(painter, isFilled ? theme.accent : theme.chip, height() / 2.0);
    } else if (m_control.look != Look::Words || hasFocus()) {
        constexpr qreal radius = 6;
        const QColor ground = m_control.look == Look::Roll ? theme.tint : theme.surface;
        paintGround(painter, isFilled ? theme.accent : ground, radius);
        QColor edge = m_control.look == Look::Roll ? theme.accent : theme.line;
        if (m_control.look == Look::Roll) edge.setAlphaF(0.4F);
        painter.setPen(edge);
        painter.setBrush(Qt::NoBrush);
        if (!hasFocus() && !isFilled)
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    }
    painter.setPen(isFilled ? theme.onAccent : ink);
    const int margin = m_control.look == Look::Words || m_control.look == Look::Digit ? 0 : 4;
    lettering().draw(painter, rect().adjusted(margin, 0, -margin, 0), Qt::AlignCenter);
}

ControlStrip::ControlStrip(Flow flow) {
    constexpr int spacing = 4;
    if (flow == Flow::Wrapping) {
        setLayout(new FlowLayout(spacing + 1));
        return;
    }
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    line->setSpacing(spacing);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void ControlStrip::setControls(const Controls& controls) {
    while (m_buttons.size() < controls.size()) {
        auto* added = new ControlButton;
        layout()->addWidget(added);
        setTabOrder(m_buttons.isEmpty() ? static_cast<QWidget*>(this) : m_buttons.back(), added);
        m_buttons << added;
    }
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        ControlButton& control = *m_buttons[index];
        if (index < controls.size()) control.setControl(controls[index]);
        if (index >= controls.size()) control.setObjectName({});
        control.setVisible(index < controls.size());
    }
    if (parentWidget() != nullptr) setVisible(!controls.isEmpty());
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? QString() : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

void chooseFrom(QWidget& anchor, const QStringList& names, qsizetype current,
                const std::function<void(qsizetype)>& choose) {
    auto* menu = new QMenu(anchor.window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (qsizetype index = 0; index < names.size(); ++index) {
        QAction* entry = menu->addAction(asCaption(names[index]), &anchor, [choose, index] { choose(index); });
        entry->setCheckable(current >= 0);
        entry->setChecked(index == current);
    }
    menu->popup(anchor.mapToGlobal(anchor.rect().bottomLeft()));
}

}  // namespace sheetwright::gui
