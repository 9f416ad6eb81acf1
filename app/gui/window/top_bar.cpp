#include "gui/window/top_bar.h"

#include <QAction>

#include "gui/kit/theme.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {
namespace {

constexpr int barHeight = 46;

}  // namespace

TopBar::TopBar(const QString& title, const QList<QAction*>& commands)
    : m_title(new ElidedLabel), m_content(new QHBoxLayout) {
    setProperty("role", "bar");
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

QToolButton* TopBar::barButton(const QString& name, const QString& accessibleName) {
    auto* control = named(new QToolButton, name, accessibleName);
    control->setIconSize({19, 19});
    control->setFixedHeight(barHeight);
    control->setFocusPolicy(Qt::TabFocus);
    return control;
}

}  // namespace sheetwright::gui
