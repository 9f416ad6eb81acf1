#include "files/portrait.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

#include "files/storage.h"

namespace sheetwright {
namespace {

constexpr int storedSide = 480;
constexpr int longestSideRead = 2048;
constexpr int quality = 85;

}  // namespace

QImage portraitOf(const Character& character) {
    if (character.portrait.empty()) return {};
    QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(character.portrait));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    // Some formats, such as SVG, can name other files.
    const bool plain = reader.format() == "jpeg" || reader.format() == "png";
    return plain && std::max(reader.size().width(), reader.size().height()) <= longestSideRead ? reader.read()
                                                                                               : QImage();
}

std::string portraitFrom(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    QImage image = reader.read();
    if (image.isNull()) throw FileError(path, reader.errorString());
    if (std::max(image.width(), image.height()) > storedSide)
        image = image.scaled(storedSide, storedSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), image);
    QBuffer buffer;
    opaque.save(&buffer, "jpeg", quality);
    return buffer.data().toBase64().toStdString();
}

}  // namespace sheetwright
