#include "gui/journal/gifts_part.h"

#include "gui/journal/gift_form.h"
#include "gui/journal/gift_text.h"
#include "wording/wording.h"

namespace sheetwright::gui {

GiftsPart::GiftsPart(Document& document)
    : Page(document),
      m_list(new CardView("gifts", tr("Lasting changes"), CardLook::TallRows)),
      m_text(new RuleText("gift-text", tr("What it gives"))),
      m_choices(new GiftChoices(document)) {
    m_list->setEmptyText(tr("No gifts or lasting changes yet.") + '\n' +
                         tr("The DM sees each gift when checking the party."));
    makeBare(*m_text);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_text->setMinimumHeight(70);
    auto* form = new GiftForm(document);
    auto* left = new QVBoxLayout;
    left->addWidget(form);
    left->addWidget(panel(sideBySide({m_list})), 1);
    QPushButton* remove = iconButton("delete", tr("Remove"), "remove-gift");
    auto* side = new QVBoxLayout;
    side->addWidget(m_text, 1);
    side->addWidget(m_choices, 2);
    side->addLayout(sideBySide({nullptr, remove}));
    m_side = panel(side);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addLayout(left, 3);
    layout->addWidget(m_side, 2);

    connect(m_list, &CardView::cardChosen, this, &GiftsPart::showCurrent);
    connect(m_list, &CardView::cardActivated, this, [this] {
        if (m_choices->isVisible()) m_choices->setFocus();
    });
    connect(form, &GiftForm::given, this, [this] {
        m_list->setCurrentKey(qs(m_gifts.back().path));
        showCurrent();
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        m_list->setFocus();
        if (const GiftRow* gift = current())
            this->document().send(tr("Remove a lasting change"), RemoveLastingChange{gift->change});
    });
}

const GiftRow* GiftsPart::current() const {
    const auto found = std::ranges::find(m_gifts, m_list->currentKey().toStdString(), &GiftRow::path);
    return found != m_gifts.end() ? &*found : nullptr;
}

void GiftsPart::showCurrent() {
    const GiftRow* gift = current();
    m_side->setVisible(gift != nullptr);
    if (gift == nullptr) return;
    m_text->presentFor(document().evaluation(), GiftText::page(document().evaluation(), *gift));
    m_choices->present(gift->choices);
}

void GiftsPart::refresh() {
    m_gifts = giftRowsOf(document().evaluation());
    m_list->setCards(GiftText::cards(m_gifts));
    if (m_list->currentKey().isEmpty()) m_list->setCurrentKey(m_list->bestKey());
    showCurrent();
}

void GiftsPart::reveal(const std::string& path) {
    m_list->setCurrentKey(qs(path).section('/', 0, 2));
    refresh();
    if (m_choices->open(path)) {
        m_choices->setFocus();
    } else {
        m_list->setFocus();
    }
}

}  // namespace sheetwright::gui
