#include <benchmark/benchmark.h>

#include <QCoreApplication>

#include "files/pack_library.h"
#include "files/storage.h"

namespace sheetwright {
namespace {

void evaluateThreeClassCaster(benchmark::State& state) {
    const Character character = loadCharacter(SOURCE_DIR "/tests/benchmarks/three-class-caster.sheet.json");
    const Rulebook rulebook = PackLibrary().rulebook();
    const Evaluation once(rulebook, character);
    if (!once.sheet().legal() || !once.sheet().complete) state.SkipWithError("the character is not legal and complete");
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(Evaluation(rulebook, character));
}

void loadPacks(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(PackLibrary().rulebook());
}

}  // namespace
}  // namespace sheetwright

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    benchmark::RegisterBenchmark("evaluate a level-20 three-class caster", sheetwright::evaluateThreeClassCaster)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("load the packs", sheetwright::loadPacks)->Unit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
