#include "sheetwright/generator/generator.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

QString translated(const Phrase& phrase) {
    return qs(phrase.filledInto(QCoreApplication::translate(phrase.context, phrase.pattern).toStdString()));
}

}  // namespace

QString Wording::error(const std::exception& error) {
    if (const auto* format = dynamic_cast<const FormatError*>(&error))
        return (format->place.empty() ? QString() : qs(format->place) + ": ") + translated(format->cause);
    const auto* wish = dynamic_cast<const ImpossibleWish*>(&error);
    return wish != nullptr ? translated(wish->cause) : QString::fromUtf8(error.what());
}

}  // namespace sheetwright
