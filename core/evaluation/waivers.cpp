#include "sheetwright/evaluation/waivers.h"

#include <utility>

#include "dice/dice_reader.h"

namespace sheetwright {
namespace {

std::string withItemsId(const std::string& path, const Character& character) {
    constexpr std::string_view list = "/inventory/";
    if (!path.starts_with(list)) return path;
    const std::size_t end = std::min(path.find('/', list.size()), path.size());
    const auto index = static_cast<std::size_t>(wholeNumber(path.substr(list.size(), end - list.size())).value_or(0));
    if (index >= character.inventory.size() || character.inventory[index].id.empty()) return path;
    return std::string(list) + character.inventory[index].id + path.substr(end);
}

}  // namespace

std::string waiverKeyOf(const Character& character, const Problem& problem) {
    return std::string(idOf(problem.code)) + " " + withItemsId(problem.path, character) + " " +
           (problem.subjectId.empty() ? problem.subject : problem.subjectId) + " " +
           std::to_string(problem.reason.actual);
}

bool canBeWaived(const Problem& problem) { return problem.reason.cause != Cause::MissingPack; }

void setWaivedApart(Sheet& sheet, const Character& character) {
    const Answers& answers = answersTo(character);
    if (answers.waivers.empty()) return;
    for (Problem& problem : std::exchange(sheet.problems, {})) {
        const bool isWaived = canBeWaived(problem) && answers.waivers.contains(waiverKeyOf(character, problem));
        (isWaived ? sheet.waived : sheet.problems).push_back(std::move(problem));
    }
}

}  // namespace sheetwright
