#include <iostream>

#include "cli/commands.h"
#include "files/storage.h"
#include "wording/printable.h"

namespace sheetwright::cli {
namespace {

void refuseIfOutputFailed() {
    if (std::cout) return;
    const QString cause = qt_error_string();
    throw FileError(Commands::tr("standard output"), cause);
}

}  // namespace

void say(const QString& text) {
    for (const QString& line : text.split('\n')) sayLine(line);
}

void sayLine(const QString& line) {
    std::cout << printableLine(line).toStdString() << '\n';
    refuseIfOutputFailed();
}

void sayJson(const std::string& json) {
    std::cout << json << '\n';
    refuseIfOutputFailed();
}

void finishOutput() {
    // An earlier failure has been reported.
    if (!std::cout) return;
    std::cout.flush();
    refuseIfOutputFailed();
}

void complain(const QString& line) { std::cerr << "sheetwright-cli: " << printableLine(line).toStdString() << '\n'; }

}  // namespace sheetwright::cli
