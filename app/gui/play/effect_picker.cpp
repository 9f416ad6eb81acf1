#include "gui/play/effect_picker.h"

#include "gui/kit/entry_text.h"
#include "sheetwright/play/harm.h"
#include "wording/actions.h"

namespace sheetwright::gui {
namespace {

constexpr const char* exhaustionKey = "exhaustion";
constexpr QLatin1StringView conditionPrefix("condition:");

}  // namespace

EffectPicker::EffectPicker(Evaluation character, QWidget* parent)
    : QDialog(parent),
      m_character(std::move(character)),
      m_offers(effectOffersOf(m_character.rulebook())),
      m_list(new CardView("effects-on-offer", tr("Conditions and effects"), CardLook::TallRows)),
      m_caption(plainLabel({})),
      m_strengths(new ChipRow("strengths", tr("How strong it is"), ChipRow::Choosing::One)) {
    setWindowTitle(tr("Condition or Effect"));
    QLineEdit* search = searchField("effect-search", tr("Prone, bless, inspiration…"));
    QPushButton* cancel = button(tr("Cancel"), "cancel");
    QPushButton* add = button(tr("Add"), "add-effect", true);
    for (QPushButton* control : {cancel, add}) control->setAutoDefault(false);
    m_list->setCards(cards());
    m_list->searchFrom(*search);
    m_list->setCurrentKey(m_list->bestKey());
    presentStrengths(m_list->currentKey());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(m_list, 1);
    QHBoxLayout* foot = sideBySide({m_caption, m_strengths, cancel, add});
    foot->setStretch(1, 1);
    layout->addLayout(foot);
    resize(QSize(620, 520).boundedTo(parent->window()->size() - QSize(40, 40)));
    connect(m_list, &CardView::cardChosen, this, &EffectPicker::presentStrengths);
    connect(m_list, &CardView::cardActivated, this, &QDialog::accept);
    connect(add, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
}

QList<Card> EffectPicker::cards() const {
    QList<Card> conditions;
    for (const ConditionRow& row : conditionRowsOf(m_character)) {
        if (row.on) continue;
        conditions.append(
            {.key = conditionPrefix + qs(row.entry->id),
             .title = EntryText::title(*row.entry),
             .line = row.toggle.refusal ? Wording::refusal(*row.toggle.refusal) : qs(m_character.describe(*row.entry)),
             .state = row.toggle.refusal ? Card::State::Locked : Card::State::Plain,
             .group = tr("Conditions")});
    }
    conditions.append(
        {.key = exhaustionKey, .title = tr("Exhaustion"), .line = tr("One more level."), .group = tr("Conditions")});
    QList<Card> boons;
    QList<Card> spells;
    for (const EffectOffer& offer : m_offers) {
        const bool isBoon = offer.entry->hasTag(tags::boon);
        const std::string line = m_character.lineOf(*offer.entry);
        (isBoon ? boons : spells)
            .append({.key = qs(offer.entry->key),
                     .title = EntryText::title(*offer.entry),
                     .line = qs(line.empty() ? m_character.describe(*offer.entry) : line),
                     .group = isBoon ? tr("From others") : tr("Spells that others cast on you")});
    }
    for (QList<Card>* group : {&conditions, &boons, &spells}) sortByTitle(*group);
    return conditions + boons + spells;
}

const EffectOffer* EffectPicker::offerOf(const QString& key) const {
    const auto offer =
        std::ranges::find(m_offers, key.toStdString(), [](const EffectOffer& any) { return any.entry->key; });
    return offer == m_offers.end() ? nullptr : &*offer;
}

void EffectPicker::presentStrengths(const QString& key) {
    QList<ChipRow::Item> items;
    const EffectOffer* offer = offerOf(key);
    const bool isBySlot = offer != nullptr && offer->strengths.empty();
    if (offer != nullptr) {
        for (const int value : isBySlot ? offer->slots : offer->strengths)
            items.append(
                {QString::number(value), {.text = isBySlot ? ActionWords::slot(value) : QString::number(value)}});
    }
    m_caption->setText(isBySlot ? tr("Slot") : tr("Their die or bonus"));
    m_caption->setVisible(!items.isEmpty());
    m_strengths->setChosen({});
    m_strengths->setItems(items);
}

std::optional<std::pair<QString, Command>> EffectPicker::picked() const {
    const QString key = m_list->currentKey();
    if (key == exhaustionKey)
        return std::pair(tr("Exhaustion"), Command(SetExhaustion{m_character.character().state.exhaustion + 1}));
    if (const EffectOffer* offer = offerOf(key)) {
        const int value = m_strengths->chosen().value(0).toInt();
        const bool isBySlot = offer->strengths.empty();
        return std::pair(qs(offer->entry->name),
                         Command(ReceiveEffect{
                             .id = offer->entry->key, .slot = isBySlot ? value : 0, .points = isBySlot ? 0 : value}));
    }
    const Entry* condition =
        m_character.rulebook().find(Kind::Condition, key.mid(conditionPrefix.size()).toStdString());
    if (condition == nullptr) return std::nullopt;
    return std::pair(qs(condition->name), Command(SetCondition{condition->id}));
}

}  // namespace sheetwright::gui
