#include "gui/gear/choice_panel.h"

#include "gui/kit/entry_text.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

ChoicePanel::ChoicePanel(Document& document)
    : m_document(&document),
      m_title(new ElidedLabel),
      m_search(searchField("choice-search", tr("Search the options"))),
      m_cards(new CardView("choice-options", tr("Options"), CardLook::Rows)),
      m_detail(new RuleText("choice-detail", tr("The selected option"))) {
    m_title->setFont(Theme::boldFont());
    m_cards->searchFrom(*m_search);
    makeBare(*m_detail);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addWidget(m_search);
    layout->addWidget(m_cards, 1);
    layout->addWidget(m_detail, 1);
    setFocusProxy(m_search);
    connect(m_cards, &CardView::cardChosen, this, &ChoicePanel::describe);
    connect(m_cards, &CardView::cardActivated, this, &ChoicePanel::toggle);
}

QString ChoicePanel::titleOf(const Decision& decision) {
    const QString title = decision.choice ? Wording::choice(*decision.choice) : qs(decision.name);
    return decision.planned ? tr("%1 (planned for level %2)").arg(title, QString::number(decision.level)) : title;
}

void ChoicePanel::present(const std::string& path) {
    const Evaluation& character = m_document->evaluation();
    const std::vector<Decision> decisions = decisionsOf(character, Step::Equipment);
    const auto decision = std::ranges::find(decisions, path, &Decision::path);
    if (decision == decisions.end()) return;
    m_isPlanned = decision->planned;
    m_title->setText(titleOf(*decision) + " · " +
                     tr("%1 of %2 chosen").arg(decision->picks.size()).arg(decision->count));
    m_options = optionsOf(character, path);
    QList<Card> open;
    QList<Card> locked;
    for (const OptionRow& option : m_options) {
        Card card = EntryText::card(character, option);
        if (option.taken > 1) card.badge = QString("×%1").arg(option.taken);
        if (option.taken == 0 && option.refusal) card.facts = Wording::reason(*option.refusal);
        (card.state == Card::State::Locked ? locked : open) << card;
    }
    m_cards->setCards(open + locked);
    if (std::exchange(m_path, path) != path) {
        m_search->clear();
        m_cards->setCurrentKey(decision->picks.empty() ? m_cards->bestKey() : qs(decision->picks.front()));
    }
    describe();
}

const OptionRow* ChoicePanel::optionOf(const QString& key) const {
    const auto found = std::ranges::find(m_options, key.toStdString(), &OptionRow::key);
    return found == m_options.end() ? nullptr : &*found;
}

void ChoicePanel::describe() {
    const Evaluation& character = m_isPlanned ? m_document->evaluation().plan() : m_document->evaluation();
    const OptionRow* option = optionOf(m_cards->currentKey());
    const bool hasRule = option != nullptr && option->entry != nullptr;
    m_detail->presentFor(character, hasRule ? EntryText::rule(character, *option->entry) : QString());
}

void ChoicePanel::toggle(const QString& key) {
    const OptionRow* option = optionOf(key);
    if (option == nullptr) return;
    const QString name = qs(option->entry != nullptr ? option->entry->name : option->key);
    // An option that can be taken again is, until there is no room for it.
    if (option->canDrop && option->refusal) {
        m_document->send(tr("Remove %1").arg(name), DropOptions{m_path, {option->key}});
    } else {
        m_document->send(tr("Take %1").arg(name), TakeOptions{m_path, {option->key}});
    }
}

}  // namespace sheetwright::gui
