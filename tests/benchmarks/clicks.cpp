#include <benchmark/benchmark.h>

#include <QElapsedTimer>
#include <QTest>

#include "benchmarks.h"
#include "gui/kit/theme.h"
#include "gui/window/main_window.h"
#include "sheetwright/building/details.h"

namespace sheetwright::benchmarks {
namespace {

/// A layout that one pass puts off is done, and painted, in the next.
void settle() {
    for (int pass = 0; pass < 3; ++pass) QCoreApplication::processEvents();
}

double percentile95(const std::function<void()>& action, const std::function<void()>& between) {
    std::vector<double> times(200);
    for (double& time : times) {
        between();
        settle();
        QElapsedTimer timer;
        timer.start();
        action();
        time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return times.at(times.size() * 95 / 100);
}

/// Ticks and unticks the first pick of a choice.
void click(benchmark::State& state, Step step, const char* path) {
    gui::Theme::prepare();
    gui::Theme::apply(false);
    PackLibrary packs;
    gui::MainWindow window(packs);
    window.open(casterFile());
    window.show();
    window.currentEditor()->goToStep(step, path);
    if (!QTest::qWaitForWindowExposed(&window)) state.SkipWithError("no window");
    QTest::qWait(200);
    const auto lists = window.findChildren<gui::RowList*>("options");
    gui::RowList* list = *std::ranges::find_if(lists, &QWidget::isVisible);
    const QPoint mark(15, list->visualRect(list->currentIndex()).center().y());
    gui::Document& document = window.currentEditor()->document();
    // Each click meets a character that has not been evaluated before.
    int version = 0;
    const auto vary = [&] { document.send({}, SetDetail{"notes", std::to_string(++version)}); };
    const auto repaint = [&] {
        window.update();
        settle();
    };
    const auto tick = [&] {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, mark);
        settle();
    };
    for ([[maybe_unused]] auto iteration : state)
        state.counters = {{"repaint_ms", percentile95(repaint, vary)}, {"click_ms", percentile95(tick, vary)}};
    if (document.undoStack().count() != 3 * 200) state.SkipWithError("a click changed nothing");
}

}  // namespace

void registerClicks() {
    benchmark::RegisterBenchmark("click-a-skill", click, Step::Class, "/levels/0/choices/skills")
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
    benchmark::RegisterBenchmark("click-a-spell", click, Step::Spells, "/prepared/cleric")
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
}

}  // namespace sheetwright::benchmarks
