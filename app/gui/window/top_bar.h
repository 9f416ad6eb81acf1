#pragma once

#include <QFrame>
#include <QHBoxLayout>
#include <QToolButton>

#include "gui/kit/elided_label.h"

namespace sheetwright::gui {

/// The dark bar over a screen: a title, and commands as icons at the right.
class TopBar : public QFrame {
public:
    TopBar(const QString& title, const QList<QAction*>& commands);

    void setTitle(const QString& title) { m_title->setText(title); }

protected:
    static QToolButton* barButton(const QString& name, const QString& accessibleName);

    /// What stands before the commands. It has the title at first.
    [[nodiscard]] QHBoxLayout& content() const { return *m_content; }
    [[nodiscard]] ElidedLabel& title() const { return *m_title; }

private:
    ElidedLabel* m_title;
    QHBoxLayout* m_content;
};

}  // namespace sheetwright::gui
