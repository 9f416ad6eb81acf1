#include "files/exchanging.h"

#include <QJsonDocument>
#include <QJsonObject>

#include "exchange/foundry_export.h"
#include "files/file_kind.h"
#include "files/portrait.h"
#include "files/saving.h"
#include "files/storage.h"
#include "sheetwright/building/details.h"
#include "wording/plain_text.h"

namespace sheetwright {
namespace {

void addPortrait(exchange::Imported& imported, const QByteArray& image) {
    using Treatment = exchange::ImportNote::Treatment;
    const std::string portrait = portraitIn(image);
    imported.character = std::get<Applied>(sheetwright::apply(imported.character, SetPortrait{portrait})).next;
    imported.notes.append(
        {.treatment = portrait.empty() ? Treatment::Unreadable : Treatment::Came, .what = "portrait"});
}

bool isOurExport(const QString& path) {
    return kindOf(path) == FileKind::Foreign &&
           QJsonDocument::fromJson(readBytes(path))["flags"]["sheetwright"].isObject();
}

}  // namespace

exchange::Imported importFile(const QString& path, PackLibrary& packs) {
    try {
        if (isPdf(path))
            throw exchange::ForeignError(
                QCoreApplication::translate("Storage", "a PDF cannot be imported; use the program's own file"));
        const exchange::Foreign foreign = exchange::readForeign(readText(path));
        Character blank = asNewCharacter({});
        blank.packs = {packOf(Game::Standard)};
        exchange::Imported imported = exchange::importCharacter(foreign, packs.evaluate(blank));
        if (!foreign.portrait.isEmpty()) addPortrait(imported, foreign.portrait);
        return imported;
    } catch (const exchange::ForeignError& error) {
        throw FileError(path, QString::fromUtf8(error.what()));
    }
}

void exportFile(const QString& path, ExportFormat format, const Evaluation& character) {
    const FileLock lock(path);
    if (format != ExportFormat::Foundry || !isOurExport(path)) refuseAsExportTarget(path);
    saveBytes(path, format == ExportFormat::Foundry ? exchange::asFoundryActor(character)
                                                    : PlainText::of(character).toUtf8());
}

}  // namespace sheetwright
