#pragma once

#include <functional>
#include <variant>

#include "sheetwright/change/event.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

class Change;

/// Holds any command: a plain struct for which its feature declares `void run(Change&, const TheStruct&)`.
class Command {
public:
    template <typename Plain>
        requires requires(Change& change, const Plain& plain) { run(change, plain); }
    Command(Plain plain)
        : m_run([plain = std::move(plain)](Change& change) { run(change, plain); }),
          m_needsRules(!requires { typename Plain::NeedsNoRules; }) {}

    void runOn(Change& change) const { m_run(change); }
    /// While a pack is missing the numbers are wrong, so only a struct that declares `NeedsNoRules` may run.
    [[nodiscard]] bool needsRules() const { return m_needsRules; }

private:
    std::function<void(Change&)> m_run;
    bool m_needsRules;
};

struct Applied {
    Evaluation next;
    std::vector<Event> events;
    Faces used;
};

/// The source had no faces for this pool. Add them to those given so far, and apply the command again.
struct NeedsDice {
    Pool pool;
};

/// A Reason is a refusal.
using CommandResult = std::variant<Applied, Reason, NeedsDice>;

/// Runs a command, settles the state, and journals what changed. The only way in which a character changes.
CommandResult apply(const Evaluation& character, const Command& command, const DiceSource& dice = givenFaces());

/// A command that a view lists. Without a refusal, `apply` accepts it.
struct Proposal {
    Command command;
    std::optional<Reason> refusal{};
};

/// For a command whose feature declares `refusalOf`, the check that `run` makes too.
template <typename Plain>
Proposal propose(const Evaluation& character, const Plain& command) {
    return {.command = command, .refusal = refusalOf(character, command)};
}

}  // namespace sheetwright
