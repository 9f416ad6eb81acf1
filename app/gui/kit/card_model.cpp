#include "gui/kit/card_model.h"

#include <QCollator>

#include "wording/wording.h"

namespace sheetwright::gui {

void sortByTitle(QList<Card>& cards) {
    QCollator collator;
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::stable_sort(cards, collator, &Card::title);
}

bool CardModel::setCards(const QList<Card>& cards) {
    QStringList groups;
    QList<QList<Item>> members;
    for (const Card& card : cards) {
        auto group = static_cast<int>(groups.indexOf(card.group));
        if (group < 0) {
            group = static_cast<int>(groups.size());
            groups << card.group;
            members.emplace_back();
            if (!card.group.isEmpty())
                members.back().append({.card = {.key = {}, .title = card.group}, .isHeading = true, .group = group});
        }
        members[group].append({.card = card, .group = group});
    }
    QList<Item> items;
    for (const QList<Item>& group : std::as_const(members)) items += group;

    m_searchTexts.fill(std::nullopt, items.size());
    const auto isSameRow = [](const Item& a, const Item& b) {
        return a.isHeading == b.isHeading && a.card.key == b.card.key;
    };
    if (!std::ranges::equal(items, std::as_const(m_items), isSameRow)) {
        beginResetModel();
        m_items = std::move(items);
        endResetModel();
        return false;
    }
    m_items.swap(items);
    for (int row = 0; row < m_items.size(); ++row) {
        if (m_items.at(row).card != items.at(row).card) Q_EMIT dataChanged(index(row), index(row));
    }
    return true;
}

const SearchText& CardModel::searchTextAt(qsizetype row) const {
    std::optional<SearchText>& ready = m_searchTexts[row];
    if (ready) return *ready;
    const Card& card = m_items.at(row).card;
    Searchable& kept = m_searchables[card.key];
    // The reason for a lock is not what the card is about.
    const QString body =
        card.facts + ' ' + card.text + ' ' + (card.state == Card::State::Locked ? QString() : card.line);
    QString source = card.title + card.keywords + body;
    if (kept.source != source)
        kept = {.source = std::move(source), .text = SearchText(card.title, card.keywords, body)};
    return ready.emplace(kept.text);
}

int CardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_items.size());
}

Qt::ItemFlags CardModel::flags(const QModelIndex& index) const {
    const bool isCard = index.isValid() && !m_items.at(index.row()).isHeading;
    return isCard ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

QVariant CardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const Card& card = m_items.at(index.row()).card;
    if (role == Qt::DisplayRole) return card.title;
    if (role == Qt::ToolTipRole && !card.line.isEmpty())
        return "<b>" + card.title.toHtmlEscaped() + "</b><br>" + card.line.toHtmlEscaped();
    if (role != Qt::AccessibleTextRole) return {};
    const QStringList states{{}, {}, tr("taken"), tr("cannot be taken")};
    return joinedNonEmpty(
        {card.title, states.at(static_cast<int>(card.state)), card.badge, card.trailing, card.facts, card.line}, ", ");
}

CardFilter::CardFilter(CardModel& cards) : QSortFilterProxyModel(&cards), m_cards(&cards) {
    // Before the proxy's own connection, so that it finds the new rows scored.
    connect(&cards, &CardModel::modelReset, this, [this] { m_scores = scores(); });
    setDynamicSortFilter(true);
    QSortFilterProxyModel::setSourceModel(&cards);
    QSortFilterProxyModel::sort(0);
}

QList<int> CardFilter::scores() const {
    const QList<CardModel::Item>& items = m_cards->items();
    QList<SearchMatch> matches(items.size());
    for (qsizetype row = 0; row < items.size(); ++row) {
        const Card& card = items[row].card;
        if (items[row].isHeading || (m_test && !m_test(card))) continue;
        matches[row] = m_query.isEmpty() ? SearchMatch{.score = 1} : m_query.match(m_cards->searchTextAt(row));
    }
    preferExactMatches(matches);

    QList<int> result(items.size());
    qsizetype heading = -1;
    for (qsizetype row = 0; row < items.size(); ++row) {
        if (items[row].isHeading) heading = row;
        result[row] = matches[row].score;
        const bool showsItsHeading = result[row] > 0 && heading >= 0 && items[heading].group == items[row].group;
        if (showsItsHeading) result[heading] = std::numeric_limits<int>::max();
    }
    return result;
}

void CardFilter::refilter() {
    QList<int> next = scores();
    if (next == m_scores) return;
    m_scores = std::move(next);
    invalidate();
}

const CardModel::Item& CardFilter::itemAt(const QModelIndex& index) const {
    return m_cards->items().at(mapToSource(index).row());
}

QModelIndex CardFilter::best() const {
    QModelIndex found;
    int bestScore = 0;
    for (int row = 0; row < rowCount(); ++row) {
        const int source = mapToSource(index(row, 0)).row();
        if (m_cards->items().at(source).isHeading || m_scores.at(source) <= bestScore) continue;
        found = index(row, 0);
        bestScore = m_scores.at(source);
    }
    return found;
}

bool CardFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const { return m_scores.value(row) > 0; }

bool CardFilter::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const auto rank = [this](int row) { return std::tuple(m_cards->items().at(row).group, -m_scores.at(row), row); };
    return rank(left.row()) < rank(right.row());
}

}  // namespace sheetwright::gui
