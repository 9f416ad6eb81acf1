#include "gui/document/document.h"

#include <QFileInfo>

#include "files/backups.h"
#include "files/storage.h"
#include "wording/wording.h"

namespace sheetwright::gui {

class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& name, Character next, QString mergeKey)
        : QUndoCommand(name),
          m_document(&document),
          m_before(document.character()),
          m_after(std::move(next)),
          m_mergeKey(std::move(mergeKey)) {}

    void undo() override { m_document->adopt(m_before); }
    void redo() override { m_document->adopt(m_after); }
    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = dynamic_cast<const Edit*>(other);
        if (next == nullptr || next->m_mergeKey != m_mergeKey) return false;
        m_after = next->m_after;
        return true;
    }

private:
    Document* m_document;
    Character m_before;
    Character m_after;
    QString m_mergeKey;
};

Document::Document(PackLibrary& packs) : m_packs(&packs), m_evaluation(PackLibrary::bareRulebook(), {}) {
    constexpr int draftDelayMilliseconds = 300;
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(draftDelayMilliseconds);
    connect(&m_draftTimer, &QTimer::timeout, this, &Document::keepDraft);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &Document::watch);
}

void Document::start(const Character& character, Origin origin) {
    m_origin = std::move(origin);
    adopt(character);
    watch();
}

// The stack signals while it is destroyed.
Document::~Document() { m_undo.disconnect(); }

const Evaluation& Document::plan() {
    if (character().planned.empty()) return m_evaluation;
    if (!m_plan) m_plan.emplace(rulebook(), withPlanTaken(character()));
    return *m_plan;
}

Evaluation Document::whatIf(Character character) {
    constexpr std::size_t mostKept = 4;
    if (const auto known = std::ranges::find(m_recent, character, &Evaluation::character); known != m_recent.end())
        return *known;
    m_recent.push_front(m_packs->evaluate(std::move(character)));
    if (m_recent.size() > mostKept) m_recent.pop_back();
    return m_recent.front();
}

void Document::edit(const QString& name, Character next, const QString& mergeKey) {
    if (next != character()) m_undo.push(new Edit(*this, name, std::move(next), mergeKey));
}

void Document::adopt(const Character& character) {
    // Whoever is drawing from the old evaluations keeps them until the signal has been handled.
    const Evaluation previous = std::exchange(m_evaluation, whatIf(character));
    const auto previousPlan = std::exchange(m_plan, std::nullopt);
    // The draft waits for a pause, since writing it would hold up the next click; but not for long.
    constexpr int longestWaitMilliseconds = 5000;
    if (!m_draftTimer.isActive()) m_undrafted.start();
    if (!m_undrafted.hasExpired(longestWaitMilliseconds)) m_draftTimer.start();
    Q_EMIT changed();
}

void Document::keepDraft() {
    try {
        if (modified()) {
            m_draft.write(character(), m_origin);
        } else {
            m_draft.discard();
        }
    } catch (const FileError& error) {
        Q_EMIT remark(tr("Unsaved work could not be put aside: %1").arg(Wording::error(error)));
    }
}

void Document::markUnsaved() {
    m_undo.resetClean();
    keepDraft();
}

/// A file that is replaced whole drops out of the watcher, so it is added again.
void Document::watch() {
    if (!m_watcher.files().isEmpty()) m_watcher.removePaths(m_watcher.files());
    if (QFileInfo::exists(path())) m_watcher.addPath(path());
    Q_EMIT fileChanged();
}

bool Document::changedOnDisk() const {
    return QFileInfo::exists(path()) && fingerprintOf(path()) != m_origin.fingerprint;
}

void Document::saveAs(const QString& path) {
    try {
        keepBackup(path);
    } catch (const FileError& error) {
        qWarning("no backup: %s", error.what());
    }
    saveCharacter(path, character());
    m_origin = {path, fingerprintOf(path)};
    m_undo.setClean();
    m_draft.discard();
    watch();
}

void Document::reload() {
    const QByteArray fingerprint = fingerprintOf(path());
    edit(tr("Reload"), loadCharacter(path()));
    m_origin.fingerprint = fingerprint;
    m_undo.setClean();
    watch();
}

}  // namespace sheetwright::gui
