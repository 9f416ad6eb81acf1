#include "fuzz/import_targets.h"

#include "exchange/foundry_export.h"
#include "exchange/importer.h"
#include "fuzz/shipped.h"

namespace sheetwright::fuzz {
namespace {

Evaluation blankOfTheStandardGame() {
    Character blank;
    blank.packs = {packOf(Game::Standard)};
    return {Rulebook({shipped(blank.packs.front())}), blank};
}

}  // namespace

std::string runImport(std::string_view input) {
    static const Evaluation blank = blankOfTheStandardGame();
    try {
        const Evaluation imported = exchange::importCharacter(exchange::readForeign(input), blank).character;
        // This throws if the import has made a character that no file can hold.
        readSheet(writeSheet(imported.character()));
        exchange::asFoundryActor(imported);
    } catch (const exchange::ForeignError& refusal) {
        return refusal.what();
    }
    return {};
}

}  // namespace sheetwright::fuzz
