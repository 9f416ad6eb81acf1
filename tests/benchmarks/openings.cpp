#include <benchmark/benchmark.h>

#include <QAction>
#include <QTest>

#include "benchmarks.h"
#include "gui/desk/desk.h"
#include "gui/kit/theme.h"
#include "gui/window/main_window.h"

namespace sheetwright::benchmarks {
namespace {

using Opening = std::function<void(gui::MainWindow&)>;

double timeUntilPainted(const std::function<void()>& action) {
    QElapsedTimer timer;
    timer.start();
    action();
    settle();
    return millisecondsOf(timer);
}

/// Each run has a new window and new packs, of which only what the caster's Play needs has been read.
void open(benchmark::State& state, const Opening& prepare, const Opening& opening) {
    gui::Theme::apply(false);
    std::vector<double> extra;
    for ([[maybe_unused]] auto iteration : state) {
        PackLibrary packs;
        gui::MainWindow window(packs);
        window.begin({casterFile()});
        window.show();
        if (!QTest::qWaitForWindowExposed(&window)) state.SkipWithError("no window");
        prepare(window);
        QTest::qWait(100);
        const double first = timeUntilPainted([&] { opening(window); });
        QTest::qWait(50);
        extra.push_back(first - timeUntilPainted([&] { window.update(); }));
    }
    state.counters["over_repaint_ms"] = medianOf(extra);
}

void openDesk(gui::MainWindow& window) {
    window.findChild<QAction*>("desk")->trigger();
    window.findChild<gui::Desk*>()->add({casterFile()});
}

}  // namespace

void registerOpenings() {
    const auto add = [](const std::string& name, const Opening& prepare, const Opening& opening) {
        benchmark::RegisterBenchmark(("open/" + name).c_str(), open, prepare, opening)
            ->Iterations(5)
            ->Unit(benchmark::kSecond);
    };
    const Opening nothing = [](gui::MainWindow& /*window*/) {};
    using gui::DeskMode;
    using gui::Mode;
    for (const auto& [name, mode] : {std::pair{"build", Mode::Build},
                                     {"spells", Mode::Spells},
                                     {"gear", Mode::Gear},
                                     {"downtime", Mode::Downtime},
                                     {"journal", Mode::Journal},
                                     {"print", Mode::Print}})
        add(name, nothing, [wanted = mode](gui::MainWindow& window) { window.currentEditor()->goTo(wanted); });
    add("desk-party", nothing, openDesk);
    for (const auto& [name, mode] : {std::pair{"desk-fight", DeskMode::Fight},
                                     {"desk-downtime", DeskMode::Downtime},
                                     {"desk-campaign", DeskMode::Campaign},
                                     {"desk-homebrew", DeskMode::Homebrew},
                                     {"desk-rules", DeskMode::Rules},
                                     {"desk-screen", DeskMode::Screen}})
        add(name, openDesk, [wanted = mode](gui::MainWindow& window) { window.findChild<gui::Desk*>()->goTo(wanted); });
}

}  // namespace sheetwright::benchmarks
