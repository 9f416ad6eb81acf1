#include "support/commands.h"

namespace sheetwright::test {

Applied appliedWith(const Evaluation& character, const Command& command, const DiceSource& dice) {
    CommandResult result = apply(character, command, dice);
    if (const auto* refusal = std::get_if<Reason>(&result))
        throw std::runtime_error("refused: " + testing::PrintToString(*refusal));
    if (const auto* wanted = std::get_if<NeedsDice>(&result))
        throw std::runtime_error("wants another d" + std::to_string(wanted->pool.sides));
    return std::get<Applied>(std::move(result));
}

Applied applied(const Evaluation& character, const Command& command, Faces faces) {
    return appliedWith(character, command, givenFaces(std::move(faces)));
}

Evaluation after(const Evaluation& character, const Command& command, Faces faces) {
    return applied(character, command, std::move(faces)).next;
}

std::optional<Reason> refusalTo(const Evaluation& character, const Command& command, Faces faces) {
    const CommandResult result = apply(character, command, givenFaces(std::move(faces)));
    const auto* refusal = std::get_if<Reason>(&result);
    return refusal != nullptr ? std::optional(*refusal) : std::nullopt;
}

std::optional<Cause> causeAgainst(const Evaluation& character, const Command& command, Faces faces) {
    const std::optional<Reason> refusal = refusalTo(character, command, std::move(faces));
    if (!refusal) return std::nullopt;
    return refusal->cause == Cause::Concerning ? refusal->parts.front().cause : refusal->cause;
}

void Table::edit(const std::function<void(Character&)>& change) {
    Character character = now.character();
    change(character);
    now = Evaluation(now.rulebook(), std::move(character));
}

Applied Table::send(const Command& command, Faces faces) {
    Applied result = applied(now, command, std::move(faces));
    now = result.next;
    return result;
}

}  // namespace sheetwright::test
