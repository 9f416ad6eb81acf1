#pragma once

#include <QDialog>

#include "gui/fight/fight_document.h"
#include "gui/kit/card_view.h"
#include "gui/kit/rich_text.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// Finds monsters and adds them to the fight, with its difficulty in sight.
class MonsterPicker : public QDialog {
    Q_OBJECT

public:
    MonsterPicker(QWidget* parent, FightDocument& document);

private:
    void showMonster(const QString& id);
    void add();
    void showDifficulty();

    FightDocument* m_document;
    CardView* m_list;
    RichText* m_text;
    QSpinBox* m_count;
    QCheckBox* m_rolled;
    QLabel* m_difficulty;
};

}  // namespace sheetwright::gui
