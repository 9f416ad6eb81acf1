#include "wording/campaigns.h"

#include "sheetwright/evaluation/waivers.h"
#include "wording/findings.h"
#include "wording/gifts.h"
#include "wording/goods.h"

namespace sheetwright {

QString CampaignWords::name(const Campaign& campaign) {
    return campaign.name.empty() ? tr("Unnamed campaign") : qs(campaign.name).simplified();
}

QString CampaignWords::item(const Possession& item, const Rulebook& rulebook) {
    Character bearer;
    bearer.inventory = {item};
    const Evaluation alone(rulebook, std::move(bearer));
    const ItemLine& line = alone.sheet().items.front();
    const QString spell = line.spell != nullptr && !qs(line.name).contains(qs(line.spell->name))
                              ? ": " + qs(line.spell->name)
                              : QString();
    return countedName(qs(line.name) + spell, item.quantity);
}

QString CampaignWords::award(const Award& award, const Rulebook& rulebook) {
    QStringList parts;
    if (award.level > 0) parts << tr("level %1").arg(award.level);
    if (award.experience > 0) parts << tr("%1 XP").arg(QLocale().toString(award.experience));
    if (award.copper > 0) parts << Wording::price(award.copper);
    for (const Possession& thing : award.items) parts << item(thing, rulebook);
    for (const LastingChange& gift : award.gifts) {
        const QString effects = GiftWords::effects(rulebook, gift.effects);
        parts << qs(gift.label) + (effects.isEmpty() ? QString() : " (" + effects + ")");
    }
    for (const Possession& thing : award.reveals) parts << tr("an item's true nature: %1").arg(item(thing, rulebook));
    if (award.downtimeDays > 0) parts << tr("%n day(s) of downtime", nullptr, award.downtimeDays);
    if (parts.size() < 2) return parts.value(0, tr("nothing"));
    const QString last = parts.takeLast();
    return tr("%1 and %2").arg(parts.join(", "), last);
}

QString CampaignWords::awards(const std::vector<Award>& awards, const Rulebook& rulebook) {
    const auto add = [](int& total, int more) {
        total = static_cast<int>(std::min<qint64>(qint64{total} + more, std::numeric_limits<int>::max()));
    };
    Award sum;
    for (const Award& one : awards) {
        sum.level = std::max(sum.level, one.level);
        add(sum.experience, one.experience);
        add(sum.copper, one.copper);
        add(sum.downtimeDays, one.downtimeDays);
        std::ranges::copy(one.items, std::back_inserter(sum.items));
        std::ranges::copy(one.gifts, std::back_inserter(sum.gifts));
        std::ranges::copy(one.reveals, std::back_inserter(sum.reveals));
    }
    return award(sum, rulebook);
}

QString CampaignWords::advancement(Advancement advancement) {
    return QStringList{tr("As each player likes"), tr("By experience"), tr("By milestones")}.at(
        static_cast<int>(advancement));
}

QString CampaignWords::ruleChange(const RuleChange& change) {
    using enum RuleChange::Type;
    const QString subject = qs(change.subject);
    const bool isOn = change.value > 0;
    switch (change.type) {
        case Name: return tr("It is now called %1").arg(subject);
        case Packs: return tr("It has other rule packs");
        case Homebrew:
            return (isOn ? tr("It has the homebrew “%1”") : tr("The homebrew “%1” has changed")).arg(subject);
        case LevelCap: return tr("The highest level is %1").arg(change.value);
        case LevelAllowed: return isOn ? tr("Level %1 is allowed").arg(change.value) : tr("Any level is allowed");
        case Advancement: return tr("Levels: %1").arg(advancement(static_cast<sheetwright::Advancement>(change.value)));
        case AwardsOnly: return isOn ? tr("Only the DM's awards count") : tr("Players may enter what they find");
        case Ban: return (isOn ? tr("%1 is banned") : tr("%1 is allowed again")).arg(subject);
        case Setting:
            if (change.value > 1) return subject + ": " + QString::number(change.value);
            return (isOn ? tr("%1: on") : tr("%1: off")).arg(subject);
        case InWords: return tr("The house rules read differently");
        case Start: return tr("New characters start differently");
        case Waiver: return isOn ? tr("A problem is waived") : tr("A waiver is withdrawn");
        case Rejection: return tr("Rejected: %1").arg(subject);
        case Note: return tr("There is a note for you");
        case Ruling: return (isOn ? tr("There is a ruling on %1") : tr("The ruling on %1 is withdrawn")).arg(subject);
        case Ware:
            return QStringList{tr("%1 is not for sale"), tr("%1 has another price"), tr("%1 is for sale")}
                .at(change.value)
                .arg(subject);
        case Material:
            return (isOn ? tr("%1 needs an exotic material") : tr("You have what it takes to craft %1")).arg(subject);
        case Home: return isOn ? tr("You share a house") : tr("You no longer share a house");
    }
    return {};
}

QString CampaignWords::note(const Evaluation& character, const Review& review, const std::vector<Award>& due) {
    const Answers& answers = answersTo(character.character());
    QStringList lines{Wording::name(character.character())};
    const auto add = [&](const QString& heading, const QStringList& points) {
        if (!points.isEmpty()) lines << QString() << heading << "- " + points.join("\n- ");
    };
    if (!answers.note.empty()) lines << qs(answers.note);
    QStringList points;
    for (const Problem& problem : character.sheet().problems)
        points << Wording::placed(problem.path, Wording::problem(problem)) + ". " + Wording::remedy(problem);
    add(tr("Against the rules:"), std::exchange(points, {}));
    for (const Rejection& rejection : review.rejections)
        points << joinedNonEmpty({qs(rejection.text), qs(rejection.note)}, " – ");
    add(tr("Please take this back:"), std::exchange(points, {}));
    for (const Finding& finding : review.findings) {
        if (finding.isUnexplained() && review.rejectionOf(finding) == nullptr)
            points << Findings::title(finding, character.rulebook());
    }
    add(tr("Where does this come from?"), std::exchange(points, {}));
    points = Wording::missingSteps(character.character());
    for (const ChoiceLine& choice : character.sheet().choices) {
        if (choice.needsPicks()) points << Wording::placed(choice.path, Wording::openChoice(choice));
    }
    add(tr("Still to choose:"), std::exchange(points, {}));
    for (const Problem& problem : character.sheet().waived)
        points << joinedNonEmpty(
            {Wording::problem(problem), qs(answers.waivers.at(waiverKeyOf(character.character(), problem)))}, " – ");
    add(tr("Allowed all the same:"), std::exchange(points, {}));
    if (!due.empty())
        add(tr("Waiting for you in the campaign file:"), {capitalised(awards(due, character.rulebook()))});
    if (lines.size() == 1) lines << tr("All is in order.");
    return lines.join('\n');
}

}  // namespace sheetwright
