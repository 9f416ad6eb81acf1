#include <iostream>

#include "cli/commands.h"

namespace sheetwright::cli {
namespace {

std::string harmless(QString text) {
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control && letter != '\n') letter = QChar::ReplacementCharacter;
    }
    return text.toStdString();
}

}  // namespace

void say(const QString& line) { std::cout << harmless(line) << '\n'; }

void sayJson(const std::string& json) { std::cout << json << '\n'; }

void complain(const QString& line) { std::cerr << "sheetwright-cli: " << harmless(line) << '\n'; }

}  // namespace sheetwright::cli
