#include "files/opened.h"

#include "files/pdf_form.h"
#include "files/portrait.h"
#include "files/storage.h"

namespace sheetwright {
namespace {

QList<PdfField> fieldsIn(const QString& path) { return isPdf(path) ? formFieldsOf(path) : QList<PdfField>(); }

Opened openedFrom(Character file, const Evaluate& evaluate, const QList<PdfField>& fields, qsizetype position) {
    Campaign ownRules = file.campaign;
    ownRules.packs = file.packs;
    const Evaluation stored = evaluate(std::move(file));
    auto [character, warnings] =
        withEntries(stored, formEntriesOf(fields, position) + numberedFormEntriesOf(fields, position, stored));
    if (const auto warning = portraitWarning(character.character())) warnings.push_back(*warning);
    return {.evaluation = std::move(character), .ownRules = std::move(ownRules), .warnings = std::move(warnings)};
}

}  // namespace

std::vector<Opened> openCharacters(const QString& path, const Evaluate& evaluate) {
    std::vector<Character> characters = loadCharacters(path);
    const QList<PdfField> fields = fieldsIn(path);
    std::vector<Opened> opened;
    opened.reserve(characters.size());
    for (Character& character : characters)
        opened.push_back(openedFrom(std::move(character), evaluate, fields, std::ssize(opened)));
    return opened;
}

Opened openCharacter(const QString& path, const Evaluate& evaluate) {
    Character character = loadCharacter(path);
    return openedFrom(std::move(character), evaluate, fieldsIn(path), 0);
}

}  // namespace sheetwright
