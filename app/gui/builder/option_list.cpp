#include "gui/builder/option_list.h"

#include "gui/kit/widgets.h"
#include "sheetwright/building/guide.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

constexpr auto everySort = "filter-all";
constexpr auto sortPrefix = "filter-";

CardLook lookThatSuits(const QList<Card>& cards) {
    constexpr qsizetype lettersOnALine = 38;
    const auto needTwoLines = std::ranges::count_if(cards, [](const Card& card) {
        // With nothing else on it, a low card has room for two.
        const bool isBare = card.facts.isEmpty() && card.icon.empty();
        return card.line.size() > (isBare ? 2 : 1) * lettersOnALine;
    });
    return 3 * needTwoLines > cards.size() ? CardLook::TallGrid : CardLook::Grid;
}

}  // namespace

OptionList::OptionList(QLineEdit& search)
    : m_search(&search),
      m_spellFilter(new SpellFilterBar),
      m_sorts(new ChipRow("filters", tr("Filters"), ChipRow::Choosing::One)),
      m_view(new CardView("options", tr("Options"), CardLook::Grid)) {
    m_view->setLeastCardWidth(232);
    m_view->searchFrom(search);
    m_spellFilter->offerPreparedOnly(false);
    // Its chips join the order of Tab behind the first.
    m_sorts->setItems({{.key = everySort, .face = {.text = tr("All")}}});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_spellFilter);
    layout->addWidget(m_sorts);
    layout->addWidget(m_view, 1);
    connect(m_spellFilter, &SpellFilterBar::changed, this, &OptionList::filter);
    connect(m_sorts, &ChipRow::clicked, this, &OptionList::filter);
    connect(m_view, &CardView::cardChosen, this, &OptionList::currentChanged);
    connect(m_view, &CardView::cardActivated, this, &OptionList::activated);
}

const OptionRow* OptionList::find(const QString& key) const {
    const auto found = m_indexOfKey.constFind(key);
    return found != m_indexOfKey.constEnd() ? &m_options.at(*found) : nullptr;
}

void OptionList::present(const Evaluation& character, const Decision& decision) {
    const QSignalBlocker quiet(this);
    m_options = offersOf(character, decision);
    m_indexOfKey.clear();
    for (std::size_t index = 0; index < m_options.size(); ++index) m_indexOfKey[qs(m_options[index].key)] = index;
    const bool isAnother = std::exchange(m_path, decision.path) != decision.path;
    if (isAnother) m_cards = {};
    const QList<Card> cards = m_cards.of(character, decision, m_options);
    m_view->setCards(cards);
    if (isAnother) {
        m_search->clear();
        m_spellFilter->reset();
        m_sorts->setChosen({});
        m_view->setEmptyText(tr("Nothing matches."));
        m_view->setLook(lookThatSuits(cards));
    }
    offerFilters(cards);
    if (isAnother) {
        filter();
        m_view->setCurrentKey(decision.picks.empty() || decision.problem ? QString() : qs(decision.picks.front()));
    }
    if (m_view->currentKey().isEmpty()) m_view->setCurrentKey(m_view->bestKey());
}

void OptionList::presentNothing(const QString& why) {
    m_path.clear();
    m_options.clear();
    m_indexOfKey.clear();
    m_view->setCards({});
    m_view->setEmptyText(why);
    offerFilters({});
}

void OptionList::hideEvent(QHideEvent* /*event*/) { m_cards = {}; }

void OptionList::offerFilters(const QList<Card>& cards) {
    constexpr qsizetype mostWithoutFilters = 18;
    const auto isSpell = [](const OptionRow& option) { return option.entry != nullptr && option.entry->spell(); };
    const bool hasSpells = std::ranges::any_of(m_options, isSpell);
    m_spellFilter->setVisible(hasSpells);

    QMap<QString, qsizetype> counts;
    for (const Card& card : hasSpells ? QList<Card>() : cards) {
        for (const QString& tag : QSet<QString>(card.tags.begin(), card.tags.end())) ++counts[tag];
    }
    QList<ChipRow::Item> sorts{{.key = everySort, .face = {.text = tr("All")}}};
    const auto offerSort = [&](const QString& tag) {
        const qsizetype count = counts.take(tag);
        if (count > 0 && count < cards.size()) sorts.append({.key = sortPrefix + tag, .face = {.text = tag}});
    };
    // The abilities keep their own order.
    for (const Ability ability : allAbilities) offerSort('+' + Wording::shortName(ability));
    while (!counts.isEmpty()) offerSort(QString(counts.firstKey()));
    m_sorts->setItems(sorts);
    m_sorts->setVisible(sorts.size() > 1 && cards.size() > mostWithoutFilters);
}

void OptionList::filter() {
    const QString chip = m_sorts->chosen().value(0, everySort);
    const QString sort = chip == everySort ? QString() : chip.mid(QLatin1String(sortPrefix).size());
    m_view->setFilter([sort, isWantedSpell = m_spellFilter->test()](const Card& card) {
        return (sort.isEmpty() || card.tags.contains(sort)) && isWantedSpell(card);
    });
}

}  // namespace sheetwright::gui
