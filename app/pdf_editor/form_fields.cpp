#include "pdf_editor/form_fields.h"

#include <qpdf/QPDFPageDocumentHelper.hh>

namespace sheetwright::print {
namespace {

using Object = QPDFObjectHandle;

Object appearance(QPDF& pdf, QSizeF size, const QString& drawing) {
    Object stream = pdf.newStream(drawing.toStdString());
    stream.replaceDict(Object::parse("<< /Type /XObject /Subtype /Form >>"));
    stream.getDict().replaceKey("/BBox", Object::newArray(Object::Rectangle(0, 0, size.width(), size.height())));
    return stream;
}

Object boxLooks(QPDF& pdf) {
    const Object ticked = appearance(pdf, {10, 10}, "1.2 w 1 1 m 9 9 l 1 9 m 9 1 l S");
    // It draws nothing, but some viewers take an empty stream for a damaged one.
    const Object empty = appearance(pdf, {10, 10}, "q Q");
    return pdf.makeIndirectObject(
        Object::newDictionary({{"/N", Object::newDictionary({{"/Yes", ticked}, {"/Off", empty}})}}));
}

/// qpdf's own appearances neither align a value nor make it fit.
Object numberLooks(QPDF& pdf, const Field& field, const Object& resources) {
    // Helvetica's digits, in ems.
    constexpr qreal digitWidth = 0.556;
    constexpr qreal digitHeight = 0.72;
    constexpr qreal shareOfHeight = 0.75;
    const QSizeF size = field.area.size() / pt;
    const qreal ems = digitWidth * static_cast<qreal>(std::max<qsizetype>(1, field.value.size()));
    const qreal fontSize = std::min(size.height() * shareOfHeight, size.width() / ems);
    const qreal spare = size.width() - (ems * fontSize);
    const auto number = [](qreal value) { return QString::number(value, 'f', 2); };
    Object stream = appearance(pdf, size,
                               QString("/Tx BMC BT /Helv %1 Tf %2 %3 Td (%4) Tj ET EMC")
                                   .arg(number(fontSize), number(spare / 2),
                                        number((size.height() - (digitHeight * fontSize)) / 2), field.value));
    stream.getDict().replaceKey("/Resources", resources);
    return Object::newDictionary({{"/N", stream}});
}

// The default value, /DV, tells later whether a field was changed.

void makeBox(Object& widget, const Field& field, const Object& looks) {
    widget.replaceKey("/FT", Object::newName("/Btn"));
    for (const char* key : {"/V", "/DV", "/AS"})
        widget.replaceKey(key, Object::newName(field.value.isEmpty() ? "/Off" : "/Yes"));
    widget.replaceKey("/AP", looks);
}

void makeNumber(Object& widget, const Field& field, const Object& looks) {
    widget.replaceKey("/FT", Object::newName("/Tx"));
    for (const char* key : {"/V", "/DV"}) widget.replaceKey(key, Object::newUnicodeString(field.value.toStdString()));
    // With a size of 0 the viewer fits what is typed to the field.
    widget.replaceKey("/DA", Object::newString("/Helv 0 Tf 0 g"));
    widget.replaceKey("/Q", Object::newInteger(1));
    widget.replaceKey("/AP", looks);
}

}  // namespace

void addFields(QPDF& pdf, const QList<Field>& fields, const QStringList& names, qreal pageHeight) {
    const Object resources = pdf.makeIndirectObject(Object::parse(
        "<< /Font << /Helv << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >> >> >>"));
    Object form = pdf.makeIndirectObject(Object::newDictionary({{"/Fields", Object::newArray()}, {"/DR", resources}}));
    pdf.getRoot().replaceKey("/AcroForm", form);
    const Object ticks = boxLooks(pdf);
    auto pages = QPDFPageDocumentHelper(pdf).getAllPages();
    qsizetype serial = 0;
    for (const Field& field : fields) {
        Object widget = pdf.makeIndirectObject(Object::parse("<< /Type /Annot /Subtype /Widget /F 4 >>"));
        const QRectF& area = field.area;
        widget.replaceKey("/Rect",
                          Object::newArray(Object::Rectangle(area.left() / pt, (pageHeight - area.bottom()) / pt,
                                                             area.right() / pt, (pageHeight - area.top()) / pt)));
        widget.replaceKey("/T", Object::newString(names.at(serial++).toStdString()));
        widget.replaceKey("/TU", Object::newUnicodeString(field.purpose.caption.toStdString()));
        if (field.isBox) {
            makeBox(widget, field, ticks);
        } else {
            makeNumber(widget, field, numberLooks(pdf, field, resources));
        }
        Object page = pages.at(static_cast<std::size_t>(field.page)).getObjectHandle();
        if (!page.getKey("/Annots").isArray()) page.replaceKey("/Annots", Object::newArray());
        page.getKey("/Annots").appendItem(widget);
        form.getKey("/Fields").appendItem(widget);
    }
}

}  // namespace sheetwright::print
