#include <benchmark/benchmark.h>

#include <QApplication>
#include <QCommandLineParser>
#include <QTemporaryDir>

#include "benchmarks.h"
#include "files/data_folder.h"
#include "gui/kit/theme.h"
#include "support/private_home.h"

int main(int argc, char** argv) {
    using namespace sheetwright;
    const QTemporaryDir home;
    if (!test::moveHomeTo(home)) return EXIT_FAILURE;
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    placeSettings();
    gui::Theme::prepare();
    QCommandLineParser parser;
    parser.addOptions(
        {{"window-floor", "A program that shows an empty window, and then prints a line.", "PROGRAM"},
         {"pdf-floor", "A program that takes a file and a number, and writes so many pages.", "PROGRAM"}});
    parser.process(application);
    benchmarks::registerEngine();
    benchmarks::registerUndo();
    benchmarks::registerClicks();
    benchmarks::registerOpenings();
    benchmarks::registerPrograms({.window = parser.value("window-floor"), .pdf = parser.value("pdf-floor")});
    benchmark::RunSpecifiedBenchmarks();
}
