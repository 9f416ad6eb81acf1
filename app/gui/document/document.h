#pragma once

#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QTimer>
#include <QUndoStack>
#include <deque>

#include "files/draft.h"
#include "files/pack_library.h"

namespace sheetwright::gui {

/// One open character. Every edit goes through edit(), which evaluates and signals.
class Document : public QObject {
    Q_OBJECT

public:
    /// Empty, and without a look at the packs, until start().
    explicit Document(PackLibrary& packs);
    ~Document() override;

    [[nodiscard]] const Evaluation& evaluation() const { return m_evaluation; }
    /// The character with all planned levels taken.
    [[nodiscard]] const Evaluation& plan();
    [[nodiscard]] const Character& character() const { return m_evaluation.character(); }
    [[nodiscard]] const Sheet& sheet() const { return m_evaluation.sheet(); }
    [[nodiscard]] const Rulebook& rulebook() const { return m_evaluation.rulebook(); }
    [[nodiscard]] const QString& path() const { return m_origin.path; }
    [[nodiscard]] bool modified() const { return !m_undo.isClean(); }
    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }

    void start(const Character& character, Origin origin);
    /// The evaluation of a version that may be taken next. The last few are kept for when one is.
    Evaluation whatIf(Character character);
    /// One undo step; consecutive edits with the same non-empty merge key, such as typing, share one.
    void edit(const QString& name, Character next, const QString& mergeKey = {});
    /// Whether another program has changed the file since it was read or saved here.
    [[nodiscard]] bool changedOnDisk() const;
    /// Counts as unsaved from the start, as recovered work does.
    void markUnsaved();

    // These throw FileError.
    void saveAs(const QString& path);
    /// Takes the file's version, as an undo step.
    void reload();

Q_SIGNALS:
    void changed();
    void fileChanged();
    /// Something that an edit did besides what was asked.
    void remark(const QString& text);

private:
    class Edit;
    void adopt(const Character& character);
    void keepDraft();
    void watch();

    PackLibrary* m_packs;
    Evaluation m_evaluation;
    std::optional<Evaluation> m_plan;
    std::deque<Evaluation> m_recent;
    Origin m_origin;
    Draft m_draft;
    QTimer m_draftTimer;
    QElapsedTimer m_undrafted;
    QFileSystemWatcher m_watcher;
    QUndoStack m_undo;
};

}  // namespace sheetwright::gui
