#include "print/form_fields.h"

#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFAcroFormDocumentHelper.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

namespace sheetwright::print {
namespace {

using Object = QPDFObjectHandle;

Object appearance(QPDF& pdf, const std::string& drawing) {
    Object stream = pdf.newStream(drawing);
    stream.replaceDict(Object::parse("<< /Type /XObject /Subtype /Form /BBox [0 0 10 10] >>"));
    return stream;
}

}  // namespace

QByteArray withFields(const QByteArray& bytes, const QList<Field>& fields, qreal pageHeight) {
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.processMemoryFile("sheet", bytes.constData(), static_cast<std::size_t>(bytes.size()));
    Object form = pdf.makeIndirectObject(
        Object::parse("<< /Fields [] /NeedAppearances true /DR << /Font << /Helv << /Type /Font /Subtype /Type1 "
                      "/BaseFont /Helvetica /Encoding /WinAnsiEncoding >> >> >> >>"));
    pdf.getRoot().replaceKey("/AcroForm", form);
    const Object boxLooks = pdf.makeIndirectObject(Object::newDictionary(
        {{"/N", Object::newDictionary(
                    {{"/Yes", appearance(pdf, "1.2 w 1 1 m 9 9 l 1 9 m 9 1 l S")}, {"/Off", appearance(pdf, "")}})}}));
    auto pages = QPDFPageDocumentHelper(pdf).getAllPages();
    int number = 0;
    for (const Field& field : fields) {
        Object widget = pdf.makeIndirectObject(Object::parse("<< /Type /Annot /Subtype /Widget /F 4 >>"));
        const QRectF& area = field.area;
        widget.replaceKey("/Rect",
                          Object::newArray(Object::Rectangle(area.left() / pt, (pageHeight - area.bottom()) / pt,
                                                             area.right() / pt, (pageHeight - area.top()) / pt)));
        widget.replaceKey("/T", Object::newString("field" + std::to_string(++number)));
        widget.replaceKey("/TU", Object::newUnicodeString(field.name.toStdString()));
        widget.replaceKey("/FT", Object::newName(field.isBox ? "/Btn" : "/Tx"));
        if (field.isBox) {
            for (const char* key : {"/V", "/AS"})
                widget.replaceKey(key, Object::newName(field.value.isEmpty() ? "/Off" : "/Yes"));
            widget.replaceKey("/AP", boxLooks);
        } else {
            widget.replaceKey("/V", Object::newUnicodeString(field.value.toStdString()));
            widget.replaceKey(
                "/DA", Object::newString("/Helv " + std::to_string(qRound(area.height() / pt * 0.75)) + " Tf 0 g"));
            widget.replaceKey("/DR", form.getKey("/DR"));
            widget.replaceKey("/Q", Object::newInteger(1));
        }
        Object page = pages.at(static_cast<std::size_t>(field.page)).getObjectHandle();
        if (!page.getKey("/Annots").isArray()) page.replaceKey("/Annots", Object::newArray());
        page.getKey("/Annots").appendItem(widget);
        form.getKey("/Fields").appendItem(widget);
    }
    QPDFAcroFormDocumentHelper(pdf).generateAppearancesIfNeeded();
    QPDFWriter writer(pdf);
    writer.setOutputMemory();
    writer.write();
    const auto buffer = writer.getBufferSharedPointer();
    return QByteArrayView(buffer->getBuffer(), static_cast<qsizetype>(buffer->getSize())).toByteArray();
}

}  // namespace sheetwright::print
