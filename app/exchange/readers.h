#pragma once

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

#include "exchange/foreign.h"

// What the readers of the three formats share. All may throw ForeignError.

namespace sheetwright::exchange {

Foreign readAurora(const QString& xml);
Foreign readBeyond(const QJsonObject& character);
Foreign readFoundry(const QJsonObject& actor);

/// What Foundry works out from the level, whatever our packs say.
constexpr int foundryProficiencyBonus(int level) { return 2 + (std::max(0, level - 1) / 4); }

class Reading {
    Q_DECLARE_TR_FUNCTIONS(Reading)

public:
    /// The captions of what these programs have fields for, and we do not.
    static QString caption(const QString& field);
};

/// A number, or a text that is one, within what a sheet can hold. Nothing for null or anything else.
std::optional<double> decimalIn(const QJsonValue& value);
std::optional<int> numberIn(const QJsonValue& value);
/// A text, or a number as text.
QString textIn(const QJsonValue& value);
/// The objects in a list, or those that an object holds.
QList<QJsonObject> objectsIn(const QJsonValue& value);
/// Without its markup, with a line for each paragraph. Nothing is fetched.
QString plainTextOf(const QString& html);
/// The bytes of a "data:" address. Empty for any other, since none is opened.
QByteArray embeddedIn(const QString& address);
/// "Strength", "strength-score" or "STR".
std::optional<Ability> abilityNamed(const QString& word);
QString saveOf(Ability ability);

}  // namespace sheetwright::exchange
