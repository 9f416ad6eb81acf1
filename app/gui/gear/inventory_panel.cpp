#include "gui/gear/inventory_panel.h"

#include <QVBoxLayout>

#include "gui/gear/custom_item_dialog.h"
#include "gui/kit/entry_text.h"
#include "sheetwright/gear/trade.h"

namespace sheetwright::gui {
namespace {

/// In the list of places, after "Carried" and before the containers.
constexpr int storedPlace = 1;

QString problemWith(const Sheet& sheet, std::size_t index) {
    const std::string path = "/inventory/" + std::to_string(index);
    for (const Problem& problem : sheet.problems) {
        if (problem.path == path || problem.path.starts_with(path + "/")) return Wording::reason(problem.reason);
    }
    return {};
}

}  // namespace

InventoryPanel::InventoryPanel(Document& document)
    : Page(document),
      m_load(named(new QProgressBar, "load", tr("Load"))),
      m_loadText(plainLabel({})),
      m_list(named(new RowList, "inventory", tr("Inventory"))),
      m_controls(new QWidget),
      m_detail(named(new RichText, "item-detail", tr("The selected item"))),
      m_equipped(named(new QCheckBox(tr("E&quipped")), "equipped", tr("Equipped"))),
      m_attuned(named(new QCheckBox(tr("&Attuned")), "attuned", tr("Attuned"))),
      m_infused(named(new QCheckBox(tr("My &infusion")), "infused", tr("My infusion"))),
      m_hand(named(new QComboBox, "hand", tr("Hand"))),
      m_place(named(new QComboBox, "place", tr("Where it is"))),
      m_count(named(new QSpinBox, "part-count", tr("How many to sell or give up"))),
      m_price(named(new PriceField, "sale-price", tr("Sale price"))),
      m_unpack(button(tr("Un&pack"), "unpack")),
      m_identify(button(tr("I&dentify…"), "identify")) {
    m_load->setTextVisible(false);
    m_load->setFixedSize(140, 10);
    QPushButton* custom = button(tr("C&ustom item…"), "custom-item");
    connect(custom, &QPushButton::clicked, this, &InventoryPanel::addCustom);
    auto* top = new QHBoxLayout;
    top->addWidget(m_load);
    top->addWidget(m_loadText, 1);
    top->addWidget(custom);
    makeControls();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(top);
    layout->addWidget(m_list, 5);
    layout->addWidget(m_controls);
    layout->addWidget(m_detail, 2);
    connectControls();
}

void InventoryPanel::makeControls() {
    m_hand->addItems({tr("Not in hand"), tr("Main hand"), tr("Off hand"), tr("Both hands")});
    m_place->setMaximumWidth(170);
    m_count->setPrefix("×");
    QPushButton* sell = button(tr("&Sell"), "sell");
    QPushButton* give = button(tr("&Give up"), "give");
    QPushButton* rename = button(tr("Descri&be…"), "describe");

    auto* rows = new QVBoxLayout(m_controls);
    rows->setContentsMargins({});
    rows->addLayout(sideBySide({m_equipped, m_attuned, m_infused, nullptr, m_hand, m_place}));
    rows->addLayout(sideBySide({rename, m_unpack, m_identify, nullptr, m_count, m_price, sell, give}));
    connect(rename, &QPushButton::clicked, this, &InventoryPanel::describe);
    connect(sell, &QPushButton::clicked, this,
            [this] { document().send(tr("Sell"), Sell{m_current.id, m_count->value(), m_price->copper()}); });
    connect(give, &QPushButton::clicked, this,
            [this] { document().send(tr("Give up"), GiveUp{m_current.id, m_count->value()}); });
}

void InventoryPanel::connectControls() {
    connect(m_equipped, &QCheckBox::clicked, this,
            [this](bool on) { document().send(tr("Equipped"), Equip{m_current.id, on}); });
    connect(m_attuned, &QCheckBox::clicked, this,
            [this](bool on) { document().send(tr("Attuned"), Attune{m_current.id, on}); });
    connect(m_infused, &QCheckBox::clicked, this,
            [this](bool on) { document().send(tr("My infusion"), Infuse{m_current.id, on}); });
    connect(m_list, &RowList::rowChosen, this, &InventoryPanel::presentCurrent);
    connect(m_list, &RowList::rowToggled, m_equipped, &QCheckBox::click);
    connect(m_count, &QSpinBox::valueChanged, this, &InventoryPanel::quote);
    connect(m_place, &QComboBox::activated, this, &InventoryPanel::move);
    connect(m_hand, &QComboBox::activated, this,
            [this](int index) { document().send(tr("Change hands"), Hold{m_current.id, static_cast<Hand>(index)}); });
    connect(m_unpack, &QPushButton::clicked, this, [this] { document().send(tr("Unpack"), Unpack{m_current.id}); });
    connect(m_identify, &QPushButton::clicked, this, [this] { Q_EMIT identify(std::string(m_current.id)); });
}

Row InventoryPanel::rowOf(std::size_t index) const {
    const Character& character = document().character();
    const Possession& possession = character.inventory[index];
    const ItemLine& line = document().sheet().items[index];
    const QString problem = problemWith(document().sheet(), index);
    const QStringList about{Wording::whereabouts(character, document().sheet(), index),
                            line.described != nullptr ? Wording::itemFacts(line) : qs(line.text)};

    Row row{.title = Wording::possession(possession, line),
            .subtitle = problem.isEmpty() ? joinedNonEmpty(about) : problem,
            .trailing = line.pounds > 0 ? Wording::pounds(line.pounds) : QString(),
            .mark = possession.equipped ? Mark::Ticked : Mark::Unticked};
    if (!line.carried && line.pounds > 0) row.trailing = "(" + row.trailing + ")";
    if (!problem.isEmpty()) row.mark = Mark::Wrong;
    return row;
}

void InventoryPanel::refresh() {
    const Sheet& sheet = document().sheet();
    const int most = std::max(1, sheet.stat(stats::loadMaximum));
    m_load->setRange(0, most);
    m_load->setValue(static_cast<int>(std::min<double>(sheet.carriedPounds, most)));
    m_loadText->setText(Wording::load(sheet));
    QList<Row> rows;
    for (std::size_t index = 0; index < sheet.items.size(); ++index) rows << rowOf(index);
    const qsizetype row = std::min<qsizetype>(std::max(0, m_list->currentRow()), rows.size() - 1);
    m_list->setRows(std::move(rows));
    m_list->setCurrentRow(row);
    presentCurrent();
}

void InventoryPanel::presentCurrent() {
    const bool any = current() < document().sheet().items.size();
    m_controls->setEnabled(any);
    if (!any) {
        m_detail->present("<p class=muted>" + tr("Nothing yet. Take the starting gear, or buy or find something."),
                          false);
        return;
    }
    const Possession& possession = document().character().inventory[current()];
    const ItemLine& line = document().sheet().items[current()];
    const Entry* entry = line.described;
    m_current = possessionViewOf(document().evaluation(), current());
    m_equipped->setChecked(possession.equipped);
    m_attuned->setChecked(possession.attuned);
    m_attuned->setEnabled(possession.attuned || m_current.canAttune);
    m_infused->setChecked(possession.infused);
    m_infused->setVisible(possession.infused || m_current.canInfuse);
    m_hand->setCurrentIndex(static_cast<int>(possession.hand));
    m_unpack->setVisible(m_current.canUnpack);
    m_identify->setVisible(possession.unidentified);
    m_count->setRange(1, std::max(1, possession.quantity));
    m_count->setValue(m_count->maximum());
    quote();
    presentPlaces();
    const QString own = "<p>" + escaped(possession.description) + "</p>";
    m_detail->present(entry != nullptr ? EntryText::rule(document().evaluation(), *entry, own)
                                       : "<h2>" + escaped(line.name) + "</h2>" + own,
                      false);
}

void InventoryPanel::presentPlaces() {
    const Possession& possession = document().character().inventory[current()];
    m_place->clear();
    m_place->addItems({tr("Carried"), tr("Stored elsewhere")});
    m_place->setCurrentIndex(possession.stored ? storedPlace : 0);
    for (const PossessionView::Container& container : m_current.containers) {
        m_place->addItem(tr("In: %1").arg(qs(container.name)), qs(container.possession));
        if (container.possession == possession.inside) m_place->setCurrentIndex(m_place->count() - 1);
    }
}

void InventoryPanel::quote() {
    if (current() >= document().sheet().items.size()) return;
    m_price->setCopper(saleOf(document().evaluation(), current(), m_count->value()).copper);
}

void InventoryPanel::move() {
    document().send(tr("Move an item"), MoveItem{.possession = m_current.id,
                                                 .container = chosenId(*m_place),
                                                 .stored = m_place->currentIndex() == storedPlace});
}

void InventoryPanel::describe() {
    CustomItemDialog dialog(this, document().character().inventory.at(current()));
    if (dialog.exec() != QDialog::Accepted) return;
    DescribeItem description = dialog.description();
    description.possession = m_current.id;
    document().send(tr("Describe an item"), description);
}

void InventoryPanel::addCustom() {
    CustomItemDialog dialog(this, {});
    if (dialog.exec() != QDialog::Accepted) return;
    document().send(tr("Add a custom item"), Find{possessionFrom(dialog.description())});
    reveal("/inventory/" + std::to_string(document().character().inventory.size() - 1));
}

void InventoryPanel::reveal(const std::string& path) {
    m_list->setCurrentRow(qs(path).section('/', 2, 2).toInt());
    m_list->setFocus();
    presentCurrent();
}

}  // namespace sheetwright::gui
