#include <benchmark/benchmark.h>

#include <QFile>

#include "benchmarks.h"
#include "files/storage.h"
#include "gui/document/document.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/gear/inventory.h"
#include "sheetwright/play/harm.h"

namespace sheetwright::benchmarks {
namespace {

double residentMebibytes() {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    const QString line = QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0);
    return line.toDouble() / 1024;
}

Character longPlayedCaster() {
    Character character = loadCharacter(casterFile());
    const std::vector<Possession> usual = character.inventory;
    while (character.inventory.size() < 250) {
        Possession copy = usual.at(character.inventory.size() % usual.size());
        copy.id = "copy-" + std::to_string(character.inventory.size());
        copy.equipped = false;
        copy.attuned = false;
        character.inventory.push_back(copy);
    }
    character.journal.resize(2000, {.type = "find", .what = "Torch of the Thousand Nights"});
    character.portrait.assign(60'000, 'A');
    return character;
}

/// The steps change the levels, the inventory, the play state and the journal in turn.
void undoSteps(benchmark::State& state) {
    constexpr int steps = 500;
    PackLibrary packs;
    gui::Document document(packs, longPlayedCaster(), {});
    const std::vector<Command> commands{
        LevelDown{}, LevelUp{}, Equip{"copy-200", true}, TakeDamage{1}, Equip{"copy-200", false}, Heal{1}};
    const double before = residentMebibytes();
    for ([[maybe_unused]] auto iteration : state) {
        for (std::size_t step = 0; step < steps; ++step) document.send({}, commands.at(step % commands.size()));
    }
    state.counters["added_MiB"] = residentMebibytes() - before;
    if (document.undoStack().count() != steps) state.SkipWithError("a command changed nothing");
}

}  // namespace

void registerUndo() {
    benchmark::RegisterBenchmark("500-undo-steps", undoSteps)->Iterations(1)->Unit(benchmark::kSecond);
}

}  // namespace sheetwright::benchmarks
