#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QUndoStack>

#include "files/draft.h"
#include "files/pack_library.h"
#include "gui/kit/file_watch.h"
#include "sheetwright/change/command.h"

namespace sheetwright::gui {

/// What has become of a document's file since it was read or saved here.
enum class OnDisk : std::uint8_t { AsSeen, Changed, Damaged, Gone };

/// One open character. It changes only by a command, by undo and redo, or by loading a file.
class Document : public QObject {
    Q_OBJECT

public:
    Document(PackLibrary& packs, const Character& character, Origin origin);
    ~Document() override;

    [[nodiscard]] const Evaluation& evaluation() const { return m_evaluation; }
    [[nodiscard]] const Character& character() const { return m_evaluation.character(); }
    [[nodiscard]] const Sheet& sheet() const { return m_evaluation.sheet(); }
    [[nodiscard]] const Rulebook& rulebook() const { return m_evaluation.rulebook(); }
    [[nodiscard]] PackLibrary& packs() const { return *m_packs; }
    [[nodiscard]] const QString& path() const { return m_origin.path; }
    [[nodiscard]] const Origin& origin() const { return m_origin; }
    [[nodiscard]] OnDisk onDisk() const { return m_onDisk; }
    /// Also if the file no longer holds a character, so that this may be the last copy.
    [[nodiscard]] bool modified() const {
        return !m_undo.isClean() || m_onDisk == OnDisk::Damaged || m_onDisk == OnDisk::Gone;
    }
    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }

    /// Applies a command as one undo step. Consecutive steps with the same merge key, such as typing, share one.
    CommandResult apply(const QString& name, const Command& command, const DiceSource& dice,
                        const QString& mergeKey = {});
    /// The same for a command that rolls nothing. What came of it is a remark. Returns whether it was accepted.
    bool send(const QString& name, const Command& command, const QString& mergeKey = {});
    /// Brings onDisk() up to date, which otherwise follows a moment after a change.
    void lookAtFile();
    /// Goes by its packs as they are now, after one has been edited or installed, or has come in a campaign.
    void followPacks(const PackLibrary::Published& published = {});
    /// Counts as unsaved from the start, as recovered work does.
    void markUnsaved();

    // These throw FileError.
    /// Refuses a target that has changed since it was seen.
    void saveAs(const Origin& target);
    /// Takes the file's version, as an undo step.
    void reload();
    /// Takes the version in another file, such as an earlier save, as an undo step.
    void restore(const QString& file);

Q_SIGNALS:
    void changed();
    void fileChanged();
    /// It has been opened from a file, or saved to one.
    void placed();
    /// What a command did besides what was asked, or why it was refused.
    void remark(const QString& text);

private:
    class Edit;
    void addStep(const QString& name, Evaluation next, const QString& mergeKey = {});
    void adopt(Evaluation next);
    void announce();
    void keepDraft();
    void belongTo(Origin origin);

    PackLibrary* m_packs;
    Evaluation m_evaluation;
    Origin m_origin;
    OnDisk m_onDisk = OnDisk::AsSeen;
    Draft m_draft{FileKind::Sheet};
    QTimer m_draftTimer;
    QElapsedTimer m_undrafted;
    FileWatch m_watch;
    QUndoStack m_undo;
};

}  // namespace sheetwright::gui
