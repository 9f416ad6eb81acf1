#include "gui/desk/party_summary.h"

#include "gui/document/table_dice.h"
#include "gui/kit/flow_layout.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

QString namesOf(const Entries& entries) {
    QStringList names;
    for (const Entry* entry : entries) names << qs(entry->name);
    return names.join(", ");
}

}  // namespace

PartySummary::PartySummary(DeskModel& desk)
    : m_desk(&desk),
      m_best(new LineList("best", tr("Best in the party"))),
      m_nobody(plainLabel({})),
      m_usualRolls(new FlowLayout),
      m_other(button(tr("Other…"), "roll-other")),
      m_result(plainLabel({}, "muted")) {
    m_nobody->setObjectName("nobody-has");
    m_nobody->setWordWrap(true);
    m_result->setObjectName("secret-rolls");
    m_result->setTextFormat(Qt::RichText);
    m_other->setMenu(new QMenu(m_other));
    auto* rolls = new QWidget;
    rolls->setLayout(m_usualRolls);
    auto* column = new QVBoxLayout;
    column->setSpacing(5);
    column->addWidget(plainLabel(tr("Roll for all, in secret"), "heading"));
    column->addWidget(rolls);
    column->addWidget(m_result);
    column->addSpacing(4);
    column->addWidget(m_best);
    column->addSpacing(4);
    column->addWidget(plainLabel(tr("Nobody has"), "heading"));
    column->addWidget(m_nobody);
    column->addStretch();
    m_result->hide();
    setLayout(sideBySide({scrolling(column)}));
    layout()->setContentsMargins({});
}

QString PartySummary::shortName(const Characters& party, std::size_t member) {
    const auto firstNameOf = [](const Evaluation& one) {
        // Of three words, the first may be a title such as "Ser" or "Brother", which tells nobody apart.
        const QStringList words = Wording::name(one.character()).split(' ', Qt::SkipEmptyParts);
        return words.size() > 2 && words[1].front().isUpper() ? words[1] : words.value(0);
    };
    const QString first = firstNameOf(party.at(member));
    return std::ranges::count(party, first, firstNameOf) > 1 ? Wording::name(party[member].character()) : first;
}

QString PartySummary::nameOf(const PartyRoll& roll) {
    if (roll.skill != nullptr) return qs(roll.skill->name);
    return (roll.isSave ? tr("%1 save") : tr("%1 check")).arg(qs(roll.abilityEntry->name));
}

void PartySummary::offerRolls(const Evaluation& anyone) {
    m_other->menu()->clear();
    const bool hasButtons = m_usualRolls->count() > 0;
    const std::vector<PartyRoll> rolls = partyRollsOf(anyone);
    for (std::size_t which = 0; which < rolls.size(); ++which) {
        if (which > 0 && rolls[which].skill == nullptr && rolls[which].ability == allAbilities.front())
            m_other->menu()->addSeparator();
        m_other->menu()->addAction(asCaption(nameOf(rolls[which])), this, [this, which] { roll(which); });
        if (!rolls[which].isUsual || hasButtons) continue;
        QPushButton* control = button(nameOf(rolls[which]), ("roll-" + rolls[which].skill->id).c_str());
        connect(control, &QPushButton::clicked, this, [this, id = rolls[which].skill->id] {
            const std::vector<PartyRoll> present = partyRollsOf(m_desk->evaluate({}));
            const auto found = std::ranges::find_if(
                present, [&](const PartyRoll& any) { return any.skill != nullptr && any.skill->id == id; });
            roll(static_cast<std::size_t>(found - present.begin()));
        });
        m_usualRolls->addWidget(control);
    }
    if (!hasButtons) m_usualRolls->addWidget(m_other);
}

void PartySummary::roll(std::size_t which) {
    const Characters party = m_desk->characters();
    const std::vector<PartyRoll> rolls = partyRollsOf(m_desk->evaluate({}));
    if (which >= rolls.size()) return;
    QStringList results;
    for (const MemberRoll& result : rollForAll(party, rolls[which], TableDice::programsOwn())) {
        const QString total = result.fails ? tr("fails") : QString::number(result.total);
        results << shortName(party, result.member).toHtmlEscaped() + "&nbsp;<b>" + total + "</b>";
    }
    m_result->setText(nameOf(rolls[which]).toHtmlEscaped() + ": " + results.join(", "));
    m_result->show();
}

void PartySummary::refresh() {
    const Characters party = m_desk->characters();
    offerRolls(m_desk->evaluate({}));
    constexpr qsizetype usuallyShown = 5;
    const std::vector<BestAt> skills = bestOf(party);
    QList<Line> lines{Line::heading(m_best->accessibleName())};
    for (const BestAt& best : skills) {
        if (!m_showsAllSkills && lines.size() > usuallyShown) break;
        QStringList names;
        for (const std::size_t member : best.members) names << shortName(party, member);
        lines.append(
            {.title = qs(best.skill->name), .aside = names.join(", "), .figure = Wording::withSign(best.bonus)});
    }
    const auto toggle = [this] {
        m_showsAllSkills = !m_showsAllSkills;
        refresh();
    };
    if (std::ssize(skills) > usuallyShown)
        lines.front().actions = {{m_showsAllSkills ? tr("Fewer") : tr("All skills"), toggle}};
    m_best->setLines(lines);
    const QString tongues = namesOf(languagesNobodyHas(party));
    const QString lacking = joinedNonEmpty(
        {namesOf(skillsNobodyHas(party)), tongues.isEmpty() ? tongues : tr("languages: %1").arg(tongues)});
    m_nobody->setText(lacking.isEmpty() ? tr("Someone has each skill and each standard language.") : lacking);
}

}  // namespace sheetwright::gui
