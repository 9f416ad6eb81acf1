#include "sheetwright/campaign/awards.h"

#include "cli/json_output.h"
#include "cli/sheet_change.h"
#include "files/storage.h"
#include "wording/campaigns.h"

namespace sheetwright::cli {
namespace {

int numberOfOption(const QCommandLineParser& options, const QString& name, int most) {
    if (!options.isSet(name)) return 0;
    const std::uint64_t number = wholeNumber("--" + name, options.value(name));
    if (std::cmp_greater(number, most)) throw UsageError(Commands::tr("--%1 can be at most %2").arg(name).arg(most));
    return static_cast<int>(number);
}

/// Nothing if an item is refused.
std::optional<Award> awardOf(const QCommandLineParser& options, const Rulebook& rulebook) {
    constexpr int most = 1'000'000;
    Award award{.note = options.value("note").toStdString(),
                .experience = numberOfOption(options, "xp", most),
                .level = numberOfOption(options, "level", maxLevel),
                .copper = numberOfOption(options, "gold", most) * copperPerGold,
                .downtimeDays = numberOfOption(options, "days", most)};
    for (const QString& name : options.values("item")) {
        const auto item = itemToAward(rulebook, wareNamed(rulebook, name.trimmed().toLower().toStdString()));
        if (const Reason* refusal = std::get_if<Reason>(&item)) {
            complain(Wording::refusal(*refusal));
            return std::nullopt;
        }
        award.items.push_back(std::get<Possession>(item));
    }
    if (award.experience + award.level + award.copper + award.downtimeDays == 0 && award.items.empty())
        throw UsageError(Commands::tr("%1 needs one of %2").arg("award", "--xp, --gold, --item, --level, --days"));
    for (const QString& file : options.values("to")) {
        const Character recipient = loadCharacter(file);
        if (recipient.id.empty() && recipient.name.empty())
            throw UsageError(Commands::tr("%1: this sheet has neither an id nor a name to give it by").arg(file));
        if (std::ranges::count(award.to, sheetKeyOf(recipient)) == 0) award.to.push_back(sheetKeyOf(recipient));
    }
    return options.isSet("share") ? sharedOut(award) : award;
}

}  // namespace

QList<QCommandLineOption> Commands::awardOptions() {
    return {{"xp", tr("Experience."), "N"},
            {"gold", tr("Gold pieces."), "N"},
            {"item", tr("An item's id, or BASE+MAGIC. It may be repeated."), "ITEM"},
            {"level", tr("The level that may now be taken."), "L"},
            {"days", tr("Days of downtime."), "N"},
            {"note", tr("What it is for."), "TEXT"},
            {"to", tr("A recipient's file. It may be repeated; by default it is everyone."), "SHEET"},
            {"share", tr("Divide the experience and the gold among those named.")},
            {"withdraw", tr("In place of giving, withdraw the award of this number."), "N"}};
}

Exit Commands::award(Invocation& invocation) {
    const QCommandLineParser& options = *invocation.options;
    if (options.isSet("share") && !options.isSet("to")) throw UsageError(tr("%1 needs %2").arg("--share", "--to"));
    const QString& path = invocation.operands.front();
    LockedFile file(path);
    Campaign campaign = revised(loadCampaign(path), 0);
    const Rulebook& rulebook = invocation.packs.rulebookFor(inCampaign({}, campaign));
    QString done;
    if (options.isSet("withdraw")) {
        const int number = smallNumber("--withdraw", options.value("withdraw"));
        if (number == 0 || awardNumbered(campaign, number) == nullptr)
            throw UsageError(tr("%1 has no award %2").arg(path).arg(number));
        withdraw(campaign, number);
        done = tr("Award %1 is withdrawn.").arg(number);
    } else if (const std::optional<Award> award = awardOf(options, rulebook)) {
        const int number = give(campaign, *award, rulebook).number;
        done = tr("Award %1: %2").arg(QString::number(number), CampaignWords::award(*award, rulebook));
    } else {
        return Exit::RulesSayNo;
    }
    sayIfCommentsWent(file, file.save(campaign));
    sayLine(done);
    return Exit::Fine;
}

Exit Commands::takeAwards(Invocation& invocation) {
    if (!invocation.campaign) throw UsageError(tr("%1 needs %2").arg("take-awards", "--campaign FILE"));
    if (invocation.operands.size() > 2)
        throw UsageError(tr("%1 does not expect \"%2\"").arg("take-awards", invocation.operands.at(2)));
    const Campaign campaign = *invocation.campaign;
    const QString& file = invocation.operands.front();
    const Character character = loadCharacter(file);
    const std::vector<Award> due = awardsDueTo(character, campaign);
    // With nothing due, the file stays as it is.
    const std::optional<Applied> applied = due.empty()
                                               ? Applied{invocation.evaluate(character), {}, {}}
                                               : changeSheet(invocation, file, TakeAwards{campaign}, givenFaces());
    if (!applied) return Exit::RulesSayNo;
    if (invocation.options->isSet("json")) {
        sayJson(playAsJson(*applied));
    } else {
        sayLine(due.empty() ? tr("Nothing is due.")
                            : tr("Took %1.").arg(CampaignWords::awards(due, applied->next.rulebook())));
    }
    return Exit::Fine;
}

}  // namespace sheetwright::cli
