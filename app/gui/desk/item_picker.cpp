#include "gui/desk/item_picker.h"

#include "gui/gear/ware_cards.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/entry_text.h"
#include "sheetwright/campaign/awards.h"

namespace sheetwright::gui {

ItemPicker::ItemPicker(Evaluation reader, bool offersSecrets)
    : m_reader(std::move(reader)),
      m_wares(shelvesOf(m_reader)),
      m_search(searchField("item-search", tr("Search items, or name one of your own"))),
      m_list(new CardView("award-wares", tr("Items"), CardLook::Rows)),
      m_base(choiceField("award-base", tr("What the magic sits on"))),
      m_spell(choiceField("award-spell", tr("The spell that it holds"))),
      m_count(numberField("award-count", tr("How many"), 1, 9999)),
      m_secret(tickField("award-secret", tr("Keep secret what it is"))),
      m_looks(named(new QLineEdit, "award-looks", tr("What the players see"))),
      m_add(iconButton("plus", tr("Add"), "add-item")) {
    QList<Card> cards;
    for (std::size_t position = 0; position < m_wares.size(); ++position)
        cards << cardOfWare(m_reader, m_wares[position], position);
    m_list->setCards(cards);
    m_list->setUniformItemSizes(true);
    m_list->setEmptyText(tr("The packs have nothing of this name. Add gives it as it is written."));
    m_list->searchFrom(*m_search);
    m_count->setPrefix("× ");
    m_looks->setPlaceholderText(tr("What they see: a dull silver ring"));
    m_looks->setEnabled(false);
    m_add->setAutoDefault(false);
    QHBoxLayout* secret = sideBySide({m_secret, m_looks});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_search);
    column->addWidget(m_list, 1);
    column->addLayout(secret);
    column->addLayout(sideBySide({m_base, m_spell, nullptr, m_count, m_add}));
    for (QWidget* control : std::initializer_list<QWidget*>{m_secret, m_looks}) control->setVisible(offersSecrets);
    connect(m_secret, &QCheckBox::toggled, m_looks, &QWidget::setEnabled);
    connect(m_list, &CardView::cardChosen, this, &ItemPicker::follow);
    connect(m_search, &QLineEdit::textChanged, this, &ItemPicker::follow);
    connect(m_list, &CardView::cardActivated, this, &ItemPicker::pick);
    connect(m_add, &QPushButton::clicked, this, &ItemPicker::pick);
    follow();
}

const ShelfItem* ItemPicker::current() const {
    const QString key = m_list->currentKey();
    return key.isEmpty() ? nullptr : &m_wares.at(key.toUInt());
}

void ItemPicker::follow() {
    const ShelfItem* ware = current();
    const Entries bases = ware != nullptr ? ware->bases : Entries();
    offer(*m_base, EntryText::namesAndIds(bases));
    m_base->setCurrentIndex(baseNamedIn(m_search->text(), bases));
    m_base->setVisible(bases.size() > 1);
    offer(*m_spell, EntryText::namesAndIds(ware != nullptr ? spellsFor(m_reader.rulebook(), *ware->entry) : Entries()));
    m_spell->setVisible(m_spell->count() > 0);
    m_count->setValue(ware != nullptr ? ware->entry->item().value_or(ItemFacts{}).bundle : 1);
    m_add->setEnabled(ware != nullptr || !m_search->text().trimmed().isEmpty());
}

void ItemPicker::pick() {
    Possession item;
    item.name = m_search->text().trimmed().toStdString();
    item.quantity = m_count->value();
    if (const ShelfItem* ware = current()) {
        const bool isMagic = ware->entry->kind == Kind::MagicItem;
        const Ware ids{.item = isMagic ? chosenId(*m_base) : ware->entry->id,
                       .magic = isMagic ? ware->entry->id : "",
                       .spell = chosenId(*m_spell)};
        const auto made = itemToAward(m_reader.rulebook(), ids, m_count->value());
        if (const Reason* refusal = std::get_if<Reason>(&made)) {
            ask(this, QMessageBox::Warning, tr("Items"), Wording::refusal(*refusal));
            return;
        }
        item = std::get<Possession>(made);
    }
    if (m_secret->isChecked() && !item.item.empty()) {
        item.unidentified = true;
        item.name = m_looks->text().trimmed().toStdString();
        if (item.name.empty() && item.magic.empty()) item.name = tr("Unknown item").toStdString();
    }
    m_secret->setChecked(false);
    m_looks->clear();
    m_search->selectAll();
    m_search->setFocus();
    Q_EMIT picked(item);
}

}  // namespace sheetwright::gui
