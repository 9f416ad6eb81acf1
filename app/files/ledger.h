#pragma once

#include <QDate>
#include <QJsonObject>
#include <optional>

#include "sheetwright/character/character.h"
#include "sheetwright/evaluation/problem.h"

namespace sheetwright {

struct Approval {
    Character character;
    QDate date;
};

/// The DM's approvals and waivers, by sheet id, in a file that players never see. Everything throws FileError.
class Ledger {
public:
    explicit Ledger(QString path);
    /// Moves a ledger that cannot be read out of the way, and puts its last good copy, if there is one, in its place.
    /// Returns where the damaged one is now.
    static QString setAside(const QString& path);
    static bool hasGoodCopy(const QString& path);

    [[nodiscard]] std::optional<Approval> approval(const Character& character) const;
    void approve(const Character& character);
    /// The DM's note, if the problem is waived.
    [[nodiscard]] std::optional<QString> waiver(const Character& character, const Problem& problem) const;
    /// Without a note, withdraws the waiver.
    void waive(const Character& character, const Problem& problem, const std::optional<QString>& note);

private:
    void load();
    [[nodiscard]] QJsonObject record(const Character& character) const;
    void store(const Character& character, const QString& key, const QJsonValue& value);

    QString m_path;
    QJsonObject m_sheets;
};

}  // namespace sheetwright
