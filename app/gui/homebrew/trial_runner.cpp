#include "gui/homebrew/trial_runner.h"

#include <QScopeGuard>

namespace sheetwright::gui {
namespace {

Rulebook rulesWithout(homebrew::PackDraft draft, const std::string& reference) {
    if (reference.empty()) return draft.workshop().rulebook();
    draft.discard(reference);
    return draft.subjects().empty() ? draft.workshop().rulebook() : tryOut(draft).rules;
}

}  // namespace

void TrialRunner::begin(const homebrew::PackDraft& draft) {
    m_running = {};
    m_waiting.reset();
    const Rulebook& below = draft.workshop().rulebook();
    m_result = std::make_unique<Result>(Result{.trial = {.rules = below, .isStale = true}, .without = below});
    follow(draft, {}, std::string());
}

void TrialRunner::follow(const homebrew::PackDraft& draft, std::string focus, std::optional<std::string> edited) {
    if (m_waiting && m_waiting->edited)
        edited = !edited || edited == m_waiting->edited ? m_waiting->edited : std::string();
    m_waiting = {.draft = draft, .focus = std::move(focus), .edited = std::move(edited)};
    startNext();
}

void TrialRunner::startNext() {
    if (isBusy() || !m_waiting) return;
    const auto work = [this, job = *m_waiting, next = *m_result, run = ++m_run]() mutable {
        // The result is there a moment after this call, and collect() waits for it.
        const auto report = qScopeGuard([this, run] {
            QMetaObject::invokeMethod(
                this,
                [this, run] {
                    if (run == m_run && isBusy()) collect();
                },
                Qt::QueuedConnection);
        });
        // Rules that are behind were good enough only while the entry with the mistake was in view.
        if (next.trial.isStale && job.focus != next.focus) job.edited = std::string();
        if (job.edited)
            next.trial = job.edited->empty() ? tryOut(job.draft) : tryOutAgain(job.draft, *job.edited, next.trial);
        if (job.focus != next.focus || job.edited.value_or(job.focus) != job.focus)
            next.without = rulesWithout(job.draft, job.focus);
        next.focus = job.focus;
        return next;
    };
    m_waiting.reset();
    m_running = std::async(std::launch::async, work);
}

void TrialRunner::collect() {
    *m_result = m_running.get();
    startNext();
    Q_EMIT finished();
}

void TrialRunner::settle() {
    while (isBusy()) collect();
}

}  // namespace sheetwright::gui
