#pragma once

#include <QElapsedTimer>
#include <QUndoStack>

#include "files/pack_library.h"
#include "files/pack_saving.h"
#include "gui/homebrew/trial_runner.h"
#include "gui/kit/file_watch.h"

namespace sheetwright::gui {

/// The pack that is being edited. Each step can be undone, and is in its folder a moment later.
class PackDocument : public QObject {
    Q_OBJECT

public:
    explicit PackDocument(PackLibrary& packs);
    ~PackDocument() override;

    // These throw FileError or FormatError, and one of them comes before all else.
    void open(const QString& folder, const Campaign& campaign);
    /// It gets its folder with its first change.
    void begin(const QString& name, const Campaign& campaign);

    [[nodiscard]] const homebrew::PackDraft& draft() const { return *m_draft; }
    [[nodiscard]] const PackManifest& manifest() const { return m_manifest; }
    /// Empty until it is first saved.
    [[nodiscard]] const QString& folder() const { return m_folder; }
    [[nodiscard]] TrialRunner& trials() { return m_trials; }
    /// With the pack as it last loaded.
    [[nodiscard]] const Rulebook& rules() const { return m_trials.result().trial.rules; }
    [[nodiscard]] const std::vector<homebrew::Mistake>& mistakes() const { return m_trials.result().trial.mistakes; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }
    /// Why the last save failed; empty if it did not.
    [[nodiscard]] const QString& trouble() const { return m_trouble; }

    /// The entry that is being worked on. Undo goes back to it.
    [[nodiscard]] const std::string& focus() const { return m_focus; }
    void setFocus(const std::string& reference);

    /// Steps with the same merge key, such as typing, share one. Returns the pointer of what was added.
    std::string edit(const std::string& reference, const homebrew::Edit& edit, const QString& mergeKey = {});
    /// Any other step. The change returns the entry to turn to.
    void change(const QString& name, const std::function<std::string(homebrew::PackDraft&)>& change,
                const QString& mergeKey = {});
    /// Throws FileError.
    void restore(const QString& version);
    /// Returns whether all is in the folder.
    bool save();
    /// Among the earlier versions, as it was last saved.
    void keepVersion();

Q_SIGNALS:
    /// After any step.
    void changed();
    /// Besides that, when the focus has moved or the step was not the form's own.
    void reshaped();
    void saved();

private:
    class Step;
    struct State {
        homebrew::PackDraft draft;
        std::string focus;
    };

    void start(const PackFiles& files, const Campaign& campaign);
    void replaceFiles(const QString& name, const PackFiles& files, const std::string& focus);
    void push(const QString& name, State next, const QString& mergeKey, const std::string& edited);
    void take(State state, const std::string& edited);
    void followFolder();
    void watchFolder();

    PackLibrary* m_packs;
    std::unique_ptr<homebrew::PackDraft> m_draft;
    PackManifest m_manifest;
    std::string m_focus;
    QString m_folder;
    PackFiles m_onDisk;
    bool m_hasUnsavedSteps = false;
    QString m_trouble;
    QElapsedTimer m_sinceVersion;
    QUndoStack m_undo;
    QTimer m_saving;
    FileWatch m_watch;
    TrialRunner m_trials;
};

}  // namespace sheetwright::gui
