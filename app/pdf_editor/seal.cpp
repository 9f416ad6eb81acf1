#include "pdf_editor/seal.h"

#include <QCryptographicHash>
#include <qpdf/QPDF.hh>

#include "pdf_editor/streams.h"

namespace sheetwright {
namespace {

/// On each page, where it stays when pages are copied; and in the catalogue, to say that there should be some.
constexpr const char* sealKey = "/SheetwrightSeal";
constexpr std::size_t mostBytesOfPages = std::size_t{256} << 20;

QByteArray digestOf(const QList<QByteArray>& sheets) {
    return QCryptographicHash::hash(sheets.join('\n'), QCryptographicHash::Sha1);
}

/// A program that saves the file again may break the lines elsewhere, and write hexadecimal in small letters.
void dropLayout(std::string& drawing) {
    // A table, since a long sheet has more than a million bytes.
    struct Fate {
        char becomes;
        bool stays;
    };
    static constexpr auto fates = [] {
        std::array<Fate, 256> all{};
        for (std::size_t byte = 0; byte < all.size(); ++byte)
            all.at(byte) = {static_cast<char>(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte),
                            byte != ' ' && byte != '\n' && byte != '\r'};
        return all;
    }();
    char* kept = drawing.data();
    for (const char byte : drawing) {
        const Fate fate = fates.at(static_cast<unsigned char>(byte));
        *kept = fate.becomes;
        kept += static_cast<std::ptrdiff_t>(fate.stays);
    }
    drawing.resize(static_cast<std::size_t>(kept - drawing.data()));
}

std::string sealFor(QPDFObjectHandle page, const QByteArray& sheetsDigest, std::size_t& bytesLeft) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(sheetsDigest);
    for (const QPDFObjectHandle& stream : page.getPageContents()) {
        std::string drawing = unpacked(stream, bytesLeft);
        bytesLeft -= drawing.size();
        dropLayout(drawing);
        hash.addData(QByteArrayView(drawing));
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
