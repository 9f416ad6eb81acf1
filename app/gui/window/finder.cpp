#include "gui/window/finder.h"

#include <QAction>

#include "gui/kit/rule_index.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

Finder::Finder(QWidget* parent)
    : QDialog(parent),
      m_search(searchField("finder-search", tr("A rule, a spell, an item or a command"))),
      m_results(new CardView("finder-results", tr("Results"), CardLook::TallRows)),
      m_text(new RuleText("finder-text", tr("The selected rule"))) {
    named(this, "finder", tr("Search"));
    setWindowTitle(tr("Search"));
    m_results->setUniformItemSizes(true);
    m_results->searchFrom(*m_search);
    auto* list = new QVBoxLayout;
    list->addWidget(m_results);
    auto* columns = new QHBoxLayout;
    columns->addWidget(panel(list), 1);
    columns->addWidget(m_text, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addLayout(columns);
    connect(m_results, &CardView::cardChosen, this, &Finder::describe);
    connect(m_results, &CardView::cardActivated, this, &Finder::choose);
}

void Finder::present(const Evaluation& reader, const QList<QAction*>& commands) {
    m_reader = reader;
    m_commands = commands;
    QList<Card> cards;
    for (const QAction* command : commands) {
        // The key of a command is its place in the list, and that of a rule is never a number.
        cards.append({.key = QString::number(cards.size()),
                      .title = command->iconText(),
                      .trailing = command->shortcut().toString(QKeySequence::NativeText),
                      .badge = tr("command"),
                      .badgeTone = Tone::Accent,
                      .keywords = command->objectName()});
    }
    m_search->clear();
    m_results->setCards(cards + RuleCards(reader).makeUntil());
    m_results->setCurrentKey(m_results->bestKey());
    describe(m_results->currentKey());
    resize(QSize(900, 560).boundedTo(parentWidget()->size() - QSize(40, 60)));
    m_search->setFocus();
    open();
}

QAction* Finder::commandOf(const QString& key) const {
    bool isCommand = false;
    const int place = key.toInt(&isCommand);
    return isCommand ? m_commands.value(place) : nullptr;
}

void Finder::describe(const QString& key) {
    if (!m_reader) return;
    QString html;
    if (const QAction* command = commandOf(key)) {
        html = "<h2>" + command->iconText().toHtmlEscaped() + "</h2><p class=muted>" + tr("Enter runs this command.") +
               "</p>";
    } else if (const Entry* entry = m_reader->rulebook().find(key.toStdString())) {
        html = RuleIndex::page(*m_reader, *entry, RuleIndex::seeAlso(m_reader->rulebook(), *entry));
    }
    m_text->presentFor(*m_reader, html);
}

void Finder::choose(const QString& key) {
    accept();
    if (QAction* command = commandOf(key)) {
        command->trigger();
    } else {
        Q_EMIT ruleWanted(key);
    }
}

}  // namespace sheetwright::gui
