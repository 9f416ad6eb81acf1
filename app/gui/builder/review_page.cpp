#include "gui/builder/review_page.h"

#include "gui/builder/steps.h"
#include "gui/kit/entry_text.h"
#include "gui/kit/widgets.h"
#include "sheetwright/campaign/audit.h"
#include "sheetwright/evaluation/waivers.h"
#include "wording/tips.h"

namespace sheetwright::gui {

ReviewPage::ReviewPage(Document& document)
    : Page(document),
      m_verdict(new Chip("review-verdict")),
      m_list(new CardView("todos", tr("Open or wrong"), CardLook::TallRows)),
      m_detail(plainLabel({}, "muted")),
      m_act(button({}, "resolve")),
      m_summary(new RuleText("review-summary", tr("The character in short"))) {
    m_verdict->setFocusPolicy(Qt::NoFocus);
    m_verdict->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_list->setEmptyText(tr("Nothing is open or wrong. Save the character, then play or print it."));
    m_detail->setObjectName("todo-in-full");
    QHBoxLayout* head = sideBySide({plainLabel(tr("Review"), "title"), m_verdict, nullptr});
    head->setSpacing(gap);
    QHBoxLayout* foot = sideBySide({m_detail, m_act});
    foot->setStretchFactor(m_detail, 1);
    auto* points = new QVBoxLayout;
    points->setSpacing(6);
    points->addLayout(head);
    points->addWidget(panel(sideBySide({m_list})), 1);
    points->addLayout(foot);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addLayout(points, 3);
    layout->addWidget(makeSummary(), 2);
    setFocusProxy(m_list);

    connect(m_list, &CardView::cardChosen, this, &ReviewPage::describe);
    connect(m_list, &CardView::cardActivated, this, &ReviewPage::act);
    connect(m_act, &QPushButton::clicked, this, &ReviewPage::act);
}

QWidget* ReviewPage::makeSummary() {
    makeBare(*m_summary);
    m_summary->document()->setDocumentMargin(2);
    m_summary->setTabChangesFocus(true);
    QPushButton* play = iconButton("dice-d20", tr("Play"), "review-play");
    QPushButton* print = iconButton("printer", tr("Print"), "review-print");
    connect(play, &QPushButton::clicked, this, [this] { Q_EMIT goTo(Mode::Play); });
    connect(print, &QPushButton::clicked, this, [this] { Q_EMIT goTo(Mode::Print); });
    auto* layout = new QVBoxLayout;
    layout->addWidget(m_summary, 1);
    layout->addLayout(sideBySide({play, print}));
    return panel(layout);
}

void ReviewPage::refresh() {
    gatherPoints();
    QList<Card> cards;
    for (const Point& point : std::as_const(m_points)) cards << point.card;
    m_list->setCards(cards);
    if (m_list->currentKey().isEmpty()) m_list->setCurrentKey(m_list->bestKey());
    showVerdict();
    describe();
    m_summary->presentFor(document().evaluation(), summary(), true);
}

ReviewPage::Point ReviewPage::pointOf(const Todo& todo) {
    // Both in the order of Standing.
    const QStringList groups{tr("Against the rules"), tr("Still to choose"), tr("If you like"), tr("Warnings")};
    constexpr std::array icons{"close-circle", "alert-circle", "plus-circle-outline", "alert"};
    Card card{.key = {},
              .title = Steps::text(todo),
              .facts = todo.step != Step::Review ? Steps::title(todo.step) : QString(),
              .group = groups.at(static_cast<int>(todo.standing)),
              .icon = icons.at(static_cast<std::size_t>(todo.standing))};
    if (todo.problem) {
        const QString rule = qs(todo.problem->rule);
        if (!rule.isEmpty()) card.facts = joinedNonEmpty({card.facts, tr("Rule: %1").arg(rule)});
        if (todo.standing == Standing::Wrong) card.line = Wording::remedy(*todo.problem);
    } else if (todo.choice && todo.choice->owner != nullptr) {
        card.line = tr("From %1").arg(qs(todo.choice->owner->name));
    }
    return {.card = card, .inFull = card.title, .step = todo.step, .path = todo.path, .isLeftover = todo.isLeftover};
}

QList<ReviewPage::Point> ReviewPage::pointsOfTheDm() const {
    const Character& character = document().character();
    const Answers& answers = answersTo(character);
    QList<Point> points;
    const auto add = [&](Card card) -> Point& {
        card.group = tr("From your DM");
        const QString inFull = joinedNonEmpty({card.title, card.line}, " – ");
        return points.emplace_back(Point{.card = std::move(card), .inFull = inFull, .path = {}});
    };
    for (const Rejection& rejection : answers.rejections) {
        const bool isDone = isPutRight(character, rejection);
        const QString advice =
            isDone ? tr("This goes once your DM has seen the saved sheet and you have the next campaign file.")
                   : tr("Your DM asks you to take this back.");
        Point& point = add({.key = {},
                            .title = qs(rejection.text),
                            .line = isDone || rejection.note.empty() ? advice : qs(rejection.note),
                            .badge = isDone ? tr("put right") : tr("rejected"),
                            .badgeTone = isDone ? Tone::Good : Tone::Bad,
                            .icon = "undo"});
        if (!isDone && !rejection.corrections.empty()) point.toPutRight = rejection;
    }
    if (!answers.note.empty())
        add({.key = {}, .title = tr("A note"), .line = qs(answers.note), .icon = "message-text"});
    for (const Problem& problem : document().sheet().waived) {
        add({.key = {},
             .title = Wording::placed(problem.path, Wording::problem(problem)),
             .line = qs(answers.waivers.at(waiverKeyOf(character, problem))),
             .badge = tr("waived"),
             .icon = "check"});
    }
    return points;
}

void ReviewPage::gatherPoints() {
    std::vector<Todo> todos = todosOf(document().evaluation());
    std::ranges::stable_sort(todos, {}, &Todo::standing);
    m_points = pointsOfTheDm();
    for (const Todo& todo : todos) m_points << pointOf(todo);
    for (const Tip& tip : tipsOf(document().evaluation())) {
        const QString text = Tips::text(tip);
        m_points.append({.card = {.key = {},
                                  .title = Steps::title(tip.step),
                                  .line = text,
                                  .group = tr("Advice, which you may ignore"),
                                  .icon = "lightbulb-outline"},
                         .inFull = text,
                         .step = tip.step,
                         .path = tip.path});
    }
    const QString rules = qs(document().character().campaign.rulesInWords);
    for (const QString& rule : rules.split('\n', Qt::SkipEmptyParts))
        m_points.append({.card = {.key = {}, .title = rule, .group = tr("House rules"), .icon = "flag"},
                         .inFull = rule,
                         .path = {}});
    // By place, so that when one is dealt with the next becomes current.
    for (qsizetype index = 0; index < m_points.size(); ++index) m_points[index].card.key = QString::number(index);
}

void ReviewPage::showVerdict() {
    const Sheet& sheet = document().sheet();
    const QString text = Wording::verdict(sheet);
    if (!sheet.legal()) {
        m_verdict->setFace({.text = text, .tone = Tone::Bad, .icon = "close-circle"});
    } else if (!sheet.complete) {
        m_verdict->setFace({.text = text, .tone = Tone::Open, .icon = "alert-circle"});
    } else {
        m_verdict->setFace({.text = text, .tone = Tone::Good, .icon = "check"});
    }
}

QString ReviewPage::summary() const {
    const Sheet& sheet = document().sheet();
    QString html = "<h2>" + Wording::name(document().character()).toHtmlEscaped() + "</h2><p class=muted>" +
                   Wording::identity(sheet).toHtmlEscaped() + "</p>";
    if (sheet.level == 0) return html;
    const auto add = [&](const QString& caption, const QStringList& parts) {
        if (!parts.isEmpty()) html += "<p><b>" + caption.toHtmlEscaped() + "</b> " + parts.join(", ") + "</p>";
    };
    add(tr("Hit points"), {QString::number(sheet.stat(stats::hitPoints))});
    add(tr("Armor Class"), {QString::number(sheet.stat(stats::armorClass))});
    add(tr("Speed"), {Wording::speeds(sheet).toHtmlEscaped()});
    QStringList attacks;
    for (const AttackLine& attack : sheet.attacks) {
        const QString line =
            QString("%1 %2 (%3)").arg(qs(attack.name), Wording::toHit(attack), Wording::damage(attack));
        if (attack.mode.empty()) attacks << line.toHtmlEscaped();
    }
    add(tr("Attacks"), attacks);
    QStringList skills;
    for (const SkillLine& skill : sheet.skills) {
        if (skill.training != Training::None)
            skills << escaped(skill.entry->name) + "&nbsp;" + Wording::withSign(skill.bonus.total());
    }
    add(tr("Skills"), skills);
    QStringList features;
    for (const FeatureLine& feature : sheet.features) {
        const bool isOfAnItem = feature.origin != nullptr && feature.origin->item().has_value();
        if (!isOfAnItem && !feature.entry->item()) features << EntryText::link(*feature.entry);
    }
    features.removeDuplicates();
    add(tr("Features"), features);
    QStringList spells;
    for (const SpellLine& spell : sheet.spells) {
        if (spell.casterClass != nullptr) spells << EntryText::link(*spell.entry);
    }
    spells.removeDuplicates();
    add(tr("Spells"), spells);
    return html + "<h3>" + tr("Proficiencies") + "</h3>" + EntryText::factLines(Wording::proficiencies(sheet));
}

const ReviewPage::Point* ReviewPage::current() const {
    const auto found =
        std::ranges::find(m_points, m_list->currentKey(), [](const Point& point) { return point.card.key; });
    return found != m_points.end() ? &*found : nullptr;
}

void ReviewPage::describe() {
    const Point* point = current();
    const bool isLeftover = point != nullptr && point->isLeftover;
    m_detail->setText(point != nullptr ? point->inFull : QString());
    const bool isRejected = point != nullptr && point->toPutRight;
    m_act->setText(isLeftover ? tr("Remove these picks") : tr("Go there"));
    if (isRejected) m_act->setText(tr("Put it right"));
    m_act->setVisible(isLeftover || isRejected || (point != nullptr && point->step != Step::Review));
}

void ReviewPage::act() {
    if (current() == nullptr) return;
    // A copy, since either way the list may be made anew.
    const Point point = *current();
    if (point.toPutRight) {
        document().send(tr("Put it right"), PutRight{*point.toPutRight});
    } else if (point.isLeftover) {
        document().send(tr("Remove leftover picks"), ClearPicks{point.path});
    } else {
        Q_EMIT goToStep(point.step, point.path);
    }
}

}  // namespace sheetwright::gui
