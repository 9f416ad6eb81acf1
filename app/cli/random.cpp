#include "cli/sheet_change.h"
#include "sheetwright/generator/generator.h"
#include "wording/wording.h"

namespace sheetwright::cli {

Exit Commands::random(Invocation& invocation) {
    const QCommandLineParser& options = *invocation.options;
    const QString output = invocation.required("output");
    const bool multiclass = options.isSet("multiclass");
    const std::uint64_t level = options.isSet("level") ? wholeNumber("--level", options.value("level")) : 1;
    const Wishes wishes{.seed = wholeNumber("--seed", invocation.required("seed")),
                        .level = static_cast<int>(std::min<std::uint64_t>(level, maxLevel + 1)),
                        .race = options.value("race").toStdString(),
                        .classId = options.value("class").toStdString(),
                        .archetype = options.value("archetype").toStdString(),
                        .multiclass = multiclass,
                        .campaign = invocation.campaign.value_or(Campaign{})};
    try {
        const Character character = randomCharacter(invocation.evaluate({}).rulebook(), wishes);
        LockedFile file(output);
        saveSheet(file, character);
    } catch (const ImpossibleWish& refusal) {
        complain(Wording::error(refusal));
        return Exit::RulesSayNo;
    }
    return Exit::Fine;
}

}  // namespace sheetwright::cli
