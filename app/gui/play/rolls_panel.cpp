#include "gui/play/rolls_panel.h"

#include <QScrollBar>

#include "gui/document/table_dice.h"
#include "gui/kit/icons.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright::gui {
namespace {

const char* roleOf(Tone tone) {
    if (tone == Tone::Good) return "good";
    return tone == Tone::Bad ? "bad" : "small";
}

}  // namespace

RollCard::RollCard()
    : m_title(plainLabel({}, "strong")),
      m_figure(plainLabel({})),
      m_verdict(plainLabel({}, "small")),
      m_lines(plainLabel({}, "small")),
      m_header(sideBySide({m_title, m_figure, m_verdict})),
      m_body(new QVBoxLayout(this)) {
    setRole(*this, "card");
    m_title->setWordWrap(true);
    m_lines->setWordWrap(true);
    // A long word must not widen the column.
    for (QLabel* label : {m_title, m_lines}) label->setMinimumWidth(1);
    QFont large = Theme::figureFont();
    large.setPointSizeF(large.pointSizeF() * 1.15);
    m_figure->setFont(large);
    m_verdict->setFont(font());
    m_header->setStretch(0, 1);
    m_body->setContentsMargins(8, 5, 8, 6);
    m_body->setSpacing(4);
    m_body->addLayout(m_header);
    m_body->addWidget(m_lines);
}

void RollCard::setText(const CardText& text, bool isUndone) {
    m_title->setText(text.title);
    m_figure->setText(isUndone ? QString() : text.figure);
    m_verdict->setText(isUndone ? RollsPanel::tr("undone") : text.verdict);
    m_lines->setText(isUndone ? QString() : text.lines.join('\n'));
    for (QLabel* label : {m_figure, m_verdict, m_lines}) label->setVisible(!label->text().isEmpty());
    setRole(*m_verdict, roleOf(isUndone ? Tone::Plain : text.tone));
    setRole(*m_lines, roleOf(text.verdict.isEmpty() ? text.tone : Tone::Plain));
    setAccessibleName(
        QStringList{m_title->text(), m_figure->text(), m_verdict->text(), m_lines->text()}.join(' ').simplified());
}

void RollCard::setOpen(bool open) { setRole(*this, open ? "open-card" : "card"); }

RollsPanel::RollsPanel(PlayTable& table)
    : m_table(&table),
      m_card(new RollCard),
      m_undo(iconButton("undo", {}, "undo-card")),
      m_dice(new DiceField),
      m_hint(plainLabel(tr("Click a bonus or some dice to roll them. What can be added or answered is offered here."),
                        "muted")),
      m_log(new QVBoxLayout),
      m_typed(typingField("free-dice", tr("Any dice to roll"), "2d6+3")),
      m_modes(new ControlStrip(ControlStrip::Flow::OneLine)) {
    setRole(*this, "panel");
    m_card->setObjectName("card");
    m_card->hide();
    m_undo->setAccessibleName(tr("Undo this"));
    m_undo->setToolTip(tr("Undo this"));
    setRole(*m_undo, "bare");
    m_card->header().addWidget(m_undo);
    m_card->body().addWidget(m_dice);
    m_log->setSpacing(6);
    m_log->addWidget(m_hint);
    m_log->addWidget(m_card);
    m_log->addStretch();
    m_scroll = scrolling(m_log);
    m_typed->setMinimumWidth(60);
    m_typed->addAction(icon("dice-d20", &Theme::muted), QLineEdit::LeadingPosition);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(gap, gap - 1, gap, gap - 1);
    layout->addWidget(plainLabel(tr("Rolls"), "heading"));
    layout->addWidget(m_scroll, 1);
    layout->addLayout(sideBySide({m_typed, m_modes}));

    connect(&table, &PlayTable::cardClosed, this, &RollsPanel::keep);
    connect(m_undo, &QPushButton::clicked, &table, &PlayTable::undo);
    connect(m_dice, &DiceField::given, &table, &PlayTable::giveFaces);
    connect(m_typed, &QLineEdit::returnPressed, this, &RollsPanel::rollTyped);
}

void RollsPanel::refresh() {
    presentCard();
    presentModes();
}

void RollsPanel::presentCard() {
    const OpenCard* card = m_table->card();
    m_hint->setVisible(card == nullptr);
    m_card->setVisible(card != nullptr);
    if (card == nullptr) return;
    const QList<OfferLine> offers = CardOffers::of(*m_table);
    while (m_offers.size() < offers.size()) {
        m_offers.append({plainLabel({}, "heading"), new ControlStrip(ControlStrip::Flow::Wrapping)});
        m_card->body().addWidget(m_offers.back().first);
        m_card->body().addWidget(m_offers.back().second);
    }
    bool isWaiting = card->wanted && m_table->canAmend();
    const bool wasTyping = m_dice->isAncestorOf(window()->focusWidget());
    m_dice->askFor(isWaiting ? card->wanted : std::nullopt);
    for (qsizetype index = 0; index < m_offers.size(); ++index) {
        const OfferLine offer = offers.value(index);
        m_offers[index].first->setText(offer.heading);
        m_offers[index].first->setVisible(!offer.heading.isEmpty());
        m_offers[index].second->setControls(offer.controls);
        isWaiting = isWaiting || std::ranges::count(offer.controls, Control::Look::Primary, &Control::look) > 0;
    }
    m_card->setText(card->text, m_table->isUndone());
    m_card->setOpen(isWaiting);
    // After the faces, Enter goes on with what the card is waiting for.
    for (const OfferLine& offer : offers) {
        const auto next = std::ranges::find(offer.controls, Control::Look::Primary, &Control::look);
        if (wasTyping && next != offer.controls.end()) m_card->findChild<QWidget*>(next->key)->setFocus();
    }
    m_undo->setVisible(m_table->canUndo());
    m_scroll->verticalScrollBar()->setValue(0);
}

void RollsPanel::presentModes() {
    const RollMode asked = m_table->wishes().asked;
    const auto mode = [&](const char* key, RollMode own, const QString& text, const QString& tip) {
        const auto ask = [this, own, asked](QWidget&) { m_table->ask(asked == own ? RollMode::Normal : own); };
        return Control{.key = key, .text = text, .run = ask, .checked = asked == own, .tip = tip, .spoken = tip};
    };
    const auto switchDice = [this](QWidget&) {
        TableDice::setReal(!TableDice::areReal());
        presentModes();
    };
    m_modes->setControls(
        {mode("advantage", RollMode::Advantage, tr("Adv."), tr("Advantage on the next roll")),
         mode("disadvantage", RollMode::Disadvantage, tr("Disadv."), tr("Disadvantage on the next roll")),
         {.key = "real-dice",
          .text = tr("Real dice"),
          .run = switchDice,
          .checked = TableDice::areReal(),
          .tip = tr("Roll your own dice, and type their faces into the card.")}});
}

void RollsPanel::keep(const CardText& text) {
    constexpr int mostCards = 30;
    // The hint and the open card come first, and the stretch last.
    constexpr int firstKept = 2;
    auto* card = new RollCard;
    card->setObjectName("earlier-card");
    m_log->insertWidget(firstKept, card);
    card->setText(text);
    if (m_log->count() > firstKept + mostCards + 1) delete m_log->itemAt(firstKept + mostCards)->widget();
}

void RollsPanel::rollTyped() {
    const QString typed = m_typed->text().trimmed();
    const std::optional<RollTerms> terms = readRoll(typed.toStdString());
    if (!terms) {
        m_table->complain(tr("Roll"), tr("Type dice such as d20+5, 2d6+1d4 or 4d6kh3."));
        return;
    }
    const RollMode asked = m_table->wishes().asked;
    m_typed->selectAll();
    if (asked != RollMode::Normal) m_table->ask(RollMode::Normal);
    m_table->send(tr("Roll"), RollDice{.terms = *terms, .name = typed.toStdString(), .mode = asked});
}

}  // namespace sheetwright::gui
