#include "gui/play/play_table.h"

#include <QScopedValueRollback>

#include "gui/document/table_dice.h"
#include "wording/actions.h"

namespace sheetwright::gui {
namespace {

Command commandOf(const Deed& deed) {
    return std::visit([](const auto& plain) { return Command(plain); }, deed);
}

bool madeAStep(const OpenCard& card) {
    return card.applied && card.applied->next.character() != card.before.character();
}

}  // namespace

PlayTable::PlayTable(Document& document) : m_document(&document) {}

void PlayTable::perform(const ActionRow& row, Perform request) {
    // Right after the attack's roll, the row's dice finish that attack, which is paid for already.
    const Perform* rolled = m_card && m_card->awaitsHit && canAmend() ? std::get_if<Perform>(&m_card->deed) : nullptr;
    if (request.damageOnly && rolled != nullptr && rolled->action == request.action) {
        Perform hit = *rolled;
        hit.miss = false;
        amend(std::move(hit));
        return;
    }
    const bool awaitsHit = row.isAttack && !request.damageOnly;
    request.miss = awaitsHit;
    std::erase_if(m_wishes.riders,
                  [&](const std::string& id) { return std::ranges::count(request.riders, id, &RiderUse::id) > 0; });
    if (row.d20) m_wishes.asked = RollMode::Normal;
    // A higher slot or more points are for this once. A weapon, a creature or a type of damage stays picked.
    if (const auto wish = std::ranges::find(m_wishes.requests, request.action, &Perform::action);
        wish != m_wishes.requests.end()) {
        wish->way = {};
        wish->amount = 0;
    }
    open({.title = ActionWords::name(row), .deed = std::move(request), .before = character(), .awaitsHit = awaitsHit});
}

void PlayTable::takeBlow(const TakeDamage& blow) {
    open({.title = {}, .deed = AnswerBlow{.blow = blow}, .before = character()});
}

bool PlayTable::send(const QString& title, const Command& command) {
    return open({.title = title, .deed = command, .before = character()});
}

bool PlayTable::report(const QString& title, const Command& command, DiceTape tape) {
    return open({.title = title, .deed = command, .before = character(), .tape = std::move(tape), .givesStatus = true});
}

void PlayTable::complain(const QString& title, const QString& text) {
    if (m_card && m_card->applied && !isUndone()) Q_EMIT cardClosed(m_card->text);
    m_card = {.title = title,
              .deed = Perform{},
              .before = character(),
              .text = {.title = title, .tone = Tone::Bad, .lines = {text}}};
    Q_EMIT cardChanged();
}

bool PlayTable::open(OpenCard card) {
    const bool keepsTheLast = m_card && m_card->applied && !isUndone();
    const bool isApplied = attempt(card);
    const bool isWorthACard = !isApplied || card.text.saysAnything() || !std::holds_alternative<Command>(card.deed);
    if (isWorthACard) {
        if (m_card && keepsTheLast) Q_EMIT cardClosed(m_card->text);
        m_card = std::move(card);
    }
    Q_EMIT cardChanged();
    return isApplied;
}

bool PlayTable::attempt(OpenCard& card) {
    const Command command = commandOf(card.deed);
    const QString step = card.title.isEmpty() ? tr("Damage") : card.title;
    CommandResult result = apply(card.before, command, card.tape.replay(TableDice::source()));
    card.wanted = std::holds_alternative<NeedsDice>(result) ? std::optional(card.tape.missing()) : std::nullopt;
    if (!card.applied) card.text = {.title = step};
    if (const auto* refusal = std::get_if<Reason>(&result)) {
        card.text.tone = Tone::Bad;
        card.text.lines << Wording::refusal(*refusal);
    }
    auto* applied = std::get_if<Applied>(&result);
    if (applied == nullptr) return false;

    const QScopedValueRollback busy(m_isBusy, true);
    if (madeAStep(card)) m_document->undoStack().undo();
    m_document->apply(step, command, card.tape.replay(givenFaces()));
    if (const auto* action = firstEvent<Performed>(*applied); action != nullptr && card.awaitsHit)
        card.awaitsHit = std::ranges::any_of(action->strikes, &Strike::couldHit);
    card.text = CardText::of(card.title, *applied, card.awaitsHit);
    if (card.givesStatus) card.text.lines << Wording::status(applied->next);
    card.applied = std::move(*applied);
    return true;
}

bool PlayTable::canAmend() const {
    if (!m_card || (!m_card->applied && !m_card->wanted)) return false;
    const Evaluation& last = m_card->applied ? m_card->applied->next : m_card->before;
    return last.character() == character().character();
}

bool PlayTable::isUndone() const {
    return m_card && madeAStep(*m_card) && m_card->before.character() == character().character();
}

void PlayTable::amend(Deed deed, bool awaitsHit) {
    if (!m_card || !canAmend()) return;
    const OpenCard before = *m_card;
    OpenCard card = before;
    card.deed = std::move(deed);
    card.awaitsHit = awaitsHit;
    if (card.applied) card.text = CardText::of(card.title, *card.applied, before.awaitsHit);
    // A change that the rules refuse leaves the card as it was, with the reason on it.
    if (!attempt(card) && !card.wanted) {
        card.deed = before.deed;
        card.awaitsHit = before.awaitsHit;
    }
    m_card = std::move(card);
    Q_EMIT cardChanged();
}

void PlayTable::giveFaces(const Faces& faces) {
    if (!m_card || !m_card->wanted) return;
    m_card->tape.add(*m_card->wanted, faces);
    amend(m_card->deed, m_card->awaitsHit);
}

bool PlayTable::canUndo() const { return m_card && canAmend() && madeAStep(*m_card); }

void PlayTable::undo() {
    if (canUndo()) m_document->undoStack().undo();
}

void PlayTable::wishFor(const Perform& request) {
    std::erase_if(m_wishes.requests, [&](const Perform& other) { return other.action == request.action; });
    m_wishes.requests.push_back({.action = request.action,
                                 .way = request.way,
                                 .amount = request.amount,
                                 .pick = request.pick,
                                 .damageType = request.damageType});
    Q_EMIT wishesChanged();
}

void PlayTable::toggleRider(const std::string& id) {
    if (std::erase(m_wishes.riders, id) == 0) m_wishes.riders.push_back(id);
    Q_EMIT wishesChanged();
}

void PlayTable::ask(RollMode mode) {
    m_wishes.asked = mode;
    Q_EMIT wishesChanged();
}

}  // namespace sheetwright::gui
