#include "sheetwright/play/answers.h"

#include <algorithm>
#include <span>

#include "play/defences.h"
#include "play/fitness.h"
#include "play/performance.h"

namespace sheetwright {
namespace {

bool answers(const Act& act, const TakeDamage& blow) {
    const std::optional<AnswerRule>& answer = act.rule->answer;
    return answer &&
           std::ranges::any_of(partsOf(blow), [&](const TakeDamage& part) { return covers(answer->against, part); });
}

/// Whether it bears on the damage, and so comes before it.
bool comesFirst(const Act& act, const AnswerRule& answer) {
    return answer.halves || answer.negates || !answer.reduces.empty() || !answer.armor.empty() ||
           !switchStartedBy(act).empty();
}

void lessen(TakeDamage& blow, const AnswerRule& answer, int reduction) {
    std::vector<TakeDamage> parts = partsOf(blow);
    for (TakeDamage& part : parts) {
        if (!covers(answer.against, part)) continue;
        const int taken = std::clamp(reduction, 0, std::max(0, part.amount));
        reduction -= taken;
        part.amount = answer.negates ? 0 : (part.amount - taken) / (answer.halves ? 2 : 1);
    }
    blow = parts.front();
    for (const TakeDamage& part : std::span(parts).subspan(1))
        blow.further.push_back({.amount = part.amount, .type = part.type});
}

/// Carries out an answer, if it is of those that come at this point.
void answerAt(Change& change, const Perform& request, TakeDamage& blow, bool beforeTheDamage) {
    const Repertoire repertoire(change.now());
    const Act* act = repertoire.find(request.action);
    if (act == nullptr || !act->rule->answer || !answers(*act, blow)) {
        if (!beforeTheDamage) return;
        throw Refused(act == nullptr ? repertoire.refusalOfUnlisted(request.action)
                                     : Reason{.cause = Cause::NoSuchRider, .subject = act->name});
    }
    const AnswerRule& answer = *act->rule->answer;
    if (comesFirst(*act, answer) != beforeTheDamage) return;
    const ActionPlan plan = planOf(repertoire, *act, request);
    // One whom the blow has dropped strikes nobody back.
    if (!beforeTheDamage && repertoire.vitals().status != Status::Conscious) return;
    refuseIf(plan.row.refusal);
    const Performed done = carryOut(change, plan);
    change.settle();
    if (!done.wasted) lessen(blow, answer, totalOf(done.reduction));
}

/// The damage that a blow does, and how many answers there are to it.
std::pair<std::int64_t, std::ptrdiff_t> upshotOf(const Repertoire& repertoire, const TakeDamage& blow) {
    Entries unused;
    std::int64_t damage = 0;
    for (const TakeDamage& part : partsOf(blow)) damage += damageAfterDefences(repertoire.character(), part, unused);
    return {damage, std::ranges::count_if(repertoire.acts(), [&](const Act& act) { return answers(act, blow); })};
}

}  // namespace

void run(Change& change, const AnswerBlow& command) {
    TakeDamage blow = command.blow;
    for (const Perform& request : command.answers) answerAt(change, request, blow, true);
    run(change, command.missed ? TakeDamage{} : blow);
    if (command.answers.empty()) return;
    change.settle();
    for (const Perform& request : command.answers) answerAt(change, request, blow, false);
}

BlowQuestions questionsAbout(const Evaluation& character, const TakeDamage& blow) {
    const Repertoire repertoire(character);
    TakeDamage plain = blow;
    plain.magical = false;
    plain.source = DamageSource::Unstated;
    const auto usual = upshotOf(repertoire, plain);
    TakeDamage other = plain;
    other.magical = true;
    const auto ifMagical = upshotOf(repertoire, other);
    BlowQuestions questions{.magical = blow.magical || ifMagical != usual,
                            .critical = repertoire.vitals().status != Status::Conscious};
    other.magical = false;
    for (const DamageSource source : {DamageSource::RangedWeapon, DamageSource::SilveredWeapon, DamageSource::Spell,
                                      DamageSource::Trap, DamageSource::Fall}) {
        other.source = source;
        if (blow.source == source || upshotOf(repertoire, other) != usual) questions.sources.push_back(source);
    }
    return questions;
}

std::vector<ActionRow> answersTo(const Evaluation& character, const TakeDamage& blow) {
    const Repertoire repertoire(character);
    std::vector<ActionRow> rows;
    for (const Act& act : repertoire.acts()) {
        if (!answers(act, blow)) continue;
        ActionRow row = planOf(repertoire, act, {}).row;
        if (!row.refusal) rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace sheetwright
