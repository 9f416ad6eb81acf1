#pragma once

#include <QDate>
#include <QJsonObject>
#include <optional>
#include <set>

#include "sheetwright/campaign/audit.h"

namespace sheetwright {

struct Approval {
    Character character;
    QDate date;
    /// The first release kept the desk's campaign in place of the sheet's own copy.
    bool hasOwnRules = true;
    bool isFromPdf = false;
};

/// A line of a sheet's history.
struct PastApproval {
    QDate date;
    int level = 0;
    QStringList changes{};  ///< What had been unexplained or claimed, in words.
    bool hasSheet = true;   ///< The sheets of the oldest are not kept.
};

/// All that the DM keeps from the players, in a file that they never see. Sheets go by sheetKeyOf().
/// Everything throws FileError.
class Ledger {
public:
    explicit Ledger(QString path);
    /// Moves a ledger that cannot be read out of the way, and puts its last good copy, if there is one, in its place.
    /// Returns where the damaged one is now.
    static QString setAside(const QString& path);
    static bool hasGoodCopy(const QString& path);

    [[nodiscard]] std::optional<Approval> approval(const std::string& sheet) const;
    /// What was accepted or rejected is settled with it.
    void approve(const Version& version, const QStringList& changes = {});
    /// The present approval first.
    [[nodiscard]] QList<PastApproval> history(const std::string& sheet) const;
    /// Makes the version at this place in the history the approved one again.
    void approveAgain(const std::string& sheet, qsizetype place);

    /// The keys of the findings accepted since the approval.
    [[nodiscard]] std::set<std::string> accepted(const std::string& sheet) const;
    void setAccepted(const std::string& sheet, const std::set<std::string>& keys);

    [[nodiscard]] Answers answers(const std::string& sheet) const;
    void setAnswers(const std::string& sheet, const Answers& answers);
    /// Whether they have yet to be written into a campaign's file.
    [[nodiscard]] bool hasUnsentAnswers(const std::string& sheet) const;
    void markAnswersSent(const std::string& sheet);

    [[nodiscard]] QString notes(const std::string& sheet) const;
    void setNotes(const std::string& sheet, const QString& notes);

    /// What an awarded item really is.
    [[nodiscard]] std::optional<Possession> secret(const std::string& campaignId, const std::string& itemId) const;
    void keepSecret(const std::string& campaignId, const Possession& truth);

private:
    void load();
    [[nodiscard]] QJsonObject record(const std::string& sheet) const;
    /// Of the file as it is now, since another window may have written it.
    void change(const QString& part, const std::string& key, const std::function<void(QJsonObject&)>& edit);

    QString m_path;
    QJsonObject m_root;
};

}  // namespace sheetwright
