#pragma once

#include <QDialog>
#include <QFormLayout>

#include "gui/play/controls.h"
#include "gui/play/dice_field.h"
#include "sheetwright/dice/dice_tape.h"
#include "sheetwright/play/rests.h"

namespace sheetwright::gui {

/// What a short or long rest will restore, its choices, and its Hit Dice, which are rolled one at a time.
class RestDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(RestDialog)

public:
    RestDialog(Evaluation character, bool isLong, QWidget* parent);

    [[nodiscard]] Rest rest() const;
    /// The dice rolled so far.
    [[nodiscard]] const DiceTape& tape() const { return m_tape; }
    [[nodiscard]] bool wantsToPrepare() const { return m_prepare->isChecked(); }

private:
    QFormLayout* makeChoices();
    void preview();
    [[nodiscard]] QString gainsOf(const RestPreview& preview) const;
    void presentHitDice(const RestPreview& preview);
    [[nodiscard]] Controls songs();

    Evaluation m_character;
    bool m_isLong;
    DiceTape m_tape;
    std::vector<int> m_spent;  ///< The sides of each Hit Die.
    int m_songDie = 0;
    QLabel* m_gains;
    QLabel* m_hitPoints;
    QLabel* m_rolls;
    ControlStrip* m_hitDice;
    ControlStrip* m_songs;
    DiceField* m_faces;
    QSpinBox* m_extraPerDie;
    QSpinBox* m_extraDice;
    QCheckBox* m_smallFirst;
    QCheckBox* m_fed;
    QCheckBox* m_takeLevel;
    QCheckBox* m_prepare;
    QComboBox* m_rationed;
    std::map<std::size_t, QSpinBox*> m_slots;
    QPushButton* m_accept;
};

}  // namespace sheetwright::gui
