#pragma once

#include <QDialog>

#include "gui/desk/desk_model.h"
#include "gui/kit/line_list.h"
#include "gui/kit/price_field.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// Puts an award together, or what new characters start with.
class AwardDialog : public QDialog {
    Q_OBJECT

public:
    /// Asks, and writes the award into the campaign's file. Returns whether that was done.
    static bool giveAward(QWidget* parent, DeskModel& desk, const Award& proposal = {});
    /// Nothing if cancelled.
    static std::optional<Award> editStart(QWidget* parent, DeskModel& desk);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    AwardDialog(QWidget* parent, DeskModel& desk, Award award, bool isStart);

    QLayout* makeAmounts();
    QLayout* makeThings();
    [[nodiscard]] Award award() const;
    void refresh();

    Evaluation m_reader;
    Characters m_party;
    Award m_award;  ///< Its items and gifts. The rest is in the fields.
    bool m_isStart;
    ChipRow* m_recipients;
    QSpinBox* m_experience;
    PriceField* m_coins;
    QCheckBox* m_shared;
    QSpinBox* m_level;
    QSpinBox* m_days;
    QLineEdit* m_note;
    LineList* m_things;
    QLabel* m_summary;
    QPushButton* m_confirm;
};

}  // namespace sheetwright::gui
