#pragma once

#include <QJsonObject>
#include <QStringList>

// The words of other programs, from resources/other-names.json, since no id of the packs stands in the code.

namespace sheetwright::exchange {

const QJsonObject& otherNames();
QStringList textsIn(const QJsonValue& list);

/// One program's keys for one sort of thing, with our ids.
class KeyTable {
public:
    KeyTable(const char* program, const char* sort);

    /// Both are empty for what the table lacks.
    [[nodiscard]] QString ours(const QString& key) const { return m_ids.value(key).toString(); }
    [[nodiscard]] QString theirs(std::string_view id) const;
    [[nodiscard]] QStringList keys() const { return m_ids.keys(); }

private:
    QJsonObject m_ids;
};

}  // namespace sheetwright::exchange
