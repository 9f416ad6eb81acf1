#include "gui/builder/decision_page.h"

#include "gui/builder/back_and_next.h"
#include "gui/builder/level_menus.h"
#include "gui/builder/level_strip.h"
#include "gui/builder/option_picker.h"
#include "gui/builder/steps.h"
#include "sheetwright/building/guide.h"
#include "wording/wording.h"

namespace sheetwright::gui {

DecisionPage::DecisionPage(Document& document, Step step)
    : Page(document),
      m_step(step),
      m_title(named(plainLabel({}, "title"), "step-title", {})),
      m_search(searchField("search", tr("Search"))),
      m_chips(new ChipRow("decisions", tr("Decisions"), ChipRow::Choosing::One)),
      m_notice(named(plainLabel({}, "notice"), "decision-notice", {})),
      m_navigation(new BackAndNext) {
    auto* heading = new QVBoxLayout;
    if (step == Step::Class || step == Step::Spells) {
        m_levels = new LevelStrip(document, step == Step::Class);
        heading->addWidget(m_levels);
        connect(m_levels, &LevelStrip::leadsTo, this, &DecisionPage::reveal);
    }
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_search->setMaximumWidth(230);
    QHBoxLayout* titleRow = sideBySide({m_title, m_search});
    titleRow->setStretch(0, 3);
    titleRow->setStretch(1, 2);
    titleRow->setContentsMargins(0, 0, gap, 0);
    heading->addLayout(titleRow);
    // Its chips join the order of Tab behind the first.
    m_chips->setItems({ChipRow::Item{}});
    heading->addWidget(m_chips);
    heading->addWidget(m_notice);
    m_picker = new OptionPicker(document, {.heading = heading, .search = m_search, .navigation = m_navigation});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_picker);
    setFocusProxy(m_search);

    connect(m_chips, &ChipRow::clicked, this, &DecisionPage::follow);
    connect(m_picker, &OptionPicker::picked, this, &DecisionPage::advance);
    connect(m_picker, &OptionPicker::canTake, this, [this](bool can) {
        const bool awaits =
            current() != m_decisions.end() && awaitsAPick(this->document().evaluation(), m_step, *current());
        m_navigation->setNextText(awaits ? tr("Skip") : BackAndNext::tr("Next"));
        m_navigation->setNextIsPrimary(!can && !awaits);
    });
    connect(m_navigation, &BackAndNext::back, this, &DecisionPage::goBack);
    connect(m_navigation, &BackAndNext::next, this, &DecisionPage::goOn);
}

void DecisionPage::gatherDecisions() {
    const Evaluation& character = document().evaluation();
    m_decisions.clear();
    m_daily.clear();
    // An editor that still waits for its character has no rules.
    if (character.sheet().stats.empty()) return;
    for (Decision& decision : decisionsToGuide(character, m_step)) {
        // The day's spells are prepared here for the first time, and on their own screen after that.
        const bool isBegunHere =
            decision.path == m_path || (decision.picks.empty() && decision.choice && isWorthFilling(*decision.choice));
        const bool isElsewhere = m_step == Step::Spells && isDaily(decision) && !isBegunHere;
        (isElsewhere ? m_daily : m_decisions).push_back(std::move(decision));
    }
    for (const std::string& path : m_displaced) {
        if (std::ranges::count(m_decisions, path, &Decision::path) > 0) continue;
        std::optional<Decision> guest = decisionAt(character, path);
        if (!guest || !guest->choice) continue;
        // It stands under no level of this step.
        guest->level = 0;
        const auto others = std::ranges::find(m_decisions, 0, &Decision::level);
        m_decisions.insert(m_levels != nullptr ? others : m_decisions.end(), std::move(*guest));
    }
}

void DecisionPage::refresh() {
    gatherDecisions();
    if (current() == m_decisions.end() && !m_decisions.empty()) m_path = opening()->path;
    present();
}

void DecisionPage::reveal(const std::string& path) {
    m_trail.clear();
    m_displaced.clear();
    m_path.clear();
    gatherDecisions();
    m_path = path;
    for (const char* detail : {"/class", "/hit_die"}) {
        if (m_path.ends_with(detail) && m_path.find("/choices/") == std::string::npos) m_path.erase(m_path.rfind('/'));
    }
    if (current() == m_decisions.end() && !m_decisions.empty()) m_path = opening()->path;
    present();
    if (!m_decisions.empty()) m_search->setFocus();
    if (std::ranges::count(m_daily, path, &Decision::path) > 0) Q_EMIT goTo(Mode::Spells, path);
}

void DecisionPage::choose(const std::string& path) {
    m_path = path;
    present();
    m_search->setFocus();
}

void DecisionPage::present() {
    const Decision* shown = current() != m_decisions.end() ? &*current() : nullptr;
    m_title->setText(titleFor(shown));
    m_notice->setText(noticeFor(shown));
    m_notice->setVisible(!m_notice->text().isEmpty());
    presentChips(shown);
    if (m_levels != nullptr) {
        const bool hasSeveral = shown != nullptr && !shareALevel(m_decisions.front(), m_decisions.back());
        m_levels->setVisible(m_step == Step::Class ? !document().character().levels.empty() : hasSeveral);
        if (shown != nullptr) m_levels->present(m_decisions, *shown);
    }
    if (shown != nullptr) {
        m_picker->present(*shown);
    } else {
        m_picker->presentNothing(m_daily.empty()
                                     ? tr("This character has nothing to choose here.")
                                     : tr("Your spells are chosen day by day. The buttons above lead there."));
    }
}

QString DecisionPage::titleFor(const Decision* shown) const {
    if (m_levels == nullptr || shown == nullptr || document().character().levels.empty()) return Steps::title(m_step);
    if (shown->level == 0) return isDaily(*shown) ? Steps::title(*shown) : tr("Between levels");
    if (shown->planned) return tr("Level %1, planned").arg(shown->level);
    return (m_step == Step::Spells ? tr("Spells at level %1") : tr("Level %1")).arg(shown->level);
}

QString DecisionPage::noticeFor(const Decision* shown) {
    if (shown == nullptr || !shown->problem) return {};
    const QString problem = Wording::placed(shown->path, Wording::problem(*shown->problem));
    const bool isOneTooMany = shown->problem->reason.cause == Cause::TooMany;
    const bool isReplaced = shown->choice && !isOneTooMany && !faultyPickOf(*shown).empty();
    return problem + ". " + (isReplaced ? tr("Choose another in its place.") : Wording::remedy(*shown->problem));
}

void DecisionPage::presentChips(const Decision* shown) {
    QList<ChipRow::Item> chips;
    QList<ChipRow::Item> ofTheLevel;
    for (const Decision& decision : m_decisions) {
        if (m_levels != nullptr && shown != nullptr && !shareALevel(decision, *shown)) continue;
        chips.append({.key = qs(decision.path), .face = Steps::face(decision)});
        if (decision.type == Decision::Type::Class) ofTheLevel = LevelMenus::chipsOf(document().character(), decision);
    }
    for (const Decision& decision : m_daily) {
        Chip::Face face = Steps::face(decision);
        face.icon = "open-in-new";
        chips.append({.key = qs(decision.path), .face = face});
    }
    chips += ofTheLevel;
    m_chips->setItems(chips);
    m_chips->setChosen({qs(m_path)});
    // A lone chip would only repeat the title.
    m_chips->setVisible(chips.size() > 1 || !m_daily.empty() || (shown != nullptr && shown->choice));
}

void DecisionPage::follow(const QString& chip) {
    const std::string path = chip.toStdString();
    m_chips->setChosen({qs(m_path)});
    if (std::ranges::count(m_decisions, path, &Decision::path) > 0) {
        leadTo(path);
    } else if (std::ranges::count(m_daily, path, &Decision::path) > 0) {
        Q_EMIT goTo(Mode::Spells, path);
    } else {
        // A level's class is the first of its decisions.
        const Decision level = *std::ranges::find_if(
            m_decisions, [this](const Decision& decision) { return shareALevel(decision, *current()); });
        LevelMenus::follow(chip, *m_chips->findChild<QWidget*>(chip), document(), level,
                           [this](const std::string& place) { reveal(place); });
    }
}

}  // namespace sheetwright::gui
