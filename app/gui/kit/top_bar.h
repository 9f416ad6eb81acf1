#pragma once

#include <QButtonGroup>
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

    /// Its id in modes() is its place among them.
    void addMode(const QString& name, const QString& text, std::string_view iconName);
    [[nodiscard]] QButtonGroup& modes() { return m_modes; }
    void checkMode(int id);
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Where the bar is narrow, only the current mode keeps its name.
    void fit();

    QButtonGroup m_modes;
    ElidedLabel* m_title;
    QHBoxLayout* m_content;
};

}  // namespace sheetwright::gui
