#pragma once

#include <QProgressBar>

#include "files/ledger.h"
#include "gui/desk/party.h"
#include "gui/kit/action_list.h"
#include "sheetwright/campaign/verdict.h"

namespace sheetwright::gui {

/// Each character's verdict, problems and changes since the DM's approval.
class PartyPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PartyPage)

public:
    explicit PartyPage(Party& party);

private:
    void refresh();
    void presentMember();
    [[nodiscard]] Row rowOf(const Member& member) const;
    [[nodiscard]] Row verdictRow(const Evaluation& character) const;
    /// What there is to say about the file rather than the character.
    [[nodiscard]] static QList<RowWithActions> remarks(const Member& member);
    [[nodiscard]] QList<RowWithActions> findings(const Evaluation& character, const Review& review);
    [[nodiscard]] static QList<RowWithActions> history(const std::vector<Difference>& changes);
    [[nodiscard]] std::optional<Approval> approvalOf(const Character& character) const;
    [[nodiscard]] Review review(const Evaluation& character) const;
    void waive(const Character& character, const Problem& problem, bool withdraw);
    /// Reads the ledger afresh. If it is damaged, offers to set it aside.
    void openLedger();
    /// Changes the ledger, and says so if it cannot be saved.
    void record(const std::function<void(Ledger&)>& change);

    Party* m_party;
    std::optional<Ledger> m_ledger;
    RowList* m_members;
    ActionList* m_findings;
    QLabel* m_title;
    QLabel* m_notice;
    QProgressBar* m_progress;
    QPushButton* m_approve;
    QPushButton* m_remove;
};

}  // namespace sheetwright::gui
