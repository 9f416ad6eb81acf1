#include "gui/builder/option_picker.h"

#include <QKeyEvent>
#include <QVBoxLayout>

#include "gui/kit/entry_text.h"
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
    const QString used =
        tr("%1: %2 of %3")
            .arg(decision.title, QString::number(decision.count - decision.room), QString::number(decision.count));
    m_title->setText(decision.count > 1 && !decision.unlimited ? used : decision.title);
    gatherItems();
    m_spellFilter->setVisible(
        std::ranges::any_of(m_items, [](const Item& item) { return item.entry != nullptr && item.entry->spell(); }));
    presentHitDie();
    filter();
}

void OptionPicker::gatherItems() {
    m_items.clear();
    for (const Option& option : Decisions::options(evaluation(), m_decision)) {
        Item item{.key = option.entry->key,
                  .entry = option.entry,
                  .cost = option.cost,
                  .taken = std::ranges::count(m_decision.picks, option.entry->key)};
        if (option.refusal && option.refusal->cause != Cause::TooMany) item.refusal = Wording::reason(*option.refusal);
        m_items.push_back(std::move(item));
    }
    if (std::ranges::none_of(m_items, [](const Item& item) { return item.entry->kind == Kind::Ability; })) {
        std::ranges::stable_sort(m_items, {}, [](const Item& item) {
            const Entry& entry = *item.entry;
            return std::tuple<bool, int, std::string_view>(!entry.banned.empty(),
                                                           entry.spell() ? -entry.spell()->level : 0, entry.name);
        });
    }
    for (const std::string& pick : m_decision.picks) {
        if (std::ranges::find(m_items, pick, &Item::key) != m_items.end()) continue;
        m_items.insert(m_items.begin(), {.key = pick, .refusal = tr("not on offer here"), .taken = 1});
    }
}

Row OptionPicker::rowOf(const Item& item) const {
    if (item.entry == nullptr) return {.title = qs(item.key), .subtitle = item.refusal, .mark = Mark::Wrong};
    const bool barred = item.taken == 0 && !item.refusal.isEmpty();
    Row row{.title = EntryText::title(*item.entry),
            .subtitle = barred ? item.refusal : EntryText::brief(evaluation(), *item.entry),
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
        const Item& item = m_items[index];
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

const OptionPicker::Item* OptionPicker::currentItem() const {
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_shown) ? &m_items.at(m_shown[static_cast<std::size_t>(row)]) : nullptr;
}

bool OptionPicker::canTake(const Item& item) const {
    if (item.entry == nullptr || !item.refusal.isEmpty()) return false;
    return m_decision.count == 1 ? item.taken == 0 : m_decision.room > 0;
}

Picks OptionPicker::picksWith(const Item& item) const {
    Picks picks = m_decision.count == 1 ? Picks{} : m_decision.picks;
    picks.push_back(item.key);
    return picks;
}

void OptionPicker::describe() {
    const Item* item = currentItem();
    m_take->setEnabled(item != nullptr && canTake(*item));
    m_remove->setEnabled(item != nullptr && item->taken > 0 && m_decision.type != Decision::Type::Class);
    if (item == nullptr || item->entry == nullptr) {
        m_detail->present("<p class=muted>" +
                              (item == nullptr ? tr("Nothing matches.") : tr("This pick is not on offer here.")) +
                              "</p>",
                          false);
        return;
    }
    const Evaluation& now = evaluation();
    QString notice;
    if (canTake(*item)) {
        const Evaluation then = m_document->whatIf(Decisions::withPicks(now, m_decision, picksWith(*item)));
        notice =
            "<p class=good>" + EntryText::differences(now.sheet(), then.sheet()).join(", ").toHtmlEscaped() + "</p>";
    } else if (item->taken == 0) {
        const QString why = item->refusal.isEmpty() ? tr("there is no room left; remove another first") : item->refusal;
        notice = "<p class=bad>" + tr("Cannot be taken: %1").arg(why).toHtmlEscaped() + "</p>";
    }
    QString html = EntryText::rule(now, *item->entry, notice);
    const Entry* owner = m_decision.owner;
    if (owner != nullptr && !owner->summary().empty() && owner->features.empty() && owner->kind != Kind::Class) {
        html += "<hr><p class=muted><b>" + escaped(owner->name) + "</b> " + escaped(now.describe(*owner)) + "</p>";
    }
    m_detail->present(html, std::exchange(m_currentKey, item->key) == item->key);
}

void OptionPicker::take() {
    const Item* item = currentItem();
    if (item == nullptr || !canTake(*item)) return;
    commit(tr("Take %1").arg(qs(item->entry->name)), picksWith(*item));
    m_search->clear();
    Q_EMIT picked();
}

void OptionPicker::remove() {
    const Item* item = currentItem();
    if (item == nullptr || !m_remove->isEnabled()) return;
    Picks picks = m_decision.picks;
    picks.erase(std::ranges::find(picks, item->key));
    commit(tr("Remove %1").arg(qs(item->entry != nullptr ? item->entry->name : item->key)), std::move(picks));
}

void OptionPicker::toggle() {
    const Item* item = currentItem();
    if (item != nullptr && canTake(*item)) {
        take();
    } else {
        remove();
    }
}

void OptionPicker::commit(const QString& name, Picks picks) {
    const Evaluation before = evaluation();
    QStringList remarks;
    edit(name,
         Decisions::tidied(before, m_decision,
                           m_document->whatIf(Decisions::withPicks(before, m_decision, std::move(picks))), remarks));
    if (!remarks.isEmpty()) Q_EMIT m_document->remark(remarks.join(' '));
}

void OptionPicker::edit(const QString& name, Character next, const QString& mergeKey) {
    const std::size_t reached = m_document->character().levels.size();
    m_document->edit(name, m_decision.planned ? withPlanAfter(std::move(next), reached) : std::move(next), mergeKey);
}

void OptionPicker::presentHitDie() {
    const bool rolls =
        m_decision.type == Decision::Type::Class && m_decision.levelIndex > 0 && !m_decision.picks.empty();
    const Entry* ofClass = rolls ? m_document->rulebook().find(Kind::Class, m_decision.picks.front()) : nullptr;
    m_hitDie->setVisible(ofClass != nullptr);
    if (ofClass == nullptr) return;
    const QSignalBlocker quiet(m_hitDie);
    const int roll = evaluation().character().levels.at(m_decision.levelIndex).hitDie.value_or(0);
    m_hitDie->setRange(0, std::max(ofClass->hitDie, roll));
    m_hitDie->setSpecialValueText(tr("Hit Die: fixed value"));
    m_hitDie->setValue(roll);
}

void OptionPicker::setHitDie(int roll) {
    Character character = evaluation().character();
    character.levels.at(m_decision.levelIndex).hitDie = roll > 0 ? std::optional(roll) : std::nullopt;
    edit(tr("Set the Hit Die roll"), std::move(character), qs(m_decision.path));
}

}  // namespace sheetwright::gui
