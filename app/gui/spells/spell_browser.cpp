#include "gui/spells/spell_browser.h"

#include "gui/kit/card_view.h"
#include "gui/kit/chip.h"
#include "gui/kit/widgets.h"
#include "gui/spells/spell_filter_bar.h"
#include "gui/spells/spell_text.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

constexpr const char* allSpellsKey = "all-spells";

}  // namespace

SpellBrowser::SpellBrowser(Document& document)
    : m_document(&document),
      m_listChips(new ChipRow("spell-lists", tr("Lists of spells"), ChipRow::Choosing::One)),
      m_search(searchField("spell-search", tr("Find a spell"))),
      m_filters(new SpellFilterBar),
      m_hint(plainLabel({}, "muted")),
      m_cancelSwap(button(tr("Cancel"), "cancel-swap")),
      m_cards(new CardView("spell-list", tr("Spells"), CardLook::TallRows)) {
    setRole(*this, "panel");
    m_hint->setObjectName("spell-hint");
    m_search->setMinimumWidth(150);
    QHBoxLayout* top = sideBySide({m_listChips, m_search});
    top->setStretch(0, 5);
    top->setStretch(1, 2);
    top->setAlignment(m_search, Qt::AlignTop);
    QHBoxLayout* guide = sideBySide({m_hint, m_cancelSwap});
    guide->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gap + 1, gap - 1, gap + 1, gap - 1);
    column->addLayout(top);
    column->addWidget(m_filters);
    column->addLayout(guide);
    column->addWidget(m_cards, 1);
    setFocusProxy(m_search);

    m_cards->searchFrom(*m_search);
    connect(m_cards, &CardView::cardChosen, this, &SpellBrowser::currentChanged);
    connect(m_cards, &CardView::cardActivated, this, &SpellBrowser::activate);
    connect(m_filters, &SpellFilterBar::changed, this, [this] { m_cards->setFilter(m_filters->test()); });
    connect(m_listChips, &ChipRow::clicked, this, &SpellBrowser::startAfresh);
    connect(m_cancelSwap, &QPushButton::clicked, this, &SpellBrowser::startAfresh);
}

void SpellBrowser::present(std::vector<SpellList> lists) {
    m_lists = std::move(lists);
    QList<ChipRow::Item> chips{{.key = allSpellsKey, .face = {.text = tr("My spells")}}};
    const bool hasOneBook = std::ranges::count(m_lists, SpellList::Type::Copied, &SpellList::type) == 1;
    for (const SpellList& list : m_lists) {
        if (list.type != SpellList::Type::OfClass)
            chips.append({.key = qs(list.path), .face = SpellText::chip(list, hasOneBook)});
    }
    m_listChips->setItems(chips);
    m_listChips->setVisible(chips.size() > 1);
    // The character has changed, so what was to be given up may be gone.
    m_givenUp.reset();
    presentSpells();
}

void SpellBrowser::open(const std::string& path) {
    m_listChips->setChosen({qs(path)});
    if (shownList() == nullptr) m_listChips->setChosen({allSpellsKey});
    startAfresh();
}

void SpellBrowser::startAfresh() {
    m_givenUp.reset();
    m_search->clear();
    m_filters->reset();
    m_cards->setCurrentKey({});
    presentSpells();
}

const SpellList* SpellBrowser::shownList() const {
    const auto list = std::ranges::find(m_lists, m_listChips->chosen().value(0).toStdString(), &SpellList::path);
    return list == m_lists.end() || list->type == SpellList::Type::OfClass ? nullptr : &*list;
}

void SpellBrowser::presentSpells() {
    const Evaluation& character = m_document->evaluation();
    const SpellList* list = shownList();
    if (list == nullptr) {
        m_spells = allSpellsOf(character);
    } else {
        m_spells =
            m_givenUp ? spellsInPlaceOf(character, list->path, m_givenUp->key) : spellsOfList(character, list->path);
    }
    const bool withBoxes = list == nullptr || list->type == SpellList::Type::Special;
    m_cards->setEmptyText(m_spells.empty() ? tr("There are no spells here yet.") : tr("Nothing matches."));
    m_cards->setCards(SpellText::cards(character, m_spells, withBoxes));
    if (m_cards->currentKey().isEmpty()) m_cards->setCurrentKey(m_cards->bestKey());
    m_filters->offerPreparedOnly(list == nullptr);
    m_hint->setText(hint());
    m_hint->setVisible(!m_hint->text().isEmpty());
    m_cancelSwap->setVisible(m_givenUp.has_value());
    Q_EMIT currentChanged();
}

QString SpellBrowser::hint() const {
    const SpellList* list = shownList();
    if (list == nullptr) return {};
    if (m_givenUp) return tr("Choose the spell to have in place of %1.").arg(SpellText::name(*m_givenUp));
    if (list->type == SpellList::Type::Swap) return tr("A rest lets you swap one of these. Choose the one to give up.");
    if (list->type == SpellList::Type::Special) return qs(m_document->evaluation().describe(*list->owner));
    return tr("Copy a spell that you have found in writing. Your purse holds %1.")
        .arg(Wording::price(copperIn(m_document->character().purse)));
}

const ListedSpell* SpellBrowser::currentSpell() const {
    const auto spell = std::ranges::find(m_spells, m_cards->currentKey().toStdString(), &ListedSpell::key);
    return spell == m_spells.end() ? nullptr : &*spell;
}

SpellBrowser::Deed SpellBrowser::deedOf(const ListedSpell& spell, const SpellOffer& offer) const {
    const SpellList& list = *std::ranges::find(m_lists, offer.path, &SpellList::path);
    const QString name = SpellText::name(spell);
    Deed deed{.text = tr("Take"),
              .stepName = tr("Take %1").arg(name),
              .command = TakeOptions{.path = offer.path, .keys = {spell.key}},
              .isPossible = !offer.refusal};
    if (offer.taken) {
        deed = {.text = tr("Remove"),
                .stepName = tr("Remove %1").arg(name),
                .command = DropOptions{.path = offer.path, .keys = {spell.key}},
                .isPrimary = false,
                .needsItsButton = list.type == SpellList::Type::Copied};
    }
    if (list.type == SpellList::Type::OfClass) {
        deed.text = offer.taken ? tr("Unprepare") : tr("Prepare");
        deed.stepName = (offer.taken ? tr("Unprepare %1") : tr("Prepare %1")).arg(name);
        if (spell.offers.size() > 1) deed.text += " (" + asCaption(qs(list.casterClass->name)) + ")";
    } else if (m_givenUp) {
        deed.text = tr("Swap in");
        deed.stepName = tr("Swap %1 for %2").arg(SpellText::name(*m_givenUp), name);
        deed.command = SwapSpell{.path = offer.path, .drop = m_givenUp->key, .gain = spell.key};
    } else if (list.type == SpellList::Type::Swap) {
        deed.text = tr("Swap out");
        deed.command.reset();
    } else if (offer.cost && !offer.taken) {
        deed.text = tr("Copy for %1").arg(Wording::price(offer.cost->copper));
        deed.stepName = tr("Copy %1").arg(name);
    }
    return deed;
}

QList<SpellBrowser::Deed> SpellBrowser::deeds() const {
    const ListedSpell* spell = currentSpell();
    if (spell == nullptr) return {};
    QList<Deed> deeds;
    for (const SpellOffer& offer : spell->offers) {
        if (!offer.isBarred()) deeds << deedOf(*spell, offer);
    }
    return deeds;
}

void SpellBrowser::activate() {
    const ListedSpell* spell = currentSpell();
    const SpellOffer* offer = spell != nullptr ? spell->firstOffer() : nullptr;
    if (offer == nullptr || offer->isBarred()) return;
    // One that is not possible is sent too, so that its refusal is said.
    const Deed deed = deedOf(*spell, *offer);
    if (!deed.needsItsButton) perform(deed);
}

void SpellBrowser::perform(const Deed& deed) {
    const ListedSpell* spell = currentSpell();
    if (spell == nullptr) return;
    if (!deed.command) {
        m_givenUp = *spell;
        m_search->clear();
        presentSpells();
        m_search->setFocus();
        return;
    }
    const QString key = qs(spell->key);
    const bool endsASwap = m_givenUp.has_value();
    if (!m_document->send(deed.stepName, *deed.command)) return;
    // The next name can be typed at once.
    m_search->selectAll();
    if (!endsASwap) return;
    open({});
    m_cards->setCurrentKey(key);
    Q_EMIT currentChanged();
}

}  // namespace sheetwright::gui
