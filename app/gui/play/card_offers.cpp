#include "gui/play/card_offers.h"

#include <QRegularExpression>

#include "sheetwright/play/rolls.h"
#include "wording/actions.h"

namespace sheetwright::gui {
namespace {

/// Takes the rider off, with those that need it; or puts it on, in place of its rivals.
Perform withRider(const ActionRow& row, const RiderRow& rider, std::optional<int> amount) {
    Perform request = row.request;
    std::erase_if(request.riders, [&](const RiderUse& use) {
        const auto other = std::ranges::find(row.riders, use.id, &RiderRow::id);
        if (other == row.riders.end() || use.id == rider.id) return true;
        return amount ? !rider.group.empty() && other->group == rider.group : other->beside == rider.id;
    });
    if (!amount) return request;
    if (!rider.beside.empty() && std::ranges::count(request.riders, rider.beside, &RiderUse::id) == 0)
        request.riders.push_back({rider.beside});
    request.riders.push_back({.id = rider.id, .amount = *amount});
    return request;
}

bool isForASlot(const RiderRow& rider) {
    return std::ranges::any_of(rider.prices, [](const Price& price) {
        return price.what == Price::What::Slot || price.what == Price::What::PactSlot;
    });
}

}  // namespace

Control concentrationControl(PlayTable& table) {
    const auto roll = [&table](QWidget&) {
        const Perform save{.action = std::string(stats::concentration), .asked = table.wishes().asked};
        if (const auto row = actionRowOf(table.character(), save)) table.perform(*row, save);
    };
    return {
        .key = "concentration-save",
        .text = CardOffers::tr("Concentration save, DC %1").arg(table.character().character().state.concentrationDc),
        .run = roll,
        .look = Control::Look::Primary};
}

QList<OfferLine> CardOffers::of(PlayTable& table) {
    const OpenCard* card = table.card();
    if (card == nullptr || !card->applied || card->wanted || !table.canAmend()) return {};
    CardOffers offers(table, *card, *card->applied);
    if (const auto* request = std::get_if<Perform>(&card->deed)) offers.offerForAction(*request);
    if (const auto* blow = std::get_if<AnswerBlow>(&card->deed)) offers.offerForBlow(*blow);
    offers.offerWhatFollows();
    return offers.m_lines;
}

void CardOffers::add(const QString& heading, const Controls& controls) {
    if (!controls.isEmpty()) m_lines.append({heading, controls});
}

std::function<void(QWidget&)> CardOffers::changing(const Perform& request) const {
    return [table = m_table, request, awaitsHit = m_card->awaitsHit](QWidget&) { table->amend(request, awaitsHit); };
}

void CardOffers::offerForAction(const Perform& request) {
    const std::optional<ActionRow> row = actionRowOf(m_card->before, request);
    const auto* done = firstEvent<Performed>(*m_applied);
    if (!row || done == nullptr || done->wasted) return;
    const bool rolledD20 = done->d20.has_value();
    const bool mayHit = m_card->awaitsHit || std::ranges::any_of(done->strikes, &Strike::hits);
    const bool mayMiss = m_card->awaitsHit || !std::ranges::all_of(done->strikes, &Strike::hits);
    const auto isAboutTheRoll = [&](Moment moment) { return moment == Moment::Miss ? mayMiss : moment != Moment::Hit; };
    add({}, (rolledD20 ? modes(*row) : Controls()) + riders(*row, isAboutTheRoll));
    if (mayHit)
        add(row->isAttack ? tr("On a hit, add") : QString(),
            riders(*row, [](Moment moment) { return moment == Moment::Hit; }));

    Controls last = row->isAttack && rolledD20 ? hits(*row, *done) : Controls();
    if (row->target == Target::Any) {
        Perform other = row->request;
        other.onSelf = !other.onSelf;
        other.onOthers = !other.onSelf;
        last.append({.key = "card-on-me", .text = tr("On me"), .run = changing(other), .checked = row->request.onSelf});
    }
    add({}, last);
}

Controls CardOffers::modes(const ActionRow& row) const {
    Controls controls;
    const RollMode rolled = row.d20 ? row.d20->mode() : RollMode::Normal;
    for (const auto& [mode, text] :
         {std::pair(RollMode::Advantage, tr("Advantage")), std::pair(RollMode::Disadvantage, tr("Disadvantage"))}) {
        Perform request = row.request;
        request.overrules = true;
        request.asked = rolled == mode ? RollMode::Normal : mode;
        controls.append({.key = mode == RollMode::Advantage ? "card-advantage" : "card-disadvantage",
                         .text = text,
                         .run = changing(request),
                         .checked = rolled == mode});
    }
    return controls;
}

Controls CardOffers::riders(const ActionRow& row, const std::function<bool(Moment)>& isMeant) const {
    Controls controls;
    for (const RiderRow& rider : row.riders) {
        if (!isMeant(rider.moment) || (rider.refusal && !rider.taken)) continue;
        const QString key = "rider-" + qs(rider.id);
        const QString name =
            qs(rider.name) + (rider.entry->change().empty() || rider.name != rider.entry->name ? "" : " †");
        const QString tip = joinedNonEmpty({qs(rider.line), ActionWords::prices(rider.prices),
                                            rider.usedThisTurn ? tr("Already used this turn.") : QString()},
                                           "\n");
        const Tone tone = rider.usedThisTurn ? Tone::Open : Tone::Plain;
        if (rider.amounts.size() < 2) {
            const Perform request = withRider(row, rider, rider.taken ? std::nullopt : std::optional(0));
            controls.append(
                {.key = key, .text = name, .run = changing(request), .checked = rider.taken, .tone = tone, .tip = tip});
            continue;
        }
        controls.append({.key = key, .text = name, .look = Control::Look::Words, .tip = tip});
        for (const int amount : rider.amounts) {
            const bool isPaid = rider.taken && std::ranges::count(rider.prices, amount, &Price::amount) > 0;
            const QString text = isForASlot(rider) ? ActionWords::slot(amount) : QString::number(amount);
            controls.append({.key = key + "-" + QString::number(amount),
                             .text = text,
                             .run = changing(withRider(row, rider, isPaid ? std::nullopt : std::optional(amount))),
                             .checked = isPaid,
                             .tone = tone,
                             .tip = tip,
                             .spoken = name + " " + text});
        }
    }
    return controls;
}

Controls CardOffers::hits(const ActionRow& row, const Performed& done) const {
    const auto deciding = [&](Perform request, bool miss) {
        request.miss = miss;
        return [table = m_table, request](QWidget&) { table->amend(request); };
    };
    Controls controls;
    bool isCritical = false;
    int hitting = 0;
    for (int index = 0; const Strike& strike : done.strikes) {
        Perform request = row.request;
        const bool isMissed = std::erase(request.missed, index) > 0;
        if (!isMissed) request.missed.push_back(index);
        ++index;
        if (!strike.roll || !strike.couldHit()) continue;
        hitting += isMissed ? 0 : 1;
        isCritical = isCritical || (strike.critical && !isMissed);
        if (done.strikes.size() > 1)
            controls.append({.key = QString("hit-%1").arg(index),
                             .text = tr("%1 hits").arg(strike.roll->total),
                             .run = changing(request),
                             .checked = !isMissed});
    }
    if (hitting == 0 && controls.isEmpty()) return {};
    QString roll = row.damage.empty()
                       ? tr("It hits")
                       : tr("Roll %1").arg(ActionWords::formulas(isCritical ? row.criticalDamage : row.damage));
    if (hitting > 1 && !row.damage.empty()) roll = tr("Roll %n hit(s)", nullptr, hitting);
    if (row.request.miss && hitting > 0) {
        controls.append({.key = "roll-damage",
                         .text = m_card->awaitsHit ? roll : tr("It hits after all"),
                         .run = deciding(row.request, false),
                         .look = m_card->awaitsHit ? Control::Look::Primary : Control::Look::Plain,
                         .tip = roll});
    }
    if (m_card->awaitsHit || !row.request.miss)
        controls.append(
            {.key = "missed", .text = tr("Missed"), .run = deciding(row.request, true), .look = Control::Look::Plain});
    return controls;
}

/// The save for concentration, and the dice that a table's result names.
void CardOffers::offerWhatFollows() {
    Controls controls;
    const auto* blow = firstEvent<DamageTaken>(*m_applied);
    if (blow != nullptr && m_table->character().character().state.concentrationDc > 0)
        controls << concentrationControl(*m_table);
    static const QRegularExpression namedDice(R"(\b\d*d\d+( ?\+ ?\d+\b)?)");
    for (const Event& event : m_applied->events) {
        const auto* result = std::get_if<TableRolled>(&event);
        if (result == nullptr) continue;
        for (const QRegularExpressionMatch& match : namedDice.globalMatch(qs(result->text))) {
            const auto terms = readRoll(match.captured().toStdString());
            if (!terms) continue;
            const auto roll = [table = m_table, dice = RollDice{*terms}](QWidget&) { table->send(tr("Roll"), dice); };
            controls.append({.key = "table-dice", .text = match.captured(), .run = roll, .look = Control::Look::Roll});
        }
    }
    add({}, controls);
}

}  // namespace sheetwright::gui
