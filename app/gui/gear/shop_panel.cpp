#include "gui/gear/shop_panel.h"

#include <QVBoxLayout>

#include "gui/kit/entry_text.h"
#include "sheetwright/gear/inventory.h"
#include "sheetwright/gear/wares.h"

namespace sheetwright::gui {
namespace {

constexpr int mostAtOnce = 9999;

}  // namespace

ShopPanel::ShopPanel(Document& document)
    : Page(document),
      m_search(searchField("shop-search", tr("Search items"))),
      m_category(named(new QComboBox, "shop-category", tr("Category"))),
      m_list(named(new RowList, "shop", tr("Items"))),
      m_detail(named(new RichText, "shop-detail", tr("The selected item"))),
      m_base(named(new QComboBox, "shop-base", tr("Base item"))),
      m_spell(named(new QComboBox, "shop-spell", tr("Spell"))),
      m_quantity(named(new QSpinBox, "shop-quantity", tr("Quantity"))),
      m_price(named(new PriceField, "shop-price", tr("Price"))),
      m_purse(plainLabel({}, "muted")),
      m_buy(button(tr("&Buy"), "buy", true)),
      m_find(button({}, "find")) {
    for (const auto& [tag, name] : {std::pair{"", tr("Everything")},
                                    {"weapon", tr("Weapons")},
                                    {"armor", tr("Armor")},
                                    {"tool", tr("Tools")},
                                    {"gear", tr("Gear")},
                                    {"pack", tr("Packs")},
                                    {"transport", tr("Mounts and vehicles")},
                                    {"magic", tr("Magic items")}}) {
        m_category->addItem(name, tag);
    }
    m_quantity->setRange(1, mostAtOnce);
    m_quantity->setPrefix("×");
    auto* top = new QHBoxLayout;
    top->addWidget(m_search, 1);
    top->addWidget(m_category);
    QHBoxLayout* deal = sideBySide({m_purse, m_base, m_spell, m_quantity, m_price, m_buy, m_find});
    deal->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(top);
    layout->addWidget(m_list, 3);
    layout->addLayout(deal);
    layout->addWidget(m_detail, 2);

    connect(m_search, &QLineEdit::textChanged, this, &ShopPanel::filter);
    connect(m_category, &QComboBox::currentIndexChanged, this, &ShopPanel::filter);
    connect(m_list, &RowList::rowChosen, this, &ShopPanel::choose);
    connect(m_base, &QComboBox::activated, this, &ShopPanel::quote);
    connect(m_spell, &QComboBox::activated, this, &ShopPanel::quote);
    connect(m_quantity, &QSpinBox::valueChanged, this, &ShopPanel::quote);
    connect(m_price, &PriceField::valueChanged, this, &ShopPanel::refresh);
    connect(m_buy, &QPushButton::clicked, this, &ShopPanel::buy);
    connect(m_find, &QPushButton::clicked, this, &ShopPanel::find);
    filter();
}

void ShopPanel::identify(const std::string& possessionId) {
    m_identifying = possessionId;
    m_category->setCurrentIndex(m_category->findData("magic"));
    m_search->setFocus();
    refresh();
}

void ShopPanel::hideEvent(QHideEvent* /*event*/) { m_identifying.clear(); }

void ShopPanel::refresh() {
    const Purse& purse = document().character().purse;
    const bool affordable = m_price->copper() <= copperIn(purse);
    m_purse->setText(
        (affordable || !m_identifying.empty() ? tr("You have %1") : tr("You have only %1")).arg(Wording::purse(purse)));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_quantity, m_price, m_buy})
        widget->setVisible(m_identifying.empty());
    m_buy->setEnabled(chosen() != nullptr && !refusalOf(document().evaluation(), purchase()));
    m_find->setEnabled(chosen() != nullptr);
    m_find->setText(m_identifying.empty() ? tr("F&ound it") : tr("It is &this"));
}

void ShopPanel::filter() {
    const QString search = folded(m_search->text());
    const std::string tag = chosenId(*m_category);
    m_shown.clear();
    QList<Row> rows;
    qsizetype exact = 0;
    for (const Entry* entry : waresOf(document().evaluation())) {
        const bool inCategory =
            tag.empty() || (entry->kind == Kind::MagicItem ? tag == tags::magic : entry->hasTag(tag));
        if (!inCategory || !EntryText::matches(*entry, search)) continue;
        if (!search.isEmpty() && folded(qs(entry->name)) == search) exact = rows.size();
        m_shown << entry;
        rows.append({.title = EntryText::title(*entry), .subtitle = Wording::itemFacts(*entry)});
    }
    m_list->setRows(std::move(rows));
    m_list->setCurrentRow(exact);
    choose();
}

void ShopPanel::choose() {
    const Entry* entry = chosen();
    m_base->clear();
    m_spell->clear();
    m_spell->addItem(tr("No spell yet"), QString());
    if (entry != nullptr) {
        for (const Entry* base : document().evaluation().basesOf(*entry)) m_base->addItem(qs(base->name), qs(base->id));
        for (const Entry* spell : spellsFor(document().rulebook(), *entry))
            m_spell->addItem(qs(spell->name), qs(spell->id));
        m_quantity->setValue(entry->item() ? entry->item()->bundle : 1);
    }
    m_base->setVisible(m_base->count() > 0);
    m_spell->setVisible(m_spell->count() > 1 && m_identifying.empty());
    m_detail->present(entry != nullptr ? EntryText::rule(document().evaluation(), *entry)
                                       : "<p class=muted>" + tr("Nothing matches."),
                      false);
    quote();
}

void ShopPanel::quote() {
    m_price->setCopper(chosen() != nullptr ? atMarketPrice().copper : 0);
    refresh();
}

Buy ShopPanel::atMarketPrice() const {
    const Rulebook& rulebook = document().rulebook();
    return purchaseOf(*chosen(), rulebook.find(Kind::Item, chosenId(*m_base)), m_quantity->value(),
                      rulebook.find(Kind::Spell, chosenId(*m_spell)));
}

Buy ShopPanel::purchase() const {
    Buy command = atMarketPrice();
    command.copper = m_price->copper();
    return command;
}

void ShopPanel::buy() { document().send(tr("Buy %1").arg(qs(chosen()->name)), purchase()); }

void ShopPanel::find() {
    const Possession goods = purchase().goods;
    if (m_identifying.empty()) {
        document().send(tr("Find %1").arg(qs(chosen()->name)), Find{goods});
    } else if (document().send(tr("Identify %1").arg(qs(chosen()->name)),
                               Identify{m_identifying, goods.item, goods.magic})) {
        Q_EMIT identified();
    }
}

}  // namespace sheetwright::gui
