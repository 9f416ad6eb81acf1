#include <benchmark/benchmark.h>

#include <QElapsedTimer>
#include <QTest>

#include "benchmarks.h"
#include "gui/common/theme.h"
#include "gui/window/main_window.h"

namespace sheetwright::benchmarks {
namespace {

double percentile95(const std::function<void()>& action) {
    std::vector<double> times(200);
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        action();
        time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return times.at(times.size() * 95 / 100);
}

/// Ticks and unticks the first pick of a choice.
void click(benchmark::State& state, gui::Step step, const char* path) {
    gui::Theme::apply(false);
    PackLibrary packs;
    gui::MainWindow window(packs);
    window.open(casterFile());
    window.show();
    window.currentEditor()->goTo(step, path);
    if (!QTest::qWaitForWindowExposed(&window)) state.SkipWithError("no window");
    QTest::qWait(200);
    const auto lists = window.findChildren<gui::RowList*>("options");
    gui::RowList* list = *std::ranges::find_if(lists, &QWidget::isVisible);
    const QPoint mark(15, list->visualRect(list->currentIndex()).center().y());
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["repaint_ms"] = percentile95([&] {
            window.update();
            QCoreApplication::processEvents();
        });
        state.counters["click_ms"] = percentile95([&] {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, mark);
            QCoreApplication::processEvents();
        });
    }
    if (window.currentEditor()->document().undoStack().count() != 200) state.SkipWithError("a click changed nothing");
}

}  // namespace

void registerClicks() {
    benchmark::RegisterBenchmark("click-a-skill", click, gui::Step::Class, "/levels/0/choices/skills")
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
    benchmark::RegisterBenchmark("click-a-spell", click, gui::Step::Spells, "/prepared/cleric")
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
}

}  // namespace sheetwright::benchmarks
