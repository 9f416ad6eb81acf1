#include "gui/downtime/holdings_panel.h"

#include <QInputDialog>

#include "wording/wording.h"

namespace sheetwright::gui {

HoldingsPanel::HoldingsPanel(Document& document, TableLog& log)
    : Page(document), m_log(&log), m_list(new ActionList("holdings", tr("Offers, projects and standing"))) {
    setLayout(sideBySide({m_list}));
    layout()->setContentsMargins({});
}

void HoldingsPanel::transact(const QString& name, const TableLog::Action& action) {
    if (m_log->act(name, action)) m_log->say(Wording::journalEntry(document().character().journal.back()));
}

void HoldingsPanel::closeDeal(std::size_t index, const Entry& magic, bool selling) {
    const auto bases = selling ? std::vector<const Entry*>{} : document().evaluation().basesOf(magic);
    QStringList names;
    for (const Entry* base : bases) names << qs(base->name);
    bool answered = true;
    const qsizetype base =
        names.size() > 1
            ? names.indexOf(QInputDialog::getItem(this, tr("Buy"), tr("Which one is it?"), names, 0, false, &answered))
            : 0;
    const auto trade = [&](const Evaluation& now, const DieSource&) {
        return afterClosing(now, index, bases.empty() ? nullptr : bases.at(static_cast<std::size_t>(base)));
    };
    if (answered) transact(qs(magic.name), trade);
}

ActionRow HoldingsPanel::dealRow(std::size_t index) {
    const Deal& deal = document().character().state.deals[index];
    const Entry* magic = document().rulebook().find(Kind::MagicItem, deal.magic);
    if (magic == nullptr) return {{.title = qs(deal.magic), .trailing = Wording::price(deal.copper)}};
    const bool selling = isSale(document().rulebook(), deal);
    ActionRow row{{.title = qs(magic->name) + (deal.quantity == 1 ? QString() : QString(" ×%1").arg(deal.quantity)),
                   .subtitle = qs(document().evaluation().describe(*magic)),
                   .trailing = Wording::price(deal.copper)},
                  {{selling ? tr("Sell") : tr("Buy"), [=, this] { closeDeal(index, *magic, selling); }}}};
    if (deal.haggled) return row;
    const auto haggle = [index](const Evaluation& now, const DieSource& dice) {
        return afterHaggling(now, index, dice);
    };
    row.actions.append({tr("Haggle"), [this, haggle] { transact(tr("Haggle"), haggle); }});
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
    const auto giveUp = [project](const Evaluation& now, const DieSource&) {
        Character next = now.character();
        std::erase(next.state.projects, project);
        return next;
    };
    return {
        {.title = qs(activity != nullptr ? activity->name : project.activity),
         .subtitle = about.isEmpty() ? optionName(project.option) : about.join(", "),
         .trailing =
             (project.magic.empty() ? tr("%1 of %2 days") : tr("%1 of %2 gp")).arg(project.done).arg(project.needed)},
        {{tr("Go on"), [this, project] { Q_EMIT resume(project); }},
         {tr("Give up"), [this, giveUp] { m_log->act(tr("Give up"), giveUp); }}}};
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
    for (std::size_t index = 0; index < character.state.deals.size(); ++index) rows << dealRow(index);
    for (const Project& project : character.state.projects) rows << projectRow(project);
    for (const std::string& home : character.state.homes)
        rows.append({{.title = optionName(home), .trailing = tr("yours")}});
    for (const Entry* counter : countersOf(document().rulebook())) {
        const int value = counterValue(character, *counter);
        const int cap = document().sheet().stat(counter->id);
        if (value == 0 && cap == 0) continue;
        QString verb = counter->hasTag(tags::spendable) ? tr("Spend one") : tr("Pay it off");
        if (counter->hasTag(tags::days)) verb = tr("Wait it out");
        const auto settle = [counter](const Evaluation& now, const DieSource&) { return afterSettling(now, *counter); };
        rows.append({{.title = qs(counter->name),
                      .subtitle = qs(counter->summary()),
                      .trailing = cap > 0 ? tr("%1 of at most %2").arg(value).arg(cap) : QString::number(value)},
                     {{verb, [this, verb, settle] { m_log->act(verb, settle); }}}});
    }
    m_list->setRows(std::move(rows));
}

}  // namespace sheetwright::gui
