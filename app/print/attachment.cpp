#include "print/attachment.h"

#include "files/portrait.h"
#include "sheetwright/campaign/excerpt.h"
#include "wording/wording.h"

namespace sheetwright::print {
namespace {

bool printsDetail(const std::string& key, const PrintOptions& options) {
    if (key == "alignment") return options.layout != PrintLayout::Cards;
    return options.prints(key == "notes" ? PrintPart::Notes : PrintPart::Story);
}

Shown shownBy(const PrintOptions& options) {
    Shown shown{.features = options.prints(PrintPart::Features),
                .spells = options.prints(PrintPart::Spells) || options.layout != PrintLayout::Full,
                .companions = options.prints(PrintPart::Companions),
                .equipment = Shown::Equipment::None};
    if (options.layout == PrintLayout::Summary) shown.equipment = Shown::Equipment::Notable;
    if (options.prints(PrintPart::Inventory)) shown.equipment = Shown::Equipment::All;
    for (const auto& [key, caption] : Wording::detailCaptions()) {
        if (printsDetail(key, options)) shown.details.push_back(key);
    }
    return shown;
}

}  // namespace

QByteArray attachmentOf(const Evaluation& character, const PrintOptions& options) {
    const QString theRest = QCoreApplication::translate("Print", "Equipment that was not printed");
    Character excerpt = excerptOf(character, shownBy(options), theRest.toStdString());
    if (options.prints(PrintPart::Story)) excerpt.portrait = encodedPortrait(portraitOf(character.character()));
    return QByteArray::fromStdString(writeSheet(excerpt));
}

}  // namespace sheetwright::print
