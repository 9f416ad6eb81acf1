#pragma once

#include <QStringList>
#include <string_view>

namespace sheetwright {

inline QString qs(std::string_view text) { return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())); }

inline QString capitalised(const QString& text) { return text.left(1).toUpper() + text.mid(1); }

inline QString joinedNonEmpty(QStringList parts, const QString& separator = " · ") {
    parts.removeAll(QString());
    return parts.join(separator);
}

}  // namespace sheetwright
