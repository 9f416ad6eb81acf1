#include "files/portrait.h"

#include <QBuffer>
#include <QColorSpace>
#include <QCoreApplication>
#include <QImageReader>
#include <QImageWriter>
#include <QPainter>

#include "files/storage.h"

namespace sheetwright {
namespace {

constexpr int storedSide = 480;
constexpr int longestSideRead = 2048;
constexpr int quality = 85;

QSize withinStoredSize(QSize size) {
    if (std::max(size.width(), size.height()) <= storedSide) return size;
    return size.scaled(storedSide, storedSide, Qt::KeepAspectRatio).expandedTo({1, 1});
}

QString causeOf(const QImageReader& reader) {
    if (reader.error() == QImageReader::UnsupportedFormatError)
        return QCoreApplication::translate("Storage", "this kind of picture cannot be read; these can: %1")
            .arg(portraitFormats().join(", "));
    if (reader.error() == QImageReader::InvalidDataError)
        return QCoreApplication::translate("Storage", "the picture is damaged or too large");
    return reader.errorString();
}

}  // namespace

QImage portraitOf(const Character& character) {
    if (character.portrait.empty()) return {};
    QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(character.portrait));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    // Some formats, such as SVG, can name other files.
    const bool plain = reader.format() == "jpeg" || reader.format() == "png";
    return plain && std::max(reader.size().width(), reader.size().height()) <= longestSideRead ? reader.read()
                                                                                               : QImage();
}

std::optional<Problem> portraitWarning(const Character& character) {
    if (character.portrait.empty() || !portraitOf(character).isNull()) return std::nullopt;
    const QString text =
        QCoreApplication::translate("Storage",
                                    "not shown, since it must be a JPEG or PNG image of at most %1 pixels a side, in "
                                    "base64 with nothing before it")
            .arg(longestSideRead);
    return Problem{.code = ProblemCode::Caution,
                   .path = "/portrait",
                   .subject = QCoreApplication::translate("Storage", "Portrait").toStdString(),
                   .reason = {.subject = text.toStdString()},
                   .rule = "Files"};
}

std::string encodedPortrait(const QImage& picture) {
    if (picture.isNull()) return {};
    QImage small = picture.scaled(withinStoredSize(picture.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    small.convertToColorSpace(QColorSpace::SRgb);
    // A new image has none of the old one's comments.
    QImage opaque(small.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), small);
    QBuffer buffer;
    QImageWriter writer(&buffer, "jpeg");
    writer.setQuality(quality);
    if (!writer.write(opaque))
        throw FileError(QCoreApplication::translate("Storage", "Portrait"), writer.errorString());
    return buffer.data().toBase64().toStdString();
}

std::string portraitFrom(const QString& path) {
    // A JPEG shrinks as it is decoded. Other formats need room for all their pixels: this is enough for 250 million.
    constexpr int mostMebibytesDecoded = 1024;
    QImageReader::setAllocationLimit(mostMebibytesDecoded);
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    reader.setScaledSize(withinStoredSize(reader.size()));
    const QImage picture = reader.read();
    if (picture.isNull()) throw FileError(path, causeOf(reader));
    return encodedPortrait(picture);
}

std::string portraitIn(QByteArray image) {
    // A JPEG shrinks as it is decoded, and a PNG needs room for all its pixels.
    constexpr qint64 mostPixels = 20'000'000;
    QBuffer buffer(&image);
    QImageReader reader(&buffer);
    const QSize size = reader.size();
    const bool fits = qint64{size.width()} * size.height() <= mostPixels;
    if (reader.format() != "jpeg" && (reader.format() != "png" || !fits)) return {};
    reader.setAutoTransform(true);
    reader.setScaledSize(withinStoredSize(size));
    return encodedPortrait(reader.read());
}

QStringList portraitFormats() {
    QStringList suffixes;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) suffixes << format;
    return suffixes;
}

}  // namespace sheetwright
