#include <benchmark/benchmark.h>

#include <QAction>
#include <QElapsedTimer>
#include <QTest>

#include "benchmarks.h"
#include "gui/desk/desk.h"
#include "gui/fight/fight_page.h"
#include "gui/homebrew/entry_form.h"
#include "gui/homebrew/homebrew_page.h"
#include "gui/kit/card_view.h"
#include "gui/kit/theme.h"
#include "gui/window/main_window.h"
#include "sheetwright/building/details.h"

namespace sheetwright::benchmarks {
namespace {

double percentile95(const std::function<void()>& action, const std::function<void()>& between) {
    std::vector<double> times(200);
    for (double& time : times) {
        between();
        settle();
        QElapsedTimer timer;
        timer.start();
        action();
        time = millisecondsOf(timer);
    }
    std::ranges::sort(times);
    return times.at(times.size() * 95 / 100);
}

using Route = std::function<void(gui::MainWindow&)>;

Route toDecision(Step step, const char* path) {
    return [step, path](gui::MainWindow& window) { window.currentEditor()->goToStep(step, path); };
}

/// The real window, open at one screen of a character.
class OpenScreen {
public:
    explicit OpenScreen(const Route& route) {
        m_window.open(casterFile());
        m_document = &m_window.currentEditor()->document();
        m_window.show();
        route(m_window);
        m_isShown = QTest::qWaitForWindowExposed(&m_window);
        QTest::qWait(200);
    }

    [[nodiscard]] bool isShown() const { return m_isShown; }
    [[nodiscard]] gui::Document& document() const { return *m_document; }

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
    gui::Document* m_document = nullptr;
    bool m_isShown = false;
    int m_version = 0;
};

/// Unticks and ticks the first pick of a choice.
void click(benchmark::State& state, const Route& route) {
    gui::Theme::apply(false);
    OpenScreen open(route);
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
void typeKeys(benchmark::State& state, const Route& route, const char* field, const char* list) {
    gui::Theme::apply(false);
    OpenScreen open(route);
    if (!open.isShown()) state.SkipWithError("no window");
    auto& search = open.visible<QLineEdit>(field);
    const auto options = static_cast<double>(open.visible<gui::CardView>(list).shownCards().size());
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

/// Five characters and 35 monsters of seven kinds.
void clickInAFight(benchmark::State& state) {
    gui::Theme::apply(false);
    OpenScreen open([](gui::MainWindow& window) {
        window.findChild<QAction*>("desk")->trigger();
        window.findChild<gui::Desk*>()->goTo(gui::DeskMode::Fight);
    });
    if (!open.isShown()) state.SkipWithError("no window");
    gui::FightDocument& fight = open.visible<gui::FightPage>(nullptr).document();
    Character caster = open.document().character();
    for (const char* name : {"Ash", "Bree", "Cole", "Dara", "Edda"}) {
        caster.id = caster.name = name;
        fight.send({}, step::AddCharacter{Evaluation(open.document().rulebook(), caster)});
    }
    for (const char* monster : {"goblin", "ogre", "troll", "mage", "wolf", "ghoul", "adult-red-dragon"})
        fight.send({}, step::AddMonsters{monster, 5});
    const auto next = [&] { QTest::mouseClick(&open.visible<QPushButton>("next-turn"), Qt::LeftButton); };
    auto& amount = open.visible<QLineEdit>("fight-amount");
    const auto hurt = [&] {
        amount.setText("1 poison");
        QTest::keyClick(&amount, Qt::Key_Return);
    };
    for ([[maybe_unused]] auto iteration : state)
        state.counters = {{"repaint_ms", open.measureRepaint()},
                          {"next_turn_ms", open.measure(next)},
                          {"damage_ms", open.measure(hurt)},
                          {"combatants", static_cast<double>(fight.fight().combatants.size())}};
}

/// Types into a bonus of a copy of a staff, in a pack of 50 entries, and waits each time until the preview is painted.
void editHomebrew(benchmark::State& state) {
    gui::Theme::apply(false);
    OpenScreen open([](gui::MainWindow& window) {
        window.findChild<QAction*>("desk")->trigger();
        window.findChild<gui::Desk*>()->add({casterFile()});
        window.findChild<gui::Desk*>()->goTo(gui::DeskMode::Homebrew);
    });
    if (!open.isShown()) state.SkipWithError("no window");
    gui::PackDocument& pack = open.visible<gui::HomebrewPage>(nullptr).document();
    pack.change({}, [](homebrew::PackDraft& draft) {
        for (int count = 0; count < 7; ++count) {
            for (const char* original : {"feat:observant", "spell:fireball", "archetype:champion", "race:hill-dwarf",
                                         "background:acolyte", "item:longsword", "magic-item:flame-tongue"})
                draft.copy(original, "Copy");
        }
        std::string staff = draft.copy("magic-item:staff-of-fire", "Staff");
        draft.edit(staff, homebrew::SetTexts{"/uses", {"5"}});
        return staff;
    });
    pack.trials().settle();
    settle();
    open.visible<gui::EntryForm>(nullptr).unfoldAll();
    settle();
    const auto typingInto = [&](const char* field) {
        int presses = 0;
        auto& line = open.visible<QLineEdit>(field);
        const auto typeAndWait = [&] {
            line.selectAll();
            QTest::keyClick(&line, ++presses % 2 == 0 ? '9' : '7');
            while (pack.trials().isBusy()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            settle();
        };
        const double time = percentile95(typeAndWait, [] {});
        if (!open.visible<gui::RichText>("preview-changes").toPlainText().contains('9'))
            state.SkipWithError("the preview is behind");
        return time;
    };
    for ([[maybe_unused]] auto iteration : state) {
        state.counters = {{"repaint_ms", open.measureRepaint()}, {"item_ms", typingInto("/uses")}};
        // No entry has more that rests on it.
        pack.setFocus("stat:proficiency_bonus");
        pack.trials().settle();
        settle();
        state.counters["proficiency_bonus_ms"] = typingInto("/base");
    }
}

}  // namespace

void registerClicks() {
    const auto once = [](benchmark::internal::Benchmark* run) { run->Iterations(1)->Unit(benchmark::kSecond); };
    const Route toSkills = toDecision(Step::Class, "/levels/0/choices/skills");
    // The wizard's spells of five levels.
    const Route toSpells = toDecision(Step::Spells, "/levels/9/choices/spells");
    const Route toShop = [](gui::MainWindow& window) { window.currentEditor()->goTo(gui::Mode::Gear); };
    const Route toRules = [](gui::MainWindow& window) { window.findChild<QAction*>("reference")->trigger(); };
    once(benchmark::RegisterBenchmark("click-a-skill", click, toSkills));
    once(benchmark::RegisterBenchmark("click-a-spell", click, toSpells));
    once(benchmark::RegisterBenchmark("click-in-a-fight", clickInAFight));
    once(benchmark::RegisterBenchmark("edit-homebrew", editHomebrew));
    once(benchmark::RegisterBenchmark("type-a-spell", typeKeys, toSpells, "search", "options"));
    once(benchmark::RegisterBenchmark("type-a-ware", typeKeys, toShop, "shop-search", "shop"));
    once(benchmark::RegisterBenchmark("type-a-rule", typeKeys, toRules, "reference-search", "reference-results"));
}

}  // namespace sheetwright::benchmarks
