#include "gui/kit/top_bar.h"

#include <QAction>

#include "gui/kit/icons.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {
namespace {

constexpr int barHeight = 46;

}  // namespace

TopBar::TopBar(const QString& title, const QList<QAction*>& commands)
    : m_title(new ElidedLabel), m_content(new QHBoxLayout) {
    setRole(*this, "bar");
    setFixedHeight(barHeight);
    m_title->setObjectName("bar-title");
    m_title->setText(title);
    m_title->setFont(Theme::titleFont());
    m_content->setSpacing(0);
    m_content->addWidget(m_title);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 0, 6, 0);
    layout->setSpacing(0);
    layout->addLayout(m_content, 1);
    for (QAction* command : commands) {
        QToolButton* control = barButton("bar-" + command->objectName(), command->iconText());
        control->setDefaultAction(command);
        layout->addWidget(control);
    }
}

void TopBar::addMode(const QString& name, const QString& text, std::string_view iconName) {
    QToolButton* control = barButton(name, text);
    control->setText(text);
    control->setToolTip(text);
    control->setIcon(icon(iconName, &Theme::onBar));
    control->setCheckable(true);
    m_modes.addButton(control, static_cast<int>(m_modes.buttons().size()));
    m_content->addWidget(control);
}

void TopBar::checkMode(int id) {
    m_modes.button(id)->setChecked(true);
    fit();
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) { fit(); }

void TopBar::fit() {
    // The name, the verdict and the commands.
    int needed = 430;
    for (const QAbstractButton* control : m_modes.buttons())
        needed += fontMetrics().horizontalAdvance(control->text()) + 48;
    for (QAbstractButton* control : m_modes.buttons()) {
        const bool isNamed = width() >= needed || control->isChecked();
        qobject_cast<QToolButton*>(control)->setToolButtonStyle(isNamed ? Qt::ToolButtonTextBesideIcon
                                                                        : Qt::ToolButtonIconOnly);
    }
    if (!m_modes.buttons().isEmpty()) m_title->setMaximumWidth(std::max(160, width() / 4));
}

QToolButton* TopBar::barButton(const QString& name, const QString& accessibleName) {
    auto* control = named(new QToolButton, name, accessibleName);
    control->setIconSize({19, 19});
    control->setFixedHeight(barHeight);
    control->setFocusPolicy(Qt::TabFocus);
    return control;
}

}  // namespace sheetwright::gui
