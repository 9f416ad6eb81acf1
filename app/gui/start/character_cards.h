#pragma once

#include <QCoreApplication>

#include "files/pack_library.h"
#include "gui/kit/card.h"

namespace sheetwright::gui {

/// Cards for sheet files. Each has its file's path as its key.
class CharacterCards {
    Q_DECLARE_TR_FUNCTIONS(CharacterCards)

public:
    /// With what awaits each. A file that is damaged or gone has a card too, since it may have earlier saves.
    static QList<Card> recent(PackLibrary& packs);
    static QList<Card> examples(PackLibrary& packs);

private:
    static void addWhatAwaits(Card& card, const Evaluation& character);
    static Card unreadable(const QString& path);
};

}  // namespace sheetwright::gui
