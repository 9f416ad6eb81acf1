#pragma once

#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

#include "gui/document/page.h"

namespace sheetwright::gui {

class AbilitiesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(AbilitiesPage)

public:
    explicit AbilitiesPage(Document& document);

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Line {
        QComboBox* assigned = nullptr;
        QLabel* changes = nullptr;
        QLabel* result = nullptr;
        QLabel* grip = nullptr;
    };

    QLayout* makeTable();
    void takeArray(const Entry& array);
    void assign(Ability ability, int score);

    QList<std::pair<const Entry*, QPushButton*>> m_arrays;
    ByAbility<Line> m_lines;
    QLabel* m_training;
    QLabel* m_dragged;
};

}  // namespace sheetwright::gui
