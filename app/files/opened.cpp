#include "files/opened.h"

#include "files/pdf_form.h"
#include "files/portrait.h"
#include "files/storage.h"

namespace sheetwright {
namespace {

/// What a PDF has besides its sheets.
struct Paper {
    QList<PdfField> fields{};
    Pages pages = Pages::None;
};

Paper paperIn(const QString& path) { return isPdf(path) ? Paper{formFieldsOf(path), pagesOf(path)} : Paper{}; }

Opened openedFrom(Character file, const Evaluate& evaluate, const Paper& paper, qsizetype position) {
    const QList<PdfField>& fields = paper.fields;
    Campaign ownRules = file.campaign;
    ownRules.packs = file.packs;
    const Evaluation stored = evaluate(std::move(file));
    auto [character, warnings] =
        withEntries(stored, formEntriesOf(fields, position) + numberedFormEntriesOf(fields, position, stored));
    if (const auto warning = portraitWarning(character.character())) warnings.push_back(*warning);
    return {.evaluation = std::move(character),
            .ownRules = std::move(ownRules),
            .warnings = std::move(warnings),
            .pages = paper.pages};
}

}  // namespace

std::vector<Opened> openCharacters(const QString& path, const Evaluate& evaluate) {
    std::vector<Character> characters = loadCharacters(path);
    const Paper paper = paperIn(path);
    std::vector<Opened> opened;
    opened.reserve(characters.size());
    for (Character& character : characters)
        opened.push_back(openedFrom(std::move(character), evaluate, paper, std::ssize(opened)));
    return opened;
}

Opened openCharacter(const QString& path, const Evaluate& evaluate) {
    Character character = loadCharacter(path);
    return openedFrom(std::move(character), evaluate, paperIn(path), 0);
}

}  // namespace sheetwright
