#include "files/pdf_seal.h"

#include <QCryptographicHash>
#include <qpdf/QPDF.hh>

#include "files/pdf_streams.h"

namespace sheetwright {
namespace {

/// On each page, where it stays when pages are copied; and in the catalogue, to say that there should be some.
constexpr const char* sealKey = "/SheetwrightSeal";
constexpr std::size_t mostBytesOfPages = std::size_t{256} << 20;

QByteArray digestOf(const QList<QByteArray>& sheets) {
    return QCryptographicHash::hash(sheets.join('\n'), QCryptographicHash::Sha1);
}

std::string sealFor(QPDFObjectHandle page, const QByteArray& sheetsDigest, std::size_t& bytesLeft) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(sheetsDigest);
    for (const QPDFObjectHandle& stream : page.getPageContents()) {
        std::string drawing = unpacked(stream, bytesLeft);
        bytesLeft -= drawing.size();
        // A program that saves the file again may break the lines elsewhere, and write hexadecimal in small letters.
        std::size_t kept = 0;
        for (const char byte : drawing) {
            drawing[kept] = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
            kept += byte == ' ' || byte == '\n' || byte == '\r' ? 0 : 1;
        }
        hash.addData(QByteArrayView(drawing).first(static_cast<qsizetype>(kept)));
    }
    return hash.result().toHex().toStdString();
}

}  // namespace

void sealPages(QPDF& pdf, const QList<QByteArray>& sheets) {
    const QByteArray digest = digestOf(sheets);
    std::size_t bytesLeft = std::numeric_limits<std::size_t>::max();
    for (QPDFObjectHandle page : pdf.getAllPages())
        page.replaceKey(sealKey, QPDFObjectHandle::newString(sealFor(page, digest, bytesLeft)));
    pdf.getRoot().replaceKey(sealKey, QPDFObjectHandle::newBool(true));
}

Pages sealOf(QPDF& pdf, const QList<QByteArray>& sheets) {
    const auto isSealed = [](QPDFObjectHandle object) { return object.hasKey(sealKey); };
    if (!isSealed(pdf.getRoot()) && std::ranges::none_of(pdf.getAllPages(), isSealed)) return Pages::Unsealed;
    const QByteArray digest = digestOf(sheets);
    std::size_t bytesLeft = mostBytesOfPages;
    for (QPDFObjectHandle page : pdf.getAllPages()) {
        QPDFObjectHandle seal = page.getKey(sealKey);
        if (!seal.isString() || seal.getStringValue() != sealFor(page, digest, bytesLeft)) return Pages::Differ;
    }
    return Pages::Agree;
}

}  // namespace sheetwright
