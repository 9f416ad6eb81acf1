// The part of CardOffers for damage that the character has taken.

#include "gui/play/card_offers.h"
#include "wording/actions.h"

namespace sheetwright::gui {

std::function<void(QWidget&)> CardOffers::changing(const AnswerBlow& blow) const {
    return [table = m_table, blow](QWidget&) { table->amend(blow); };
}

void CardOffers::offerForBlow(const AnswerBlow& blow) {
    add({}, circumstances(blow));
    add(tr("Answer it"), answers(blow));
}

Controls CardOffers::circumstances(const AnswerBlow& blow) const {
    const BlowQuestions questions = questionsAbout(m_card->before, blow.blow);
    Controls controls;
    const auto offerFlag = [&](const char* key, const QString& text, bool TakeDamage::* flag) {
        AnswerBlow other = blow;
        other.blow.*flag = !(blow.blow.*flag);
        controls.append({.key = key, .text = text, .run = changing(other), .checked = blow.blow.*flag});
    };
    offerFlag("blow-saved", tr("Saved: half"), &TakeDamage::saved);
    if (questions.magical) offerFlag("blow-magical", tr("Magical"), &TakeDamage::magical);
    if (questions.critical) offerFlag("blow-critical", tr("Critical hit"), &TakeDamage::critical);
    for (const DamageSource source : questions.sources) {
        const bool isSaid = blow.blow.source == source;
        AnswerBlow other{.blow = blow.blow};
        other.blow.source = isSaid ? DamageSource::Unstated : source;
        controls.append({.key = QString("blow-source-%1").arg(static_cast<int>(source)),
                         .text = capitalised(ActionWords::source(source)),
                         .run = changing(other),
                         .checked = isSaid});
    }
    return controls;
}

Controls CardOffers::answers(const AnswerBlow& blow) const {
    Controls controls;
    for (const ActionRow& row : answersTo(m_card->before, blow.blow)) {
        const auto given = std::ranges::find(blow.answers, row.id(), &Perform::action);
        const auto answering = [&](const std::optional<Way>& way) {
            AnswerBlow other = blow;
            std::erase_if(other.answers, [&](const Perform& answer) { return answer.action == row.id(); });
            if (way) other.answers.push_back({.action = row.id(), .way = *way});
            // Nobody raises their AC by a known amount unless that is enough.
            const bool isFixed =
                std::ranges::all_of(row.armor, [](const RollTerm& term) { return term.dice.count == 0; });
            if (row.turnsAside) other.missed = way && isFixed && !row.armor.empty();
            return changing(other);
        };
        const QString key = "answer-" + qs(row.id());
        const QString name = joinedNonEmpty(
            {qs(row.name), row.armor.empty() ? QString() : tr("%1 AC").arg(ActionWords::added(row.armor))}, " ");
        const QString tip = joinedNonEmpty({qs(row.line), ActionWords::outlook(row)}, "\n");
        const bool isGiven = given != blow.answers.end();
        controls.append({.key = key,
                         .text = name,
                         .run = answering(isGiven ? std::nullopt : std::optional(Way{})),
                         .checked = isGiven,
                         .tip = tip});
        // A higher slot is worth offering only where it can do more.
        if (!isGiven || row.ways.size() < 2 || row.damage.empty()) continue;
        for (const WayRow& way : row.ways) {
            if (way.way.slot == 0) continue;
            const int paid = given->way.slot > 0 ? given->way.slot : row.request.way.slot;
            controls.append({.key = key + "-" + QString::number(way.way.slot),
                             .text = ActionWords::slot(way.way.slot),
                             .run = answering(way.way),
                             .checked = paid == way.way.slot});
        }
    }
    const auto raisesArmor = [](const Event& event) {
        const auto* answer = std::get_if<Performed>(&event);
        return answer != nullptr && answer->armorClass;
    };
    if (std::ranges::any_of(m_applied->events, raisesArmor)) {
        AnswerBlow other = blow;
        other.missed = !blow.missed;
        controls.append(
            {.key = "blow-missed", .text = tr("It misses now"), .run = changing(other), .checked = blow.missed});
    }
    const auto* stayingUp = firstEvent<StayingUp>(*m_applied);
    if (stayingUp != nullptr && !stayingUp->taken) {
        AnswerBlow other = blow;
        other.blow.stayUp = true;
        controls.append({.key = "stay-up",
                         .text = qs(stayingUp->source->name),
                         .run = changing(other),
                         .look = Control::Look::Primary});
    }
    return controls;
}

}  // namespace sheetwright::gui
