#include "gui/builder/option_picker.h"

#include <QKeyEvent>
#include <QVBoxLayout>

#include "gui/kit/entry_text.h"
#include "sheetwright/building/levels.h"
#include "wording/wording.h"

namespace sheetwright::gui {

OptionPicker::OptionPicker(Document& document)
    : m_document(&document),
      m_title(plainLabel({}, "heading")),
      m_search(searchField("search", tr("Search"))),
      m_spellFilter(new SpellFilter),
      m_hitDie(named(new QSpinBox, "hit-die", tr("Hit Die roll"))),
      m_list(named(new RowList, "options", tr("Options"))),
      m_detail(named(new RichText, "detail", tr("The selected option"))),
      m_take(button(tr("&Take"), "take", true)),
      m_remove(button(tr("Re&move"), "remove")) {
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* top = new QHBoxLayout;
    top->addWidget(m_search, 1);
    top->addWidget(m_hitDie);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_title, 1);
    bottom->addWidget(m_remove);
    bottom->addWidget(m_take);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_spellFilter);
    layout->addWidget(m_list, 5);
    layout->addLayout(bottom);
    layout->addWidget(m_detail, 4);

    m_search->installEventFilter(this);
    m_hitDie->setKeyboardTracking(false);
    m_hitDie->setPrefix(tr("Hit Die: rolled "));
    connect(m_search, &QLineEdit::textChanged, this, &OptionPicker::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &OptionPicker::toggle);
    connect(m_spellFilter, &SpellFilter::changed, this, &OptionPicker::filter);
    connect(m_hitDie, &QSpinBox::valueChanged, this, &OptionPicker::setHitDie);
    connect(m_list, &RowList::rowChosen, this, &OptionPicker::describe);
    connect(m_list, &RowList::rowToggled, this, &OptionPicker::toggle);
    connect(m_take, &QPushButton::clicked, this, &OptionPicker::take);
    connect(m_remove, &QPushButton::clicked, this, &OptionPicker::remove);
}

bool OptionPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The arrows move through the list while the search field keeps the focus.
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || (key->key() != Qt::Key_Down && key->key() != Qt::Key_Up)) return false;
    QCoreApplication::sendEvent(m_list, event);
    return true;
}

void OptionPicker::present(const Decision& decision) {
    if (decision.path != m_decision.path) {
        const QSignalBlocker quiet(m_search);
        m_search->clear();
        m_spellFilter->reset();
        m_currentKey = decision.picks.empty() ? "" : decision.picks.front();
        m_list->scrollToTop();
    }
    m_decision = decision;
    const QString title = Steps::title(decision);
    const QString used =
        tr("%1: %2 of %3").arg(title, QString::number(decision.count - decision.room), QString::number(decision.count));
    const bool unlimited = decision.choice && decision.choice->timing == ChoiceTiming::Copied;
    m_title->setText(decision.count > 1 && !unlimited ? used : title);
    gatherItems();
    m_spellFilter->setVisible(std::ranges::any_of(
        m_items, [](const OptionRow& item) { return item.entry != nullptr && item.entry->spell(); }));
    presentHitDie();
    filter();
}

void OptionPicker::gatherItems() {
    m_items = optionsOf(m_document->evaluation(), m_decision.path);
    const auto options = std::ranges::find_if(m_items, [](const OptionRow& item) { return item.entry != nullptr; });
    // Abilities keep their own order.
    if (options == m_items.end() || options->entry->kind == Kind::Ability) return;
    std::ranges::stable_sort(options, m_items.end(), {}, [](const OptionRow& item) {
        const Entry& entry = *item.entry;
        const auto& spell = entry.spell();
        const int level = spell ? spell->level : 0;
        return std::tuple<bool, int, std::string_view>(!entry.banned.empty(), -level, entry.name);
    });
}

Row OptionPicker::rowOf(const OptionRow& item) const {
    const QString refusal = item.refusal ? Wording::reason(*item.refusal) : QString();
    if (item.entry == nullptr) return {.title = qs(item.key), .subtitle = refusal, .mark = Mark::Wrong};
    // A full list does not cross out all else.
    const bool barred = item.taken == 0 && item.refusal && item.refusal->cause != Cause::TooMany;
    Row row{.title = EntryText::title(*item.entry),
            .subtitle = barred ? refusal : EntryText::brief(evaluation(), *item.entry),
            .mark = item.taken > 0 ? Mark::Ticked : Mark::Unticked};
    if (barred) row.mark = Mark::Barred;
    if (item.cost > 1) row.trailing = tr("costs %1").arg(item.cost);
    if (item.taken > 1) row.trailing = QString("×%1").arg(item.taken);
    return row;
}

void OptionPicker::filter() {
    const QString search = folded(m_search->text());
    m_shown.clear();
    QList<Row> rows;
    qsizetype current = 0;
    qsizetype exact = -1;
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        const OptionRow& item = m_items[index];
        if (item.entry != nullptr && !(EntryText::matches(*item.entry, search) && m_spellFilter->admits(*item.entry)))
            continue;
        if (item.key == m_currentKey) current = rows.size();
        if (!search.isEmpty() && item.entry != nullptr && folded(qs(item.entry->name)) == search) exact = rows.size();
        m_shown.push_back(index);
        rows << rowOf(item);
    }
    m_list->setRows(std::move(rows));
    m_list->setCurrentRow(exact >= 0 ? exact : current);
    describe();
}

const OptionRow* OptionPicker::currentItem() const {
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_shown) ? &m_items.at(m_shown[static_cast<std::size_t>(row)]) : nullptr;
}

QString OptionPicker::noticeFor(const OptionRow& item) const {
    if (item.refusal && item.taken > 0) return {};
    if (item.refusal) {
        const QString why = item.refusal->cause == Cause::TooMany ? tr("there is no room left; remove another first")
                                                                  : Wording::reason(*item.refusal);
        return "<p class=bad>" + tr("Cannot be taken: %1").arg(why).toHtmlEscaped() + "</p>";
    }
    const CommandResult trial = apply(m_document->evaluation(), TakeOptions{m_decision.path, {item.key}});
    const auto* applied = std::get_if<Applied>(&trial);
    if (applied == nullptr) return {};
    const Sheet& then = (m_decision.planned ? applied->next.plan() : applied->next).sheet();
    return "<p class=good>" + EntryText::differences(evaluation().sheet(), then).join(", ").toHtmlEscaped() + "</p>";
}

void OptionPicker::describe() {
    const OptionRow* item = currentItem();
    m_take->setEnabled(item != nullptr && !item->refusal);
    m_remove->setEnabled(item != nullptr && item->canDrop);
    if (item == nullptr || item->entry == nullptr) {
        m_detail->present("<p class=muted>" +
                              (item == nullptr ? tr("Nothing matches.") : tr("This pick is not on offer here.")) +
                              "</p>",
                          false);
        return;
    }
    const Evaluation& now = evaluation();
    QString html = EntryText::rule(now, *item->entry, noticeFor(*item));
    const Entry* owner = m_decision.choice ? m_decision.choice->owner : nullptr;
    if (owner != nullptr && !owner->summary().empty() && owner->features.empty() && owner->kind != Kind::Class) {
        html += "<hr><p class=muted><b>" + escaped(owner->name) + "</b> " + escaped(now.describe(*owner)) + "</p>";
    }
    m_detail->present(html, std::exchange(m_currentKey, item->key) == item->key);
}

void OptionPicker::take() {
    const OptionRow* item = currentItem();
    if (item == nullptr || item->refusal) return;
    m_document->send(tr("Take %1").arg(qs(item->entry->name)), TakeOptions{m_decision.path, {item->key}});
    m_search->clear();
    Q_EMIT picked();
}

void OptionPicker::remove() {
    const OptionRow* item = currentItem();
    if (item == nullptr || !m_remove->isEnabled()) return;
    m_document->send(tr("Remove %1").arg(qs(item->entry != nullptr ? item->entry->name : item->key)),
                     DropOptions{m_decision.path, {item->key}});
}

void OptionPicker::toggle() {
    const OptionRow* item = currentItem();
    if (item != nullptr && !item->refusal) {
        take();
    } else {
        remove();
    }
}

void OptionPicker::presentHitDie() {
    const int roll = m_decision.hitDie.value_or(0);
    // A roll that should not be there can still be taken away.
    m_hitDie->setVisible(m_decision.hitDieSides > 0 || m_decision.hitDie);
    const QSignalBlocker quiet(m_hitDie);
    m_hitDie->setRange(0, std::max(m_decision.hitDieSides, roll));
    m_hitDie->setSpecialValueText(tr("Hit Die: fixed value"));
    m_hitDie->setValue(roll);
}

void OptionPicker::setHitDie(int roll) {
    const SetHitDie command{.level = m_decision.level, .roll = roll > 0 ? std::optional(roll) : std::nullopt};
    if (!m_document->send(tr("Set the Hit Die roll"), command, qs(m_decision.path))) presentHitDie();
}

}  // namespace sheetwright::gui
