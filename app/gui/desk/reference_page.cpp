#include "gui/desk/reference_page.h"

#include "gui/kit/entry_text.h"
#include "gui/kit/rule_index.h"

namespace sheetwright::gui {
namespace {

const Entry* classOf(const Entry& entry) {
    if (entry.kind == Kind::Class) return &entry;
    return entry.parent != nullptr ? classOf(*entry.parent) : nullptr;
}

/// The scope is a class's id, or "*" for what belongs to no class.
bool isChangeWithin(const Entry& entry, const std::string& scope) {
    if (entry.change().empty() && entry.banned.empty()) return false;
    const Entry* owner = classOf(entry);
    return owner != nullptr ? owner->id == scope : scope == "*" || (entry.spell() && entry.hasTag(scope));
}

}  // namespace

ReferencePage::ReferencePage()
    : m_search(searchField("reference-search", tr("Search all rules"))),
      m_scope(choiceField("reference-scope", tr("What to list"))),
      m_list(new CardView("reference-results", tr("Results"), CardLook::TallRows)),
      m_text(named(new RichText, "reference-text", tr("The selected rule"))) {
    m_text->setTabChangesFocus(false);
    m_list->setUniformItemSizes(true);
    m_list->searchFrom(*m_search);
    auto* left = new QVBoxLayout;
    left->addWidget(m_search);
    left->addWidget(m_scope);
    left->addWidget(m_list);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(gap, gap, gap, gap);
    layout->setSpacing(gap);
    layout->addWidget(panel(left), 2);
    layout->addWidget(m_text, 3);
    setFocusProxy(m_search);
    connect(m_scope, &QComboBox::activated, this, &ReferencePage::applyScope);
    connect(m_list, &CardView::cardChosen, this, &ReferencePage::showEntry);
    connect(m_list, &CardView::cardActivated, m_text, qOverload<>(&QWidget::setFocus));
    connect(
        m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { turnTo(link.path()); },
        Qt::QueuedConnection);
}

void ReferencePage::present(Evaluation reader) {
    QList<std::pair<QString, QString>> scopes{{tr("Everything"), ""},
                                              {tr("What the companion changes, outside the classes"), "*"}};
    for (const Entry* entry : reader.rulebook().list(Kind::Class))
        scopes.append({tr("What the companion changes: %1").arg(qs(entry->name)), qs(entry->id)});
    offer(*m_scope, scopes);
    m_cards = RuleIndex::cards(reader);
    m_reader = std::move(reader);
    applyScope();
}

void ReferencePage::applyScope() {
    if (!m_reader) return;
    const std::string scope = chosenId(*m_scope);
    QList<Card> cards = scope.empty() ? m_cards : QList<Card>();
    for (Card card : scope.empty() ? QList<Card>() : m_cards) {
        const Entry& entry = *m_reader->rulebook().find(card.key.toStdString());
        card.line = qs(entry.banned + entry.change());
        if (isChangeWithin(entry, scope)) cards << card;
    }
    m_list->setCards(cards);
    turnTo(m_list->currentKey().isEmpty() ? m_list->bestKey() : m_list->currentKey());
}

void ReferencePage::turnTo(const QString& reference) {
    m_list->setCurrentKey(reference);
    showEntry(reference);
}

void ReferencePage::showEntry(const QString& reference) {
    if (!m_reader) return;
    const Entry* entry = m_reader->rulebook().find(reference.toStdString());
    m_text->present(entry != nullptr ? RuleIndex::page(*m_reader, *entry) : QString(), false);
}

}  // namespace sheetwright::gui
