#include "gui/kit/entry_text.h"

#include "gui/kit/widgets.h"
#include "sheetwright/building/outlook.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

QString facts(const Entry& entry) {
    if (entry.spell()) return Wording::spellLevel(entry.spell()->level) + " · " + Wording::spellFacts(*entry.spell());
    if (entry.creature()) return Wording::creatureFacts(*entry.creature());
    if (entry.kind == Kind::Class) return EntryText::tr("Hit Die d%1").arg(entry.hitDie);
    if (entry.item()) return Wording::itemFacts(entry);
    return entry.activation == Activation::Passive ? QString() : Wording::activation(entry.activation);
}

QString tableOf(const HandoutPart& part) {
    const auto line = [&](const QStringList& cells, const QString& style) {
        if (cells.size() == 1)
            return QString("<tr><td class=muted colspan=%1>").arg(part.columns.size()) + cells.front().toHtmlEscaped() +
                   "<br></td></tr>";
        QString html = "<tr><td " + style + "><b>" + cells.front().toHtmlEscaped() + "</b></td>";
        for (const QString& cell : cells.mid(1))
            html +=
                "<td " + style + (cells.size() > 2 ? " align=center>" : " width=75%>") + cell.toHtmlEscaped() + "</td>";
        return html + "</tr>";
    };
    QString html = part.columns.isEmpty() ? QString() : line(part.columns, "class=tile");
    for (const QStringList& cells : part.rows) html += line(cells, {});
    return html.isEmpty() ? html : "<table width=100% cellspacing=0 cellpadding=3>" + html + "</table>";
}

QString notes(const Entry& entry) {
    QString html;
    if (!entry.change().empty()) html += " <span class=change>† " + escaped(entry.change()) + "</span>";
    if (!entry.unverified().empty())
        html += " <span class=open>" + EntryText::tr("Unverified: %1").arg(escaped(entry.unverified())) + "</span>";
    return html;
}

/// Those that come level by level, as a domain's do. A feature with fewer names them in its text.
QString spellsByLevel(const Evaluation& evaluation, const Entry& feature) {
    QStringList lines;
    for (const LevelAhead& ahead : levelsAhead(evaluation, feature)) {
        QStringList links;
        for (const Entry* spell : ahead.spells) links << EntryText::link(*spell);
        if (links.isEmpty()) continue;
        lines << "<span class=caption>" + EntryText::tr("level %1").arg(ahead.level) + "</span> " + links.join(", ");
    }
    return lines.size() > 1 ? "<br>" + lines.join("<br>") : QString();
}

QString features(const Evaluation& evaluation, const Entry& owner) {
    QString html;
    for (const Entry* feature : owner.features) {
        if (!isWorthReading(*feature)) continue;
        const bool levelled = feature->level > 1 || owner.kind == Kind::Class || owner.kind == Kind::Archetype;
        const QString aside =
            QStringList{levelled ? EntryText::tr("level %1").arg(feature->level) : QString(), facts(*feature)}.join(
                ' ');
        html += "<p><b>" + escaped(feature->name) + "</b> <span class=caption>" + aside.toHtmlEscaped() + "</span> " +
                escaped(evaluation.describe(*feature)) + notes(*feature) + spellsByLevel(evaluation, *feature) + "</p>";
    }
    return html;
}

}  // namespace

QString EntryText::title(const Entry& entry) {
    const auto changed = [](const Entry* part) { return !part->change().empty(); };
    const bool ofParent =
        entry.kind == Kind::Race && entry.parent != nullptr && std::ranges::any_of(entry.parent->features, changed);
    return qs(entry.name) + (changed(&entry) || ofParent || std::ranges::any_of(entry.features, changed) ? " †" : "");
}

QString EntryText::rule(const Evaluation& evaluation, const Entry& entry, const QString& notice) {
    QString html = "<h2>" + escaped(entry.name) + "</h2>";
    if (const QString line = facts(entry); !line.isEmpty()) html += "<p class=muted>" + line.toHtmlEscaped() + "</p>";
    if (evaluation.character().campaign.bans(entry))
        html += paragraphOf("bad", Handouts::tr("Banned in this campaign."));
    html += paragraphOf("change", Handouts::ruling(evaluation, entry));
    html += notice + "<p>" + escaped(evaluation.describe(entry)) + notes(entry);
    html += (entry.kind == Kind::Feature ? spellsByLevel(evaluation, entry) : QString()) + "</p>";
    if (entry.kind == Kind::Race && entry.parent != nullptr) html += features(evaluation, *entry.parent);
    if (entry.creature()) html += factLines(Wording::companion(evaluation.statBlock(entry)).mid(1));
    if (entry.table()) html += tableOf(Handouts::table(entry));
    if (entry.activity()) html += tableOf(Handouts::options(entry));
    return html + features(evaluation, entry);
}

QString EntryText::withLegend(const QString& html) {
    if (!html.contains(u'†')) return html;
    return html + "<p class=caption>† " + tr("How the companion, or a house rule, differs from the standard rules.") +
           "</p>";
}

QString EntryText::link(const Entry& entry) {
    const QString target = QUrl::toPercentEncoding(qs(referenceTo(entry.kind, entry.id)));
    return "<a class=link href=\"rule:" + target + "\">" + escaped(entry.name) + "</a>";
}

const Entry* EntryText::linked(const Rulebook& rulebook, const QUrl& link) {
    return link.scheme() == "rule" ? rulebook.find(link.path().toStdString()) : nullptr;
}

QString EntryText::terms(const QString& name, const Number& number) {
    const auto row = [](const QString& caption, const QString& amount) {
        return "<tr><td>" + caption + "</td><td align=right>" + amount + "</td></tr>";
    };
    QString rows;
    for (const Term& term : number.terms) {
        const bool isAdded = term.counted && !rows.isEmpty();
        const QString amount = isAdded ? Wording::withSign(term.amount) : QString::number(term.amount);
        QString source = Wording::term(term).toHtmlEscaped();
        const bool hasRule = term.source != nullptr && !term.source->summary().empty();
        if (hasRule) source.replace(escaped(term.source->name), link(*term.source));
        rows += term.counted
                    ? row(source, amount)
                    : row("<span class=muted>" + tr("%1 (outranked)").arg(source) + "</span>", "<s>" + amount + "</s>");
    }
    rows += row("<b>" + tr("Total") + "</b>", "<b>" + QString::number(number.total()) + "</b>");
    return "<h2>" + name.toHtmlEscaped() + "</h2><table width=100% cellspacing=0 cellpadding=2>" + rows + "</table>";
}

Card EntryText::card(const Evaluation& evaluation, const Entry& entry) {
    QString keywords;
    for (const std::string& alias : entry.aliases) keywords += qs(alias) + ' ';
    return {.key = qs(entry.id),
            .title = title(entry),
            .facts = facts(entry),
            .line = qs(entry.line.empty() ? evaluation.describe(entry) : evaluation.lineOf(entry)),
            .icon = entry.icon,
            .keywords = keywords,
            .text = entry.line.empty() ? QString() : qs(entry.summary())};
}

Card EntryText::card(const Evaluation& evaluation, const OptionRow& option) {
    Card shown = option.entry != nullptr ? card(evaluation, *option.entry) : Card{.key = {}, .title = qs(option.key)};
    shown.key = qs(option.key);
    shown.state = option.refusal ? Card::State::Locked : Card::State::Untaken;
    if (option.taken > 0) shown.state = Card::State::Taken;
    return shown;
}

QString EntryText::factLines(const QList<Fact>& facts) {
    QString html;
    for (const Fact& fact : facts)
        html += "<p><b>" + fact.caption.toHtmlEscaped() + "</b> " + fact.text.toHtmlEscaped() + "</p>";
    return html;
}

QString EntryText::handout(const Handout& handout) {
    QString html;
    for (const HandoutPart& part : handout.parts) {
        if (!part.heading.isEmpty()) html += "<h3>" + part.heading.toHtmlEscaped() + "</h3>";
        html += paragraphOf("", part.text) + tableOf(part);
        for (const QString& paragraph : part.paragraphs) html += paragraphOf("", paragraph);
    }
    return html;
}

QString EntryText::panel(const HandoutPart& part) {
    HandoutPart prose = part;
    prose.paragraphs.clear();
    if (part.columns.isEmpty()) prose.rows.clear();
    QString html = handout({{}, {prose}});
    for (const QStringList& cells : part.columns.isEmpty() ? part.rows : QList<QStringList>())
        html += "<div style='margin-top: 3px'><b>" + cells.front().toHtmlEscaped() + "</b>&nbsp; " +
                cells.value(1).toHtmlEscaped() + "</div>";
    for (const QString& paragraph : part.paragraphs) html += paragraphOf("", paragraph);
    return html;
}

QList<std::pair<QString, QString>> EntryText::namesAndIds(const std::vector<const Entry*>& entries) {
    QList<std::pair<QString, QString>> pairs;
    for (const Entry* entry : entries) pairs.append({qs(entry->name), qs(entry->id)});
    return pairs;
}

bool EntryText::matches(const Entry& entry, const QString& foldedSearch) {
    const auto contains = [&](const std::string& text) { return folded(qs(text)).contains(foldedSearch); };
    return foldedSearch.isEmpty() || contains(entry.name) || contains(entry.key) ||
           std::ranges::any_of(entry.aliases, contains);
}

}  // namespace sheetwright::gui
