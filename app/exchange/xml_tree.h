#pragma once

#include <QXmlStreamAttributes>
#include <vector>

namespace sheetwright::exchange {

struct XmlElement {
    QString tag;
    QXmlStreamAttributes attributes;
    QString text;
    std::vector<XmlElement> children;

    [[nodiscard]] QString attribute(const char* name) const { return attributes.value(name).toString(); }
    /// The first down a path such as "input/name"; an empty one if there is none.
    [[nodiscard]] const XmlElement& at(const QString& path) const;
};

/// The root, without the elements of these names. A file that declares entities is refused. Throws ForeignError.
XmlElement readXml(const QString& xml, const QStringList& skipped);

}  // namespace sheetwright::exchange
