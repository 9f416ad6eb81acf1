#include "gui/builder/option_detail.h"

#include "gui/builder/option_text.h"
#include "gui/kit/entry_text.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/guide.h"
#include "wording/wording.h"

namespace sheetwright::gui {

OptionDetail::OptionDetail(const QString& name, const QString& accessibleName)
    : m_text(new RuleText(name, accessibleName)), m_changes(new ChangesPanel) {
    constexpr int leastWidth = 200;
    setMinimumWidth(leastWidth);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_changes->setObjectName(name + "-changes");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap - 2);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_changes);
}

QString OptionDetail::sideEffects(const Decision& decision, const Sheet& before, const Sheet& after,
                                  const std::vector<Event>& events) {
    QString replaced;
    if (decision.count == 1 && !decision.pickNames.empty()) replaced = qs(decision.pickNames.front());
    if (decision.problem && !faultyPickOf(decision).empty()) replaced = qs(decision.problem->subject);
    QStringList sentences = Wording::events(events);
    if (!replaced.isEmpty()) sentences.prepend(tr("It takes the place of %1.").arg(replaced));
    QString html = paragraphOf("open", sentences.join(' '));
    for (const Problem& problem : newProblems(before, after)) {
        const QString what = Wording::placed(problem.path, Wording::problem(problem));
        html += paragraphOf(
            "open",
            tr("This clashes with an earlier pick, and you will be asked for another in its place (%1).").arg(what));
    }
    return html;
}

void OptionDetail::present(const Evaluation& character, const Decision& decision, const OptionRow* option) {
    const Evaluation& judge = decision.planned ? character.plan() : character;
    if (option == nullptr || option->entry == nullptr) {
        const QString why = option == nullptr ? tr("Nothing matches.") : tr("This pick is not on offer here.");
        m_text->presentFor(judge, paragraphOf("muted", why));
        m_changes->setChanges({});
        return;
    }
    QString notice;
    // A rule's numbers are best read from the character that has it.
    Evaluation reader = judge;
    QList<SheetChange> changes;
    if (option->refusal && option->taken == 0) {
        const bool isFull = option->refusal->cause == Cause::TooMany;
        const QString why =
            isFull ? tr("there is no room left; remove another first") : Wording::reason(*option->refusal);
        notice = paragraphOf("bad", tr("Cannot be taken: %1").arg(why));
    } else if (!option->refusal) {
        const CommandResult trial = apply(character, commandToTake(decision, option->key));
        if (const auto* applied = std::get_if<Applied>(&trial)) {
            reader = decision.planned ? applied->next.plan() : applied->next;
            const Sheet& then = reader.sheet();
            changes = Changes::between(judge.sheet(), then);
            notice = sideEffects(decision, judge.sheet(), then, applied->events);
        }
    }
    const bool isTheSame = std::exchange(m_shown, option->key) == option->key;
    m_text->presentFor(reader, OptionText::html(reader, decision, *option->entry, notice), isTheSame);
    m_changes->setChanges(std::move(changes));
}

}  // namespace sheetwright::gui
