#include <benchmark/benchmark.h>

#include "benchmarks.h"
#include "files/pack_library.h"
#include "files/storage.h"

namespace sheetwright::benchmarks {
namespace {

void evaluate(benchmark::State& state) {
    const Character character = loadCharacter(casterFile());
    const Rulebook rulebook = PackLibrary().rulebook();
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(Evaluation(rulebook, character));
}

/// The caster with so many times its inventory and 200 journal entries, read, evaluated and written.
void scale(benchmark::State& state) {
    Character character = loadCharacter(casterFile());
    const std::vector<Possession> usual = std::exchange(character.inventory, {});
    for (int copy = 0; copy < state.range(); ++copy) {
        std::ranges::copy(usual, std::back_inserter(character.inventory));
        character.journal.resize(character.journal.size() + 200, {.type = "find", .what = "Torch"});
    }
    const std::string text = writeSheet(character);
    const Rulebook rulebook = PackLibrary().rulebook();
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(writeSheet(Evaluation(rulebook, readSheet(text)).character()));
}

void loadPacks(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(PackLibrary().rulebook());
}

}  // namespace

void registerEngine() {
    benchmark::RegisterBenchmark("evaluate", evaluate)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("load-packs", loadPacks)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("read-evaluate-write", scale)
        ->Arg(1)
        ->Arg(10)
        ->Arg(100)
        ->Unit(benchmark::kMillisecond);
}

}  // namespace sheetwright::benchmarks
