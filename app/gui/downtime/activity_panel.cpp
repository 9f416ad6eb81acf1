#include "gui/downtime/activity_panel.h"

#include "gui/downtime/schedule_panel.h"
#include "gui/kit/entry_text.h"
#include "gui/kit/popover.h"

namespace sheetwright::gui {

ActivityPanel::ActivityPanel(Document& document)
    : m_document(&document),
      m_title(new ElidedLabel),
      m_rule(smallIconButton("information-outline", FigureRows::tr("Show the rule"), "activity-rule")),
      m_form(new PlanForm(document)),
      m_refusal(plainLabel({}, "notice")),
      m_total(plainLabel({}, "muted")),
      m_prospect(new ProspectPanel(document)),
      m_description(plainLabel({}, "muted")),
      m_body(scrolling(makeBody())),
      m_add(iconButton("plus", tr("Add to plan"), "add-to-plan")),
      m_go(button(tr("Spend the time"), "spend-time", true)) {
    m_title->setObjectName("activity-title");
    m_title->setFont(Theme::titleFont());
    m_refusal->setObjectName("week-refusal");
    m_total->setObjectName("weeks-total");
    QHBoxLayout* head = sideBySide({m_title, m_rule});
    head->setStretch(0, 1);
    auto* content = new QVBoxLayout;
    content->addLayout(head);
    content->addWidget(m_body, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addWidget(panel(content), 1);
    column->addLayout(sideBySide({nullptr, m_add, m_go}));

    connect(m_form, &PlanForm::changed, this, &ActivityPanel::forecast);
    connect(m_rule, &QPushButton::clicked, this, [this] { showRule(*m_rule, m_document->evaluation(), *m_activity); });
    connect(m_add, &QPushButton::clicked, this, [this] { Q_EMIT plan(m_form->about()); });
    connect(m_go, &QPushButton::clicked, this, [this] { Q_EMIT spend(qs(m_activity->name)); });
}

QLayout* ActivityPanel::makeBody() {
    auto* body = new QVBoxLayout;
    body->setSpacing(gap);
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_refusal, m_total, m_prospect, m_description})
        body->addWidget(part);
    body->addStretch();
    return body;
}

void ActivityPanel::present(const Entry* activity, const QString& lock) {
    m_activity = activity;
    m_lock = lock;
    m_title->setText(activity != nullptr ? EntryText::title(*activity) : QString());
    m_rule->setVisible(activity != nullptr);
    m_body->setVisible(activity != nullptr);
    if (activity != nullptr) {
        m_form->present(*activity);
        m_description->setText(qs(m_document->evaluation().describe(*activity)));
    }
    forecast();
}

void ActivityPanel::resume(const Project& project) {
    m_form->resume(project);
    m_go->setFocus();
}

void ActivityPanel::enter() {
    for (QWidget* field : m_form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!field->isVisible() || field->focusPolicy() == Qt::NoFocus) continue;
        field->setFocus();
        return;
    }
}

void ActivityPanel::forecast() {
    if (m_activity == nullptr) {
        m_add->setEnabled(false);
        m_go->setEnabled(false);
        return;
    }
    const SpendDowntime chosen = weeks();
    const auto result = prospectOf(m_document->evaluation(), chosen.plan);
    const auto* prospect = std::get_if<Prospect>(&result);
    if (prospect != nullptr) {
        m_prospect->present(*prospect);
    } else {
        m_refusal->setText(m_lock.isEmpty() ? Wording::refusal(std::get<Reason>(result)) : m_lock);
    }
    m_prospect->setVisible(prospect != nullptr);
    m_refusal->setVisible(prospect == nullptr);
    m_go->setEnabled(prospect != nullptr);

    // What the purse cannot pay for today can still be planned, after weeks that earn.
    const ScheduleBill bill = billOf(m_document->evaluation(), {chosen});
    const bool canBePlanned = !bill.lines.front().refusal;
    m_add->setEnabled(canBePlanned);
    m_total->setText(SchedulePanel::totalOf(bill));
    m_total->setVisible(canBePlanned && (chosen.weeks > 1 || prospect == nullptr));
}

}  // namespace sheetwright::gui
