// A step of the build: writes the index of the shipped packs to the given file.

#include <QCoreApplication>
#include <iostream>

#include "files/shipped_index.h"
#include "files/storage.h"
#include "wording/wording.h"

int main(int argc, char** argv) {
    using namespace sheetwright;
    const QCoreApplication application(argc, argv);
    try {
        saveBytes(QCoreApplication::arguments().value(1), makeShippedIndex());
    } catch (const std::exception& error) {
        std::cerr << Wording::error(error).toStdString() << '\n';
        return EXIT_FAILURE;
    }
}
