#pragma once

#include <QMenu>

#include "gui/desk/desk_model.h"
#include "gui/kit/widgets.h"
#include "wording/handouts.h"

namespace sheetwright::gui {

/// The panels that the DM has chosen, each with what can be rolled or asked of it.
class ScreenPage : public QWidget {
    Q_OBJECT

public:
    explicit ScreenPage(DeskModel& desk);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] std::vector<std::string> chosenPanels() const;
    void fillMenu(QMenu& menu);
    /// The panels are made again only if they would differ, so what was rolled stays.
    void refresh();
    QWidget* makePanel(const Evaluation& reader, const std::string& key, const QString& html);
    QLayout* makeFall();
    QLayout* makeNoise();

    DeskModel* m_desk;
    QScrollArea* m_area;
    QStringList m_shown;
};

}  // namespace sheetwright::gui
