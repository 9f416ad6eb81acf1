#include "gui/journal/gift_choices.h"

#include "gui/kit/entry_text.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/decisions.h"

namespace sheetwright::gui {

GiftChoices::GiftChoices(Document& document)
    : m_document(&document),
      m_choices(new ChipRow("gift-choices", tr("Choices"), ChipRow::Choosing::One)),
      m_search(searchField("gift-search", tr("Search"))),
      m_options(new CardView("gift-options", tr("Options"), CardLook::TallRows)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_choices);
    layout->addWidget(m_search);
    layout->addWidget(m_options, 1);
    setFocusProxy(m_search);
    m_options->searchFrom(*m_search);
    connect(m_choices, &ChipRow::clicked, this, [this](const QString& key) { open(key.toStdString()); });
    connect(m_options, &CardView::cardActivated, this, &GiftChoices::toggle);
}

void GiftChoices::present(const std::vector<ChoiceLine>& choices) {
    const std::string before = path();
    QList<ChipRow::Item> chips;
    m_paths.clear();
    for (const ChoiceLine& choice : choices) {
        const bool isOpen = isWorthFilling(choice);
        m_paths << qs(choice.path);
        chips.append({.key = qs(choice.path),
                      .face = {.text = joinedNonEmpty(
                                   {Wording::choice(choice), isOpen ? tr("%1 to choose").arg(choice.room) : QString()}),
                               .tone = isOpen ? Tone::Open : Tone::Plain}});
    }
    m_choices->setItems(chips);
    setVisible(!choices.empty());
    if (path() != before) m_search->clear();
    listOptions();
}

bool GiftChoices::open(const std::string& path) {
    if (!m_paths.contains(qs(path))) return false;
    m_choices->setChosen({qs(path)});
    m_search->clear();
    listOptions();
    return true;
}

void GiftChoices::listOptions() {
    const Evaluation& character = m_document->evaluation();
    QList<Card> available;
    QList<Card> locked;
    for (const OptionRow& option : m_paths.isEmpty() ? std::vector<OptionRow>() : optionsOf(character, path())) {
        Card card = EntryText::card(character, option);
        if (option.taken > 1) card.trailing = QString("×%1").arg(option.taken);
        if (option.taken == 0 && option.refusal) card.line = Wording::reason(*option.refusal);
        (card.state == Card::State::Locked ? locked : available) << card;
    }
    m_options->setCards(available + locked);
}

void GiftChoices::toggle(const QString& key) {
    const std::vector<OptionRow> options = optionsOf(m_document->evaluation(), path());
    const auto option = std::ranges::find(options, key.toStdString(), &OptionRow::key);
    if (option == options.end()) return;
    const QString name = qs(option->entry != nullptr ? option->entry->name : option->key);
    const auto& choices = m_document->sheet().choices;
    const auto choice = std::ranges::find(choices, path(), &ChoiceLine::path);
    const bool takesAgain = choice != choices.end() && choice->repeats && choice->room > 0 && !option->refusal;
    if (option->taken > 0 && !takesAgain) {
        m_document->send(tr("Drop %1").arg(name), DropOptions{.path = path(), .keys = {option->key}});
    } else {
        m_document->send(tr("Take %1").arg(name), TakeOptions{.path = path(), .keys = {option->key}});
    }
}

}  // namespace sheetwright::gui
