#include "gui/builder/option_picker.h"

#include "gui/builder/steps.h"
#include "gui/kit/elided_label.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/guide.h"
#include "sheetwright/building/outlook.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

// The columns' shares of the width.
constexpr int shareOfCards = 23;
constexpr int shareOfCardsInComparison = 13;
constexpr int shareOfDetail = 10;

}  // namespace

OptionPicker::OptionPicker(Document& document, const Frame& frame)
    : m_document(&document),
      m_search(frame.search),
      m_list(new OptionList(*frame.search)),
      m_compared(new OptionDetail("compared", tr("The option to compare with"))),
      m_detail(new OptionDetail("detail", tr("The selected option"))),
      m_columns(new QHBoxLayout),
      m_summary(named(new ElidedLabel, "picks", {})),
      m_compare(iconButton("swap-horizontal", tr("Compare"), "compare")),
      m_remove(button(tr("Remove"), "remove")),
      m_take(button(tr("Take"), "take", true)) {
    auto* cards = new QWidget;
    cards->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    cards->setMinimumWidth(290);
    auto* middle = new QVBoxLayout(cards);
    middle->setContentsMargins({});
    middle->addLayout(frame.heading);
    middle->addWidget(m_list, 1);
    m_columns->setSpacing(gap - 4);
    m_columns->addWidget(cards, shareOfCards);
    m_columns->addWidget(m_compared, shareOfDetail);
    m_columns->addWidget(m_detail, shareOfDetail);
    setRole(*m_summary, "small");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* footer = sideBySide({m_summary, m_compare, m_remove, m_take, frame.navigation});
    footer->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_columns, 1);
    layout->addLayout(footer);
    m_compared->hide();
    m_compare->setCheckable(true);
    m_compare->setToolTip(tr("Keep this option in sight, and select another."));

    connect(m_list, &OptionList::currentChanged, this, &OptionPicker::describe);
    connect(m_list, &OptionList::activated, this, &OptionPicker::toggle);
    connect(m_compare, &QPushButton::toggled, this, &OptionPicker::compare);
    connect(m_remove, &QPushButton::clicked, this, &OptionPicker::remove);
    connect(m_take, &QPushButton::clicked, this, &OptionPicker::take);
}

void OptionPicker::present(const Decision& decision) {
    if (decision.path != m_decision.path) m_compare->setChecked(false);
    m_decision = decision;
    m_list->present(m_document->evaluation(), decision);
    for (QWidget* part : std::initializer_list<QWidget*>{m_search, m_detail, m_compare, m_take}) part->show();
    describe();
    describeCompared();
}

void OptionPicker::presentNothing(const QString& why) {
    m_decision = {};
    m_compare->setChecked(false);
    m_list->presentNothing(why);
    m_summary->clear();
    for (QWidget* part : std::initializer_list<QWidget*>{m_search, m_detail, m_compare, m_remove, m_take}) part->hide();
    Q_EMIT canTake(false);
}

QString OptionPicker::nameOf(const OptionRow& option) const {
    if (option.entry == nullptr) return qs(option.key);
    if (m_decision.type != Decision::Type::Class) return qs(option.entry->name);
    const int level = classLevelAt(m_document->evaluation().plan().character(), m_decision.level, *option.entry);
    return qs(option.entry->name) + ' ' + QString::number(level);
}

void OptionPicker::describe() {
    constexpr int widestName = 150;
    const OptionRow* option = m_list->current();
    const bool isOpen = option != nullptr && !option->refusal;
    QString caption = tr("Take");
    if (isOpen) {
        // An ampersand would be read as a mnemonic.
        const QString name = asCaption(nameOf(*option));
        if (fontMetrics().horizontalAdvance(name) <= widestName)
            caption = (m_decision.planned ? tr("Plan %1") : tr("Take %1")).arg(name);
    }
    const bool awaitsASecond = option != nullptr && qs(option->key) == m_comparedKey;
    m_summary->setText(awaitsASecond ? tr("Select another option to see it beside this one.")
                                     : Steps::title(m_decision) + ": " + Steps::summary(m_decision));
    m_take->setText(caption);
    m_take->setEnabled(isOpen);
    m_remove->setVisible(option != nullptr && option->canDrop);
    m_compare->setEnabled(option != nullptr || m_compare->isChecked());
    m_detail->present(m_document->evaluation(), m_decision, option);
    Q_EMIT canTake(isOpen);
}

void OptionPicker::compare(bool on) {
    const OptionRow* option = m_list->current();
    m_comparedKey = on && option != nullptr ? qs(option->key) : QString();
    m_columns->setStretch(0, on ? shareOfCardsInComparison : shareOfCards);
    m_compared->setVisible(on);
    describeCompared();
    if (option != nullptr) describe();
    if (on) m_search->setFocus();
}

void OptionPicker::describeCompared() {
    if (m_compare->isChecked()) m_compared->present(m_document->evaluation(), m_decision, m_list->find(m_comparedKey));
}

void OptionPicker::take() {
    const OptionRow* option = m_list->current();
    if (option == nullptr || option->refusal) return;
    const Evaluation before = m_document->evaluation();
    if (!m_document->send(tr("Take %1").arg(nameOf(*option)), commandToTake(m_decision, option->key))) return;
    m_compare->setChecked(false);
    m_search->clear();
    // The button that had the focus is disabled by now.
    if (!m_list->isAncestorOf(focusWidget())) m_search->setFocus();
    Q_EMIT picked(before);
}

void OptionPicker::remove() {
    const OptionRow* option = m_list->current();
    if (option == nullptr || !option->canDrop) return;
    if (m_remove->hasFocus()) m_search->setFocus();
    m_document->send(tr("Remove %1").arg(nameOf(*option)), DropOptions{m_decision.path, {option->key}});
}

void OptionPicker::toggle() {
    const OptionRow* option = m_list->current();
    if (option == nullptr) return;
    // Naming the race or class that one has already is no wish to be rid of it.
    const bool confirms = option->taken > 0 && m_decision.type != Decision::Type::Choice;
    if (!option->refusal) {
        take();
    } else if (confirms) {
        m_search->clear();
        Q_EMIT picked(m_document->evaluation());
    } else {
        remove();
    }
}

}  // namespace sheetwright::gui
