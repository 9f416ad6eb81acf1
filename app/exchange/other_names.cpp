#include "exchange/other_names.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include "wording/text.h"

namespace sheetwright::exchange {

const QJsonObject& otherNames() {
    static const QJsonObject names = [] {
        QFile file(":/other-names.json");
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    }();
    return names;
}

QStringList textsIn(const QJsonValue& list) {
    QStringList texts;
    for (const QJsonValue value : list.toArray()) {
        if (value.isString()) texts << value.toString();
    }
    return texts;
}

KeyTable::KeyTable(const char* program, const char* sort) : m_ids(otherNames()[program][sort].toObject()) {}

QString KeyTable::theirs(std::string_view id) const {
    const QString wanted = qs(id);
    for (auto row = m_ids.begin(); row != m_ids.end(); ++row) {
        if (row.value() == wanted) return row.key();
    }
    return {};
}

}  // namespace sheetwright::exchange
