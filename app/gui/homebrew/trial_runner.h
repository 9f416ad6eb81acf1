#pragma once

#include <QObject>
#include <future>

#include "sheetwright/homebrew/trial.h"

namespace sheetwright::gui {

/// Loads the pack on another thread after each edit, so that typing never waits. Edits that come meanwhile share the
/// next run.
class TrialRunner : public QObject {
    Q_OBJECT

public:
    struct Result {
        homebrew::Trial trial;
        std::string focus{};
        Rulebook without;  ///< The rules without the entry in focus; with none, without the pack.
    };

    /// Forgets the pack before, and tries this one.
    void begin(const homebrew::PackDraft& draft);
    /// `edited` is the one entry that has changed. If it is empty, any may have; with none, only the focus has moved.
    void follow(const homebrew::PackDraft& draft, std::string focus, std::optional<std::string> edited);
    /// Waits until the result is that of the last edit.
    void settle();

    /// Only after begin().
    [[nodiscard]] const Result& result() const { return *m_result; }
    [[nodiscard]] bool isBusy() const { return m_running.valid(); }

Q_SIGNALS:
    void finished();

private:
    struct Job {
        homebrew::PackDraft draft;
        std::string focus;
        std::optional<std::string> edited;
    };

    void startNext();
    void collect();

    std::unique_ptr<Result> m_result;
    std::optional<Job> m_waiting;
    int m_run = 0;
    std::future<Result> m_running;  ///< The last member, so that the thread ends before the others go.
};

}  // namespace sheetwright::gui
