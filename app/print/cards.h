#pragma once

#include "print/subject.h"

namespace sheetwright::print {

/// What one card says.
struct Card {
    QString kind;       ///< One of cardKinds().
    QString reference;  ///< As "spell:fireball".
    QString name;
    QString corner;  ///< The large mark: a level or a challenge rating.
    QString subtitle;
    QStringList badges{};
    QString figures{};
    QString facts{};
    Block body{};
};

inline QStringList cardKinds() { return {"spells", "items", "features", "beasts"}; }
/// Every card that the character could have.
QList<Card> cardsOf(const Subject& subject);
/// By its kind, its reference or its bare id.
bool isMeantBy(const Card& card, const QString& word);

}  // namespace sheetwright::print
