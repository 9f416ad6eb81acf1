#include "print/attachment.h"

#include "files/portrait.h"
#include "sheetwright/campaign/excerpt.h"
#include "wording/wording.h"

namespace sheetwright::print {
namespace {

/// A compact leaf may have no room for the story, so only the full sheet's file has it.
bool printsDetail(const std::string& key, const PrintOptions& options) {
    if (key == "alignment") return options.layout != PrintLayout::Cards;
    return options.layout == PrintLayout::Full && options.prints(key == "notes" ? PrintPart::Notes : PrintPart::Story);
}

Shown::Equipment equipmentShownBy(const PrintOptions& options) {
    if (!options.prints(PrintPart::Inventory) || options.layout == PrintLayout::Cards) return Shown::Equipment::None;
    if (options.layout == PrintLayout::Summary) return Shown::Equipment::Supplies;
    return options.layout == PrintLayout::Compact ? Shown::Equipment::Names : Shown::Equipment::All;
}

Shown shownBy(const PrintOptions& options) {
    const bool hasABack = options.layout == PrintLayout::Full || options.layout == PrintLayout::Compact;
    Shown shown{.features = options.layout == PrintLayout::Full && options.prints(PrintPart::Features),
                .spells = options.prints(PrintPart::Spells),
                .companions = hasABack && options.prints(PrintPart::Companions),
                .equipment = equipmentShownBy(options)};
    for (const auto& [key, caption] : Wording::detailCaptions()) {
        if (printsDetail(key, options)) shown.details.push_back(key);
    }
    return shown;
}

}  // namespace

QByteArray attachmentOf(const Evaluation& character, const PrintOptions& options) {
    const QString theRest = QCoreApplication::translate("Print", "Equipment that was not printed");
    Character excerpt = excerptOf(character, shownBy(options), theRest.toStdString());
    if (options.layout != PrintLayout::Cards && options.prints(PrintPart::Story))
        excerpt.portrait = encodedPortrait(portraitOf(character.character()));
    return QByteArray::fromStdString(writeSheet(excerpt));
}

}  // namespace sheetwright::print
