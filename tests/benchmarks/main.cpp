#include <benchmark/benchmark.h>

#include <QApplication>
#include <QCommandLineParser>
#include <QTemporaryDir>

#include "benchmarks.h"
#include "files/data_folder.h"

int main(int argc, char** argv) {
    using namespace sheetwright;
    const QTemporaryDir home;
    if (!home.isValid()) return EXIT_FAILURE;
    for (const char* variable : {homeVariable, "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    placeSettings();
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
