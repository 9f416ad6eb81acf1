#include "gui/gear/gear_screen.h"

#include <QApplication>
#include <QKeyEvent>

#include "gui/gear/custom_item_dialog.h"
#include "wording/wording.h"

namespace sheetwright::gui {

GearScreen::GearScreen(Document& document)
    : Page(document),
      m_purse(new PurseBar(document)),
      m_load(new LoadBar),
      m_changes(new ChangesPanel),
      m_actions(document, *m_load, *m_changes),
      m_list(new GearList(m_actions)),
      m_search(searchField("shop-search", tr("Buy or find"))),
      m_back(iconButton("arrow-left", tr("Shop"), "back-to-shop")),
      m_own(iconButton("plus", tr("My own item"), "custom-item")),
      m_shop(new ShopPanel(m_actions, *m_search)),
      m_item(new ItemPanel(m_actions, *m_list)),
      m_choice(new ChoicePanel(document)) {
    layOut();
    connect(m_list, &GearList::lineChosen, this, [this] {
        m_shop->identify({});
        presentSide();
    });
    connect(m_list, &GearList::lineOpened, this, [this] {
        if (m_item->isVisible()) m_item->setFocus();
        if (m_choice->isVisible()) m_choice->setFocus();
    });
    connect(m_search, &QLineEdit::textEdited, this, [this] {
        if (m_shop->isHidden()) open({});
    });
    connect(m_back, &QPushButton::clicked, this, [this] { open({}); });
    connect(m_own, &QPushButton::clicked, this, &GearScreen::addOwnItem);
    connect(m_item, &ItemPanel::identificationWanted, this, &GearScreen::identifyCurrent);
    connect(m_shop, &ShopPanel::identificationEnded, this, [this](const std::string& id) {
        m_search->clear();
        open(id);
    });
}

void GearScreen::layOut() {
    auto* top = new QHBoxLayout;
    top->setSpacing(gap + 4);
    top->addWidget(m_purse, 1);
    top->addWidget(m_load, 1);
    auto* list = new QVBoxLayout;
    list->addWidget(m_list);
    auto* left = new QVBoxLayout;
    left->setSpacing(gap);
    left->addWidget(panel(top));
    left->addWidget(panel(list), 1);

    auto* side = new QVBoxLayout;
    side->addLayout(sideBySide({m_back, m_search, m_own}));
    for (QWidget* part : std::initializer_list<QWidget*>{m_shop, m_item, m_choice}) side->addWidget(part, 1);
    // Its width is a share of the window's, whatever it shows.
    auto* right = new QWidget;
    right->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    right->setMinimumWidth(390);
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins({});
    column->setSpacing(gap - 2);
    column->addWidget(panel(side), 1);
    column->addWidget(m_changes);
    column->addWidget(m_shop->counter());

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addLayout(left, 2);
    layout->addWidget(right, 1);
}

void GearScreen::refresh() {
    // An editor that still waits for its character has no rules.
    if (document().sheet().stats.empty()) return;
    m_purse->present();
    m_list->present(document().evaluation());
    presentSide();
}

void GearScreen::presentSide() {
    const GearLine& line = m_list->currentLine();
    const bool showsShop = !line.canBeChosen();
    // Left to itself, Qt would pass the focus to the list, which then chooses its first line.
    const QWidget* focused = QApplication::focusWidget();
    const bool losesFocus = (!line.row && m_item->isAncestorOf(focused)) ||
                            (line.choice.empty() && m_choice->isAncestorOf(focused)) ||
                            (showsShop && focused == m_back);
    if (losesFocus) m_search->setFocus();
    if (line.row) m_item->present(*line.row);
    m_item->setVisible(line.row.has_value());
    m_choice->setVisible(!line.choice.empty());
    m_shop->setVisible(showsShop);
    m_back->setVisible(!showsShop);
    if (showsShop) {
        m_shop->present();
        return;
    }
    m_shop->counter()->hide();
    m_actions.preview({});
    if (!line.choice.empty()) m_choice->present(line.choice);
}

void GearScreen::open(const std::string& idOrPath) {
    m_shop->identify({});
    m_list->choose(idOrPath);
    presentSide();
    if (m_list->currentLine().canBeChosen()) m_list->setFocus();
}

void GearScreen::reveal(const std::string& path) {
    open(path);
    if (m_choice->isVisible()) {
        m_choice->setFocus();
        return;
    }
    const std::vector<std::string> ids = inventoryIds(document().character());
    bool isANumber = false;
    const uint index = qs(path).section('/', 2, 2).toUInt(&isANumber);
    if (path.starts_with("/inventory/") && isANumber && index < ids.size()) open(ids[index]);
}

void GearScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) {
        Page::keyPressEvent(event);
    } else if (m_shop->isHidden() && !m_search->hasFocus() && !m_list->hasFocus()) {
        m_list->setFocus();
    } else {
        open({});
        m_search->setFocus();
    }
}

void GearScreen::identifyCurrent() {
    const std::optional<GearRow> row = m_list->currentLine().row;
    if (!row) return;
    m_search->clear();
    open({});
    m_shop->identify(row->id);
    m_shop->present();
    m_search->setFocus();
}

void GearScreen::addOwnItem() {
    CustomItemDialog dialog(this, document().evaluation(), {});
    if (dialog.exec() != QDialog::Accepted) return;
    const std::size_t before = document().character().inventory.size();
    m_actions.send({tr("Add an item of your own"), Find{possessionFrom(dialog.description())}});
    if (document().character().inventory.size() > before) reveal("/inventory/" + std::to_string(before));
}

}  // namespace sheetwright::gui
