#include "gui/document/document.h"

#include <QFileInfo>

#include "files/backups.h"
#include "files/storage.h"
#include "sheetwright/change/revision.h"
#include "wording/wording.h"

namespace sheetwright::gui {

/// One undo step. It is pushed after the document has taken the new version.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& name, const Character& before, QString mergeKey)
        : QUndoCommand(name),
          m_document(&document),
          m_backward(document.character(), before),
          m_forward(before, document.character()),
          m_mergeKey(std::move(mergeKey)) {}

    void undo() override { follow(m_backward); }

    void redo() override {
        // The stack calls this when the step is pushed, too.
        if (m_pushed) follow(m_forward);
        m_pushed = true;
    }

    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* later = dynamic_cast<const Edit*>(other);
        if (later == nullptr || later->m_mergeKey != m_mergeKey) return false;
        const Character& last = m_document->character();
        const Character first = m_backward.appliedTo(later->m_backward.appliedTo(last));
        m_backward = Revision(last, first);
        m_forward = Revision(first, last);
        return true;
    }

private:
    void follow(const Revision& revision) {
        m_document->adopt(m_document->m_packs->evaluate(revision.appliedTo(m_document->character())));
    }

    Document* m_document;
    Revision m_backward;
    Revision m_forward;
    QString m_mergeKey;
    bool m_pushed = false;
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
    adopt(m_packs->evaluate(character));
    watch();
}

// The stack signals while it is destroyed.
Document::~Document() { m_undo.disconnect(); }

CommandResult Document::apply(const QString& name, const Command& command, const DiceSource& dice,
                              const QString& mergeKey) {
    CommandResult result = sheetwright::apply(m_evaluation, command, dice);
    if (const auto* applied = std::get_if<Applied>(&result)) {
        const Character& next = applied->next.character();
        addStep(name, next.packs == character().packs ? applied->next : m_packs->evaluate(next), mergeKey);
    }
    return result;
}

bool Document::send(const QString& name, const Command& command, const QString& mergeKey) {
    const CommandResult result = apply(name, command, givenFaces(), mergeKey);
    if (const auto* refusal = std::get_if<Reason>(&result)) Q_EMIT remark(Wording::refusal(*refusal));
    const auto* applied = std::get_if<Applied>(&result);
    if (applied != nullptr && !applied->events.empty()) Q_EMIT remark(Wording::events(applied->events).join(' '));
    return applied != nullptr;
}

void Document::addStep(const QString& name, Evaluation next, const QString& mergeKey) {
    if (next.character() == character()) return;
    const Evaluation before = std::exchange(m_evaluation, std::move(next));
    m_undo.push(new Edit(*this, name, before.character(), mergeKey));
    announce();
}

void Document::adopt(Evaluation next) {
    // Whoever is drawing from the old evaluation keeps it until the signal has been handled.
    const Evaluation before = std::exchange(m_evaluation, std::move(next));
    announce();
}

void Document::announce() {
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
    addStep(tr("Reload"), m_packs->evaluate(loadCharacter(path())));
    m_origin.fingerprint = fingerprint;
    m_undo.setClean();
    watch();
}

void Document::restore(const QString& file) { addStep(tr("Restore"), m_packs->evaluate(loadCharacter(file))); }

}  // namespace sheetwright::gui
