#include "gui/play/action_face.h"

#include "gui/kit/entry_text.h"
#include "gui/play/checks_panel.h"
#include "sheetwright/play/uses.h"
#include "wording/actions.h"

namespace sheetwright::gui {
namespace {

/// "+8 +1d4"
QString bonusText(const D20& d20) {
    int bonus = d20.bonus;
    RollTerms dice;
    for (RollTerm term : d20.added) {
        bonus += std::exchange(term.bonus, 0);
        if (term.dice.count != 0) dice.push_back(std::move(term));
    }
    return joinedNonEmpty({Wording::withSign(bonus), dice.empty() ? QString() : ActionWords::added(dice)}, " ");
}

QString pickName(const PickRow& pick) {
    if (pick.slot > 0) return ActionFace::tr("from %1 level").arg(ActionWords::slot(pick.slot));
    return qs(pick.name);
}

/// Dice and numbers with nothing to roll read better as a verb.
bool hasDice(const RollTerms& terms) {
    return std::ranges::any_of(terms, [](const RollTerm& term) { return term.dice.sides > 1; });
}

}  // namespace

ActionFace::ActionFace(PlayTable& table, const ActionRow& row) : m_table(&table), m_row(&row) {}

QString ActionFace::name() const {
    const bool isChanged = m_row->entry != nullptr && !m_row->entry->change().empty() &&
                           m_row->name == m_row->entry->name && m_row->sort != ActionSort::Roll;
    return ActionWords::name(*m_row) + (isChanged ? " †" : "");
}

const Price* ActionFace::counted() const {
    const auto price = std::ranges::find(m_row->prices, Price::What::Resource, &Price::what);
    return price == m_row->prices.end() ? nullptr : &*price;
}

QString ActionFace::cost() const {
    QStringList parts;
    for (const Price& price : m_row->prices) {
        const bool isItsOwn = price.what == Price::What::Resource && price.amount == 1 &&
                              (price.name.starts_with(m_row->entry->name) || price.name.ends_with(m_row->name));
        if (price.what == Price::What::Piece) parts << tr("%1 left").arg(price.left);
        if (price.what == Price::What::Resource && !isItsOwn && m_row->mostAmount == 0)
            parts << (price.amount == 1 ? qs(price.name) : QString("%1 %2").arg(price.amount).arg(qs(price.name)));
        if (price.what == Price::What::HitDice || price.what == Price::What::Exhaustion)
            parts << ActionWords::price(price);
    }
    return joinedNonEmpty(parts);
}

QList<ActionFace::Remark> ActionFace::remarks() const {
    const ActionRow& row = *m_row;
    QList<Remark> remarks;
    if (row.refusal) remarks.append({Wording::refusal(*row.refusal), Tone::Bad});
    if (row.d20 && !row.d20->reasons.empty() && toneOf(*row.d20) != Tone::Plain) {
        QStringList reasons;
        for (const Entry* reason : row.d20->reasons) reasons << qs(reason->name);
        remarks.append(
            {(toneOf(*row.d20) == Tone::Good ? tr("advantage: %1") : tr("disadvantage: %1")).arg(reasons.join(", ")),
             toneOf(*row.d20)});
    }
    for (const CastingCheck& check : row.castingChecks)
        remarks.append({tr("may fail: DC %1").arg(check.dc), Tone::Open});
    if (row.wouldEnd != nullptr && !row.refusal)
        remarks.append({row.wouldEnd == row.entry ? tr("running") : tr("would end %1").arg(qs(row.wouldEnd->name)),
                        row.wouldEnd == row.entry ? Tone::Good : Tone::Open});
    for (const RiderRow& rider : row.riders) {
        if (rider.taken) remarks.append({qs(rider.name), Tone::Accent});
    }
    QStringList facts{row.spellLevel == 0 ? tr("cantrip") : QString(),
                      row.concentration && row.wouldEnd == nullptr ? tr("concentration") : QString(), cost(),
                      qs(row.range)};
    for (const TargetSave& save : row.saves) facts << ActionWords::save(save);
    facts << qs(row.line);
    // The notes of an attack line are for paper. Where they name a rider, the card offers it.
    if (row.riders.empty() || row.request.action.starts_with("ally:") || row.entry->kind == Kind::Creature) {
        for (const AttackNote& note : row.notes) facts << qs(note.text);
    }
    remarks.append({joinedNonEmpty(facts)});
    return remarks;
}

Controls ActionFace::ways() const {
    const ActionRow& row = *m_row;
    constexpr std::size_t mostWideChips = 3;
    Controls controls;
    for (const WayRow& way : row.ways) {
        const Payment payment = way.way.payment.value_or(Payment::Slot);
        if (row.ways.size() == 1 && payment != Payment::Slot && payment != Payment::Ritual && !row.refusal) continue;
        QString text = ActionWords::slot(way.way.slot);
        if (payment == Payment::AtWill || payment == Payment::FreeUse) text = tr("Free");
        if (payment == Payment::Cost)
            text = way.prices.empty()
                       ? tr("Free")
                       : QString("%1 %2").arg(way.prices.front().amount).arg(qs(way.prices.front().name));
        if (payment == Payment::Ritual) text = tr("Ritual");
        if (payment == Payment::Exhaustion) text = tr("Channel");
        const bool isDigit = payment == Payment::Slot && row.ways.size() > mostWideChips;
        const Way& chosen = row.request.way;
        Perform request = row.request;
        request.way = way.way;
        request.amount = 0;
        controls.append(
            {.key = payment == Payment::Slot ? QString("slot-%1").arg(way.way.slot)
                                             : QString("way-%1").arg(static_cast<int>(payment)),
             .text = isDigit ? QString::number(way.way.slot) : text,
             .run = [table = m_table, request](QWidget&) { table->wishFor(request); },
             .look = isDigit ? Control::Look::Digit : Control::Look::Chip,
             .checked = !row.refusal && chosen.payment == way.way.payment && chosen.slot == way.way.slot &&
                        (chosen.slot > 0 || chosen.source == way.way.source),
             .tip = payment == Payment::Slot ? tr("%1-level slot").arg(text) : ActionWords::prices(way.prices),
             .spoken = name() + ": " + text});
    }
    return controls;
}

Controls ActionFace::choices() const {
    const ActionRow& row = *m_row;
    Controls controls;
    const auto offerMenu = [&](const char* key, const QStringList& names, const std::vector<std::string>& ids,
                               std::string Perform::* field) {
        if (names.size() < 2) return;
        const qsizetype current = std::max<qsizetype>(0, QList(ids.begin(), ids.end()).indexOf(row.request.*field));
        const auto open = [table = m_table, request = row.request, names, ids, field, current](QWidget& anchor) {
            chooseFrom(anchor, names, current, [table, request, ids, field](qsizetype index) {
                Perform chosen = request;
                chosen.*field = ids.at(static_cast<std::size_t>(index));
                table->wishFor(chosen);
            });
        };
        controls.append({.key = key, .text = names.at(current), .run = open, .icon = "menu-down"});
    };
    QStringList names;
    std::vector<std::string> ids;
    for (const PickRow& pick : row.picks) {
        names << pickName(pick);
        ids.push_back(pick.id);
    }
    offerMenu("pick", names, ids, &Perform::pick);
    names.clear();
    for (const std::string& type : row.damageTypes) names << Wording::word(type);
    offerMenu("type", names, row.damageTypes, &Perform::damageType);
    return controls + ways();
}

std::function<void(QWidget&)> ActionFace::doing(const Perform& request) const {
    if (m_row->refusal) return {};
    return [table = m_table, row = *m_row, request](QWidget&) { table->perform(row, request); };
}

/// Empty if it rolls nothing.
QString ActionFace::mainText() const {
    const ActionRow& row = *m_row;
    if (!row.damage.empty())
        return (row.times > 1 ? QString("%1 × ").arg(row.times) : QString()) + ActionWords::formulas(row.damage);
    if (!row.healing.empty()) return tr("%1 healing").arg(qs(formulaOf(row.healing)));
    if (!row.temporary.empty()) return tr("%1 temporary").arg(qs(formulaOf(row.temporary)));
    if (hasDice(row.reduction)) return tr("%1 less").arg(qs(formulaOf(row.reduction)));
    if (hasDice(row.armor)) return tr("%1 AC").arg(ActionWords::added(row.armor));
    return row.dice.empty() ? QString() : qs(formulaOf(row.dice));
}

Controls ActionFace::buttons() const {
    using Look = Control::Look;
    const ActionRow& row = *m_row;
    Controls controls;
    const auto offer = [&](const char* key, const QString& text, const Perform& request, Look look,
                           const QString& tip = {}) {
        controls.append({.key = key,
                         .text = text,
                         .run = doing(request),
                         .look = look,
                         .tip = tip,
                         .spoken = name() + ": " + text});
    };
    if (!row.switchOn.empty() && !row.spellLevel) {
        const auto end = [table = m_table, title = tr("End %1").arg(qs(row.name)), key = row.switchOn](QWidget&) {
            table->send(title, SetSwitch{.key = key, .on = false});
        };
        controls.append({.key = "end",
                         .text = tr("End"),
                         .run = end,
                         .look = Look::Plain,
                         .spoken = tr("End %1").arg(qs(row.name))});
        if (row.picks.empty()) return controls;
    }
    const QString rolled = mainText();
    if (row.d20) {
        offer("do", bonusText(*row.d20), row.request, Look::Roll, row.isAttack ? tr("Roll to hit") : tr("Roll"));
        Perform damageOnly = row.request;
        damageOnly.damageOnly = true;
        if (row.isAttack && !rolled.isEmpty())
            offer("damage-only", rolled, damageOnly, Look::Roll, tr("Roll only the damage"));
        return controls;
    }
    if (row.target == Target::Any) {
        Perform other = row.request;
        other.onSelf = !other.onSelf;
        other.onOthers = !other.onSelf;
        offer(other.onSelf ? "on-me" : "give", other.onSelf ? tr("On me") : tr("Give"), other, Look::Plain);
    }
    const QString verb = row.spellLevel ? tr("Cast") : tr("Use");
    offer("do", rolled.isEmpty() ? verb : rolled, row.request, rolled.isEmpty() ? Look::Plain : Look::Roll,
          row.target == Target::Any && !row.request.onSelf ? tr("On others") : QString());
    return controls;
}

Control ActionFace::chip() const {
    const ActionRow& row = *m_row;
    const bool isRoll = row.sort == ActionSort::Roll;
    Control control{.key = qs(row.id()),
                    .text = isRoll && row.d20 ? name() + " " + bonusText(*row.d20) : name(),
                    .run = doing(row.request),
                    .tip = joinedNonEmpty({row.refusal ? Wording::refusal(*row.refusal) : QString(), qs(row.line),
                                           row.d20 ? Wording::d20(*row.d20) : QString()},
                                          "\n")};
    if (!row.switchOn.empty()) control.checked = true;
    // It has the colour of the condition that it ends.
    if (!row.ends.empty()) control.tone = Tone::Open;
    return control;
}

}  // namespace sheetwright::gui
