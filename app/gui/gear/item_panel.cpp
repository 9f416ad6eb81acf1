#include "gui/gear/item_panel.h"

#include "gui/gear/custom_item_dialog.h"
#include "gui/gear/gear_words.h"
#include "gui/kit/entry_text.h"
#include "gui/kit/flow_layout.h"
#include "sheetwright/gear/shop.h"
#include "sheetwright/gear/wares.h"

namespace sheetwright::gui {

ItemPanel::ItemPanel(GearActions& actions, const GearList& list)
    : m_actions(&actions),
      m_list(&list),
      m_equipped(new Chip("equipped")),
      m_attuned(new Chip("attuned")),
      m_infused(new Chip("infused")),
      m_hand(choiceField("hand", tr("Hand"))),
      m_place(choiceField("place", tr("Where it is"))),
      m_describe(iconButton("pencil", tr("Describe…"), "describe")),
      m_unpack(iconButton("package-variant", tr("Unpack"), "unpack")),
      m_identify(iconButton("eye", tr("Identify…"), "identify")),
      m_detail(new RuleText("item-detail", tr("The selected item"))),
      m_count(numberField("part-count", tr("How many to sell or get rid of"), 1, 1)),
      m_price(named(new PriceField, "sale-price", tr("Sale price"))),
      m_sell(button(tr("Sell"), "sell")),
      m_give(button(tr("Get rid of it"), "give")) {
    m_infused->setFace({tr("My infusion")});
    m_hand->addItems(GearWords::hands());
    m_count->setPrefix("×");
    m_price->setMinimumWidth(70);
    makeBare(*m_detail);
    auto* marks = new FlowLayout;
    for (Chip* chip : {m_equipped, m_attuned, m_infused}) {
        chip->setCheckable(true);
        chip->installEventFilter(this);
        marks->addWidget(chip);
        connect(chip, &Chip::clicked, this, [this, chip] {
            if (!m_actions->send(actionOf(chip))) chip->toggle();
        });
    }
    QHBoxLayout* sale = sideBySide({m_count, m_price, m_sell, m_give});
    sale->setStretch(1, 1);
    // The controls come first, so that they stay under the pointer when a preview takes room below.
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(marks);
    layout->addLayout(sideBySide({m_place, m_hand}));
    layout->addWidget(m_detail, 1);
    layout->addLayout(sideBySide({m_describe, m_unpack, m_identify, nullptr}));
    layout->addLayout(sale);
    setFocusProxy(m_equipped);
    connectControls();
}

void ItemPanel::connectControls() {
    connect(m_hand, &QComboBox::activated, this, [this](int hand) { m_actions->send(holdIn(hand)); });
    connect(m_place, &QComboBox::highlighted, this, [this](int position) { m_actions->glance(moveToPlace(position)); });
    connect(m_place, &QComboBox::activated, this, [this](int position) {
        if (const std::optional<GearAction> action = moveToPlace(position)) m_actions->send(*action);
    });
    m_place->view()->installEventFilter(this);
    connect(m_count, &QSpinBox::valueChanged, this, &ItemPanel::quote);
    connect(m_describe, &QPushButton::clicked, this, &ItemPanel::describe);
    connect(m_identify, &QPushButton::clicked, this, &ItemPanel::identificationWanted);
    connect(m_unpack, &QPushButton::clicked, this, [this] { m_actions->send({tr("Unpack"), Unpack{m_row.id}}); });
    connect(m_sell, &QPushButton::clicked, this,
            [this] { m_actions->send({tr("Sell"), SellToShop{{m_row.id, m_count->value(), m_price->copper()}}}); });
    connect(m_give, &QPushButton::clicked, this,
            [this] { m_actions->send({tr("Get rid of it"), GiveUp{m_row.id, m_count->value()}}); });
}

const Possession& ItemPanel::possession() const { return m_actions->document().character().inventory.at(m_row.index); }

GearAction ItemPanel::actionOf(const QObject* chip) const {
    if (chip == m_attuned) return {tr("Attuned"), Attune{m_row.id, !possession().attuned}};
    if (chip == m_infused) return {tr("My infusion"), Infuse{m_row.id, !possession().infused}};
    return {tr("Equipped"), Equip{m_row.id, !possession().equipped}};
}

GearAction ItemPanel::holdIn(int hand) const { return {tr("Change hands"), Hold{m_row.id, static_cast<Hand>(hand)}}; }

std::optional<GearAction> ItemPanel::moveToPlace(int position) const {
    const QVariant place = m_place->itemData(position);
    if (!place.isValid()) return std::nullopt;
    return GearLines::move(m_actions->document().evaluation(), m_row, m_list->view().places.at(place.toUInt()));
}

bool ItemPanel::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    // The focus may move while the screen is catching up with a sale.
    if (!isVisible() || m_row.index >= m_actions->document().character().inventory.size()) return false;
    if (watched == m_place->view()) {
        if (type == QEvent::Hide) m_actions->glance({});
    } else if (type == QEvent::Enter || type == QEvent::FocusIn) {
        m_actions->glance(actionOf(watched));
    } else if (type == QEvent::Leave || type == QEvent::FocusOut) {
        m_actions->glance({});
    }
    return false;
}

void ItemPanel::present(const GearRow& row) {
    const bool isTheSame = std::exchange(m_row, row).id == row.id;
    const Evaluation& character = m_actions->document().evaluation();
    const PossessionView view = possessionViewOf(character, row.index);
    m_equipped->setFace({possession().equipped ? tr("Equipped") : tr("Equip")});
    m_equipped->setChecked(possession().equipped);
    m_attuned->setFace({possession().attuned ? tr("Attuned") : tr("Attune")});
    m_attuned->setChecked(possession().attuned);
    m_attuned->setVisible(possession().attuned || view.canAttune);
    m_infused->setChecked(possession().infused);
    m_infused->setVisible(possession().infused || view.canInfuse);
    m_hand->setCurrentIndex(static_cast<int>(possession().hand));
    m_unpack->setVisible(view.canUnpack);
    m_identify->setVisible(possession().unidentified);
    m_count->setRange(1, std::max(1, possession().quantity));
    m_count->setValue(m_count->maximum());
    m_count->setVisible(m_count->maximum() > 1);
    const bool findsAShop = !refusalOf(character, SellToShop{{.possession = row.id}});
    m_sell->setVisible(findsAShop);
    m_price->setVisible(findsAShop);
    quote();
    presentPlaces();
    m_detail->presentFor(character, text(), isTheSame);
}

void ItemPanel::presentPlaces() {
    const Evaluation& character = m_actions->document().evaluation();
    const std::vector<GearPlace>& places = m_list->view().places;
    const QString whereabouts = Wording::whereabouts(character.character(), character.sheet(), m_row.index);
    m_place->clear();
    m_place->addItem(whereabouts.isEmpty() ? tr("Move to…") : capitalised(whereabouts));
    for (std::size_t place = 0; place < places.size(); ++place) {
        if (moveTo(character, m_row, places[place]))
            m_place->addItem(GearLines::nameOf(character.sheet(), places[place]), static_cast<uint>(place));
    }
}

QString ItemPanel::text() const {
    const Evaluation& character = m_actions->document().evaluation();
    const ItemLine& line = character.sheet().items.at(m_row.index);
    QString html = "<h2>" + escaped(line.name) + "</h2>";
    if (m_row.problem != nullptr) html += paragraphOf("bad", capitalised(Wording::reason(m_row.problem->reason)));
    if (m_row.warning != nullptr) html += paragraphOf("open", capitalised(Wording::reason(m_row.warning->reason)));
    html += paragraphOf("", qs(possession().description));
    if (possession().unidentified) return html + paragraphOf("open", tr("Its magic, if it has any, is not known yet."));

    html += GearWords::rules(character, {line.magic, line.item});
    for (const QString& power : GearWords::powers(character, possession())) html += paragraphOf("", capitalised(power));
    if (!possession().effects.empty() || possession().weapon) {
        html += paragraphOf("muted", tr("An item of your own making. Your DM sees that it is."));
    } else if (line.magic != nullptr && !isSoldInShops(*line.magic)) {
        html += paragraphOf("muted", tr("No shop buys this: seek a buyer in downtime."));
    }
    return html;
}

void ItemPanel::quote() {
    m_price->setCopper(saleOf(m_actions->document().evaluation(), m_row.index, m_count->value()).copper);
}

void ItemPanel::describe() {
    const std::string id = m_row.id;
    CustomItemDialog dialog(this, m_actions->document().evaluation(), possession());
    if (dialog.exec() != QDialog::Accepted) return;
    DescribeItem description = dialog.description();
    description.possession = id;
    m_actions->send({tr("Describe an item"), description});
}

}  // namespace sheetwright::gui
