#pragma once

#include <QFormLayout>

#include "gui/document/document.h"
#include "gui/kit/widgets.h"
#include "sheetwright/downtime/activities.h"

namespace sheetwright::gui {

/// The choices of one downtime activity; it shows only those that the activity has.
class PlanForm : public QWidget {
    Q_OBJECT

public:
    explicit PlanForm(Document& document);

    void present(const Entry& activity);
    /// Sets the form to go on with work that is under way.
    void resume(const Project& project);
    [[nodiscard]] Plan plan() const;
    [[nodiscard]] int weeks() const { return m_offer.repeats ? m_weeks->value() : 1; }
    /// The kind and the subject that are chosen, in words.
    [[nodiscard]] QString about() const;

Q_SIGNALS:
    void changed();

private:
    void offerBases();

    Document* m_document;
    const Entry* m_activity = nullptr;
    ActivityForm m_offer;
    QFormLayout* m_form;
    QComboBox* m_option;
    QComboBox* m_subject;
    QComboBox* m_base;
    QComboBox* m_lifestyle;
    QSpinBox* m_stake;
    QSpinBox* m_quantity;
    QSpinBox* m_weeks;
    QSpinBox* m_party;
    QSpinBox* m_dc;
    QCheckBox* m_advantage;
    QCheckBox* m_takeTen;
    QCheckBox* m_alternative;
    QCheckBox* m_outright;
};

}  // namespace sheetwright::gui
