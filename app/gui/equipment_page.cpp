#include "gui/equipment_page.h"

#include <QVBoxLayout>

#include "gui/starting_gear_panel.h"
#include "gui/widgets.h"

namespace sheetwright::gui {

EquipmentPage::EquipmentPage(Document& document)
    : Page(document),
      m_tabs(named(new QTabWidget, "equipment-tabs", tr("Equipment"))),
      m_inventory(new StartingGearPanel(document)) {
    m_tabs->addTab(m_inventory, tr("Starting gear"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tabs);
}

void EquipmentPage::reveal(const std::string& path) { m_inventory->reveal(path); }

}  // namespace sheetwright::gui
