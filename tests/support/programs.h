#pragma once

#include <QStringList>

namespace sheetwright::test {

struct Outcome {
    int status = -1;
    std::string out;
    std::string error;
};

Outcome runProgram(const QString& program, const QStringList& arguments);
/// Runs the built command line, with no display.
Outcome cli(const QStringList& arguments);
/// A PDF's text in the order it was drawn, with single spaces.
std::string textOfPdf(const QString& path);

}  // namespace sheetwright::test
