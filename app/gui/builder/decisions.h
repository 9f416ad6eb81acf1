#pragma once

#include "gui/builder/steps.h"

namespace sheetwright::gui {

/// One thing to decide by picking from a list: a race, a level's class, or any choice that the rules open.
struct Decision {
    enum class Type : std::uint8_t { Race, Background, Class, Choice, RestSwap };

    Type type = Type::Choice;
    std::string path;
    QString group{};
    QString title{};
    QString summary{};
    Mark mark = Mark::Open;
    Picks picks{};
    int count = 1;
    int room = 1;
    bool repeats = false;
    bool unlimited = false;
    std::size_t levelIndex = 0;
    const Entry* owner = nullptr;
    bool planned = false;  ///< It belongs to a level that is not reached yet, and is judged in the plan.
};

class Decisions {
    Q_DECLARE_TR_FUNCTIONS(Decisions)

public:
    static QList<Decision> of(const Evaluation& evaluation, Step step);
    /// Those of the planned levels.
    static QList<Decision> ofPlan(const Evaluation& plan, std::size_t reached, Step step);
    /// Where there is room for only one pick, the options are judged as its replacements.
    static std::vector<Option> options(const Evaluation& evaluation, const Decision& decision);
    static Character withPicks(const Evaluation& evaluation, const Decision& decision, Picks picks);
    /// Drops the picks beside the decision that belonged to what it replaced, and renews untouched starting gear.
    /// Later levels stay as they are, and are flagged. Says in `remarks` what it did.
    static Character tidied(const Evaluation& before, const Decision& decision, const Evaluation& result,
                            QStringList& remarks);
};

}  // namespace sheetwright::gui
