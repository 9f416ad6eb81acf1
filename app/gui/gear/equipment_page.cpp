#include "gui/gear/equipment_page.h"

#include <QVBoxLayout>

#include "gui/builder/decision_page.h"
#include "gui/gear/inventory_panel.h"
#include "gui/gear/journal_panel.h"
#include "gui/gear/shop_panel.h"
#include "gui/gear/starting_gear_panel.h"

namespace sheetwright::gui {

EquipmentPage::EquipmentPage(Document& document)
    : Page(document),
      m_tabs(named(new QTabWidget, "equipment-tabs", tr("Equipment"))),
      m_choices(new DecisionPage(document, Step::Equipment)) {
    auto* starting = new StartingGearPanel(document);
    auto* inventory = new InventoryPanel(document);
    auto* shop = new ShopPanel(document);
    m_inventory = inventory;
    m_choices->layout()->setContentsMargins(0, 8, 0, 0);
    m_tabs->addTab(starting, tr("Starting gear"));
    m_tabs->addTab(inventory, tr("Inventory"));
    m_tabs->addTab(shop, tr("Buy or find"));
    m_tabs->addTab(m_choices, tr("Companions and choices"));
    m_tabs->addTab(new JournalPanel(document), tr("Coins and journal"));
    if (!document.character().inventory.empty()) m_tabs->setCurrentWidget(inventory);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tabs);
    setFocusProxy(m_tabs);

    const auto showInventory = [this] { m_tabs->setCurrentWidget(m_inventory); };
    connect(starting, &StartingGearPanel::taken, this, showInventory);
    connect(shop, &ShopPanel::identified, this, showInventory);
    connect(inventory, &InventoryPanel::identify, this, [this, shop](const std::string& id) {
        m_tabs->setCurrentWidget(shop);
        shop->identify(id);
    });
}

void EquipmentPage::reveal(const std::string& path) {
    if (path.empty()) return;
    const auto& choices = document().sheet().choices;
    Page* page = std::ranges::find(choices, path, &ChoiceLine::path) != choices.end() ? m_choices : m_inventory;
    m_tabs->setCurrentWidget(page);
    page->reveal(path);
}

}  // namespace sheetwright::gui
