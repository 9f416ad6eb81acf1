#pragma once

#include <QDialog>
#include <QFormLayout>

#include "gui/kit/widgets.h"
#include "sheetwright/play/rests.h"
#include "wording/wording.h"

namespace sheetwright::gui {

/// The choices of a short or long rest, and what it will restore.
class RestDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(RestDialog)

public:
    RestDialog(Evaluation character, bool isLong, QWidget* parent);

    [[nodiscard]] Rest rest() const;
    [[nodiscard]] bool wantsToPrepare() const { return m_prepare->isChecked(); }

private:
    void addSlotFields(QFormLayout& form, const LongRestView& view);
    void preview();
    [[nodiscard]] QStringList changesTo(const Evaluation& after) const;

    Evaluation m_character;
    bool m_isLong;
    QSpinBox* m_hitDice;
    QSpinBox* m_extraPerDie;
    QSpinBox* m_extraHealing;
    QSpinBox* m_extraDice;
    QCheckBox* m_smallFirst;
    QCheckBox* m_fed;
    QCheckBox* m_takeLevel;
    QCheckBox* m_prepare;
    QComboBox* m_rationed;
    std::map<std::size_t, QSpinBox*> m_slots;
    QLabel* m_preview;
    QPushButton* m_accept;
};

}  // namespace sheetwright::gui
