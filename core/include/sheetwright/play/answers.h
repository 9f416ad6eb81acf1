#pragma once

// What a character can do about a blow at the moment it lands.

#include "sheetwright/play/actions.h"
#include "sheetwright/play/harm.h"

namespace sheetwright {

struct AnswerBlow {
    TakeDamage blow;
    std::vector<Perform> answers{};
    bool missed = false;  ///< An answer that raised the AC has turned the attack aside.
};
void run(Change& change, const AnswerBlow& command);

/// Those that can be paid for.
std::vector<ActionRow> answersTo(const Evaluation& character, const TakeDamage& blow);

/// What could be said of a blow besides its type.
struct BlowQuestions {
    bool magical = false;
    bool critical = false;
    std::vector<DamageSource> sources{};
};
/// Only what would make a difference to this character.
BlowQuestions questionsAbout(const Evaluation& character, const TakeDamage& blow);

}  // namespace sheetwright
