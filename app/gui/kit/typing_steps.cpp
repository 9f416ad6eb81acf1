#include "gui/kit/typing_steps.h"

#include <QKeyEvent>
#include <algorithm>

namespace sheetwright::gui {
namespace {

qsizetype sharedStart(const QString& one, const QString& other) {
    return std::ranges::mismatch(one, other).in1 - one.begin();
}

}  // namespace

qsizetype endOfChange(const QString& before, const QString& after) {
    const qsizetype start = sharedStart(before, after);
    const auto differing = std::mismatch(after.rbegin(), after.rend() - start, before.rbegin(), before.rend() - start);
    return after.rend() - differing.first;
}

TypingSteps::Edit TypingSteps::editBetween(const QString& before, const QString& after) {
    const qsizetype added = endOfChange(before, after) - sharedStart(before, after);
    const qsizetype removed = before.size() - after.size() + added;
    if (removed == 0) return Edit::Insertion;
    return removed == 1 && added == 0 ? Edit::Erasure : Edit::Replacement;
}

QString TypingSteps::keyFor(const QString& field, const QString& before, const QString& after) {
    constexpr int pauseMilliseconds = 1000;
    const Edit edit = editBetween(before, after);
    const bool goesOn =
        edit == m_lastEdit && edit != Edit::Replacement && !m_sinceLastEdit.hasExpired(pauseMilliseconds);
    if (!goesOn) ++m_step;
    m_lastEdit = edit;
    m_sinceLastEdit.start();
    return field + " " + QString::number(m_step);
}

bool TypingSteps::eventFilter(QObject* /*field*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) return false;
    // A field that never sees this event does not claim the key, so the window's action gets it.
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

}  // namespace sheetwright::gui
