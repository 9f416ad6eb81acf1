#include <benchmark/benchmark.h>

#include <QApplication>
#include <QTemporaryDir>

#include "benchmarks.h"

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    const QApplication application(argc, argv);
    sheetwright::benchmarks::registerEngine();
    sheetwright::benchmarks::registerUndo();
    sheetwright::benchmarks::registerClicks();
    sheetwright::benchmarks::registerPrograms();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
