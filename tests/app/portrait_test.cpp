#include "files/portrait.h"

#include <QBuffer>
#include <QImageWriter>
#include <QTemporaryDir>

#include "files/storage.h"
#include "print/attachment.h"
#include "support/characters.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;

QByteArray greyPicture(QSize size, const char* format) {
    QImage image(size, QImage::Format_Grayscale8);
    image.fill(Qt::gray);
    image.setText("Place", "Secret Street");
    QBuffer buffer;
    EXPECT_TRUE(image.convertToFormat(QImage::Format_RGB888).save(&buffer, format)) << format;
    return buffer.data();
}

QSize sizeAsPortrait(const QByteArray& bytes) {
    const QTemporaryDir folder;
    saveBytes(folder.filePath("photo"), bytes);
    Character character;
    character.portrait = portraitFrom(folder.filePath("photo"));
    return portraitOf(character).size();
}

TEST(Portrait, APhonesPhotoIsScaledDown) {
    EXPECT_EQ(sizeAsPortrait(greyPicture({8064, 6048}, "jpeg")), QSize(480, 360));
    EXPECT_EQ(sizeAsPortrait(greyPicture({8160, 6120}, "png")), QSize(480, 360));
    EXPECT_EQ(sizeAsPortrait(greyPicture({600, 800}, "webp")), QSize(360, 480));
}

TEST(Portrait, AFormatThatCannotBeReadNamesThoseThatCan) {
    EXPECT_THAT([] { sizeAsPortrait("no picture that anything reads"); },
                testing::ThrowsMessage<FileError>(testing::AllOf(HasSubstr("jpeg"), HasSubstr("webp"))));
}

TEST(Portrait, OnlyItsPixelsGoIntoAPdf) {
    for (const char* format : {"jpeg", "png"}) {
        const QByteArray picture = greyPicture({60, 80}, format);
        ASSERT_TRUE(picture.contains("Secret Street"));
        Character character = humanFighter();
        character.portrait = picture.toBase64().toStdString();
        const Character attached = readSheet(print::attachmentOf(evaluated(character), {}).toStdString());
        EXPECT_EQ(portraitOf(attached).size(), QSize(60, 80));
        EXPECT_FALSE(QByteArray::fromBase64(attached.portrait.c_str()).contains("Secret"));
    }
}

TEST(Portrait, OneThatCannotBeShownGetsAWarning) {
    const QTemporaryDir folder;
    const QString sheet = folder.filePath("a.sheet.json");
    for (const QByteArray& text : {greyPicture({2049, 10}, "png").toBase64(),
                                   QByteArray("data:image/png;base64," + greyPicture({9, 9}, "png").toBase64())}) {
        Character character = example("fighter");
        character.portrait = text.toStdString();
        saveCharacter(sheet, character);
        EXPECT_THAT(cli({"check", sheet}).out, HasSubstr("Portrait: not shown"));
        EXPECT_THAT(cli({"pdf", sheet, "-o", folder.filePath("a.pdf")}).error, HasSubstr("Portrait: not shown"));
    }
}

}  // namespace
}  // namespace sheetwright::test
