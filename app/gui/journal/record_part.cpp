#include "gui/journal/record_part.h"

#include <QGridLayout>

#include "gui/journal/journal_cards.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

constexpr const char* wholeRecord = "record-all";

}  // namespace

RecordPart::RecordPart(Document& document)
    : Page(document),
      m_filters(new ChipRow("record-filters", tr("Filters"), ChipRow::Choosing::One)),
      m_list(new CardView("record", tr("Record"), CardLook::Rows)),
      m_text(named(new RichText, "record-entry", tr("The whole entry"))),
      m_gained(makeTile("total-gained", RecordTopic::Coins)),
      m_spent(makeTile("total-spent", RecordTopic::Coins)),
      m_purse(makeTile("total-purse", RecordTopic::Coins)),
      m_experience(makeTile("total-experience", RecordTopic::Experience)),
      m_downtime(makeTile("total-downtime", RecordTopic::Downtime)) {
    QList<ChipRow::Item> filters{{.key = wholeRecord, .face = {.text = tr("All")}}};
    using enum RecordTopic;
    for (const RecordTopic topic : {Coins, Items, Experience, Downtime, Play})
        filters.append({.key = JournalCards::tagOf(topic), .face = {.text = JournalCards::nameOf(topic)}});
    m_filters->setItems(filters);
    m_list->setEmptyText(tr("Nothing of this kind has happened yet."));
    makeBare(*m_text);
    auto* listed = new QVBoxLayout;
    listed->addWidget(m_filters);
    listed->addWidget(m_list, 1);
    auto* totals = new QGridLayout;
    totals->setSpacing(6);
    totals->addWidget(m_purse, 0, 0, 1, 2);
    totals->addWidget(m_gained, 1, 0);
    totals->addWidget(m_spent, 1, 1);
    totals->addWidget(m_experience, 2, 0);
    totals->addWidget(m_downtime, 2, 1);
    auto* side = new QVBoxLayout;
    side->addWidget(panel(totals));
    side->addWidget(panel(sideBySide({m_text})), 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addWidget(panel(listed), 2);
    layout->addLayout(side, 1);
    connect(m_filters, &ChipRow::clicked, this, &RecordPart::filterBy);
    connect(m_list, &CardView::cardChosen, this, &RecordPart::showCurrent);
}

Tile* RecordPart::makeTile(const char* name, RecordTopic topic) {
    auto* tile = new Tile(name);
    connect(tile, &Tile::clicked, this, [this, topic] { filterBy(JournalCards::tagOf(topic)); });
    return tile;
}

void RecordPart::filterBy(const QString& tag) {
    m_filters->setChosen({tag});
    m_list->setFilter([tag](const Card& card) { return tag == wholeRecord || card.tags.contains(tag); });
    showCurrent();
}

void RecordPart::showTotals() {
    const Character& character = document().character();
    const RecordTotals totals = recordTotalsOf(character);
    m_purse->setFace({.caption = tr("In the purse"), .figure = Wording::price(copperIn(character.purse))});
    m_gained->setFace({.caption = tr("Gained"), .figure = Wording::price(totals.copperGained)});
    m_spent->setFace({.caption = tr("Spent"), .figure = Wording::price(totals.copperSpent)});
    m_experience->setFace({.caption = character.experience ? tr("Experience") : tr("Level"),
                           .figure = QLocale().toString(character.experience.value_or(document().sheet().level))});
    m_downtime->setFace({.caption = tr("Days of downtime"), .figure = QString::number(totals.downtimeDays)});
}

void RecordPart::showCurrent() {
    if (m_list->currentKey().isEmpty()) m_list->setCurrentKey(m_list->bestKey());
    const auto card = std::ranges::find(std::as_const(m_cards), m_list->currentKey(), &Card::key);
    QString html;
    if (card != m_cards.cend()) {
        html = QString("<h2>%1</h2><p class='muted'>%2</p><p>%3</p>")
                   .arg(card->group.toHtmlEscaped(), card->facts.toHtmlEscaped(), card->title.toHtmlEscaped());
    }
    m_text->present(html, false);
}

void RecordPart::refresh() {
    m_cards = JournalCards::record(document().evaluation());
    m_list->setCards(m_cards);
    showTotals();
    showCurrent();
}

void RecordPart::reveal(const std::string& path) {
    filterBy(wholeRecord);
    m_list->setCurrentKey(qs(path));
    showCurrent();
    m_list->setFocus();
}

}  // namespace sheetwright::gui
