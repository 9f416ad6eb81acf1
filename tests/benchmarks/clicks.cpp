#include <benchmark/benchmark.h>

#include <QElapsedTimer>
#include <QTest>

#include "benchmarks.h"
#include "gui/kit/card_view.h"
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

/// The real window, open at one decision of a character.
class OpenDecision {
public:
    OpenDecision(Step step, const char* path) {
        m_window.open(casterFile());
        m_window.show();
        m_window.currentEditor()->goToStep(step, path);
        m_isShown = QTest::qWaitForWindowExposed(&m_window);
        QTest::qWait(200);
    }

    [[nodiscard]] bool isShown() const { return m_isShown; }
    [[nodiscard]] gui::Document& document() const { return m_window.currentEditor()->document(); }

    template <typename Widget>
    [[nodiscard]] Widget& visible(const char* name) const {
        const auto widgets = m_window.findChildren<Widget*>(name);
        return **std::ranges::find_if(widgets, &QWidget::isVisible);
    }

    /// Each action meets a character that has not been evaluated before.
    double measure(const std::function<void()>& action) {
        const auto vary = [&] { document().send({}, SetDetail{"notes", std::to_string(++m_version)}); };
        const auto actAndPaint = [&] {
            action();
            settle();
        };
        return percentile95(actAndPaint, vary);
    }

    double measureRepaint() {
        return measure([this] { m_window.update(); });
    }

private:
    PackLibrary m_packs;
    gui::MainWindow m_window{m_packs};
    bool m_isShown = false;
    int m_version = 0;
};

/// Unticks and ticks the first pick of a choice.
void click(benchmark::State& state, Step step, const char* path) {
    gui::Theme::prepare();
    gui::Theme::apply(false);
    OpenDecision open(step, path);
    if (!open.isShown()) state.SkipWithError("no window");
    auto& cards = open.visible<gui::CardView>("options");
    const QString key = cards.currentKey();
    const auto tick = [&] {
        const QModelIndex index = cards.indexOfKey(key);
        cards.scrollTo(index);
        QTest::mouseClick(cards.viewport(), Qt::LeftButton, {}, cards.boxOf(index).center());
    };
    for ([[maybe_unused]] auto iteration : state)
        state.counters = {{"repaint_ms", open.measureRepaint()}, {"click_ms", open.measure(tick)}};
    if (open.document().undoStack().count() != 3 * 200) state.SkipWithError("a click changed nothing");
}

/// Types a name letter by letter, and erases it again.
void typeKeys(benchmark::State& state, Step step, const char* path) {
    gui::Theme::prepare();
    gui::Theme::apply(false);
    OpenDecision open(step, path);
    if (!open.isShown()) state.SkipWithError("no window");
    auto& search = open.visible<QLineEdit>("search");
    const auto options = static_cast<double>(open.visible<gui::CardView>("options").shownCards().size());
    constexpr std::string_view name = "stone";
    std::size_t pressed = 0;
    const auto press = [&] {
        const std::size_t place = pressed++ % (2 * name.size());
        if (place < name.size()) {
            QTest::keyClick(&search, name[place]);
        } else {
            QTest::keyClick(&search, Qt::Key_Backspace);
        }
    };
    for ([[maybe_unused]] auto iteration : state)
        state.counters = {{"repaint_ms", open.measureRepaint()}, {"key_ms", open.measure(press)}, {"options", options}};
}

}  // namespace

void registerClicks() {
    // The wizard's spells of five levels.
    const char* longestList = "/levels/9/choices/spells";
    benchmark::RegisterBenchmark("click-a-skill", click, Step::Class, "/levels/0/choices/skills")
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
    benchmark::RegisterBenchmark("click-a-spell", click, Step::Spells, longestList)
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
    benchmark::RegisterBenchmark("type-a-spell", typeKeys, Step::Spells, longestList)
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
}

}  // namespace sheetwright::benchmarks
