#include "pdf_editor/bookmarks.h"

namespace sheetwright::print {
namespace {

QPDFObjectHandle appendTo(QPDFObjectHandle parent, QPDF& pdf, const Bookmark& bookmark, qreal pageHeight) {
    using Handle = QPDFObjectHandle;
    const Handle place =
        Handle::newArray({pdf.getAllPages().at(static_cast<std::size_t>(bookmark.page)), Handle::newName("/XYZ"),
                          Handle::newNull(), Handle::newReal((pageHeight - bookmark.top) / pt, 1), Handle::newNull()});
    Handle item = pdf.makeIndirectObject(Handle::newDictionary(
        {{"/Title", Handle::newUnicodeString(bookmark.title.toStdString())}, {"/Parent", parent}, {"/Dest", place}}));
    if (parent.hasKey("/Last")) {
        item.replaceKey("/Prev", parent.getKey("/Last"));
        parent.getKey("/Last").replaceKey("/Next", item);
    } else {
        parent.replaceKey("/First", item);
    }
    parent.replaceKey("/Last", item);
    return item;
}

}  // namespace

void addBookmarks(QPDF& pdf, const QList<Bookmark>& bookmarks, const QStringList& titles, qreal pageHeight) {
    if (bookmarks.isEmpty()) return;
    const QPDFObjectHandle root = pdf.makeIndirectObject(QPDFObjectHandle::parse("<< /Type /Outlines >>"));
    pdf.getRoot().replaceKey("/Outlines", root);
    QPDFObjectHandle parent = root;
    int character = -1;
    for (const Bookmark& bookmark : bookmarks) {
        if (titles.size() > 1 && std::exchange(character, bookmark.character) != bookmark.character)
            parent = appendTo(root, pdf, {.page = bookmark.page, .title = titles.value(character)}, pageHeight);
        appendTo(parent, pdf, bookmark, pageHeight);
    }
}

}  // namespace sheetwright::print
