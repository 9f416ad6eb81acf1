#pragma once

#include "gui/downtime/plan_form.h"
#include "gui/downtime/prospect_panel.h"
#include "gui/kit/elided_label.h"

namespace sheetwright::gui {

/// The chosen activity: its form, what it would take and bring, and the buttons that spend or plan the time.
class ActivityPanel : public QWidget {
    Q_OBJECT

public:
    explicit ActivityPanel(Document& document);

    /// Null for none. `lock` says why the activity is not open to the character, if it is not.
    void present(const Entry* activity, const QString& lock);
    /// Sets the form to go on with work that is under way.
    void resume(const Project& project);
    [[nodiscard]] SpendDowntime weeks() const { return {.plan = m_form->plan(), .weeks = m_form->weeks()}; }
    /// Gives the focus to the form.
    void enter();

Q_SIGNALS:
    void spend(const QString& name);
    void plan(const QString& about);

private:
    QLayout* makeBody();
    void forecast();

    Document* m_document;
    const Entry* m_activity = nullptr;
    QString m_lock;
    ElidedLabel* m_title;
    QPushButton* m_rule;
    PlanForm* m_form;
    QLabel* m_refusal;
    QLabel* m_total;
    ProspectPanel* m_prospect;
    QLabel* m_description;
    QScrollArea* m_body;
    QPushButton* m_add;
    QPushButton* m_go;
};

}  // namespace sheetwright::gui
