#pragma once

#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QTimer>
#include <QUndoStack>

#include "files/draft.h"
#include "files/pack_library.h"
#include "sheetwright/change/command.h"

namespace sheetwright::gui {

/// One open character. It changes only by a command, by undo and redo, or by loading a file.
class Document : public QObject {
    Q_OBJECT

public:
    /// Empty, and without a look at the packs, until start().
    explicit Document(PackLibrary& packs);
    ~Document() override;

    [[nodiscard]] const Evaluation& evaluation() const { return m_evaluation; }
    [[nodiscard]] const Character& character() const { return m_evaluation.character(); }
    [[nodiscard]] const Sheet& sheet() const { return m_evaluation.sheet(); }
    [[nodiscard]] const Rulebook& rulebook() const { return m_evaluation.rulebook(); }
    [[nodiscard]] const QString& path() const { return m_origin.path; }
    [[nodiscard]] bool modified() const { return !m_undo.isClean(); }
    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }

    void start(const Character& character, Origin origin);
    /// Applies a command as one undo step. Consecutive steps with the same merge key, such as typing, share one.
    CommandResult apply(const QString& name, const Command& command, const DiceSource& dice,
                        const QString& mergeKey = {});
    /// The same for a command that rolls nothing. What came of it is a remark. Returns whether it was accepted.
    bool send(const QString& name, const Command& command, const QString& mergeKey = {});
    /// Whether another program has changed the file since it was read or saved here.
    [[nodiscard]] bool changedOnDisk() const;
    /// Counts as unsaved from the start, as recovered work does.
    void markUnsaved();

    // These throw FileError.
    void saveAs(const QString& path);
    /// Takes the file's version, as an undo step.
    void reload();
    /// Takes the version in another file, such as an earlier save, as an undo step.
    void restore(const QString& file);

Q_SIGNALS:
    void changed();
    void fileChanged();
    /// What a command did besides what was asked, or why it was refused.
    void remark(const QString& text);

private:
    class Edit;
    void addStep(const QString& name, Evaluation next, const QString& mergeKey = {});
    void adopt(Evaluation next);
    void announce();
    void keepDraft();
    void watch();

    PackLibrary* m_packs;
    Evaluation m_evaluation;
    Origin m_origin;
    Draft m_draft;
    QTimer m_draftTimer;
    QElapsedTimer m_undrafted;
    QFileSystemWatcher m_watcher;
    QUndoStack m_undo;
};

}  // namespace sheetwright::gui
