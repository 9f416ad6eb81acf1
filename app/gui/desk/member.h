#pragma once

#include <QDateTime>

#include "files/checked.h"
#include "gui/desk/tables.h"
#include "sheetwright/campaign/house_rules.h"
#include "sheetwright/campaign/verdict.h"

namespace sheetwright::gui {

/// A row of the party: a character, however many files hold it, or a file that cannot be read.
struct Member {
    struct Copy {
        QString file;
        bool differs = false;
    };

    QString key;  ///< sheetKeyOf(); for an unreadable file of nobody known, its path.
    QString name;
    QString file;
    QDateTime received{};
    std::optional<Version> version{};
    QString error{};  ///< Without it and without a version, the file is missing.
    QList<Copy> copies{};
    std::vector<Problem> unread{};

    // The desk's judgement.
    Review review{};
    QDate approvedOn{};
    bool hasJoined = true;
    std::vector<RuleChange> missedRules{};  ///< What its copy of the campaign lacks.

    [[nodiscard]] bool isMissing() const { return !version && error.isEmpty(); }
};

/// Of a character's files, the newest sheet file counts, or else the newest PDF. Those of the roster who are in no
/// file follow as missing.
QList<Member> membersOf(const QList<Checked>& results, const Table& table);

}  // namespace sheetwright::gui
