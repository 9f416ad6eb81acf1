#pragma once

#include <QCoreApplication>
#include <QTabWidget>

#include "gui/document/page.h"

namespace sheetwright::gui {

class EquipmentPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(EquipmentPage)

public:
    explicit EquipmentPage(Document& document);
    void reveal(const std::string& path) override;

protected:
    void refresh() override {}

private:
    QTabWidget* m_tabs;
    Page* m_choices;
    Page* m_inventory = nullptr;
};

}  // namespace sheetwright::gui
