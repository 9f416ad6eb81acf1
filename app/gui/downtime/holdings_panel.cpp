#include "gui/downtime/holdings_panel.h"

#include <QInputDialog>

#include "sheetwright/gear/trade.h"
#include "wording/wording.h"

namespace sheetwright::gui {

HoldingsPanel::HoldingsPanel(Document& document, TableLog& log)
    : Page(document), m_log(&log), m_list(new ActionList("holdings", tr("Offers, projects and standing"))) {
    setLayout(sideBySide({m_list}));
    layout()->setContentsMargins({});
}

void HoldingsPanel::accept(const DealRow& offer) {
    QStringList names;
    for (const Entry* base : offer.bases)
        names << qs(base->name) + ", +" + Wording::price(marketPrice(base, nullptr, offer.deal.quantity));
    bool answered = true;
    qsizetype base = 0;
    if (names.size() > 1)
        base =
            names.indexOf(QInputDialog::getItem(this, tr("Buy"), tr("Which one is it?"), names, 0, false, &answered));
    if (!answered) return;
    m_log->act(qs(offer.magic->name),
               AcceptDeal{.offer = offer.number,
                          .base = names.isEmpty() ? "" : offer.bases.at(static_cast<std::size_t>(base))->id});
}

ActionRow HoldingsPanel::dealRow(const DealRow& offer) {
    const Deal& deal = offer.deal;
    if (offer.magic == nullptr) return {{.title = qs(deal.magic), .trailing = Wording::price(deal.copper)}};
    ActionRow row{{.title = Wording::goods(offer),
                   .subtitle = joinedNonEmpty(
                       {Wording::itemUse(*offer.magic), qs(document().evaluation().describe(*offer.magic))}),
                   .trailing = Wording::price(deal.copper)},
                  {{offer.selling ? tr("Sell") : tr("Buy"), [this, offer] { accept(offer); }}}};
    if (offer.canHaggle) row.actions << m_log->button(tr("Haggle"), tr("Haggle"), Haggle{offer.number});
    return row;
}

ActionRow HoldingsPanel::projectRow(const Project& project) {
    const Rulebook& rulebook = document().rulebook();
    const Entry* activity = rulebook.find(Kind::Activity, project.activity);
    QStringList about;
    for (const Entry* entry : {rulebook.find(Kind::MagicItem, project.magic), rulebook.find(Kind::Item, project.item),
                               rulebook.find(Kind::Spell, project.spell)}) {
        if (entry != nullptr) about << qs(entry->name);
    }
    ActionRow row{
        {.title = qs(activity != nullptr ? activity->name : project.activity),
         .subtitle = about.isEmpty() ? optionName(project.option) : about.join(", "),
         .trailing =
             (project.magic.empty() ? tr("%1 of %2 days") : tr("%1 of %2 gp")).arg(project.done).arg(project.needed)},
        {{tr("Go on"), [this, project] { Q_EMIT resume(project); }},
         m_log->button(tr("Give up"), tr("Give up"), GiveUpProject{project})}};
    if (const EndSlowdown command{project}; !refusalOf(document().evaluation(), command))
        row.actions << m_log->button(tr("End the slowdown"), tr("End the slowdown"), command);
    return row;
}

QString HoldingsPanel::optionName(const std::string& id) const {
    for (const Entry* activity : document().rulebook().list(Kind::Activity)) {
        const ActivityFacts facts = activity->activity().value_or(ActivityFacts{});
        if (const auto found = std::ranges::find(facts.options, id, &ActivityOption::id); found != facts.options.end())
            return qs(found->name);
    }
    return qs(id);
}

void HoldingsPanel::refresh() {
    const Character& character = document().character();
    QList<ActionRow> rows;
    for (const DealRow& offer : dealRowsOf(document().evaluation())) rows << dealRow(offer);
    for (const Project& project : character.state.projects) rows << projectRow(project);
    for (const std::string& home : character.state.homes)
        rows.append({{.title = optionName(home), .trailing = tr("yours")}});
    const QStringList verbs{tr("Spend one"), tr("Pay it off"), tr("Wait it out")};
    for (const CounterRow& counter : counterRowsOf(document().evaluation())) {
        if (counter.value == 0 && counter.cap == 0) continue;
        const QString& verb = verbs.at(static_cast<int>(counter.settling));
        rows.append({{.title = qs(counter.entry->name),
                      .subtitle = qs(counter.entry->summary()),
                      .trailing = counter.cap > 0 ? tr("%1 of at most %2").arg(counter.value).arg(counter.cap)
                                                  : QString::number(counter.value)},
                     {m_log->button(verb, verb, counter.settle.command)}});
    }
    m_list->setRows(std::move(rows));
}

}  // namespace sheetwright::gui
