#include <benchmark/benchmark.h>

#include "benchmarks.h"
#include "files/pack_library.h"
#include "files/storage.h"
#include "print/pdf.h"
#include "sheetwright/generator/generator.h"
#include "sheetwright/play/actions.h"

namespace sheetwright::benchmarks {
namespace {

void evaluate(benchmark::State& state) {
    const Character character = loadCharacter(casterFile());
    const Rulebook rulebook = PackLibrary().rulebook();
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(Evaluation(rulebook, character));
}

void listActions(benchmark::State& state) {
    const Evaluation caster(PackLibrary().rulebook(), loadCharacter(casterFile()));
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(actionsOf(caster));
}

void printWizard(benchmark::State& state) {
    const Rulebook rulebook = PackLibrary().rulebook();
    const Evaluation wizard(rulebook, randomCharacter(rulebook, {.seed = 1, .level = maxLevel, .classId = "wizard"}));
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(renderPdf({wizard}, {.paper = QPageSize::A4}));
}

/// Entries are read on first use, so one evaluation is part of it.
void loadPacks(benchmark::State& state) {
    const Character character = loadCharacter(casterFile());
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(PackLibrary().evaluate(character));
}

}  // namespace

void registerEngine() {
    benchmark::RegisterBenchmark("evaluate", evaluate)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("list-actions", listActions)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("print-wizard", printWizard)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("load-packs", loadPacks)->Unit(benchmark::kMillisecond);
}

}  // namespace sheetwright::benchmarks
