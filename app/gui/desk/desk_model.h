#pragma once

#include "files/ledger.h"
#include "files/pack_library.h"
#include "gui/desk/campaign_document.h"
#include "gui/desk/member.h"
#include "gui/desk/party_files.h"
#include "sheetwright/campaign/party.h"

namespace sheetwright::gui {

/// The table that is at the desk: its campaign, its party as the desk judges it, and the DM's ledger.
class DeskModel : public QObject {
    Q_OBJECT

public:
    /// Questions and errors are shown over `window`.
    DeskModel(PackLibrary& packs, QWidget* window);

    [[nodiscard]] PackLibrary& packs() const { return *m_packs; }
    [[nodiscard]] CampaignDocument& document() { return m_document; }
    [[nodiscard]] const Campaign& campaign() const { return m_document.campaign(); }
    [[nodiscard]] const Table& table() const { return m_table; }
    [[nodiscard]] PartyFiles& files() { return m_files; }
    [[nodiscard]] const QList<Member>& members() const { return m_members; }
    /// Null if there is none.
    [[nodiscard]] const Member* member(const QString& key) const;
    /// Those that can be read.
    [[nodiscard]] Characters characters() const;
    /// What else the folders hold, each with the reason why it was not checked.
    [[nodiscard]] const QList<Checked>& passedOver() const { return m_passedOver; }
    /// By the desk's rules and the DM's own answers, whatever the sheet names.
    [[nodiscard]] Evaluation evaluate(Character character) const;

    /// Unsaved changes to the campaign are dropped.
    void turnTo(Table table);
    void add(const QStringList& paths);
    void remove(const QString& key);
    /// Judges the party anew, after an installed pack has changed.
    void followPacks() { m_settling.start(); }
    /// Where this table's fights are kept.
    QString fightsFile();

    /// Reads from the ledger. One that is damaged gives nothing.
    template <typename Read>
    [[nodiscard]] auto fromLedger(Read read) const -> decltype(read(std::declval<const Ledger&>())) {
        try {
            if (m_ledger) return read(*m_ledger);
        } catch (const std::runtime_error& error) {
            qWarning("%s", error.what());
        }
        return {};
    }
    /// Throws FileError.
    void keepSecrets(const std::string& campaignId, const std::vector<Possession>& secrets);
    // These show their errors, and return whether there were none.
    bool record(const std::function<void(Ledger&)>& change);
    /// Records something of one member, who is then judged anew.
    bool record(const QString& key, const std::function<void(Ledger&, const std::string& sheet)>& change);
    bool answer(const QString& key, const std::function<void(Answers&)>& change);
    /// Changes the campaign's file, which is saved first if it never was.
    bool publish(const std::function<void(Campaign&)>& change);
    bool save(bool askForName);
    /// Asks what is to become of unsaved changes.
    bool mayLeave();

Q_SIGNALS:
    void partyChanged();
    void remark(const QString& text);

private:
    void openLedger();
    void followCampaign();
    void takeResults(const QList<Checked>& results);
    void judge(Member& member) const;
    void sendAnswers();

    PackLibrary* m_packs;
    QWidget* m_window;
    Table m_table;
    CampaignDocument m_document;
    PartyFiles m_files;
    std::optional<Ledger> m_ledger;
    QList<Member> m_members;
    QList<Checked> m_passedOver;
    QTimer m_settling;
};

}  // namespace sheetwright::gui
