#include "gui/gear/shop_panel.h"

#include "gui/gear/ware_cards.h"
#include "gui/kit/entry_text.h"
#include "sheetwright/gear/places.h"
#include "sheetwright/gear/wares.h"
#include "wording/goods.h"

namespace sheetwright::gui {
namespace {

/// The keys of the chips end in these tags.
const QLatin1String shelfPrefix("shelf-");

}  // namespace

ShopPanel::ShopPanel(GearActions& actions, QLineEdit& search)
    : m_actions(&actions),
      m_search(&search),
      m_category(new ChipRow("shop-category", tr("Category"), ChipRow::Choosing::One)),
      m_list(new CardView("shop", tr("Items"), CardLook::Rows)),
      m_detail(new RuleText("shop-detail", tr("The selected item"))),
      m_counter(new QWidget),
      m_base(choiceField("shop-base", tr("Base item"))),
      m_spell(choiceField("shop-spell", tr("Spell"))),
      m_quantity(numberField("shop-quantity", tr("Quantity"), 1, 9999)),
      m_price(named(new PriceField, "shop-price", tr("Price"))),
      m_buy(button(tr("Buy"), "buy")),
      m_buyAndUse(button(tr("Buy and equip"), "buy-equip")),
      m_find(button(tr("Found it"), "find")),
      m_findAndUse(button(tr("Found it, and equip"), "find-equip", true)),
      m_asEntered(button(tr("It is as entered"), "identify-as-entered")),
      m_identify(button(tr("It is this"), "identify-as", true)) {
    QList<ChipRow::Item> shelves;
    for (const auto& [tag, name] : {std::pair{"all", tr("All")},
                                    {"weapon", tr("Weapons")},
                                    {"armor", tr("Armor")},
                                    {"gear", tr("Gear")},
                                    {"magic", tr("Magic")},
                                    {"tool", tr("Tools")},
                                    {"pack", tr("Packs")},
                                    {"transport", tr("Mounts")},
                                    {"usable", tr("I can use")}}) {
        shelves.append({shelfPrefix + QString(tag), {name}});
    }
    m_category->setItems(shelves);
    m_list->searchFrom(search);
    m_list->setMinimumHeight(54);
    m_detail->setMinimumHeight(30);
    makeBare(*m_detail);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_category);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_detail, 1);
    makeCounter();

    connect(m_category, &ChipRow::clicked, this, &ShopPanel::filter);
    connect(m_list, &CardView::cardChosen, this, &ShopPanel::choose);
    // The words that name a base may come after the ware has been found.
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        const ShelfItem* ware = chosen();
        if (ware != nullptr && m_base->count() > 1 &&
            baseNamedIn(m_search->text(), ware->bases) != m_base->currentIndex())
            choose();
    });
    // Enter only leads to the buttons, so that a search never spends money.
    connect(m_list, &CardView::cardActivated, this, [this] {
        for (QPushButton* first : {m_identify, m_findAndUse, m_find}) {
            if (!first->isVisible()) continue;
            first->setFocus();
            break;
        }
    });
}

void ShopPanel::makeCounter() {
    m_quantity->setPrefix("×");
    m_price->setMinimumWidth(70);
    m_base->setMinimumContentsLength(6);
    auto* layout = new QVBoxLayout(m_counter);
    layout->setContentsMargins({});
    layout->addLayout(sideBySide({m_quantity, m_price, m_buy, m_buyAndUse}));
    layout->addLayout(sideBySide({m_base, m_spell, m_find, m_findAndUse, m_asEntered, m_identify}));
    connect(m_base, &QComboBox::activated, this, &ShopPanel::quote);
    connect(m_spell, &QComboBox::activated, this, &ShopPanel::quote);
    connect(m_quantity, &QSpinBox::valueChanged, this, &ShopPanel::quote);
    connect(m_price, &PriceField::valueChanged, this, &ShopPanel::presentCounter);
    connect(m_buy, &QPushButton::clicked, this, [this] { take(true, false); });
    connect(m_buyAndUse, &QPushButton::clicked, this, [this] { take(true, true); });
    connect(m_find, &QPushButton::clicked, this, [this] { take(false, false); });
    connect(m_findAndUse, &QPushButton::clicked, this, [this] { take(false, true); });
    connect(m_asEntered, &QPushButton::clicked, this, [this] { identifyAs(false); });
    connect(m_identify, &QPushButton::clicked, this, [this] { identifyAs(true); });
    for (QPushButton* each : m_counter->findChildren<QPushButton*>()) each->setAutoDefault(true);
}

void ShopPanel::present() {
    const Rulebook& rulebook = m_actions->document().rulebook();
    if (m_stockedFrom != rulebook) {
        stockShelves();
    } else if (m_category->chosen().contains(shelfPrefix + QString("usable"))) {
        filter();
    }
    describe();
}

void ShopPanel::stockShelves() {
    const Evaluation& character = m_actions->document().evaluation();
    m_list->setCards({});
    m_stockedFrom = character.rulebook();
    m_wares = shelvesOf(character);
    m_evidentBase = nullptr;
    QList<Card> cards;
    for (std::size_t position = 0; position < m_wares.size(); ++position)
        cards << cardOfWare(character, m_wares[position], position);
    m_list->setCards(cards);
    filter();
}

void ShopPanel::identify(const std::string& possessionId) {
    if (std::exchange(m_identifying, possessionId) == possessionId) return;
    const Evaluation& character = m_actions->document().evaluation();
    const std::vector<std::string> ids = inventoryIds(character.character());
    const auto index = static_cast<std::size_t>(std::ranges::find(ids, possessionId) - ids.begin());
    m_evidentBase = index < ids.size() ? evidentBaseOf(character, index) : nullptr;
    m_category->setChosen({shelfPrefix + QString(possessionId.empty() ? "all" : "magic")});
    m_list->setCurrentKey({});
    filter();
}

void ShopPanel::filter() {
    m_list->setFilter([this](const Card& card) { return isOnShow(m_wares.at(card.key.toUInt())); });
}

bool ShopPanel::isOnShow(const ShelfItem& ware) const {
    // Every weapon with every bonus would bury the rest.
    if (ware.isVariant && m_search->text().isEmpty()) return false;
    if (m_evidentBase != nullptr && ware.entry != m_evidentBase && std::ranges::count(ware.bases, m_evidentBase) == 0)
        return false;
    const std::string shelf = m_category->chosen().value(0).mid(shelfPrefix.size()).toStdString();
    if (shelf == "all") return true;
    if (shelf == "usable") return canUse(m_actions->document().evaluation(), ware);
    if (ware.entry->kind != Kind::MagicItem) return ware.entry->hasTag(shelf);
    return shelf == tags::magic || (!ware.bases.empty() && ware.bases.front()->hasTag(shelf));
}

const ShelfItem* ShopPanel::chosen() const {
    const QString key = m_list->currentKey();
    return key.isEmpty() ? nullptr : &m_wares.at(key.toUInt());
}

const Entry* ShopPanel::chosenBase() const {
    return m_actions->document().rulebook().find(Kind::Item, chosenId(*m_base));
}

Buy ShopPanel::atMarketPrice(const ShelfItem& ware) const {
    const Entry* spell = m_actions->document().rulebook().find(Kind::Spell, chosenId(*m_spell));
    return purchaseOf(*ware.entry, chosenBase(), m_quantity->value(), spell);
}

Buy ShopPanel::purchase(const ShelfItem& ware, bool use) const {
    Buy command = atMarketPrice(ware);
    command.copper = m_price->copper();
    command.use = use;
    return command;
}

void ShopPanel::choose() {
    m_base->clear();
    m_spell->clear();
    m_spell->addItem(tr("No spell yet"), QString());
    if (const ShelfItem* ware = chosen()) {
        const Entries bases = m_evidentBase != nullptr && !ware->bases.empty() ? Entries{m_evidentBase} : ware->bases;
        for (const Entry* base : bases) m_base->addItem(qs(base->name), qs(base->id));
        m_base->setCurrentIndex(baseNamedIn(m_search->text(), bases));
        for (const Entry* spell : spellsFor(m_actions->document().rulebook(), *ware->entry))
            m_spell->addItem(qs(spell->name), qs(spell->id));
        const QSignalBlocker quiet(m_quantity);
        m_quantity->setValue(ware->entry->item().value_or(ItemFacts{}).bundle);
    }
    quote();
}

void ShopPanel::quote() {
    if (const ShelfItem* ware = chosen()) m_price->setCopper(atMarketPrice(*ware).copper);
    describe();
}

void ShopPanel::describe() {
    if (isHidden()) return;
    const Evaluation& character = m_actions->document().evaluation();
    const ShelfItem* ware = chosen();
    presentCounter();
    m_detail->setVisible(ware != nullptr || !m_identifying.empty());
    if (ware == nullptr) {
        m_actions->preview({});
        m_detail->presentFor(character, "<p class=muted>" + tr("What does it turn out to be? Esc cancels."));
        return;
    }
    const Possession goods = purchase(*ware, false).goods;
    const QStringList faults = m_identifying.empty()
                                   ? m_actions->preview(Command(Find{goods, !m_findAndUse->isHidden()}))
                                   : m_actions->preview(Command(Identify{m_identifying, goods.item, goods.magic}));
    QString notes;
    for (const QString& fault : faults) notes += "<p class=open>" + fault.toHtmlEscaped() + "</p>";
    QString html = "<h2>" + escaped(ware->name) + "</h2>" + notes;
    if (chosenBase() != nullptr && m_identifying.empty()) {
        const QString total = Wording::price(atMarketPrice(*ware).copper);
        html += "<p class=muted>" + tr("%1 in all, for the item and its magic").arg(total).toHtmlEscaped() + "</p>";
    }
    html += GearWords::rules(character, {ware->entry, chosenBase()});
    if (m_identifying.empty() && !isSoldInShops(*ware->entry))
        html += "<p class=change>† " + tr("No shop stocks this: seek a seller in downtime, or record it as found.") +
                "</p>";
    m_detail->presentFor(character, html);
}

void ShopPanel::presentCounter() {
    if (isHidden()) return;
    const ShelfItem* ware = chosen();
    const bool isIdentifying = !m_identifying.empty();
    const bool isOffered = ware != nullptr && !isIdentifying;
    const bool isMagic = isOffered && ware->entry->kind == Kind::MagicItem;
    const bool canBeUsed = isOffered && (isMagic ? wearingOf(chosenBase(), ware->entry)
                                                 : wearingOf(ware->entry, nullptr)) != Wearing::Nothing;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_quantity, m_price, m_buy, m_find})
        widget->setVisible(isOffered);
    m_base->setVisible(ware != nullptr && m_base->count() > 1);
    m_spell->setVisible(isOffered && m_spell->count() > 1);
    m_buyAndUse->setVisible(canBeUsed);
    m_findAndUse->setVisible(canBeUsed);
    m_asEntered->setVisible(isIdentifying);
    m_identify->setVisible(isIdentifying);
    m_identify->setEnabled(ware != nullptr);
    m_counter->setVisible(isOffered || isIdentifying);
    if (!isOffered) return;
    const std::optional<Reason> refusal = refusalOf(m_actions->document().evaluation(), purchase(*ware, false));
    for (QPushButton* buy : {m_buy, m_buyAndUse}) {
        buy->setEnabled(!refusal);
        buy->setToolTip(refusal ? "<nobr>" + Wording::refusal(*refusal).toHtmlEscaped() : QString());
    }
}

void ShopPanel::take(bool pays, bool use) {
    const ShelfItem* ware = chosen();
    if (ware == nullptr) return;
    const Buy command = purchase(*ware, use);
    const QString name = qs(ware->name);
    const bool isTaken = pays ? m_actions->send({tr("Buy %1").arg(name), command})
                              : m_actions->send({tr("Find %1").arg(name), Find{command.goods, use}});
    if (!isTaken) return;
    // What a second one would change is of no interest, and the next search can be typed at once.
    m_actions->preview({});
    m_search->setFocus();
    m_search->selectAll();
}

void ShopPanel::identifyAs(bool theChosenWare) {
    Identify command{m_identifying};
    if (const ShelfItem* ware = chosen(); theChosenWare && ware != nullptr) {
        const Possession goods = purchase(*ware, false).goods;
        command.item = goods.item;
        command.magic = goods.magic;
    }
    if (m_actions->send({tr("Identify an item"), command})) Q_EMIT identificationEnded(command.possession);
}

}  // namespace sheetwright::gui
