#include "exchange/xml_tree.h"

#include <QXmlStreamReader>

#include "exchange/readers.h"

namespace sheetwright::exchange {
namespace {

constexpr int deepestElement = 64;
constexpr int mostElements = 50'000;

void readElement(QXmlStreamReader& reader, XmlElement& element, const QStringList& skipped, int depth, int& count) {
    if (depth > deepestElement || ++count > mostElements)
        throw ForeignError(Reading::tr("line %1: more elements than a character has").arg(reader.lineNumber()));
    element.tag = reader.name().toString();
    // Copies, since the reader's own would keep its buffers alive.
    for (const QXmlStreamAttribute& attribute : reader.attributes())
        element.attributes.append(attribute.name().toString(), attribute.value().toString());
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
        if (reader.isCharacters()) element.text += reader.text();
        if (!reader.isStartElement()) continue;
        if (skipped.contains(reader.name())) {
            reader.skipCurrentElement();
        } else {
            readElement(reader, element.children.emplace_back(), skipped, depth + 1, count);
        }
    }
    element.text = element.text.trimmed();
}

}  // namespace

const XmlElement& XmlElement::at(const QString& path) const {
    static const XmlElement none;
    const XmlElement* element = this;
    for (const QString& step : path.split('/')) {
        const auto found = std::ranges::find(element->children, step, &XmlElement::tag);
        if (found == element->children.end()) return none;
        element = &*found;
    }
    return *element;
}

XmlElement readXml(const QString& xml, const QStringList& skipped) {
    QXmlStreamReader reader(xml);
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::StartElement) {
        if (reader.isDTD() && !reader.entityDeclarations().isEmpty())
            throw ForeignError(Reading::tr("it declares XML entities, which no character file does"));
        if (reader.isDTD()) throw ForeignError(Reading::tr("not a character of Aurora, D&D Beyond or Foundry"));
    }
    XmlElement root;
    int count = 0;
    if (reader.isStartElement()) readElement(reader, root, skipped, 0, count);
    if (reader.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        throw ForeignError(Reading::tr("the file ends before its XML does; it may have been cut short"));
    if (reader.hasError())
        throw ForeignError(
            Reading::tr("line %1: not valid XML: %2").arg(reader.lineNumber()).arg(reader.errorString()));
    return root;
}

}  // namespace sheetwright::exchange
