#pragma once

#include <QUndoStack>

#include "gui/desk/desk_model.h"
#include "wording/fights.h"

namespace sheetwright::gui {

/// The table's fight and its encounters. Each step can be undone, and is on disk a moment later.
class FightDocument : public QObject {
    Q_OBJECT

public:
    /// What each of the last steps did, the newest first.
    using Log = QList<QList<Fact>>;

    explicit FightDocument(DeskModel& desk);
    ~FightDocument() override;

    [[nodiscard]] const Fight& fight() const { return m_state.fights.current; }
    [[nodiscard]] const std::vector<Fight>& encounters() const { return m_state.fights.encounters; }
    [[nodiscard]] const Log& log() const { return m_state.log; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }
    /// The table's rules with the monsters.
    [[nodiscard]] const Rulebook& rulebook() const;
    /// For those who are in the present fight.
    [[nodiscard]] Difficulty difficulty(const Fight& foes) const;

    [[nodiscard]] bool allows(const FightStep& step) const;
    /// The same text, with each "8d6" or "1d8+3" rolled. Nothing if the entry of real dice is cancelled.
    [[nodiscard]] std::optional<QString> withDiceRolled(QWidget* parent, QString typed) const;

    /// A refusal is remarked on, and changes nothing.
    bool send(const QString& name, const FightStep& step);
    /// Those of the party who live and are not in the fight.
    void addTheParty();
    /// One of the same name is replaced.
    void keepEncounter(const QString& name);
    void deleteEncounter(const std::string& name);
    /// The party stands ready for the next.
    void end();

Q_SIGNALS:
    void changed();

private:
    struct State {
        Fights fights{};
        Log log{};
    };
    class Step;

    void followDesk();
    void load();
    void save();
    void take(State state);
    [[nodiscard]] Fight with(Fight fight, const Evaluation& member) const;
    [[nodiscard]] Fight withTheParty(Fight fight) const;

    DeskModel* m_desk;
    QString m_file;
    State m_state;
    std::map<std::string, Character> m_seen;  ///< The party's files as the fight last took them.
    QUndoStack m_undo;
    QTimer m_saving;
};

}  // namespace sheetwright::gui
