#include <gmock/gmock.h>

#include <QDirIterator>

#include "files/storage.h"
#include "fuzz/targets.h"

namespace sheetwright::test {
namespace {

TEST(Fuzzing, SeedsAndEarlierFindsRunClean) {
    int inputs = 0;
    for (QDirIterator files(SOURCE_DIR "/tests/fuzz/inputs", QDir::Files, QDirIterator::Subdirectories);
         files.hasNext(); ++inputs) {
        const QFileInfo file = files.nextFileInfo();
        EXPECT_NO_THROW(fuzz::run(file.dir().dirName().toStdString(), readBytes(file.filePath()).toStdString()))
            << file.fileName().toStdString();
    }
    EXPECT_GE(inputs, 3);
}

}  // namespace
}  // namespace sheetwright::test
