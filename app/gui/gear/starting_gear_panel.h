#pragma once

#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QScrollArea>
#include <QSpinBox>

#include "gui/document/page.h"
#include "sheetwright/gear/starting_equipment.h"

namespace sheetwright::gui {

/// The class's and background's kit, or rolled gold in its place.
class StartingGearPanel : public Page {
    Q_OBJECT

public:
    explicit StartingGearPanel(Document& document);

Q_SIGNALS:
    void taken();

protected:
    void refresh() override;

private:
    struct LineControls {
        QComboBox* alternative = nullptr;
        /// For each alternative and each of its items; null where there is nothing to pick.
        QList<QList<QComboBox*>> items;
    };

    void rebuild();
    QLayout* makeLine(const KitLine& line);
    void takeKit();
    void takeGold();

    StartingKit m_kit;
    QString m_builtFor = "-";
    QList<LineControls> m_controls;
    QScrollArea* m_lines;
    QWidget* m_buttons;
    QLabel* m_wealth;
    QSpinBox* m_gold;
};

}  // namespace sheetwright::gui
